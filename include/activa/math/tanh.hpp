// tanh x. Working on |x| makes it exactly odd.
#pragma once

#include "coefficients/tanh.hpp"
#include "expm1.hpp"
#include "piecewise.hpp"

namespace activa::math {

template <class V>
ACTIVA_INLINE V tanh(V x) {
  if constexpr (has_wide_floats<V>) {
    return odd<coefficients::TanhMagnitude>(x);
  } else {
    // With m = e^(-2 |x|) - 1, tanh |x| = -m / (2 + m), which never steps backwards.
    const V m = expm1_reduced(-at_most(abs(x + x), expm1_saturates<V>));
    return with_sign_of((0 - m) / (m + 2), x);
  }
}

}  // namespace activa::math
