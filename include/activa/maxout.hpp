// Maxout: the largest of each unit's pieces. It is exact, so the tiers are the same.
#pragma once

#include "detail/call/along_axis.hpp"
#include "half.hpp"
#include "isa.hpp"
#include "options.hpp"
#include "views.hpp"

namespace activa {
namespace detail {

struct MaxoutAlgorithm : AxisAlgorithm {
  static constexpr bool has_check = true;

  template <class... Operands>
  ACTIVA_HOST_INLINE static void check(const LineGroup& lines, Operands... /*operands*/) {
    if (lines.size == 0 && lines.count() > 0)
      refuse("maxout needs at least one piece, but the axis has size 0");
  }

  template <Tile Lines, class Z>
  ACTIVA_LOOP static auto largest_piece(const Lines& tile, Z z) {
    return tile.template reduce<Maximum<typename Lines::Vector, true>>(
        [&](auto at) ACTIVA_LOOP { return at.load(z); });
  }
};

struct MaxoutForward : MaxoutAlgorithm {
  static constexpr unsigned takes = 0;

  template <Tile Lines, class Scores, class Y>
  ACTIVA_LOOP void operator()(const Lines& tile, const Scores& pieces, Y* y) const {
    tile.per_line().store(y, largest_piece(tile, pieces.x));
  }
};

// The first piece that equals the largest takes the gradient, and leaves none for the rest.
template <bool Accumulating>
struct MaxoutBackward : MaxoutAlgorithm {
  static constexpr unsigned takes = option::accumulate;
  static constexpr bool in_order = true;

  template <Tile Lines, class Scores, class Dy, class Dz>
  ACTIVA_LOOP void operator()(const Lines& tile, const Scores& pieces, const Dy* dy, Dz dz) const {
    tile.each(
        [&](auto at, auto largest, auto& unclaimed) ACTIVA_LOOP {
          const auto piece = at.load(pieces.x);
          const auto first = tile.first_in_line(at, (piece == largest) | is_nan(piece));
          const auto gradient = select(is_nan(piece), piece, select(first.lanes, unclaimed, 0));
          unclaimed = select(first.lines, 0, unclaimed);
          at.store(dz, Accumulating ? at.load(dz) + gradient : gradient);
        },
        largest_piece(tile, pieces.x), tile.per_line().load(dy));
  }
};

}  // namespace detail

// The pieces lie along the Axis, or along each row. There is one output for each line.
struct Maxout {
  template <class Z, class Y = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void operator()(const Z& z, Y&& y = {}, const Options&... options) const {
    detail::along_axis(detail::MaxoutForward{}, detail::gather(options...), detail::input("z", z),
                       detail::per_line(detail::output<Y>("y", y)));
  }

  template <class Z, class Dy, class Dz = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void backward(const Z& z, const Dy& dy, Dz&& dz = {},
                                   const Options&... options) const {
    detail::along_axis(detail::MaxoutBackward<detail::accumulates<Options...>>{},
                       detail::gather(options...), detail::input("z", z),
                       detail::per_line(detail::input("dy", dy)), detail::output<Dz>("dz", dz));
  }
};

ACTIVA_CONSTANT Maxout maxout{};

namespace fast {
using activa::Maxout;
using activa::maxout;
}  // namespace fast

}  // namespace activa
