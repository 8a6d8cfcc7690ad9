// The Gaussian error linear unit. This header brings in its relatives too.
#pragma once

#include "custom.hpp"
#include "detail/math/normal.hpp"
#include "detail/math/piecewise.hpp"
#include "gelu_quick.hpp"
#include "gelu_tanh.hpp"
#include "parametric_gelu.hpp"

namespace activa {
namespace detail {

// a Phi(-a), with a = |x|
struct GeluBump {
  static constexpr float vanishes = 13.2F;  // it is below the smallest normal float from 13.15

  template <class V>
  ACTIVA_INLINE static V of(V x) {
    using Tail = NormalTail<V, 0>;
    const V a = capped_abs(x, Tail::vanishes);
    return Tail::bell(a).times(a / Tail::divisor(a));
  }
};

// f'(-a) = Phi(-a) - a phi(a), with a = |x|. The bell is lifted, as it underflows first.
struct GeluLeftSlope {
  static constexpr float vanishes = 13.4F;  // it is below the smallest normal float from 13.35

  template <class V>
  ACTIVA_INLINE static V of(V x) {
    using Tail = NormalTail<V, small_lift>;
    constexpr double unlift = power_of_two<double>(-small_lift);
    const V a = at_most(abs(x), Tail::vanishes);
    const V tail_over_bell = unlift / Tail::divisor(a);
    return Tail::bell(a).value() * fnma(a, normal_peak * unlift, tail_over_bell);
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
      return at_least(x, 0) - bump<coefficients::FastGeluBump>(x);
    } else {
      return at_least(x, 0) - tabulated_if_common<coefficients::GeluBump, Tails::left, GeluBump>(x);
    }
  }

  // Phi(x) + x phi(x), which is one less its value at -x.
  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    using namespace detail;
    if constexpr (is_fast<Tier, V>) {
      return Table<coefficients::FastGeluSlope, V>::clamped(x);
    } else {
      return from_left_slope(
          x, tabulated_if_common<coefficients::GeluLeftSlope, Tails::left, GeluLeftSlope>(x));
    }
  }
};

ACTIVA_CONSTANT Gelu<> gelu{};

namespace fast {
using Gelu = activa::Gelu<Accuracy::fast>;
ACTIVA_CONSTANT Gelu gelu{};
}  // namespace fast

}  // namespace activa
