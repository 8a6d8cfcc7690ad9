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
    result->first += static_cast<double>(lane_total(first));
    result->second += static_cast<double>(lane_total(second));
  }
};

inline namespace ACTIVA_BUILD {

// terms(x, dy) gives the Pair for each element, and their sums are added to the result.
template <class Terms>
struct Totals {
  using Element = void;
  static constexpr unsigned takes = option::count;

  Terms terms;
  Pair<double>* result;

  template <class Options, class Layout, class X, class Dy>
  ACTIVA_HOST_INLINE void run(const Options& /*options*/, Layout /*layout*/, const X& x,
                              const Dy& dy) const {
    add({1, x.size}, Strided{x.data, 0}, Strided{dy.data, 0});
  }

  template <class X, class Dy, class Options>
  ACTIVA_HOST_INLINE void run_planned(const Options& options, Plan& plan) const {
    walk_elements<2>(options, plan, longest_short_row + 1, nullptr,
                     [&](BlockSize size, const Slab* slabs) {
                       add(size, rows_in<X>(slabs[0]), rows_in<Dy>(slabs[1]));
                     });
  }

 private:
  template <class X, class Dy>
  ACTIVA_HOST_INLINE void add(BlockSize size, X x, Dy dy) const {
    simd::dispatch<Working<Stored<X>>, TotalsLoop>(terms, size.rows, size.columns, x, dy, result);
  }
};

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
