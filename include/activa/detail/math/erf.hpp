// erf x. Working on |x| makes it exactly odd.
#pragma once

#include <numbers>

#include "coefficients/erf.hpp"
#include "expm1.hpp"
#include "piecewise.hpp"

namespace activa::detail {

constexpr double erf_slope_at_zero = 2 * std::numbers::inv_sqrtpi;

template <class V>
ACTIVA_INLINE V error_function(V x) {
  if constexpr (V::lookup_kind == simd::Lookup::wide) {
    return with_sign_of(even<coefficients::ErfMagnitude>(x), x);
  } else {
    // erf a = 1 - e^-z, where z is nearly a parabola. The result has become 1 by the cap.
    const V a = at_most(abs(x), is_float<V> ? 4 : 6);
    const V bend = fnma(a, rational<coefficients::ErfCorrection>(a), a);
    const V z = fma(a, bend + (erf_slope_at_zero - 1), a);
    return with_sign_of(DecayMinusOne<V>(z).negated(), x);
  }
}

}  // namespace activa::detail
