// Maxout: the largest of each unit's pieces. It is exact, so the tiers are the same.
#pragma once

#include "core/axis.hpp"

namespace activa {
namespace detail {

template <class Tile, class Z>
ACTIVA_LOOP auto largest_piece(const Tile& tile, Z z) {
  return tile.template reduce<Maximum<typename Tile::Vector, true>>(
      [&](auto at) ACTIVA_STEP { return at.load(z); });
}

template <class Z, class Y>
struct MaxoutForward {
  Z z;
  Y* y;

  template <class Tile>
  ACTIVA_LOOP void operator()(const Tile& tile) const {
    tile.per_line().store(y, largest_piece(tile, z));
  }
};

template <bool Accumulating, class Z, class Dy, class Dz>
struct MaxoutBackward : InOrder {
  Z z;
  const Dy* dy;
  Dz dz;

  template <class Tile, class V = typename Tile::Vector>
  ACTIVA_LOOP void operator()(const Tile& tile) const {
    // The first piece that equals the largest takes the gradient, and leaves none for the rest.
    tile.each_in_order(
        [&](auto at, V largest, V& unclaimed) ACTIVA_STEP {
          const V piece = at.load(z);
          const Firsts<V> first = tile.first_in_line(piece == largest);
          const V gradient = select(first.lanes, unclaimed, 0);
          unclaimed = select(first.lines, 0, unclaimed);
          const V result = select(is_nan(piece), piece, gradient);
          at.store(dz, Accumulating ? at.load(dz) + result : result);
        },
        largest_piece(tile, z), tile.per_line().load(dy));
  }
};

}  // namespace detail

// The pieces lie along the Axis, or along each of rows(...). There is one output for each line.
struct Maxout {
  template <class Z, class Y, class... Given>
  ACTIVA_HOST void operator()(const Z& z, Y&& y, const Given&... given) const {
    forward(detail::options<Axis, detail::ThreadsTag>(given...), detail::input("z", z),
            detail::output("y", y));
  }

  template <class Z, class Dy, class Dz, class... Given>
  ACTIVA_HOST void backward(const Z& z, const Dy& dy, Dz&& dz, const Given&... given) const {
    route(detail::options<Axis, detail::Accumulate, detail::ThreadsTag>(given...),
          detail::input("z", z), detail::input("dy", dy), detail::output("dz", dz));
  }

 private:
  template <class Options, class... Buffers>
  ACTIVA_HOST static Axis settle(const Options& given, Buffers&... buffers) {
    const Axis axis = detail::settle_axis(given, buffers...);
    if (axis.size == 0) detail::refuse("maxout needs at least one piece, but the axis has size 0");
    return axis;
  }

  template <class Options, class Z, class Y>
  ACTIVA_HOST static void forward(const Options& given, Z z, Y y) {
    using Out = typename Y::Element;
    if constexpr (detail::check_elements<typename Z::Element, Out>()) {
      const Axis axis = settle(given, z);
      detail::fit_per_line(y, axis, z);
      const detail::MaxoutForward<decltype(strided(z)), Out> algorithm{strided(z), y.data};
      detail::over_tiles<detail::Working<Out>>(algorithm, given, axis, gapless(z));
    }
  }

  template <class Options, class Z, class Dy, class Dz>
  ACTIVA_HOST static void route(const Options& given, Z z, Dy dy, Dz dz) {
    using In = typename Dy::Element;
    if constexpr (detail::check_elements<typename Z::Element, In, typename Dz::Element>()) {
      const Axis axis = settle(given, z, dz);
      detail::fit_per_line(dy, axis, dz);
      const detail::MaxoutBackward<Options::template has<detail::Accumulate>, decltype(strided(z)),
                                   In, decltype(strided(dz))>
          algorithm{{}, strided(z), dy.data, strided(dz)};
      detail::over_tiles<detail::Working<In>>(algorithm, given, axis, gapless(z, dz));
    }
  }
};

inline constexpr Maxout maxout{};

namespace fast {
using activa::Maxout;
using activa::maxout;
}  // namespace fast

}  // namespace activa
