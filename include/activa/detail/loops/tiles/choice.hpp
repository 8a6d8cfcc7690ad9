// The kernels of the calls along an axis. They cut it into the tiles that suit its layout.
#pragma once

#include "columns.hpp"
#include "packed.hpp"
#include "rows.hpp"
#include "woven.hpp"

namespace activa::detail {

// Lines that are rows. For a single one, the compiler drops what passes values between rows.
template <bool Single>
struct RowTiles {
  template <class V, class Algorithm, class Limit>
  ACTIVA_LOOP static void run(const Algorithm* shared, Limit limit, std::size_t first,
                              std::size_t last, std::size_t size) {
    // A copy stays in registers, but making it stalls on the caller's stores: too dear for one row.
    const std::conditional_t<Single, const Algorithm&, Algorithm> algorithm = *shared;
    Lanes<V> slots[stack_slots];
    slots[0].set(0);  // GCC cannot see that a vector is kept before it is fetched
    if constexpr (V::has_masked_memory && !Single) {
      if (size <= V::lanes)
        return cover<ShortRowTile<V, Limit, 1>>(algorithm, first, last, V::lanes, size, limit,
                                                slots);
    }
    if constexpr (V::lanes > 1) {
      if (size <= ShortRowTile<V, Limit>::longest)
        return cover<ShortRowTile<V, Limit>>(algorithm, first, last, V::lanes, size, limit, slots);
    }
    const std::size_t height = size < cached / 4 ? smaller(V::lanes, cached / (size + 1)) : 1;
    cover<LongRowTile<V, Limit>>(algorithm, first, last, height, size, limit, slots);
  }

 private:
  // The elements in a tile, so that each pass finds the last one's data in the cache.
  static constexpr std::size_t cached = 2560;

  template <class Tile, class Algorithm, class... Rest>
  ACTIVA_LOOP static void cover(const Algorithm& algorithm, [[maybe_unused]] std::size_t first,
                                [[maybe_unused]] std::size_t last,
                                [[maybe_unused]] std::size_t height, Rest... rest) {
    if constexpr (Single) {
      algorithm(Tile(0, 1, rest...));
    } else {
      for (std::size_t row = first; row < last; row += height)
        algorithm(Tile(row, smaller(last - row, height), rest...));
    }
  }
};

// Any lines with no limit. Only an Axis can have an inner size above 1.
template <bool HasInner>
struct AnyTiles {
  template <class V, class Algorithm>
  ACTIVA_LOOP static void run(const Algorithm* shared, std::size_t first, std::size_t last,
                              std::size_t size, [[maybe_unused]] std::size_t inner,
                              [[maybe_unused]] bool gapless) {
    if constexpr (V::lanes > 2) {
      if (packs<V, Algorithm>(last - first, size, inner, gapless))
        return packed<V>(*shared, first, last, size, inner, gapless);
    }
    if constexpr (HasInner) {
      if (inner > 1) return side_by_side<V>(*shared, first, last, size, inner);
    }
    RowTiles<false>::run<V>(shared, NoLimit{}, first, last, size);
  }

 private:
  // Packed rows have the same bits as any others, so for them alone it may depend on the rest.
  template <class V, class Algorithm>
  ACTIVA_LOOP static bool packs(std::size_t rows, std::size_t size, std::size_t inner,
                                bool gapless) {
    if (size == 0 || inner >= V::lanes) return false;
    if (inner == 1) return gapless && rows >= V::lanes && size <= V::lanes / 2;
    if (needs_order<Algorithm>) return inner <= V::lanes / 4;
    return size <= stack_slots - V::lanes / 2;
  }

  template <class V, class Algorithm>
  ACTIVA_LOOP static void packed(Algorithm algorithm, std::size_t first, std::size_t last,
                                 std::size_t size, std::size_t inner,
                                 [[maybe_unused]] bool gapless) {
    const Packing<V> packing(size, inner, gapless);
    Lanes<V> slots[stack_slots];
    const auto cover = [&](auto flat) ACTIVA_STEP {
      for (std::size_t row = first; row < last; row += packing.positions * packing.slices)
        algorithm(PackedTile<V, decltype(flat)::value>(packing, row, last, inner, slots));
    };
    if constexpr (HasInner) {
      if (!gapless || packing.vectors > 1) return cover(std::false_type{});
    }
    cover(std::true_type{});
  }

  template <class V, class Algorithm>
  ACTIVA_LOOP static void side_by_side(Algorithm algorithm, std::size_t first, std::size_t last,
                                       std::size_t size, std::size_t inner) {
    for (std::size_t row = first; row < last; ++row) {
      if constexpr (V::lanes > 2 && !needs_order<Algorithm>) {
        if (inner < V::lanes) {
          algorithm(WovenTile<V>(row, size, inner));
          continue;
        }
      }
      for (std::size_t column = 0; column < inner; column += V::lanes)
        algorithm(ColumnTile<V>({row, column, smaller(inner - column, V::lanes)}, size, inner));
    }
  }
};

}  // namespace activa::detail
