// The kernel of the calls along an axis. It cuts the axis into the tiles that suit its layout.
#pragma once

#include "columns.hpp"
#include "gapless.hpp"
#include "packed.hpp"
#include "rows.hpp"
#include "woven.hpp"

namespace activa::detail {

// Long rows and columns serve every layout. The other tiles only save time, which does not repay
// compiling them for SSE2, as few processors run it.
template <class V>
constexpr bool has_special_tiles = unroll<V> > 1;

// With `RowsApart`, as under a mask, no vector may run on into the next row. The tiles give a row
// the same bits, so the choice may depend on the number of rows.
template <Arrangement A, bool InOrder, bool RowsApart>
struct Tiles {
  // Calls (*work)(tile) to cover the outer indices from `first` to `last`.
  template <class V, class Work, class Limit>
  ACTIVA_LOOP static void run(const Work* work, std::size_t first, std::size_t last,
                              std::size_t size, std::size_t inner, Gaps gaps, Limit limit) {
    // Passed whole, it would go through the stack, and stall a short call.
    const LineShape shape{size, inner, gaps};
    constexpr bool has_inner = A == Arrangement::axis;
    constexpr bool may_share_vectors = has_special_tiles<V> && V::lanes > 2 && !RowsApart &&
                                       !is_given<Limit> && A != Arrangement::stepped;
    const bool gapless = gaps == Gaps::none;
    const bool crosses_gaps = gaps == Gaps::between_positions;  // which only a column tile can
    if constexpr (may_share_vectors && A != Arrangement::one_row) {
      if (!crosses_gaps && packs<V>(last - first, shape, gapless))
        return packed<V, has_inner>(*work, first, last, shape, gapless);
    }
    if constexpr (has_inner) {
      if constexpr (may_share_vectors && !InOrder) {
        if (!crosses_gaps && shape.inner > 1 && shape.inner < V::lanes)
          return woven<V>(*work, first, last, shape);
      }
      if (crosses_gaps || shape.inner > 1) return by_columns<V>(*work, first, last, shape);
    }
    // With 4 lanes, too few are idle to repay another tile.
    if constexpr (may_share_vectors && !InOrder && A != Arrangement::one_row && V::lanes > 4) {
      if (gapless && last - first >= V::lanes && size % V::lanes != 0 &&
          size < GaplessTile<V>::longest)
        first = by_gapless_rows<V>(*work, first, last, size);
    }
    by_rows<V, A == Arrangement::one_row>(work, first, last, shape.size, limit);
  }

 private:
  // The elements in a tile of long rows: 10 KB of floats, so that each pass finds the last one's
  // input and output in a first-level cache of 32 KB.
  static constexpr std::size_t cached = 2560;

  template <class V, bool SingleRow, class Work, class Limit>
  ACTIVA_LOOP static void by_rows(const Work* shared, std::size_t first, std::size_t last,
                                  std::size_t size, Limit limit) {
    // A copy stays in registers, but making it stalls on the caller's stores: too dear for one row.
    const std::conditional_t<SingleRow, const Work&, Work> work = *shared;
    Lanes<V> scratch[scratch_vectors];
    scratch[0].set(0);  // GCC cannot see that a vector is kept before it is fetched
    if constexpr (has_special_tiles<V> && A != Arrangement::stepped) {
      using Short = ShortRowTile<V, Limit, SingleRow>;
      if (size > 0 && size <= Short::longest)
        return cover<Short, SingleRow>(work, first, last, V::lanes, size, limit, scratch);
    }
    // Fewer than 4 rows would not repay folding them together.
    const std::size_t height =
        !SingleRow && size < cached / 4 ? smaller(V::lanes, cached / (size + 1)) : 1;
    cover<LongRowTile<V, Limit, SingleRow>, SingleRow>(work, first, last, height, size, limit,
                                                       scratch);
  }

  template <class Tile, bool SingleRow, class Work, class... Rest>
  ACTIVA_LOOP static void cover(const Work& work, std::size_t first, std::size_t last,
                                std::size_t height, Rest... rest) {
    if constexpr (SingleRow) {
      work(Tile(0, 1, rest...));
    } else {
      for (std::size_t row = first; row < last; row += height)
        work(Tile(row, smaller(last - row, height), rest...));
    }
  }

  // Returns the first of the rows that are too few for a tile.
  template <class V, class Work>
  ACTIVA_LOOP static std::size_t by_gapless_rows(Work work, std::size_t first, std::size_t last,
                                                 std::size_t size) {
    typename GaplessTile<V>::Workspace workspace(size);
    for (; last - first >= V::lanes; first += V::lanes)
      work(GaplessTile<V>(first, size, workspace));
    return first;
  }

  template <class V>
  ACTIVA_LOOP static bool packs(std::size_t rows, LineShape shape, bool gapless) {
    if (shape.size == 0 || shape.inner >= V::lanes) return false;
    // It must fill a tile, and put two rows or more in a vector.
    if (shape.inner == 1) return gapless && rows >= V::lanes && shape.size <= V::lanes / 2;
    // Finding the first of each line costs a fold, which repays only with 4 positions in a vector.
    if (InOrder) return shape.inner <= V::lanes / 4;
    return shape.size <= scratch_vectors - V::lanes / 2;  // so that the scratch holds every vector
  }

  template <class V, bool HasInner, class Work>
  ACTIVA_LOOP static void packed(Work work, std::size_t first, std::size_t last, LineShape shape,
                                 bool gapless) {
    const LaneMap<V> map(shape.size, shape.inner, gapless);
    Lanes<V> scratch[scratch_vectors];
    const auto cover = [&](auto flat) ACTIVA_LOOP {
      for (std::size_t row = first; row < last; row += map.positions * map.slices)
        work(PackedTile<V, decltype(flat)::value>(map, row, last, shape.inner, scratch));
    };
    if constexpr (HasInner) {
      if (!gapless || map.vectors > 1) return cover(std::false_type{});
    }
    cover(std::true_type{});
  }

  template <class V, class Work>
  ACTIVA_LOOP static void woven(Work work, std::size_t first, std::size_t last, LineShape shape) {
    for (std::size_t row = first; row < last; ++row)
      work(WovenTile<V>(row, shape.size, shape.inner));
  }

  template <class V, class Work>
  ACTIVA_LOOP static void by_columns(Work work, std::size_t first, std::size_t last,
                                     LineShape shape) {
    for (std::size_t index = first; index < last; ++index) {
      for (std::size_t line = 0; line < shape.inner; line += V::lanes)
        work(ColumnTile<V>(shape, index, line));
    }
  }
};

}  // namespace activa::detail
