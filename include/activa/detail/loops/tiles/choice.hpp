// The kernel of the calls along an axis. It picks the loop that suits the shape of the lines. Each
// loop is an entry point of its own, so a short call pays for no other's stack and registers.
#pragma once

#include "batch.hpp"
#include "columns.hpp"
#include "gapless.hpp"
#include "packed.hpp"
#include "pipeline.hpp"
#include "woven.hpp"

namespace activa::detail {

// With `RowsApart`, as under a mask, no vector may run on into the next row. The loops give a row
// the same bits, so the choice may depend on the number of rows.
template <Arrangement A, bool InOrder, bool RowsApart>
struct Tiles {
  // Covers the outer indices from `first` to `last`.
  template <class V, Passes P, class Limit>
  ACTIVA_LOOP static void run(const Work<P, Limit>* work, std::size_t first, std::size_t last,
                              std::size_t size, std::size_t inner, Gaps gaps) {
    // Single rows and columns serve every layout. The other loops only save time, which does not
    // repay compiling them for SSE2, as few processors run it.
    constexpr std::size_t width = A == Arrangement::stepped || unroll<V> == 1 ? 1 : 4;
    constexpr bool has_many_rows = width > 1 && A != Arrangement::one_row;
    constexpr bool may_share_vectors =
        has_many_rows && V::lanes > 2 && !RowsApart && !is_given<Limit>;
    const std::size_t rows = last - first;
    if (rows == 0) return;

    if constexpr (A == Arrangement::axis) {
      if (inner > 1 || gaps == Gaps::between_positions) {
        if constexpr (may_share_vectors) {
          if (gaps != Gaps::between_positions && inner < V::lanes) {
            if (packs_across<V>(size, inner)) {
              if (are_flat<V>(size, inner, gaps))
                return V::template enter<PackedLines<true>>(work, first, last, size, inner, gaps);
              return V::template enter<PackedLines<false>>(work, first, last, size, inner, gaps);
            }
            if constexpr (!InOrder)
              return V::template enter<WovenLines>(work, first, last, size, inner);
          }
        }
        return V::template enter<ColumnStrips>(work, first, last, size, inner, gaps);
      }
    }
    const bool is_short = size <= width * V::lanes;
    if (A == Arrangement::one_row || (width > 1 && rows == 1)) {
      const Columns visible = RowLimits<Limit>(work->limit, first, size).next();
      if constexpr (width > 1) {
        if (is_short)
          return V::template enter<OneRow<width, Limit, true>>(&work->passes, first, size, visible);
      }
      return V::template enter<OneRow<width, Limit, false>>(&work->passes, first, size, visible);
    }
    if constexpr (has_many_rows) {
      if (is_short) {
        if constexpr (may_share_vectors) {
          if (gaps == Gaps::none && rows >= V::lanes && size > 0) {
            // It fills a tile, and puts two rows or more in a vector.
            if (size <= V::lanes / 2)
              return V::template enter<PackedLines<true>>(work, first, last, size, inner, gaps);
            // With fewer lanes too few are idle, and with more a partial vector costs no extra.
            if constexpr (!InOrder && V::lanes == 8 && !V::has_masked_memory) {
              if (size % V::lanes != 0) {
                V::template enter<GaplessRows>(work, first, last, size);
                first = last - rows % V::lanes;
              }
            }
          }
        }
      }
      if (size <= batched_bytes / sizeof(typename V::Element) && (is_short || rows >= 4))
        return V::template enter<RowBatches<width>>(work, first, last, size);
      // With fewer registers, the three rows do not fit.
      if constexpr (Sums<P> && V::has_masked_memory) {
        if (rows > 2 && size <= pipelined_bytes / sizeof(typename V::Element))
          return V::template enter<RowPipeline<width>>(work, first, last, size);
      }
    }
    if constexpr (A != Arrangement::one_row)
      V::template enter<RowByRow<width>>(work, first, last, size);
  }

 private:
  // A batch of such rows, and its output, must stay in the first-level cache.
  static constexpr std::size_t batched_bytes = 1024;
  // Four such rows must stay in the second-level cache.
  static constexpr std::size_t pipelined_bytes = 65536;

  template <class V>
  ACTIVA_LOOP static bool packs_across(std::size_t size, std::size_t inner) {
    if (size == 0) return false;
    // Finding the first of each line costs a fold, which repays only with 4 positions in a vector.
    if (InOrder) return inner <= V::lanes / 4;
    return size <= scratch_vectors - V::lanes / 2;  // so that the scratch holds every vector
  }
};

}  // namespace activa::detail
