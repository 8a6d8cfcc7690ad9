// tanh x. Working on |x| makes it exactly odd.
#pragma once

#include "coefficients/tanh.hpp"
#include "curvature.hpp"
#include "expm1.hpp"
#include "piecewise.hpp"

namespace activa::detail {

template <class V>
ACTIVA_INLINE V accurate_tanh(V x) {
  if constexpr (has_wide_floats<V>) {
    return with_sign_of(even<coefficients::TanhMagnitude>(x), x);
  } else {
    // With w = (1 - e^(-2 |x|)) / 2, tanh |x| = w / (1 - w), which never steps backwards.
    const V w = DecayMinusOne<V, 2>(at_most(abs(x), expm1_saturates<V> / 2)).negated();
    return with_sign_of(w / (1 - w), x);
  }
}

// (1 - e) / (1 + e) and 4 e / (1 + e)^2, from one e = e^(-2 |x|) and one division.
template <class V>
ACTIVA_INLINE ValueAndSlope<V> tanh_and_slope(V x) {
  const V a = right_half(x);
  const auto [decay, rest] = DecayAndRest<V>::of(a + a);
  const V reciprocal = 1 / (decay + 8);
  return {with_sign_of(rest * reciprocal, x), decay * (reciprocal * 32 * reciprocal)};
}

}  // namespace activa::detail
