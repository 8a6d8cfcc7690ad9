// Swish, also called SiLU.
#pragma once

#include "custom.hpp"
#include "detail/math/coefficients/swish.hpp"
#include "detail/math/logistic.hpp"
#include "detail/math/piecewise.hpp"

namespace activa {

// x sigmoid(beta x)
template <Accuracy Tier = Accuracy::full>
struct Swish : Activation<Swish<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-1.278465);

  Parameter beta;

  ACTIVA_INLINE constexpr explicit Swish(double sharpness = 1)
      : beta(Parameter::finite("beta", sharpness)) {}

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if (!ACTIVA_LIKELY(beta.is_one<V>())) return math::times_logistic(x, argument(x));
    if constexpr (is_fast<Tier, V>) {
      return at_least(x, 0) - math::bump<coefficients::FastSwishBump>(x);
    } else {
      const V magnitude = capped_abs(x, Exp<V>::overflows);
      return math::self_gated(x, magnitude, Exp<V>::within(magnitude));
    }
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    const V z = argument(x);
    if constexpr (is_fast<Tier, V>) {
      return math::Table<coefficients::FastSwishSlope, V>::clamped(z);
    } else {
      const auto anywhere = [](V any_z) ACTIVA_LAMBDA {
        const V magnitude = at_most(abs(any_z), Exp<V>::overflows);
        return math::self_gated_left_slope(magnitude, Exp<V>::within(magnitude));
      };
      const V left = math::tabulated_if_common<coefficients::SwishLeftSlope, math::Tails::both>(
          z, /*vanished=*/91.85F, anywhere);
      return math::from_left_slope(z, left);
    }
  }

 private:
  template <class V>
  using Exp = math::GateExp<V, math::Growth>;

  // beta x, except that 0 times infinity is 0.
  template <class V>
  ACTIVA_INLINE V argument(V x) const {
    if (ACTIVA_LIKELY(beta.is_one<V>())) return x;
    return select(V(beta) == 0, math::finite(x), x) * beta;
  }
};

ACTIVA_CONSTANT Swish<> swish{};
ACTIVA_CONSTANT Swish<> silu{};

namespace fast {
using Swish = activa::Swish<Accuracy::fast>;
ACTIVA_CONSTANT Swish swish{};
ACTIVA_CONSTANT Swish silu{};
}  // namespace fast

}  // namespace activa
