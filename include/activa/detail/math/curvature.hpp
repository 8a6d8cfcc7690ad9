// What the second derivatives are made of. A formula that uses one can be differentiated in turn,
// so each of these takes a Dual too.
#pragma once

#include "expm1.hpp"
#include "logistic.hpp"
#include "normal.hpp"

namespace activa::detail {

// |x|, for a smooth function that is computed on its right half. The derivatives at 0 are then
// those of that half, which abs would cut off.
template <class V>
ACTIVA_INLINE V right_half(V x) {
  if constexpr (is_dual<V>) {
    return with_sign_of(x, x);
  } else {
    return abs(x);
  }
}

// e^x over the whole line.
template <class V>
ACTIVA_INLINE V exponential(V x) {
  if constexpr (is_dual<V>) {
    const auto e = exponential(x.value);
    return x.chain(e, e);
  } else {
    return whole_range_exp(x);
  }
}

// 2^small_lift e^-a, for a >= 0.
template <class V>
ACTIVA_INLINE V slightly_lifted_decay(V a) {
  if constexpr (is_dual<V>) {
    const auto e = slightly_lifted_decay(a.value);
    return a.chain(e, -e);
  } else {
    return Exp<V, Decay, small_lift>::without_overflow(a);
  }
}

// factor e^z, which may be in range when e^z is not.
template <class V>
ACTIVA_INLINE V times_exponential(V factor, V z) {
  const V root = exponential(z * 0.5);
  return root * factor * root;
}

// 8 e^-a and 8 (1 - e^-a), for a >= 0.
template <class V>
struct DecayAndRest {
  V decay;
  V rest;

  ACTIVA_INLINE static DecayAndRest of(V a) {
    if constexpr (is_dual<V>) {
      const auto [decay, rest] = DecayAndRest<decltype(a.value)>::of(a.value);
      return {a.chain(decay, -decay), a.chain(rest, decay)};
    } else {
      using Parts = DecayMinusOne<V, 1, 3>;
      const Parts parts(at_most(a, Parts::vanishes));
      return {parts.decay(), parts.negated()};
    }
  }
};

// Root^3 s''(z) for the logistic s, where s''(z) = -e (1 - e) / (1 + e)^3 and e = e^-z.
template <int Root, class V>
ACTIVA_INLINE V logistic_curvature(V z) {
  const auto [decay, rest] = DecayAndRest<V>::of(right_half(z));
  const V minus_sum = fma(decay, -0.5 / Root, -4.0 / Root);
  return with_sign_of(decay * rest, z) / (minus_sum * minus_sum * minus_sum);
}

// The square root of s'(z), so that a large factor can come between the two.
template <class V>
ACTIVA_INLINE V root_of_logistic_slope(V z) {
  const V root = exponential(right_half(z) * -0.5);
  return root / fma(root, root, 1);
}

// tanh(z / 2), to within a few epsilons.
template <class V>
ACTIVA_INLINE V centred_logistic(V z) {
  const auto [decay, rest] = DecayAndRest<V>::of(right_half(z));
  return with_sign_of(rest, z) / (decay + 8);
}

// Enough for the factor of a few hundred thousand in gelu_tanh's second derivative.
constexpr int curvature_lift = 24;
template <class V, class Rate>
using CurvatureExp = Exp<V, Rate, -curvature_lift>;

// 2^curvature_lift s(-z), for a >= 0. The Argument has exponential(a), which is e^z as a
// CurvatureExp, and rate(a), which is dz / da.
template <class Argument, class V>
ACTIVA_INLINE V lifted_tail(V a) {
  constexpr double unlift = power_of_two<double>(-curvature_lift);
  if constexpr (is_dual<V>) {
    const auto tail = lifted_tail<Argument>(a.value);
    return a.chain(tail, tail * fma(tail, unlift, -1) * Argument::rate(a.value));
  } else {
    return over_sum(Argument::exponential(a), unlift);
  }
}

// The second derivative of x s(z), for a z that is odd in x. With s = s(-|z|), it is
// s (1 - s) (outer + 2 s steep), where steep = |x| z'^2 and outer = 2 z' + x z'' - steep.
template <class V>
ACTIVA_INLINE V self_gated_curvature(V lifted, V outer, V steep) {
  constexpr double unlift = power_of_two<double>(-curvature_lift);
  return lifted * fma(lifted * steep, 2 * unlift, outer) * fnma(lifted, unlift * unlift, unlift);
}

// The same for z = Factor x, where Rate names the constants of e^z.
template <class Rate, double Factor>
struct LinearGate {
  template <class V>
  ACTIVA_INLINE static auto exponential(V a) {
    return CurvatureExp<V, Rate>::within(a);
  }

  template <class V>
  ACTIVA_INLINE static V rate(V /*a*/) {
    return Factor;
  }

  template <class V>
  ACTIVA_INLINE static V curvature(V x) {
    const V a = at_most(right_half(x), CurvatureExp<V, Rate>::overflows);
    const V steep = Factor == 1 ? a : a * (Factor * Factor);
    return self_gated_curvature(lifted_tail<LinearGate>(a), 2 * Factor - steep, steep);
  }
};

// 2^Lift e^(-a^2 / 2), for a from 0 to where NormalTail vanishes.
template <int Lift, class V>
ACTIVA_INLINE V lifted_bell(V a) {
  if constexpr (is_dual<V>) {
    const auto bell = lifted_bell<Lift>(a.value);
    return a.chain(bell, -a.value * bell);
  } else {
    return NormalTail<V, Lift>::bell(a).normal_value();
  }
}

}  // namespace activa::detail
