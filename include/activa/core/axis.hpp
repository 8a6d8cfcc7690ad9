// Every call along an axis: settle the shape, check the buffers, and run an algorithm on each tile.
#pragma once

#include "map.hpp"
#include "woven_tile.hpp"

namespace activa::detail {

// An axis known to be a single row when the call is compiled.
struct OneRow : Axis {};

// The Axis among the options, or else the rows that the buffers make.
template <class Options, class... Buffers>
ACTIVA_HOST auto settle_axis(const Options& options, Buffers&... buffers) {
  if constexpr (Options::template has<Axis>) {
    static_assert(!Options::template has<Count>, "activa: an Axis needs no count");
    const Axis& axis = options;
    (fit(buffers, axis.outer, checked_product(axis.size, axis.inner, "the axis")), ...);
    check_overlap(buffers...);
    return axis;
  } else {
    const Shape shape = settle(options, buffers...);
    using Result = std::conditional_t<((Buffers::form == Form::rows) || ...), Axis, OneRow>;
    return Result{Axis{shape.rows, shape.columns}};
  }
}

// Fits a buffer that has one element for each line.
template <class T, Form F, class... Others>
ACTIVA_HOST void fit_per_line(Buffer<T, F>& buffer, Axis axis, const Others&... others) {
  static_assert(F != Form::rows, "activa: one value for each row is a pointer or a range");
  fit(buffer, 1, checked_product(axis.outer, axis.inner, "the axis"));
  check_apart(buffer, others...);
}

// For a single row, the compiler drops what passes values between the rows of a tile.
template <bool Single>
struct RowTiles {
  // Longer rows go one at a time, so that each pass finds the last one's data in the cache.
  static constexpr std::size_t longest_shared = 128;

  template <class V, class Algorithm, class Limit>
  ACTIVA_LOOP static void run(const Algorithm* shared, Limit limit,
                              [[maybe_unused]] std::size_t first, [[maybe_unused]] std::size_t last,
                              std::size_t size) {
    // A copy stays in registers, but making it stalls on the caller's stores: too dear for one row.
    const std::conditional_t<Single, const Algorithm&, Algorithm> algorithm = *shared;
    V tails[V::lanes];
    tails[0] = 0;  // GCC cannot see that a tail is kept before it is fetched
    const auto cover = [&](auto is_short, [[maybe_unused]] std::size_t height) ACTIVA_STEP {
      using Tile = RowTile<V, Limit, decltype(is_short)::value>;
      if constexpr (Single) {
        algorithm(Tile(0, 1, size, limit, tails));
      } else {
        for (std::size_t row = first; row < last; row += height) {
          algorithm(Tile(row, last - row < height ? last - row : height, size, limit, tails));
        }
      }
    };
    if constexpr (V::has_masked_memory) {
      if (size <= V::lanes) return cover(std::true_type{}, V::lanes);
    }
    cover(std::false_type{}, size <= longest_shared ? V::lanes : 1);
  }
};

// An algorithm derives from this if each() must meet a line's elements in order.
struct InOrder {};

struct ColumnTiles {
  template <class V, class Algorithm>
  ACTIVA_LOOP static void run(const Algorithm* shared, std::size_t first, std::size_t last,
                              std::size_t size, std::size_t inner) {
    const Algorithm algorithm = *shared;
    for (std::size_t row = first; row < last; ++row) {
      if constexpr (V::lanes > 2 && !std::is_base_of_v<InOrder, Algorithm>) {
        if (inner < V::lanes) {
          algorithm(WovenTile<V>(row, size, inner));
          continue;
        }
      }
      for (std::size_t column = 0; column < inner; column += V::lanes) {
        const std::size_t count = inner - column < V::lanes ? inner - column : V::lanes;
        algorithm(ColumnTile<V>({row, column, count}, size, inner));
      }
    }
  }
};

// Calls algorithm(tile) to cover the axis.
template <class T, class Algorithm, class Options, class Along, class Limit = NoLimit>
ACTIVA_HOST void over_tiles(const Algorithm& algorithm, const Options& options, Along axis,
                            Limit limit = {}) {
  if (axis.inner == 0) return;
  share(options, axis.outer, axis.size * axis.inner,
        [&](std::size_t first, std::size_t last) ACTIVA_LAMBDA {
          if constexpr (Options::template has<Axis> && std::is_same_v<Limit, NoLimit>) {
            if (axis.inner > 1)
              return simd::dispatch<T, ColumnTiles>(&algorithm, first, last, axis.size, axis.inner);
          }
          simd::dispatch<T, RowTiles<std::is_same_v<Along, OneRow>>>(&algorithm, limit, first, last,
                                                                     axis.size);
        });
}

}  // namespace activa::detail
