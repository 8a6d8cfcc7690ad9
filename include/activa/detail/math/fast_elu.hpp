// The fast tier's exponential left of zero: a table where floats have them, and otherwise a square.
#pragma once

#include "coefficients/expm1.hpp"
#include "fast.hpp"

namespace activa::detail {

// e^(min(x, 0) / 2)
template <class V>
ACTIVA_INLINE V root_of_left_exp(V x) {
  using Curve = coefficients::FastLeftGrowth;
  constexpr float cap = variant<Curve, V>().cap;
  return root_of_power<Curve>(clamp(x, cap, 0));
}

// e^min(x, 0)
template <class V>
ACTIVA_INLINE V fast_left_exp(V x) {
  if constexpr (has_wide_floats<V>) {
    return Table<coefficients::FastLeftGrowth, V>::clamped(x);
  } else {
    const V root = root_of_left_exp(x);
    return root * root;
  }
}

// e^x - 1 left of zero, and not above 0 to its right. It may lose a NaN.
template <class V>
ACTIVA_INLINE V fast_left_expm1(V x) {
  if constexpr (has_wide_floats<V>) {
    return bump<coefficients::FastDecayMinusOne>(x);
  } else {
    const V root = root_of_left_exp(x);
    return fma(root, root, -1);
  }
}

}  // namespace activa::detail
