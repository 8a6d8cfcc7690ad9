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
    if (first == last) return;
    if constexpr (A == Arrangement::axis) {
      if (inner > 1 || gaps == Gaps::between_positions)
        return side_by_side<V>(work, first, last, size, inner, gaps);
    }
    if constexpr (A != Arrangement::one_row) {
      if (last - first > 1) return many_rows<V>(work, first, last, size, gaps);
    }
    one_row<V>(work, first, size);
  }

 private:
  // Single rows and columns serve every layout. The other loops only save time, which does not
  // repay compiling them for SSE2, as few processors run it, or for lines that are read a lane at a
  // time.
  template <class V>
  static constexpr bool has_every_loop = unroll<V> > 1 && A != Arrangement::stepped;

  // The vectors in a step along a row.
  template <class V>
  static constexpr std::size_t width = has_every_loop<V> ? 4 : 1;

  template <class V, class Limit>
  static constexpr bool may_share_vectors =
      has_every_loop<V> && V::lanes > 2 && !RowsApart && !is_given<Limit>;

  // A batch of such rows, with its output, fits in the first-level cache.
  static constexpr std::size_t batched_bytes = 1024;
  // Four such rows fit in the second-level cache.
  static constexpr std::size_t pipelined_bytes = 65536;

  template <class V, Passes P, class Limit>
  ACTIVA_LOOP static void one_row(const Work<P, Limit>* work, std::size_t row, std::size_t size) {
    const Columns visible = RowLimits<Limit>(work->limit, row, size).next();
    if constexpr (has_every_loop<V>) {
      if (size <= width<V> * V::lanes)
        return V::template enter<OneRow<width<V>, Limit, true>>(&work->passes, row, size, visible,
                                                                /*prefetches_next=*/false);
    }
    V::template enter<OneRow<width<V>, Limit, false>>(&work->passes, row, size, visible,
                                                      /*prefetches_next=*/false);
  }

  template <class V, Passes P, class Limit>
  ACTIVA_LOOP static void many_rows(const Work<P, Limit>* work, std::size_t first, std::size_t last,
                                    std::size_t size, Gaps gaps) {
    const std::size_t rows = last - first;
    const bool is_short = size <= width<V> * V::lanes;
    if constexpr (may_share_vectors<V, Limit>) {
      const bool fills_a_tile = is_short && size > 0 && gaps == Gaps::none && rows >= V::lanes;
      if (fills_a_tile && size <= V::lanes / 2)
        return V::template enter<PackedLines<true>>(work, first, last, size, std::size_t{1}, gaps);
      // With fewer lanes too few are idle, and with masked memory a partial vector is cheap.
      if constexpr (!InOrder && V::lanes == 8 && !V::has_masked_memory) {
        if (fills_a_tile && size % V::lanes != 0) {
          V::template enter<GaplessRows>(work, first, last, size);
          first = last - rows % V::lanes;
        }
      }
    }
    if constexpr (has_every_loop<V>) {
      const std::size_t bytes = size * sizeof(typename V::Element);
      // Fewer than 4 longer rows would not repay folding them together.
      if (is_short || (bytes <= batched_bytes && rows >= 4))
        return V::template enter<RowBatches<width<V>>>(work, first, last, size);
      // Only AVX-512 has the registers for three rows at once.
      if constexpr (Sums<P> && V::has_masked_memory) {
        if (rows > 2 && bytes <= pipelined_bytes)
          return V::template enter<RowPipeline<width<V>>>(work, first, last, size);
      }
    }
    V::template enter<RowByRow<width<V>>>(work, first, last, size);
  }

  template <class V, Passes P>
  ACTIVA_LOOP static void side_by_side(const Work<P, Absent>* work, std::size_t first,
                                       std::size_t last, std::size_t size, std::size_t inner,
                                       Gaps gaps) {
    if constexpr (may_share_vectors<V, Absent>) {
      const bool is_narrow = inner < V::lanes && gaps != Gaps::between_positions;
      if (is_narrow && packs<V>(size, inner)) {
        if (are_flat<V>(size, inner, gaps))
          return V::template enter<PackedLines<true>>(work, first, last, size, inner, gaps);
        return V::template enter<PackedLines<false>>(work, first, last, size, inner, gaps);
      }
      if constexpr (!InOrder) {
        if (is_narrow) return V::template enter<WovenLines>(work, first, last, size, inner);
      }
    }
    V::template enter<ColumnStrips>(work, first, last, size, inner, gaps);
  }

  template <class V>
  ACTIVA_LOOP static bool packs(std::size_t size, std::size_t inner) {
    if (size == 0) return false;
    // Finding the first of each line costs a fold, which repays only with 4 positions in a vector.
    if (InOrder) return inner <= V::lanes / 4;
    return size <= scratch_vectors - V::lanes / 2;  // so that the scratch holds every vector
  }
};

}  // namespace activa::detail
