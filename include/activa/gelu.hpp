// The Gaussian error linear unit. This header brings in its relatives too.
#pragma once

#include "custom.hpp"
#include "detail/math/fast.hpp"
#include "detail/math/normal.hpp"
#include "gelu_quick.hpp"
#include "gelu_tanh.hpp"
#include "parametric_gelu.hpp"

namespace activa {
namespace detail {

// Where floats have tables, `of` is right only for an x beyond the table of common inputs. That far
// out, the bell's factor is nearly a straight line, and needs no division.

// a Phi(-a), with a = |x|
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

// f'(-a) = Phi(-a) - a phi(a), with a = |x|. The bell is lifted, as it underflows first.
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

}  // namespace detail

// x Phi(x) = max(x, 0) - |x| Phi(-|x|). The second term is e^(-x^2 / 2), from an exact square,
// times a rational factor that varies gently, so it is accurate all the way to underflow.
template <Accuracy Tier = Accuracy::full>
struct Gelu : Activation<Gelu<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-0.751792);

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    using namespace detail;
    if constexpr (is_fast<Tier, V>) {
      return fast_less_bump<coefficients::FastGeluBump>(at_least(x, 0), x);
    } else {
      return at_least(x, 0) - tabulated_if_common<coefficients::GeluBump, Tails::left, GeluBump>(x);
    }
  }

  template <class V>
  ACTIVA_INLINE V coarse_value(V x) const {
    using namespace detail;
    if constexpr (is_fast<Tier, V>) {
      return value(x);
    } else if constexpr (has_wide_floats<V>) {
      return at_least(x, 0) -
             tabulated_if_common<coefficients::CoarseGeluBump, Tails::left, GeluBump>(x);
    } else {
      using Tail = NormalTail<V, 0>;
      const V a = capped_abs(x, Tail::vanishes);
      const V ratio = a / Tail::template divisor<coefficients::CoarseMillsCorrection>(a);
      return at_least(x, 0) -
             detail::Exp<V, coefficients::FastGaussian>::within(normal_product(a, a)).times(ratio);
    }
  }

  // Phi(x) + x phi(x), which is one less its value at -x.
  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    using namespace detail;
    if constexpr (is_fast<Tier, V>) {
      return fast_step<coefficients::FastGeluSlope>(x);
    } else {
      return from_left_slope(
          x, tabulated_if_common<coefficients::GeluLeftSlope, Tails::left, GeluLeftSlope>(x));
    }
  }

  template <class V>
  ACTIVA_INLINE detail::ValueAndSlope<V> value_and_slope(V x) const {
    if constexpr (is_fast<Tier, V> || detail::has_wide_floats<V>) {
      return {value(x), slope(x)};
    } else {
      const auto [bump, left] = detail::GeluLeftSlope::with_bump(x);
      return {at_least(x, 0) - bump, detail::from_left_slope(x, left)};
    }
  }
};

ACTIVA_CONSTANT Gelu<> gelu{};

namespace fast {
using Gelu = activa::Gelu<Accuracy::fast>;
ACTIVA_CONSTANT Gelu gelu{};
}  // namespace fast

}  // namespace activa
