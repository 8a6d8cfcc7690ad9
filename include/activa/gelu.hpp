// The Gaussian error linear unit. This header brings in its relatives too.
#pragma once

#include "core/activation.hpp"
#include "gelu_quick.hpp"
#include "gelu_tanh.hpp"
#include "math/normal.hpp"
#include "parametric_gelu.hpp"

namespace activa {

// x Phi(x) = max(x, 0) - |x| Phi(-|x|). The second term is e^(-x^2 / 2), from an exact square,
// times a tabulated factor that varies gently, so it is accurate all the way to underflow.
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
        using Tail = math::Table<coefficients::GeluTail, V>;
        const V magnitude = capped_abs(any_x, Tail::high);
        return Tail::within(magnitude) * math::gaussian<0>(magnitude);
      };
      const V bump =
          math::tabulated_if_common<coefficients::GeluBump, math::Tails::left>(x, anywhere);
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
        const math::NormalTail<V, math::small_lift> tail(any_x);
        const V factor = fnma(tail.magnitude, math::normal_peak, tail.ratio);
        return factor * tail.lifted * math::two_to<V, -math::small_lift>();
      };
      const V left =
          math::tabulated_if_common<coefficients::GeluLeftSlope, math::Tails::left>(x, anywhere);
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
