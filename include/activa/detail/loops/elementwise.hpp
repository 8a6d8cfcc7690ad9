// The loops of the element-wise calls. They take two vectors at a time. The last pair of a row
// overlaps, so only a row shorter than one vector needs a partial one. With 4 lanes and 19 columns:
//
//   column     0 1 2 3 4 5 6 7 8 9 . . . . . . . . 18
//   unpaired   a a a a
//   a pair             b b b b c c c c
//   the last                           d d d d
//                                            e e e e
#pragma once

#include "steps.hpp"

namespace activa::detail {

// How many columns come before the pairs: a vector's worth if the row takes an odd number.
template <class V>
ACTIVA_HOST_INLINE std::size_t unpaired_columns(std::size_t length) {
  return ((length - 1) & V::lanes) == 0 ? smaller(length, V::lanes) : 0;
}

struct DenseLoop {
  template <class V, Step S, class... Pointers>
  ACTIVA_LOOP static void run(S step, std::size_t count, Pointers... pointers) {
    const auto visit = [&](auto at) ACTIVA_LOOP { step(at, pointers...); };
    if constexpr (unroll<V> > 1) {
      const std::size_t unpaired = unpaired_columns<V>(count);
      if (unpaired > 0) visit(Cursor<V, true>{0, 0, unpaired});
      std::size_t column = unpaired;
      // This loop turns again only for the pair that overlaps, and saves compiling the step twice.
      while (column < count) {
        const std::size_t gap = smaller(V::lanes, count - V::lanes - column);
        do {
          visit(twin_at<V>(0, column, column + gap));
          column += 2 * V::lanes;
        } while (column + 2 * V::lanes <= count);
      }
    } else {
      along_row<V>(0, 0, count, visit);
    }
  }
};

// An unpaired vector goes with the next row's.
struct StridedLoop {
  // Rows are taken this many at a time, so that their second visit finds them in the cache.
  static constexpr std::size_t band = 32;

  template <class V, Step S, class... Operands>
  ACTIVA_LOOP static void run(std::size_t rows, std::size_t columns, S step, Operands... operands) {
    const auto visit = [&](auto at) ACTIVA_LOOP { step(at, operands...); };
    if constexpr (unroll<V> > 1) {
      const std::size_t unpaired = unpaired_columns<V>(columns);
      for (std::size_t top = 0; top < rows; top += band) {
        const std::size_t end = smaller(top + band, rows);
        for (std::size_t row = top; unpaired > 0 && row < end; row += 2)
          visit(TwinCursor<V, true>{{row, 0, unpaired}, {smaller(row + 1, end - 1), 0, unpaired}});
        for (std::size_t row = top; unpaired < columns && row < end; ++row) {
          for (std::size_t column = unpaired; column < columns; column += 2 * V::lanes)
            visit(twin_at<V>(row, column, smaller(column + V::lanes, columns - V::lanes)));
        }
      }
    } else {
      for (std::size_t row = 0; row < rows; ++row) along_row<V>(row, 0, columns, visit);
    }
  }
};

}  // namespace activa::detail
