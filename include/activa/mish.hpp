// Mish.
#pragma once

#include "custom.hpp"
#include "detail/math/fast_mish.hpp"
#include "detail/math/logistic.hpp"

namespace activa {

// x tanh(softplus(x)) = x / divisor, where divisor = v + 1 / (4 v) and v = e^-x + 1/2.
//
// The result is a normal number for a while after e^-x overflows. So e, v and the divisor are all
// held in units of 2^16: each stands for its value times `unit`.
template <Accuracy Tier = Accuracy::full>
struct Mish : Activation<Mish<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-1.192431);
  static constexpr ErrorBound second_derivative_error =
      detail::second_derivative_error.crossing_at(-2.256376, 1.490571);

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return detail::fast_mish(x);
    } else {
      const V held = detail::clamp(x, Decay<V>::overflows, saturated);
      const auto e = Decay<V>::within(held);
      const V v = at_most(e.plus(unit / 2), negligible_reciprocal);
      const V quarter_over_v = (unit * unit / 4) / v;
      const V divisor = e.plus(quarter_over_v + unit / 2);
      const V beyond_saturation = at_least(x - saturated, 0);
      return fma(held / divisor, unit, beyond_saturation);
    }
  }

  // (1 + x ratio) / divisor, where ratio = -divisor' / divisor = e^-x (1 - 1 / (4 v^2)) / divisor.
  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return detail::fast_mish_slope(x);
    } else {
      const V held = detail::clamp(x, Decay<V>::overflows, saturated);
      const V e = Decay<V>::within(held).value();
      const V over_v = unit / at_most(e + unit / 2, negligible_reciprocal);  // in true units
      const V divisor = e + fma(over_v, unit / 4, unit / 2);
      // On the right, ratio divisor = (e^-x / v)^2 (e^-x + 1), which does not cancel.
      const V e_over_v = e * over_v;
      const V right = e_over_v * e_over_v * fma(e, 1 / unit / unit, 1 / unit);
      // On the left the ratio is near 1, and (1 - ratio) divisor = 1/2 + 1 / (2 v) - 1 / (8 v^2).
      const V shortfall = fma(fma(over_v, -unit / 8, unit / 2), over_v, unit / 2);
      const auto is_left = x < 0;
      const V ratio_part = select(is_left, -shortfall, right) / divisor;
      const V numerator = fma(held, ratio_part, select(is_left, held + 1, 1));
      return numerator / divisor * unit;
    }
  }

  // With e^x = p / q, where the larger of the two is 1, and n = p^2 + 2 p q + 2 q^2, it is
  // 4 p q^2 ((2 - 2 x) p^3 + (6 - 3 x) p^2 q + (8 + 2 x) p q^2 + (4 + 2 x) q^3) / n^3.
  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    constexpr auto vanishes = Decay<V>::overflows;
    const V held = detail::clamp(x, vanishes, -vanishes);
    const V lifted = detail::slightly_lifted_decay(detail::right_half(held));
    // The floor keeps its cube from being subnormal.
    const V lesser = at_least(lifted, detail::is_float<V> ? 0x1p-24 : 0x1p-64) * unit;
    const auto is_left = x < 0;
    const V p = select(is_left, lesser, 1);
    const V q = select(is_left, 1, lesser);
    const V q_squared = q * q;
    const V higher = fma(fnma(held, 2, 2), p, fnma(held, 3, 6) * q) * p;
    const V cubic =
        fma(fma(fma(held, 2, 8), q_squared, higher), p, fma(held, 2, 4) * q * q_squared);
    const V n = fma(p, fma(q, 2, p), q_squared + q_squared);
    return lifted * (cubic * (4 * unit) / (n * n * n)) * select(is_left, 1, lifted * unit);
  }

 private:
  template <class V>
  using Decay = detail::Exp<V, detail::Decay, -detail::small_lift>;

  static constexpr double unit = detail::power_of_two<double>(-detail::small_lift);
  // Past this v, 1 / v changes nothing, and would be slow to underflow.
  static constexpr double negligible_reciprocal = 0x1p40;
  // From here on f(x) = x, as 2 e^(-2 x) is below double's precision.
  static constexpr int saturated = 24;
};

ACTIVA_CONSTANT Mish<> mish{};

namespace fast {
using Mish = activa::Mish<Accuracy::fast>;
ACTIVA_CONSTANT Mish mish{};
}  // namespace fast

}  // namespace activa
