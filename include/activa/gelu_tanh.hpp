// GELU's imitation by tanh. Models trained with it need it, not gelu.
#pragma once

#include "custom.hpp"
#include "detail/math/coefficients/gelu_tanh.hpp"
#include "detail/math/fast.hpp"
#include "detail/math/logistic.hpp"

namespace activa {
namespace detail {

// The gate's argument z = k (a^3 + a / 0.044715), for a >= 0.
template <class V>
struct GeluCubic {
  static constexpr double k = 0.071354816272600248776;  // 2 sqrt(2 / pi) 0.044715
  // Where GateExp has just become infinite: z is 99.98 for float, and 721.04 for double.
  static constexpr double overflows = is_float<V> ? 10.5249 : 21.2748;

  // e^z. It magnifies the error of z, so a^2 + 1 / 0.044715 is held to twice the precision.
  template <int Lift = small_lift>
  ACTIVA_INLINE static auto exponential(V a) {
    constexpr double linear_high = 22.36376953125;  // few enough bits to subtract exactly
    constexpr double linear_low = 0.0000904709863860002236;
    const V factor = fma(a, a, linear_high);
    const V rounding_error = residual(a, a, linear_high - factor);
    return Exp<V, coefficients::CubicGrowth, -Lift>::of_product(a, factor,
                                                                rounding_error + linear_low);
  }

  ACTIVA_INLINE static V rounded(V a) { return a * fma(normal_product(a, a), k, k / 0.044715); }

  // a dz/da
  ACTIVA_INLINE static V stretch(V a) { return a * fma(normal_product(a, a), 3 * k, k / 0.044715); }
};

// f''(x), as curvature.hpp has it.
struct CubicGate {
  template <class V>
  ACTIVA_INLINE static auto exponential(V a) {
    return GeluCubic<V>::template exponential<curvature_lift>(a);
  }

  template <class V>
  ACTIVA_INLINE static V rate(V a) {
    constexpr double k = GeluCubic<V>::k;
    return fma(normal_product(a, a), 3 * k, k / 0.044715);
  }

  template <class V>
  ACTIVA_INLINE static V curvature(V x) {
    // z' = c + m a^2. The terms of `outer` cancel near 1, so it is expanded in powers of a - 1.
    constexpr double c = GeluCubic<V>::k / 0.044715;
    constexpr double m = GeluCubic<V>::k * 3;
    constexpr double expansion[] = {2 * c + 4 * m - (c + m) * (c + m),
                                    8 * m - (c + m) * (c + 5 * m),
                                    4 * m - m * (6 * c + 10 * m),
                                    -m * (2 * c + 10 * m),
                                    -5 * m * m,
                                    -m * m};
    constexpr double overflows = is_float<V> ? 10.7398 : 21.3309;
    const V a = at_most(right_half(x), overflows);
    const V outer = horner<0>(a - 1, expansion);
    const V steep = fma(normal_product(a, a), 4 * m, 2 * c) - outer;
    return self_gated_curvature(lifted_tail<CubicGate>(a), outer, steep);
  }
};

// f'(-|x|)
struct GeluTanhLeftSlope {
  static constexpr float vanishes = 10.4F;  // it is below the smallest normal float from 10.25

  template <class V>
  ACTIVA_INLINE static V of(V x) {
    using Cubic = GeluCubic<V>;
    const V a = at_most(abs(x), Cubic::overflows);
    return self_gated_left_slope(Cubic::stretch(a), lifted_gate(Cubic::exponential(a)));
  }
};

}  // namespace detail

// x / 2 (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) = x sigmoid(z), with z as above.
template <Accuracy Tier = Accuracy::full>
struct GeluTanh : Activation<GeluTanh<Tier>, Tier> {
  static constexpr ErrorBound derivative_error =
      detail::derivative_error<Tier>.crossing_at(-0.752461);
  static constexpr ErrorBound second_derivative_error =
      detail::second_derivative_error.crossing_at(-1.418504, 1.418504);

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    using namespace detail;
    if constexpr (is_fast<Tier, V>) {
      return fast_less_bump<coefficients::FastGeluTanhBump>(at_least(x, 0), x);
    } else {
      const V a = capped_abs(x, GeluCubic<V>::overflows);
      return self_gated(x, a, GeluCubic<V>::exponential(a));
    }
  }

  // Rounding z to a float costs up to 2e-5 here, which 16 bits do not show.
  template <class V>
  ACTIVA_INLINE V coarse_value(V x) const {
    using namespace detail;
    const V a = capped_abs(x, GeluCubic<V>::overflows);
    return self_gated(x, a, GateExp<V, FastGrowth>::within(GeluCubic<V>::rounded(a)));
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    using namespace detail;
    if constexpr (is_fast<Tier, V>) {
      return fast_step<coefficients::FastGeluTanhSlope>(x);
    } else {
      return from_left_slope(
          x,
          tabulated_if_common<coefficients::GeluTanhLeftSlope, Tails::left, GeluTanhLeftSlope>(x));
    }
  }

  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    return detail::CubicGate::curvature(x);
  }

  template <class V>
  ACTIVA_INLINE detail::ValueAndSlope<V> value_and_slope(V x) const {
    using Cubic = detail::GeluCubic<V>;
    const V a = at_most(abs(x), Cubic::overflows);
    return detail::self_gated_with_slope(x, a, Cubic::stretch(a),
                                         detail::lifted_gate(Cubic::exponential(a)));
  }
};

ACTIVA_CONSTANT GeluTanh<> gelu_tanh{};

namespace fast {
using GeluTanh = activa::GeluTanh<Accuracy::fast>;
ACTIVA_CONSTANT GeluTanh gelu_tanh{};
}  // namespace fast

}  // namespace activa
