// The even terms that gelu and its slope are made from, with a = |x|. Each is e^(-a^2 / 2), from an
// exact square, times a factor that varies gently, so it is accurate all the way to underflow.
//
// Where floats have tables, one covers the common inputs, and `of` serves only those beyond it.
// That far out the factor is nearly a straight line, and needs no division.
#pragma once

#include "normal.hpp"
#include "piecewise.hpp"

namespace activa::detail {

// a Phi(-a)
struct GeluBump {
  static constexpr float vanishes = 13.2F;  // it is below the smallest normal float from 13.15

  template <class V>
  ACTIVA_INLINE static V of(V x) {
    using Tail = NormalTail<V, 0>;
    const V a = capped_abs(x, Tail::vanishes);
    if constexpr (has_wide_floats<V>) {
      return Tail::bell(a).times(Table<coefficients::FarGeluBump, V>::within(a));
    } else {
      return Tail::bell(a).times(a / Tail::divisor(a));
    }
  }
};

// f'(-a) = Phi(-a) - a phi(a). The bell is lifted, as it underflows first.
struct GeluLeftSlope {
  static constexpr float vanishes = 13.4F;  // it is below the smallest normal float from 13.35
  static constexpr double unlift = power_of_two<double>(-small_lift);

  // Its value is the bump a Phi(-a).
  template <class V>
  ACTIVA_INLINE static ValueAndSlope<V> with_bump(V x) {
    using Tail = NormalTail<V, small_lift>;
    const V a = at_most(abs(x), Tail::vanishes);
    const V bell = Tail::bell(a).normal_value();
    const V tail_over_bell = unlift / Tail::divisor(a);
    return {bell * a * tail_over_bell, bell * fnma(a, normal_peak * unlift, tail_over_bell)};
  }

  template <class V>
  ACTIVA_INLINE static V of(V x) {
    if constexpr (has_wide_floats<V>) {
      const V a = at_most(abs(x), vanishes);
      const V factor = Table<coefficients::FarGeluLeftSlope, V>::within(a);
      return NormalTail<V, small_lift>::bell(a).times(factor * unlift);
    } else {
      return with_bump(x).slope;
    }
  }
};

template <class V>
ACTIVA_INLINE V gelu_bump(V x) {
  return tabulated_if_common<coefficients::GeluBump, Tails::left, GeluBump>(x);
}

template <class V>
ACTIVA_INLINE V gelu_left_slope(V x) {
  return tabulated_if_common<coefficients::GeluLeftSlope, Tails::left, GeluLeftSlope>(x);
}

// Both at once. Without tables they share an exponential and a division.
template <class V>
ACTIVA_INLINE ValueAndSlope<V> gelu_bump_and_left_slope(V x) {
  if constexpr (has_wide_floats<V>) {
    return {gelu_bump(x), gelu_left_slope(x)};
  } else {
    return GeluLeftSlope::with_bump(x);
  }
}

// The bump, to the precision of a 16-bit result.
template <class V>
ACTIVA_INLINE V coarse_gelu_bump(V x) {
  if constexpr (has_wide_floats<V>) {
    return tabulated_if_common<coefficients::CoarseGeluBump, Tails::left, GeluBump>(x);
  } else {
    using Tail = NormalTail<V, 0>;
    const V a = capped_abs(x, Tail::vanishes);
    const V ratio = a / Tail::template divisor<coefficients::CoarseMillsCorrection>(a);
    return Exp<V, coefficients::FastGaussian>::within(normal_product(a, a)).times(ratio);
  }
}

}  // namespace activa::detail
