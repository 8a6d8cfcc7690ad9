// The Gaussian error linear unit. This header brings in its relatives too.
#pragma once

#include "custom.hpp"
#include "detail/math/fast.hpp"
#include "detail/math/gelu_bump.hpp"
#include "gelu_quick.hpp"
#include "gelu_tanh.hpp"
#include "parametric_gelu.hpp"

namespace activa {

// x Phi(x) = max(x, 0) - |x| Phi(-|x|), in which nothing cancels.
template <Accuracy Tier = Accuracy::full>
struct Gelu : Activation<Gelu<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-0.751792);
  static constexpr ErrorBound second_derivative_error =
      detail::second_derivative_error.crossing_at(-1.414214, 1.414214);

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return detail::fast_less_bump<detail::coefficients::FastGeluBump>(at_least(x, 0), x);
    } else {
      return at_least(x, 0) - detail::gelu_bump(x);
    }
  }

  template <class V>
  ACTIVA_INLINE V coarse_value(V x) const {
    return at_least(x, 0) - detail::coarse_gelu_bump(x);
  }

  // Phi(x) + x phi(x), which is one less its value at -x.
  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return detail::fast_step<detail::coefficients::FastGeluSlope>(x);
    } else {
      return detail::from_left_slope(x, detail::gelu_left_slope(x));
    }
  }

  // phi(x) (2 - x^2)
  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    using namespace detail;
    const V a = at_most(right_half(x), NormalTail<V, small_lift>::vanishes);
    return lifted_bell<small_lift>(a) * (fnma(a, a, 2) * (normal_peak * gate_scale));
  }

  template <class V>
  ACTIVA_INLINE detail::ValueAndSlope<V> value_and_slope(V x) const {
    const auto [bump, left] = detail::gelu_bump_and_left_slope(x);
    return {at_least(x, 0) - bump, detail::from_left_slope(x, left)};
  }
};

ACTIVA_CONSTANT Gelu<> gelu{};

namespace fast {
using Gelu = activa::Gelu<Accuracy::fast>;
ACTIVA_CONSTANT Gelu gelu{};
}  // namespace fast

}  // namespace activa
