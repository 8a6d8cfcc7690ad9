// GELU's imitation by a sigmoid. Unlike Swish{1.702}, it does not round 1.702 x.
#pragma once

#include "detail/math/coefficients/gelu_quick.hpp"
#include "swish.hpp"

namespace activa {

// x sigmoid(1.702 x)
template <Accuracy Tier = Accuracy::full>
struct GeluQuick : Activation<GeluQuick<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-0.751154);
  static constexpr ErrorBound second_derivative_error =
      detail::second_derivative_error.crossing_at(-1.409728, 1.409728);

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return fma(detail::fast_less_bump<detail::coefficients::FastSwishBump>(V(0), x * beta),
                 1 / beta, at_least(x, 0));
    } else {
      const V magnitude = capped_abs(x, Exp<V>::overflows);
      return detail::self_gated(x, magnitude, Exp<V>::within(magnitude));
    }
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return Swish<Tier>{}.slope(x * beta);
    } else {
      const V magnitude = at_most(abs(x), Exp<V>::overflows);
      return detail::from_left_slope(
          x, detail::self_gated_left_slope(magnitude * beta,
                                           detail::lifted_gate(Exp<V>::within(magnitude))));
    }
  }

  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    return detail::LinearGate<detail::coefficients::QuickGrowth, beta>::curvature(x);
  }

 private:
  template <class V>
  using Exp = detail::GateExp<V, detail::coefficients::QuickGrowth>;

  static constexpr double beta = 1.702;
};

ACTIVA_CONSTANT GeluQuick<> gelu_quick{};

namespace fast {
using GeluQuick = activa::GeluQuick<Accuracy::fast>;
ACTIVA_CONSTANT GeluQuick gelu_quick{};
}  // namespace fast

}  // namespace activa
