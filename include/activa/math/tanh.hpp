// tanh x. Working on |x| makes it exactly odd.
#pragma once

#include "coefficients/tanh.hpp"
#include "expm1.hpp"
#include "piecewise.hpp"

namespace activa::math {

template <class V>
ACTIVA_INLINE V tanh(V x) {
  if constexpr (is_float<V> && V::lookup_kind == simd::Lookup::wide) {
    return odd<coefficients::TanhMagnitude>(x);
  } else {
    // With m = e^(-2 |x|) - 1, tanh |x| = -m / (2 + m), which never steps backwards.
    const V m = expm1_to_one(abs(x) * -2);
    return with_sign_of(abs(m / (m + 2)), x);
  }
}

}  // namespace activa::math
