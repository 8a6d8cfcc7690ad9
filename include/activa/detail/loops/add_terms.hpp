// Adds a block of terms to compensated sums: one for each element, row or column, or one for all.
#pragma once

#include "cursor.hpp"
#include "reduction.hpp"

namespace activa::detail {

// The two parts of each Sum, in an array each. A stride or a step of 0 shares a sum.
template <class T>
struct SumArrays {
  T* totals;
  T* excesses;
  std::size_t stride;  // from row to row
  std::size_t step;    // from column to column: 0 or 1

  [[nodiscard]] ACTIVA_HOST_INLINE SumArrays from(std::size_t row, std::size_t column) const {
    const std::size_t offset = row * stride + column * step;
    return {totals + offset, excesses + offset, stride, step};
  }
};

struct AddTerms {
  // The rows of terms follow each other with no gap.
  template <class V, class T>
  ACTIVA_LOOP static void run(const T* terms, std::size_t rows, std::size_t columns,
                              const SumArrays<T>* sums) {
    // Rows that share their sums are added together first.
    const std::size_t together = sums->stride == 0 ? rows : 1;
    for (std::size_t row = 0; row < rows; row += together) {
      if (sums->step == 0) {
        add_to_one<V>(terms + row * columns, together * columns, sums->from(row, 0));
      } else {
        add_to_columns<V>(terms + row * columns, together, columns, sums->from(row, 0));
      }
    }
  }

 private:
  template <class V>
  using SumOfTerms = Sum<V, true, 8>;

  template <class At, class T>
  ACTIVA_LOOP static void add(At at, SumArrays<T> sums, At::Vector term) {
    Sum<typename At::Vector> sum(at.load(sums.totals), at.load(sums.excesses));
    sum.add(term);
    at.store(sums.totals, sum.rounded_total());
    at.store(sums.excesses, sum.excess());
  }

  template <class V, class T>
  ACTIVA_LOOP static void add_to_one(const T* terms, std::size_t count, SumArrays<T> sums) {
    const std::size_t whole = count / V::lanes;
    V total = reduce_in_blocks<SumOfTerms<V>>(
        whole, [&](std::size_t i) ACTIVA_LOOP { return V::load(terms + i * V::lanes); });
    if (count % V::lanes != 0)
      total = total + Cursor<V, true>{0, whole * V::lanes, count % V::lanes}.load(terms);
    using One = simd::Scalar<T>;
    add(Cursor<One, false>{0, 0, 1}, sums, One(Lanes<V>(fold_lanes<Sum<V>>(total)).at[0]));
  }

  template <class V, class T>
  ACTIVA_LOOP static void add_to_columns(const T* terms, std::size_t rows, std::size_t columns,
                                         SumArrays<T> sums) {
    along_row<V>(0, 0, columns, [&](auto at) ACTIVA_LOOP {
      add(at, sums, reduce_in_blocks<SumOfTerms<V>>(rows, [&](std::size_t row) ACTIVA_LOOP {
            return at.load(terms + row * columns);
          }));
    });
  }
};

}  // namespace activa::detail
