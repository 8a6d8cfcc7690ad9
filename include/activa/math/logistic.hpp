// Products with the logistic function s(z) = 1 / (1 + e^-z) that stay right in its lower tail.
#pragma once

#include "exp.hpp"
#include "piecewise.hpp"

namespace activa::math {

// x s(z) for any x and z.
template <class V>
ACTIVA_INLINE V times_logistic(V x, V z) {
  const V lifted = lifted_decay(abs(z));
  return select(z < 0, times_lifted(finite(x), lifted), x) /
         fma(lifted, two_to<V, -full_lift<V>>(), 1);
}

// x s(z) = max(x, 0) - |x| s(-|z|), for a z that is odd in x and has its sign. `exponent` is
// |z| / rate, and `magnitude` is |x|, both capped where s(-|z|) has long since vanished.
template <class Rate, class V, class Exponent>
ACTIVA_INLINE V self_gated(V x, V magnitude, Exponent exponent) {
  const V drop = two_to<V, -small_lift>();
  const V divisor = Exp<V, Rate, -small_lift>::of_moderate(exponent).plus(drop);
  return fnma(magnitude / divisor, drop, at_least(x, 0));
}

// The derivative of x s(z) at -|x|: e (1 + e - stretch) / (1 + e)^2, with e = e^-|z| and
// stretch = |x z'|.
template <class Rate, class V, class Exponent>
ACTIVA_INLINE V self_gated_left_slope(Exponent exponent, V stretch) {
  const V lifted = Exp<V, Rate, small_lift>::of_moderate(exponent).value();
  const V drop = two_to<V, -small_lift>();
  const V sum = fma(lifted, drop, 1);
  return lifted * fma(lifted, drop, 1 - stretch) / (sum * sum) * drop;
}

}  // namespace activa::math
