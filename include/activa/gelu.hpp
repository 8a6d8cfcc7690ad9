// The Gaussian error linear unit. This header brings in its relatives too.
#pragma once

#include "custom.hpp"
#include "detail/math/normal.hpp"
#include "detail/math/piecewise.hpp"
#include "gelu_quick.hpp"
#include "gelu_tanh.hpp"
#include "parametric_gelu.hpp"

namespace activa {

// x Phi(x) = max(x, 0) - |x| Phi(-|x|). The second term is e^(-x^2 / 2), from an exact square,
// times a rational factor that varies gently, so it is accurate all the way to underflow.
template <Accuracy Tier = Accuracy::full>
struct Gelu : Activation<Gelu<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-0.751792);

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return at_least(x, 0) - math::bump<coefficients::FastGeluBump>(x);
    } else {
      const auto anywhere = [](V any_x) ACTIVA_LAMBDA {
        using Tail = math::NormalTail<V, 0>;
        const V magnitude = capped_abs(any_x, Tail::vanishes);
        return Tail::bell(magnitude).times(magnitude / Tail::divisor(magnitude));
      };
      const V bump = math::tabulated_if_common<coefficients::GeluBump, math::Tails::left>(
          x, /*vanished=*/13.2F, anywhere);
      return at_least(x, 0) - bump;
    }
  }

  // Phi(x) + x phi(x), which is one less its value at -x.
  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return math::Table<coefficients::FastGeluSlope, V>::clamped(x);
    } else {
      const auto anywhere = [](V any_x) ACTIVA_LAMBDA {
        using Tail = math::NormalTail<V, math::small_lift>;
        constexpr double drop = math::power_of_two<double>(-math::small_lift);
        const V magnitude = at_most(abs(any_x), Tail::vanishes);
        const V ratio = drop / Tail::divisor(magnitude);
        return Tail::bell(magnitude).value() * fnma(magnitude, math::normal_peak * drop, ratio);
      };
      const V left = math::tabulated_if_common<coefficients::GeluLeftSlope, math::Tails::left>(
          x, /*vanished=*/13.4F, anywhere);
      return math::from_left_slope(x, left);
    }
  }
};

ACTIVA_CONSTANT Gelu<> gelu{};

namespace fast {
using Gelu = activa::Gelu<Accuracy::fast>;
ACTIVA_CONSTANT Gelu gelu{};
}  // namespace fast

}  // namespace activa
