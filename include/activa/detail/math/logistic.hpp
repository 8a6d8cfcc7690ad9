// The logistic s(z) = 1 / (1 + e^-z), and products with it that stay right in its lower tail.
#pragma once

#include "exp.hpp"

namespace activa::detail {

// 1 / (e + addend). Scaled by 4, the divisor overflows just where the result would become
// subnormal, which is slow.
template <class V, class Rate, int Lift>
ACTIVA_INLINE V over_sum(const Exp<V, Rate, Lift>& e, double addend) {
  return 4 / e.template plus<2>(4 * addend);
}

// x s(z) for any x and z.
template <class V>
ACTIVA_INLINE V times_logistic(V x, V z) {
  const V lifted = lifted_decay(abs(z));
  return select(z < 0, times_lifted(finite(x), lifted), x) / fma(lifted, full_unlift<V>, 1);
}

// e^|z| for those below, held low enough to be finite until their results have vanished.
template <class V, class Rate>
using GateExp = Exp<V, Rate, -small_lift>;
constexpr double gate_scale = power_of_two<double>(-small_lift);

// x s(z) = max(x, 0) - |x| s(-|z|), for a z that is odd in x and has its sign.
template <class V, class Rate>
ACTIVA_INLINE V self_gated(V x, V magnitude, const GateExp<V, Rate>& e) {
  return fnma(magnitude / e.plus(gate_scale), gate_scale, at_least(x, 0));
}

// s(-|z|) / gate_scale
template <class V, class Rate>
ACTIVA_INLINE V lifted_gate(const GateExp<V, Rate>& e) {
  return over_sum(e, gate_scale);
}

// The derivative of x s(z) at -|x|: s (1 - stretch + stretch s), with stretch = |x z'|.
template <class V>
ACTIVA_INLINE V self_gated_left_slope(V stretch, V lifted) {
  const V one_less_stretch = fnma(stretch, gate_scale, gate_scale);
  return lifted * fma(stretch * (gate_scale * gate_scale), lifted, one_less_stretch);
}

// Both, from one exponential and one division.
template <class V>
ACTIVA_INLINE ValueAndSlope<V> self_gated_with_slope(V x, V magnitude, V stretch, V lifted) {
  return {fnma(magnitude * lifted, gate_scale, at_least(x, 0)),
          from_left_slope(x, self_gated_left_slope(stretch, lifted))};
}

}  // namespace activa::detail
