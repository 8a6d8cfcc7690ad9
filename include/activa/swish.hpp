// Swish, also called SiLU.
#pragma once

#include "custom.hpp"
#include "detail/math/coefficients/swish.hpp"
#include "detail/math/fast.hpp"
#include "detail/math/logistic.hpp"

namespace activa {
namespace detail {

// f'(-|x|)
struct SwishLeftSlope {
  static constexpr float vanishes = 91.85F;  // where (|x| - 1) e^-|x| stops being a normal float

  template <class V>
  ACTIVA_INLINE static V of(V x) {
    using Exponential = GateExp<V, Growth>;
    const V a = at_most(abs(x), Exponential::overflows);
    return self_gated_left_slope(a, lifted_gate(Exponential::within(a)));
  }
};

}  // namespace detail

// x sigmoid(beta x)
template <Accuracy Tier = Accuracy::full>
struct Swish : Activation<Swish<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-1.278465);
  static constexpr ErrorBound second_derivative_error =
      detail::second_derivative_error.crossing_at(-2.399357, 2.399357);

  Parameter beta;

  ACTIVA_INLINE constexpr explicit Swish(double sharpness = 1)
      : beta(Parameter::finite("beta", sharpness)) {}

  [[nodiscard]] ACTIVA_INLINE bool has_defaults() const { return static_cast<double>(beta) == 1; }

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    using namespace detail;
    if (ACTIVA_LIKELY(beta.is_one<V>())) {
      if constexpr (is_fast<Tier, V>) {
        return fast_less_bump<coefficients::FastSwishBump>(at_least(x, 0), x);
      } else {
        return unit_value<Growth>(x);
      }
    }
    if constexpr (is_fast<Tier, V>) {
      // It is swish(beta x) / beta, and a beta above 1 only shrinks the error.
      if (ACTIVA_LIKELY(beta.is_between<V>(1, FormatOf<V>::largest)))
        return at_least(x, 0) + fast_less_bump<coefficients::FastSwishBump>(V(0), x * beta) / beta;
    }
    if (!is_moderate<V>()) return times_logistic(x, argument(x));
    using Gate = Exponential<V, GrowthFor<is_fast<Tier, V>>>;
    const V a = capped_abs(x, FormatOf<V>::largest);
    return self_gated(x, a, Gate::within(at_most(a * beta, Gate::overflows)));
  }

  template <class V>
  ACTIVA_INLINE V coarse_value(V x) const {
    if (!ACTIVA_LIKELY(beta.is_one<V>())) return value(x);
    return unit_value<detail::FastGrowth>(x);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    using namespace detail;
    const V z = argument(x);
    if constexpr (is_fast<Tier, V>) {
      return fast_step<coefficients::FastSwishSlope>(z);
    } else {
      return from_left_slope(
          z, tabulated_if_common<coefficients::SwishLeftSlope, Tails::both, SwishLeftSlope>(z));
    }
  }

  // beta s'(z) (2 - z tanh(z / 2)), with z = beta x.
  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    using namespace detail;
    if (ACTIVA_LIKELY(beta.is_one<V>())) return LinearGate<Growth, 1.0>::curvature(x);
    const V z = finite(argument(x));
    const V root = root_of_logistic_slope(z);
    return root * beta * (root * fnma(z, centred_logistic(z), 2));
  }

  template <class V>
  ACTIVA_INLINE detail::ValueAndSlope<V> value_and_slope(V x) const {
    using namespace detail;
    if (!ACTIVA_LIKELY(is_moderate<V>())) return {value(x), slope(x)};
    const bool is_unit = beta.is_one<V>();
    const V a = at_most(abs(x), is_unit ? Exponential<V>::overflows : FormatOf<V>::largest);
    const V z = is_unit ? a : at_most(a * beta, Exponential<V>::overflows);
    return self_gated_with_slope(x, a, z, lifted_gate(Exponential<V>::within(z)));
  }

 private:
  template <class V, class Rate = detail::Growth>
  using Exponential = detail::GateExp<V, Rate>;

  template <class Rate, class V>
  ACTIVA_INLINE static V unit_value(V x) {
    const V a = capped_abs(x, Exponential<V, Rate>::overflows);
    return detail::self_gated(x, a, Exponential<V, Rate>::within(a));
  }

  // With a beta from 2^-10 up, the result has vanished by the time that e^|beta x| overflows.
  template <class V>
  [[nodiscard]] ACTIVA_INLINE bool is_moderate() const {
    return beta.is_between<V>(detail::power_of_two<detail::ElementOf<V>>(-10),
                              detail::FormatOf<V>::largest);
  }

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
