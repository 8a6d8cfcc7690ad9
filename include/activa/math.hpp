// Building blocks for a formula of your own. Each takes the vector V of a formula, is within 4 ULP
// on the whole line, and keeps a NaN.
#pragma once

#include "detail/math/log1p.hpp"
#include "detail/math/tanh.hpp"

namespace activa::math {

// clamp(x, low, high)
using detail::clamp;

template <class V>
ACTIVA_INLINE V exp(V x) {
  return detail::whole_range_exp(x);
}

// e^x - 1
template <class V>
ACTIVA_INLINE V expm1(V x) {
  return select(x > 1, detail::whole_range_exp(x) - 1, detail::expm1_to_one(at_most(x, 1)));
}

// ln(1 + x), which is -ln(1 + y) for y = -x / (1 + x).
template <class V>
ACTIVA_INLINE V log1p(V x) {
  const V y = select(x < 0, -x / (at_most(x, 0) + 1), x);
  const V magnitude =
      select(y > detail::FormatOf<V>::largest, y, detail::log1p_nonnegative(abs(y)));
  const V nan = detail::simd::infinite<V>() | V(1.5);
  return select(x < -1, nan, with_sign_of(magnitude, x));
}

template <class V>
ACTIVA_INLINE V tanh(V x) {
  return detail::accurate_tanh(x);
}

}  // namespace activa::math
