// The Gaussian error linear unit, and the functions that imitate it.
#pragma once

#include "math/coefficients/gelu_quick.hpp"
#include "math/coefficients/gelu_tanh.hpp"
#include "math/normal.hpp"
#include "parametric_gelu.hpp"
#include "swish.hpp"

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
      return at_least(x, 0) - math::bump<math::coefficients::FastGeluBump>(x);
    } else {
      return at_least(x, 0) - math::tabulated_if_common<math::coefficients::GeluBump, true>(
                                  x, [](V any_x) ACTIVA_LAMBDA {
                                    using Tail = math::Table<math::coefficients::GeluTail, V>;
                                    const V magnitude = capped_abs(any_x, Tail::high);
                                    return Tail::within(magnitude) * math::gaussian<0>(magnitude);
                                  });
    }
  }

  // Phi(x) + x phi(x), which is one less its value at -x.
  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return math::Table<math::coefficients::FastGeluSlope, V>::clamped(x);
    } else {
      return math::from_left_slope(
          x, math::tabulated_if_common<math::coefficients::GeluLeftSlope, true>(
                 x, [](V any_x) ACTIVA_LAMBDA {
                   const math::NormalTail<V, math::small_lift> tail(any_x);
                   const V factor = fnma(tail.magnitude, math::normal_peak, tail.ratio);
                   return factor * tail.lifted * math::two_to<V, -math::small_lift>();
                 }));
    }
  }
};

// x / 2 (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) = x sigmoid(k (x^3 + x / 0.044715)).
template <Accuracy Tier = Accuracy::full>
struct GeluTanh : Activation<GeluTanh<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-0.752461);

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return at_least(x, 0) - math::bump<math::coefficients::FastGeluTanhBump>(x);
    } else {
      const V magnitude = capped_abs(x, vanished);
      return math::self_gated<math::coefficients::CubicGrowth>(x, magnitude, cubic(magnitude));
    }
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return math::Table<math::coefficients::FastGeluTanhSlope, V>::clamped(x);
    } else {
      return math::from_left_slope(
          x, math::tabulated_if_common<math::coefficients::GeluTanhLeftSlope, true>(
                 x, [](V any_x) ACTIVA_LAMBDA {
                   const V magnitude = at_most(abs(any_x), vanished);
                   const V stretch = magnitude * fma(magnitude * magnitude, 3 * k, k / 0.044715);
                   return math::self_gated_left_slope<math::coefficients::CubicDecay>(
                       cubic(magnitude), stretch);
                 }));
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

// x sigmoid(1.702 x)
template <Accuracy Tier = Accuracy::full>
struct GeluQuick : Activation<GeluQuick<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-0.751154);

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return fnma(math::bump<math::coefficients::FastSwishBump>(x * beta), 1 / beta,
                  at_least(x, 0));
    } else {
      const V magnitude = capped_abs(x, vanished);
      return math::self_gated<math::coefficients::QuickGrowth>(x, magnitude, magnitude);
    }
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return Swish<Tier>{}.slope(x * beta);
    } else {
      const V magnitude = at_most(abs(x), vanished);
      return math::from_left_slope(x, math::self_gated_left_slope<math::coefficients::QuickDecay>(
                                          magnitude, magnitude * beta));
    }
  }

 private:
  static constexpr int vanished = 470;
  static constexpr double beta = 1.702;
};

ACTIVA_CONSTANT Gelu<> gelu{};
ACTIVA_CONSTANT GeluTanh<> gelu_tanh{};
ACTIVA_CONSTANT GeluQuick<> gelu_quick{};

namespace fast {
using Gelu = activa::Gelu<Accuracy::fast>;
using GeluTanh = activa::GeluTanh<Accuracy::fast>;
using GeluQuick = activa::GeluQuick<Accuracy::fast>;
ACTIVA_CONSTANT Gelu gelu{};
ACTIVA_CONSTANT GeluTanh gelu_tanh{};
ACTIVA_CONSTANT GeluQuick gelu_quick{};
}  // namespace fast

}  // namespace activa
