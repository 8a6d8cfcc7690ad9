// Mish.
#pragma once

#include "custom.hpp"
#include "detail/math/coefficients/mish.hpp"
#include "detail/math/logistic.hpp"
#include "detail/math/piecewise.hpp"

namespace activa {

// x tanh(softplus(x)) = x / (v + 1 / (4 v)), with v = e^-x + 1/2.
//
// The result is a normal number for a while after e^-x overflows, so e^-x, v and the divisor
// are all held multiplied by `drop`.
template <Accuracy Tier = Accuracy::full>
struct Mish : Activation<Mish<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-1.192431);

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if constexpr (is_fast<Tier, V>) {
      using Gate = math::Table<coefficients::FastMishGate, V>;
      const V held = at_least(x, Gate::low);
      return held * Gate::within(at_most(held, Gate::high));
    } else {
      const V held = math::clamp(x, Decay<V>::overflows, saturated);
      const auto e = Decay<V>::within(held);
      const V divisor = e.plus(drop * drop / 4 / at_most(e.plus(drop / 2), huge) + drop / 2);
      return fma(held / divisor, drop, at_least(x - saturated, 0));
    }
  }

  // (1 + x share) / divisor, where share = e^-x (1 - 1 / (4 v^2)) / divisor.
  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return math::Table<coefficients::FastMishSlope, V>::clamped(x);
    } else {
      const V held = math::clamp(x, Decay<V>::overflows, saturated);
      const V e = Decay<V>::within(held).value();
      const V u = drop / at_most(e + drop / 2, huge);  // 1 / v
      const V divisor = e + fma(u, drop / 4, drop / 2);
      // On the left, share is close to 1, so use 1 - share, which is gap / divisor.
      const V gap = fma(fma(u, -drop / 8, drop / 2), u, drop / 2);
      const V rest = e * u * (e * u) * fma(e, 1 / drop / drop, 1 / drop);
      const auto left = x < 0;
      const V ratio = select(left, -gap, rest) / divisor;
      return fma(held, ratio, select(left, held + 1, 1)) / divisor * drop;
    }
  }

 private:
  template <class V>
  using Decay = math::Exp<V, math::Decay, -math::small_lift>;

  static constexpr double drop = math::power_of_two<double>(-math::small_lift);
  static constexpr double huge = 0x1p40;  // past this, 1 / v is negligible, and slow to underflow
  static constexpr int saturated = 24;    // from here on, f(x) = x
};

ACTIVA_CONSTANT Mish<> mish{};

namespace fast {
using Mish = activa::Mish<Accuracy::fast>;
ACTIVA_CONSTANT Mish mish{};
}  // namespace fast

}  // namespace activa
