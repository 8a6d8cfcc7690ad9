// ln(1 + x), as x times a tabulated ln(1 + x) / x, which keeps it accurate near zero.
#pragma once

#include <numbers>

#include "coefficients/log1p.hpp"
#include "exp.hpp"
#include "piecewise.hpp"

namespace activa::detail {

// ln(1 + x) / x for x in [0, 1].
template <class V>
ACTIVA_INLINE V log_ratio(V x) {
  return Table<coefficients::LogRatio, V>::within(x);
}

// For finite x >= 0: 1 + x = 2^k (1 + f), with f in [0, 1].
template <class V>
ACTIVA_INLINE V log1p_nonnegative(V x) {
  using F = FormatOf<V>;
  const V power = (x + 1) & simd::infinite<V>();
  const V k = (shift_right(power, F::fraction_bits) | V(rounder<ElementOf<V>>())) -
              rounder<ElementOf<V>>(F::exponent_bias);
  const V f = (x - (power - 1)) / power;
  return fma(k, std::numbers::ln2, f * log_ratio(f));
}

}  // namespace activa::detail
