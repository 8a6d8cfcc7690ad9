// Sums two terms over all elements, for the gradients of two shared parameters.
#pragma once

#include "../call/map.hpp"
#include "reduction.hpp"

namespace activa::detail {

template <class T>
struct Pair {
  T first;
  T second;
};

struct TotalLoop {
  template <class V, class Terms, class X, class Dy>
  ACTIVA_LOOP static void run(Terms terms, Shape shape, X x, Dy dy, Pair<double>* result) {
    Sum<V> first;
    Sum<V> second;
    for (std::size_t row = 0; row < shape.rows; ++row) {
      along_row<V>(row, shape.columns, [&](auto at) ACTIVA_STEP {
        const Pair<V> term = terms(at.load(x), at.load(dy));
        first.add(at.padded(term.first, 0));
        second.add(at.padded(term.second, 0));
      });
    }
    *result = {static_cast<double>(lane_total(first)), static_cast<double>(lane_total(second))};
  }
};

template <class Terms, class Options, class X, class Dy>
ACTIVA_HOST Pair<double> total(const Terms& terms, const Options& options, X x, Dy dy) {
  Pair<double> result{0, 0};
  if constexpr (check_buffers<X, Dy>()) {
    const Shape shape = settle(options, x, dy);
    simd::dispatch<typename X::Working, TotalLoop>(terms, shape, strided(x), strided(dy), &result);
  }
  return result;
}

}  // namespace activa::detail
