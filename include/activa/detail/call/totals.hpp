// The job that sums two terms over all elements, for the gradients of two shared parameters.
#pragma once

#include "../loops/cursor.hpp"
#include "../loops/reduction.hpp"
#include "call.hpp"

namespace activa::detail {

template <class T>
struct Pair {
  T first;
  T second;
};

struct TotalsLoop {
  template <class V, class Terms, class X, class Dy>
  ACTIVA_LOOP static void run(Terms terms, std::size_t rows, std::size_t columns, X x, Dy dy,
                              Pair<double>* result) {
    Sum<V> first;
    Sum<V> second;
    for (std::size_t row = 0; row < rows && columns > 0; ++row) {
      along_row<V>(row, 0, columns, [&](auto at) ACTIVA_LOOP {
        const Pair<V> term = terms(at.load(x), at.load(dy));
        first.add(at.padded(term.first, 0));
        second.add(at.padded(term.second, 0));
      });
    }
    *result = {static_cast<double>(lane_total(first)), static_cast<double>(lane_total(second))};
  }
};

// terms(x, dy) gives the Pair for each element.
template <class Terms>
struct Totals {
  using Element = void;
  static constexpr unsigned takes = option::count;

  Terms terms;
  Pair<double>* result;

  template <class Options, class Layout, class X, class Dy>
  ACTIVA_HOST_INLINE void run(const Options& /*options*/, Layout /*layout*/, const X& x,
                              const Dy& dy) const {
    simd::dispatch<Working<typename X::Element>, TotalsLoop>(terms, x.rows, x.columns, x.strided(),
                                                             dy.strided(), result);
  }
};

}  // namespace activa::detail
