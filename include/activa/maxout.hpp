// Maxout: the largest of each unit's pieces. It is exact, so the tiers are the same.
#pragma once

#include "detail/call/axis.hpp"

namespace activa {
namespace detail {

template <class Tile, class Z>
ACTIVA_LOOP auto largest_piece(const Tile& tile, Z z) {
  return tile.template reduce<Maximum<typename Tile::Vector, true>>(
      [&](auto at) ACTIVA_STEP { return at.load(z); });
}

template <class Z, class Y>
ACTIVA_HOST auto maxout_of(Z z, Y* y) {
  return [=](const auto& tile) ACTIVA_STEP { tile.per_line().store(y, largest_piece(tile, z)); };
}

// The first piece that equals the largest takes the gradient, and leaves none for the rest.
template <bool Accumulating, class Z, class Dy, class Dz>
ACTIVA_HOST auto maxout_gradient(Z z, const Dy* dy, Dz dz) {
  return in_order([=](const auto& tile) ACTIVA_STEP {
    tile.each(
        [&](auto at, auto largest, auto& unclaimed) ACTIVA_STEP {
          const auto piece = at.load(z);
          const auto first = tile.first_in_line(piece == largest);
          const auto gradient = select(is_nan(piece), piece, select(first.lanes, unclaimed, 0));
          unclaimed = select(first.lines, 0, unclaimed);
          at.store(dz, Accumulating ? at.load(dz) + gradient : gradient);
        },
        largest_piece(tile, z), tile.per_line().load(dy));
  });
}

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
    if constexpr (detail::check_buffers<Z, Y>()) {
      const Axis axis = settle(given, z);
      detail::fit_per_line(y, axis, z);
      detail::over_tiles<typename Z::Working>(detail::maxout_of(strided(z), y.data), given, axis,
                                              gapless(z));
    }
  }

  template <class Options, class Z, class Dy, class Dz>
  ACTIVA_HOST static void route(const Options& given, Z z, Dy dy, Dz dz) {
    if constexpr (detail::check_buffers<Z, Dy, Dz>()) {
      constexpr bool accumulating = Options::template has<detail::Accumulate>;
      const Axis axis = settle(given, z, dz);
      detail::fit_per_line(dy, axis, dz);
      detail::over_tiles<typename Z::Working>(
          detail::maxout_gradient<accumulating>(strided(z), dy.data, strided(dz)), given, axis,
          gapless(z, dz));
    }
  }
};

inline constexpr Maxout maxout{};

namespace fast {
using activa::Maxout;
using activa::maxout;
}  // namespace fast

}  // namespace activa
