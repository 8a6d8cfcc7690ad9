// Every call along an axis: settle the shape, check the buffers, and run an algorithm on each tile.
#pragma once

#include "../loops/tiles/choice.hpp"
#include "map.hpp"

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

// Calls algorithm(tile) to cover the axis. `gapless` says that a load may run on into the next row.
template <class T, class Algorithm, class Options, class Along, class Limit = NoLimit>
ACTIVA_HOST void over_tiles(const Algorithm& algorithm, const Options& options, Along axis,
                            [[maybe_unused]] bool gapless, [[maybe_unused]] Limit limit = {}) {
  if (axis.inner == 0) return;
  constexpr bool single = std::is_same_v<Along, OneRow>;
  share(options, axis.outer, axis.size * axis.inner,
        [&](std::size_t first, std::size_t last) ACTIVA_LAMBDA {
          if constexpr (single || !std::is_same_v<Limit, NoLimit>) {
            simd::dispatch<T, RowTiles<single>>(&algorithm, limit, first, last, axis.size);
          } else {
            simd::dispatch<T, AnyTiles<Options::template has<Axis>>>(
                &algorithm, first, last, axis.size, axis.inner, gapless);
          }
        });
}

}  // namespace activa::detail
