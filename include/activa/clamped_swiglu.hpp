// The gated form of gpt-oss.
#pragma once

#include "gated.hpp"

namespace activa {
namespace detail {

// As with torch.clamp, an input that is exactly at the limit still has a gradient.

// Swish{beta}(min(x, limit))
template <Accuracy Tier>
struct ClampedSwish {
  static constexpr Accuracy accuracy = Accuracy::full;  // so that value_and_slope is always used
  static constexpr bool has_flat_part = true;

  Parameter limit;
  Swish<Tier> swish;

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return swish.value(at_most(x, limit));
  }

  template <class V>
  ACTIVA_LOOP ValueAndSlope<V> value_and_slope(V x) const {
    const auto [value, slope] = detail::value_and_slope(swish, at_most(x, limit));
    return {value, select(x > limit, 0, slope)};
  }
};

// clamp(x, -limit, limit) + 1
struct ClampedPlusOne {
  static constexpr bool has_flat_part = true;

  Parameter limit;

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return clamp(x, -V(limit), limit) + 1;
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return select(abs(x) > limit, 0, keep_nan(x, V(1)));
  }
};

}  // namespace detail

// Swish{beta}(min(gate, limit)) * (clamp(up, -limit, limit) + 1)
template <Accuracy Tier = Accuracy::full>
struct ClampedSwiglu : Gated<detail::ClampedSwish<Tier>, detail::ClampedPlusOne> {
  ACTIVA_INLINE constexpr explicit ClampedSwiglu(double limit = 7, double beta = 1.702)
      : Gated<detail::ClampedSwish<Tier>, detail::ClampedPlusOne>{
            {Parameter::positive("limit", limit), Swish<Tier>{beta}},
            {Parameter::positive("limit", limit)}} {}
};

ACTIVA_CONSTANT ClampedSwiglu<> clamped_swiglu{};

namespace fast {
using ClampedSwiglu = activa::ClampedSwiglu<Accuracy::fast>;
ACTIVA_CONSTANT ClampedSwiglu clamped_swiglu{};
}  // namespace fast

}  // namespace activa
