// Straight-line stand-ins for the smooth functions. At a kink, f' is that of the flat side.
#pragma once

#include "custom.hpp"
#include "detail/math/arithmetic.hpp"

namespace activa {

// x, held between two bounds.
template <Accuracy Tier = Accuracy::full>
struct HardTanh : Activation<HardTanh<Tier>, Tier> {
  static constexpr ErrorBound value_error = detail::correctly_rounded;
  static constexpr bool has_flat_part = true;
  static constexpr bool is_piecewise_linear = true;

  Parameter low;
  Parameter high;

  ACTIVA_INLINE constexpr explicit HardTanh(double min_value = -1, double max_value = 1)
      : low(Parameter::bound("min_value", min_value)),
        high(Parameter::bound("max_value", max_value)) {
    detail::require_parameter(min_value <= max_value, "max_value", "at least min_value", max_value);
  }

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return detail::clamp(x, low, high);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return detail::keep_nan(x, select((x > low) & (x < high), 1, 0));
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return slope(y);
  }
};

// x, held between 0 and 6.
template <Accuracy Tier = Accuracy::full>
struct Relu6 : Activation<Relu6<Tier>, Tier> {
  static constexpr ErrorBound value_error = detail::correctly_rounded;
  static constexpr bool has_flat_part = true;
  static constexpr bool is_piecewise_linear = true;

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return detail::clamp(x, 0, 6);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return detail::keep_nan(x, select((x > 0) & (x < 6), 1, 0));
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return slope(y);
  }
};

// slope x + offset, held between 0 and 1. ONNX's default slope is 0.2.
template <Accuracy Tier = Accuracy::full>
struct HardSigmoid : Activation<HardSigmoid<Tier>, Tier> {
  static constexpr ErrorBound value_error = detail::value_error<Tier>.crossing_at(-3);
  static constexpr bool has_flat_part = true;
  static constexpr bool is_piecewise_linear = true;

  Parameter gradient;
  Parameter offset;

  ACTIVA_INLINE constexpr explicit HardSigmoid(double slope = 1.0 / 6, double value_at_zero = 0.5)
      : gradient(Parameter::nonzero("slope", slope)),
        offset(Parameter::finite("offset", value_at_zero)) {}

  // Rounding the product by itself puts the default kinks at exactly -3 and 3.
  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return detail::clamp(x * gradient + offset, 0, 1);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    const V rise = x * gradient;
    return detail::keep_nan(x, select((rise > -V(offset)) & (rise < 1 - V(offset)), gradient, 0));
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return detail::keep_nan(y, select((y > 0) & (y < 1), gradient, 0));
  }
};

// x relu6(x + 3) / 6
template <Accuracy Tier = Accuracy::full>
struct HardSwish : Activation<HardSwish<Tier>, Tier> {
  static constexpr ErrorBound value_error = detail::value_error<Tier>.crossing_at(-3);
  static constexpr bool has_flat_part = true;

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    const V held = at_least(x, -3);
    return held * (at_most(held + 3, 6) * (1.0 / 6));
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return select(x <= -3, 0, select(x >= 3, 1, (x + 1.5) * (1.0 / 3)));
  }
};

ACTIVA_CONSTANT HardTanh<> hard_tanh{};
ACTIVA_CONSTANT Relu6<> relu6{};
ACTIVA_CONSTANT HardSigmoid<> hard_sigmoid{};
ACTIVA_CONSTANT HardSwish<> hard_swish{};

namespace fast {
using HardTanh = activa::HardTanh<Accuracy::fast>;
using Relu6 = activa::Relu6<Accuracy::fast>;
using HardSigmoid = activa::HardSigmoid<Accuracy::fast>;
using HardSwish = activa::HardSwish<Accuracy::fast>;
ACTIVA_CONSTANT HardTanh hard_tanh{};
ACTIVA_CONSTANT Relu6 relu6{};
ACTIVA_CONSTANT HardSigmoid hard_sigmoid{};
ACTIVA_CONSTANT HardSwish hard_swish{};
}  // namespace fast

}  // namespace activa
