// GELU's imitation by tanh. Models trained with it need it, not gelu.
#pragma once

#include "custom.hpp"
#include "detail/math/coefficients/gelu_tanh.hpp"
#include "detail/math/logistic.hpp"
#include "detail/math/piecewise.hpp"

namespace activa {

// x / 2 (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) = x sigmoid(k (x^3 + x / 0.044715)).
template <Accuracy Tier = Accuracy::full>
struct GeluTanh : Activation<GeluTanh<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-0.752461);

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return at_least(x, 0) - math::bump<coefficients::FastGeluTanhBump>(x);
    } else {
      const V magnitude = capped_abs(x, overflows<V>);
      return math::self_gated(x, magnitude, exp_of_cubic(magnitude));
    }
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return math::Table<coefficients::FastGeluTanhSlope, V>::clamped(x);
    } else {
      const auto anywhere = [](V any_x) ACTIVA_LAMBDA {
        const V magnitude = at_most(abs(any_x), overflows<V>);
        const V stretch = magnitude * fma(magnitude * magnitude, 3 * k, k / 0.044715);
        return math::self_gated_left_slope(stretch, exp_of_cubic(magnitude));
      };
      const V left = math::tabulated_if_common<coefficients::GeluTanhLeftSlope, math::Tails::left>(
          x, /*vanished=*/10.4F, anywhere);
      return math::from_left_slope(x, left);
    }
  }

 private:
  // Where the exponential has just become infinite.
  template <class V>
  static constexpr double overflows = math::is_float<V> ? 10.5249 : 21.2748;
  static constexpr double k = 0.071354816272600248776;  // 2 sqrt(2 / pi) 0.044715

  // The cubic is held to twice the precision, because the exponential magnifies its error.
  template <class V>
  ACTIVA_INLINE static auto exp_of_cubic(V x) {
    constexpr double linear_high = 22.36376953125;  // few enough bits to subtract exactly
    constexpr double linear_low = 0.0000904709863860002236;
    const V factor = fma(x, x, linear_high);
    const V factor_low = math::residual(x, x, linear_high - factor) + linear_low;
    return math::GateExp<V, coefficients::CubicGrowth>::of_product(x, factor, factor_low);
  }
};

ACTIVA_CONSTANT GeluTanh<> gelu_tanh{};

namespace fast {
using GeluTanh = activa::GeluTanh<Accuracy::fast>;
ACTIVA_CONSTANT GeluTanh gelu_tanh{};
}  // namespace fast

}  // namespace activa
