// The rectifiers. They are exact, so the tiers are the same.
#pragma once

#include "custom.hpp"
#include "detail/math/rectifier.hpp"

namespace activa {

// max(x, 0), with f'(0) = 0.
template <Accuracy Tier = Accuracy::full>
struct Relu : Activation<Relu<Tier>, Tier> {
  static constexpr ErrorBound value_error = detail::correctly_rounded;
  static constexpr bool has_flat_part = true;
  static constexpr bool is_piecewise_linear = true;

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return at_least(x, 0);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return select(x > 0, 1, at_least(x, 0));
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return slope(y);
  }
};

// x if x > 0, else alpha x, with f'(0) = alpha.
template <Accuracy Tier = Accuracy::full>
struct LeakyRelu : Activation<LeakyRelu<Tier>, Tier> {
  static constexpr ErrorBound value_error = detail::correctly_rounded;
  static constexpr bool has_flat_part = true;  // if alpha is 0
  static constexpr bool is_piecewise_linear = true;

  Parameter alpha;

  ACTIVA_INLINE constexpr explicit LeakyRelu(double negative_slope = 0.01)
      : alpha(Parameter::finite("alpha", negative_slope)) {}

  [[nodiscard]] ACTIVA_INLINE bool has_defaults() const {
    return static_cast<double>(alpha) == 0.01;
  }

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if (ACTIVA_LIKELY(alpha.is_between<V>(0, 1))) return at_least(x, x * alpha);
    return detail::leaky(x, V(alpha));
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return detail::leaky_slope(x, V(alpha));
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return slope(y);
  }

  ACTIVA_INLINE void check_output_determines_slope() const { alpha.require_keeps_sign("alpha"); }
};

// max(x, 0)^2
template <Accuracy Tier = Accuracy::full>
struct ReluSquared : Activation<ReluSquared<Tier>, Tier> {
  static constexpr bool has_flat_part = true;

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return at_least(x, 0) * at_least(x, 0);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return at_least(x, 0) * 2;
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return sqrt(y) * 2;
  }
};

ACTIVA_CONSTANT Relu<> relu{};
ACTIVA_CONSTANT LeakyRelu<> leaky_relu{};
ACTIVA_CONSTANT ReluSquared<> relu_squared{};

namespace fast {
using Relu = activa::Relu<Accuracy::fast>;
using LeakyRelu = activa::LeakyRelu<Accuracy::fast>;
using ReluSquared = activa::ReluSquared<Accuracy::fast>;
ACTIVA_CONSTANT Relu relu{};
ACTIVA_CONSTANT LeakyRelu leaky_relu{};
ACTIVA_CONSTANT ReluSquared relu_squared{};
}  // namespace fast

}  // namespace activa
