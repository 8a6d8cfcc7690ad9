// Squareplus, a smooth rectifier with no exponential. The tiers are the same.
#pragma once

#include "custom.hpp"

namespace activa {

// (x + h) / 2 with h = sqrt(x^2 + b), as max(x, 0) + b / (2 (|x| + h)), in which nothing cancels.
template <Accuracy Tier = Accuracy::full>
struct Squareplus : Activation<Squareplus<Tier>, Tier> {
  Parameter b;

  ACTIVA_INLINE constexpr explicit Squareplus(double smoothness = 4)
      : b(Parameter::positive("b", smoothness)) {}

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return at_least(x, 0) + bump(Triangle<V>(x, b));
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    const Triangle<V> sides(x, b);
    return detail::from_left_slope(x, bump(sides) / sides.hypotenuse * sides.scale);
  }

  // b / (2 h^3)
  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    const Triangle<V> sides(x, b);
    const V reciprocal = sides.scale / sides.hypotenuse;
    return reciprocal * b * reciprocal * (reciprocal * 0.5);
  }

  // x = y - b / (4 y)
  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    const V held = at_most(y, detail::is_float<V> ? 0x1p62 : 0x1p510);
    return held * held / fma(held, held, b * 0.25);
  }

 private:
  // |x| and h, times a scale that keeps the square finite.
  template <class V>
  struct Triangle {
    V scale;
    V side;
    V hypotenuse;

    ACTIVA_INLINE Triangle(V x, Parameter other_squared)
        : scale(select(abs(x) > (detail::is_float<V> ? 0x1p50 : 0x1p490),
                       detail::is_float<V> ? 0x1p-65 : 0x1p-513, V(1))),
          side(detail::right_half(x) * scale),
          hypotenuse(sqrt(fma(side, side, scale * other_squared * scale))) {}
  };

  template <class V>
  ACTIVA_INLINE V bump(const Triangle<V>& sides) const {
    return sides.scale * b / (sides.side + sides.hypotenuse) * 0.5;
  }
};

ACTIVA_CONSTANT Squareplus<> squareplus{};

namespace fast {
using Squareplus = activa::Squareplus<Accuracy::fast>;
ACTIVA_CONSTANT Squareplus squareplus{};
}  // namespace fast

}  // namespace activa
