// The gated form of gpt-oss, and with {10, 1, 0} that of DeepSeek.
#pragma once

#include "gated.hpp"

namespace activa {
namespace detail {

// As in PyTorch, an input that is exactly at the limit has no gradient, unless there is no limit.
template <class V>
ACTIVA_INLINE auto is_clamped(V x, Parameter limit) {
  return (x >= limit) & (V(limit) <= FormatOf<V>::largest);
}

ACTIVA_INLINE constexpr Parameter clamp_limit(double limit) {
  require_parameter(limit > 0, "limit", "above zero", limit);
  return is_finite(limit) ? Parameter::positive("limit", limit) : Parameter::bound("limit", limit);
}

// Swish{beta}(min(x, limit))
template <Accuracy Tier>
struct ClampedSwish {
  static constexpr Accuracy accuracy = Accuracy::full;  // so that value_and_slope is always used
  static constexpr bool has_flat_part = true;

  Parameter limit;
  Swish<Tier> swish;

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return nth_derivative<0>(swish, at_most(x, limit));
  }

  template <class V>
  ACTIVA_LOOP ValueAndSlope<V> value_and_slope(V x) const {
    const auto [value, slope] = detail::value_and_slope(swish, at_most(x, limit));
    return {value, select(is_clamped(x, limit), 0, slope)};
  }
};

// clamp(x, -limit, limit) + shift
struct ClampedAndShifted {
  static constexpr bool has_flat_part = true;
  static constexpr bool has_unit_slope = true;

  Parameter limit;
  Parameter shift;

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return clamp(x, -V(limit), limit) + shift;
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return select(is_clamped(abs(x), limit), 0, keep_nan(x, V(1)));
  }
};

}  // namespace detail

// Swish{beta}(min(gate, limit)) * (clamp(up, -limit, limit) + shift)
template <Accuracy Tier = Accuracy::full>
struct ClampedSwiglu : Gated<detail::ClampedSwish<Tier>, detail::ClampedAndShifted> {
  ACTIVA_INLINE constexpr explicit ClampedSwiglu(double limit = 7, double beta = 1.702,
                                                 double shift = 1)
      : Gated<detail::ClampedSwish<Tier>, detail::ClampedAndShifted>{
            {detail::clamp_limit(limit), Swish<Tier>{beta}},
            {detail::clamp_limit(limit), Parameter::finite("shift", shift)}} {}
};

ACTIVA_CONSTANT ClampedSwiglu<> clamped_swiglu{};

namespace fast {
using ClampedSwiglu = activa::ClampedSwiglu<Accuracy::fast>;
ACTIVA_CONSTANT ClampedSwiglu clamped_swiglu{};
}  // namespace fast

}  // namespace activa
