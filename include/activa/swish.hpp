// Swish, also called SiLU.
#pragma once

#include "custom.hpp"
#include "detail/math/coefficients/swish.hpp"
#include "detail/math/logistic.hpp"
#include "detail/math/piecewise.hpp"

namespace activa {
namespace detail {

// f'(-|x|)
struct SwishLeftSlope {
  static constexpr float vanishes = 91.85F;  // where (|x| - 1) e^-|x| stops being a normal float

  template <class V>
  ACTIVA_INLINE static V of(V x) {
    using Exponential = GateExp<V, Growth>;
    const V a = at_most(abs(x), Exponential::overflows);
    return self_gated_left_slope(a, Exponential::within(a));
  }
};

}  // namespace detail

// x sigmoid(beta x)
template <Accuracy Tier = Accuracy::full>
struct Swish : Activation<Swish<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-1.278465);

  Parameter beta;

  ACTIVA_INLINE constexpr explicit Swish(double sharpness = 1)
      : beta(Parameter::finite("beta", sharpness)) {}

  [[nodiscard]] ACTIVA_INLINE bool has_defaults() const { return static_cast<double>(beta) == 1; }

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if (!ACTIVA_LIKELY(beta.is_one<V>())) return detail::times_logistic(x, argument(x));
    if constexpr (is_fast<Tier, V>) {
      return at_least(x, 0) - detail::bump<detail::coefficients::FastSwishBump>(x);
    } else {
      const V magnitude = capped_abs(x, Exp<V>::overflows);
      return detail::self_gated(x, magnitude, Exp<V>::within(magnitude));
    }
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    const V z = argument(x);
    if constexpr (is_fast<Tier, V>) {
      return detail::Table<detail::coefficients::FastSwishSlope, V>::clamped(z);
    } else {
      const V left = detail::tabulated_if_common<detail::coefficients::SwishLeftSlope,
                                                 detail::Tails::both, detail::SwishLeftSlope>(z);
      return detail::from_left_slope(z, left);
    }
  }

 private:
  template <class V>
  using Exp = detail::GateExp<V, detail::Growth>;

  // beta x, except that 0 times infinity is 0.
  template <class V>
  ACTIVA_INLINE V argument(V x) const {
    if (ACTIVA_LIKELY(beta.is_one<V>())) return x;
    return select(V(beta) == 0, detail::finite(x), x) * beta;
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
