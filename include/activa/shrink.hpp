// The shrinkage functions, which pull small inputs to zero, and the threshold.
#pragma once

#include "custom.hpp"
#include "detail/math/coefficients/tanh_shrink.hpp"
#include "tanh.hpp"

namespace activa {
namespace detail {

// What the hard and the soft shrink share: they are flat within lambda of zero, ends included.
template <class F, Accuracy Tier>
struct Shrink : Activation<F, Tier> {
  static constexpr ErrorBound value_error = correctly_rounded;
  static constexpr bool has_flat_part = true;
  static constexpr bool is_piecewise_linear = true;

  Parameter lambda;

  ACTIVA_INLINE constexpr explicit Shrink(double half_width)
      : lambda(Parameter::nonnegative("lambda", half_width)) {}

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return select(abs(x) <= lambda, 0, keep_nan(x, V(1)));
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return select(y == 0, 0, keep_nan(y, V(1)));
  }
};

}  // namespace detail

// 0 within lambda of zero, and x elsewhere.
template <Accuracy Tier = Accuracy::full>
struct HardShrink : detail::Shrink<HardShrink<Tier>, Tier> {
  ACTIVA_INLINE constexpr explicit HardShrink(double half_width = 0.5)
      : detail::Shrink<HardShrink, Tier>(half_width) {}

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return select(abs(x) <= this->lambda, 0, x);
  }
};

// x, moved towards zero by up to lambda.
template <Accuracy Tier = Accuracy::full>
struct SoftShrink : detail::Shrink<SoftShrink<Tier>, Tier> {
  ACTIVA_INLINE constexpr explicit SoftShrink(double half_width = 0.5)
      : detail::Shrink<SoftShrink, Tier>(half_width) {}

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return x - detail::clamp(x, -this->lambda, this->lambda);
  }
};

// x - tanh x. That cancels below 1, where it is a series instead.
// Above 1, it is (|x| - 1) + 2 sigmoid(-2 |x|).
template <Accuracy Tier = Accuracy::full>
struct TanhShrink : Activation<TanhShrink<Tier>, Tier> {
  template <class V>
  ACTIVA_INLINE V value(V x) const {
    using namespace detail;
    if constexpr (is_fast<Tier, V>) {
      return x - Tanh<Tier>{}.value(x);
    } else {
      constexpr auto k = variant<coefficients::TanhShrinkSeries, V>();
      const V a = abs(x);
      const V held = at_most(a, 1);
      const V square = held * held;
      const V series = held * horner<0>(square, k.coefficient) * square;
      const V doubled = at_most(a + a, 2 * expm1_saturates<V>);
      const V tail = 2 / detail::Exp<V>::within(doubled).plus(1);
      return with_sign_of(select(a < 1, series, (a - 1) + tail), x);
    }
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    const V t = Tanh<Tier>{}.value(x);
    return t * t;
  }

  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    return Tanh<>{}.curvature(-x);
  }
};

// x above the threshold, and otherwise a fixed value. ONNX's ThresholdedRelu is Threshold{1, 0}.
template <Accuracy Tier = Accuracy::full>
struct Threshold : Activation<Threshold<Tier>, Tier> {
  static constexpr ErrorBound value_error = detail::correctly_rounded;
  static constexpr bool has_flat_part = true;
  static constexpr bool is_piecewise_linear = true;

  Parameter threshold;
  Parameter replacement;

  ACTIVA_INLINE constexpr Threshold(double highest_replaced, double value)
      : threshold(Parameter::bound("threshold", highest_replaced)),
        replacement(Parameter::bound("value", value)) {}

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return select(x <= threshold, replacement, x);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return select(x <= threshold, 0, detail::keep_nan(x, V(1)));
  }
};

ACTIVA_CONSTANT HardShrink<> hard_shrink{};
ACTIVA_CONSTANT SoftShrink<> soft_shrink{};
ACTIVA_CONSTANT TanhShrink<> tanh_shrink{};

namespace fast {
using HardShrink = activa::HardShrink<Accuracy::fast>;
using SoftShrink = activa::SoftShrink<Accuracy::fast>;
using TanhShrink = activa::TanhShrink<Accuracy::fast>;
using Threshold = activa::Threshold<Accuracy::fast>;
ACTIVA_CONSTANT HardShrink hard_shrink{};
ACTIVA_CONSTANT SoftShrink soft_shrink{};
ACTIVA_CONSTANT TanhShrink tanh_shrink{};
}  // namespace fast

}  // namespace activa
