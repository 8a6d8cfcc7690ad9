// GELU's imitation by tanh. Models trained with it need it, not gelu.
#pragma once

#include "core/activation.hpp"
#include "math/coefficients/gelu_tanh.hpp"
#include "math/logistic.hpp"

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
      const V magnitude = capped_abs(x, vanished);
      return math::self_gated<coefficients::CubicGrowth>(x, magnitude, cubic(magnitude));
    }
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return math::Table<coefficients::FastGeluTanhSlope, V>::clamped(x);
    } else {
      const auto anywhere = [](V any_x) ACTIVA_LAMBDA {
        const V magnitude = at_most(abs(any_x), vanished);
        const V stretch = magnitude * fma(magnitude * magnitude, 3 * k, k / 0.044715);
        return math::self_gated_left_slope<coefficients::CubicDecay>(cubic(magnitude), stretch);
      };
      const V left = math::tabulated_if_common<coefficients::GeluTanhLeftSlope, math::Tails::left>(
          x, anywhere);
      return math::from_left_slope(x, left);
    }
  }

 private:
  static constexpr int vanished = 23;
  static constexpr double k = 0.071354816272600248776;  // 2 sqrt(2 / pi) 0.044715

  // x^3 + x / 0.044715 to twice the precision, because the exponential magnifies its error.
  template <class V>
  ACTIVA_INLINE static math::Wide<V> cubic(V x) {
    constexpr double linear_high = 22.36376953125;  // few enough bits to subtract exactly
    constexpr double linear_low = 0.0000904709863860002236;
    const V factor = fma(x, x, linear_high);
    const V factor_low = math::residual(x, x, linear_high - factor) + linear_low;
    const math::Wide<V> product = math::exact_product(x, factor);
    return {product.high, fma(x, factor_low, product.low)};
  }
};

ACTIVA_CONSTANT GeluTanh<> gelu_tanh{};

namespace fast {
using GeluTanh = activa::GeluTanh<Accuracy::fast>;
ACTIVA_CONSTANT GeluTanh gelu_tanh{};
}  // namespace fast

}  // namespace activa
