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
};

template <class Z>
struct LargestPiece {
  template <class V>
  using Scan = Maximum<V, true>;

  Z z;

  template <Tile Lines, class At>
  ACTIVA_LOOP auto scan(const Lines& /*tile*/, At at) const {
    return at.load(z);
  }
};

template <class Z, class Y>
struct MaxoutPasses : LargestPiece<Z> {
  template <class V>
  struct State {};

  Y* y;

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_scan(const Lines& tile, State<V>& /*state*/, V largest) const {
    tile.per_line().store(y, largest);
  }
};

// The first piece that equals the largest takes the gradient, and leaves none for the rest.
template <bool Accumulating, class Z, class Dy, class Dz>
struct MaxoutGradientPasses : LargestPiece<Z> {
  static constexpr bool writes = true;
  template <class V>
  struct State {
    V largest;
    V unclaimed;
  };

  const Dy* dy;
  Dz dz;

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_scan(const Lines& tile, State<V>& state, V largest) const {
    state.largest = largest;
    state.unclaimed = tile.per_line().load(dy);
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP void write(const Lines& tile, State<V>& state, const Run& run) const {
    run(
        [&](auto at, V largest, V& unclaimed) ACTIVA_LOOP {
          const V piece = at.load(this->z);
          const auto first = tile.first_in_line(at, (piece == largest) | is_nan(piece));
          const V gradient = select(is_nan(piece), piece, select(first.lanes, unclaimed, 0));
          unclaimed = select(first.lines, 0, unclaimed);
          at.store(dz, Accumulating ? at.load(dz) + gradient : gradient);
        },
        state.largest, state.unclaimed);
  }
};

struct MaxoutForward : MaxoutAlgorithm {
  static constexpr unsigned takes = 0;

  template <class Scores, class Y>
  ACTIVA_HOST_INLINE static auto passes(Scores pieces, Y* y) {
    return MaxoutPasses<decltype(pieces.x), Y>{{pieces.x}, y};
  }
};

template <bool Accumulating>
struct MaxoutBackward : MaxoutAlgorithm {
  static constexpr unsigned takes = option::accumulate;
  static constexpr bool in_order = true;

  template <class Scores, class Dy, class Dz>
  ACTIVA_HOST_INLINE static auto passes(Scores pieces, const Dy* dy, Dz dz) {
    return MaxoutGradientPasses<Accumulating, decltype(pieces.x), Dy, Dz>{{pieces.x}, dy, dz};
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
