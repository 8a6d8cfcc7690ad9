// ln x = k ln 2 + ln(1 + f), where x = 2^k (1 + f) and 1 + f is within a factor of sqrt 2 of 1.
#pragma once

#include <numbers>

#include "arithmetic.hpp"
#include "coefficients/log.hpp"

namespace activa::detail {

// ln(1 + f). Doubles would need too long a polynomial in f, so they use
// ln(1 + f) = 2 atanh(s / 2), with s = 2 f / (2 + f) = f - f s / 2.
template <class V>
ACTIVA_INLINE V log_near_one(V f) {
  if constexpr (is_float<V>) {
    constexpr auto k = variant<coefficients::Log1pSeries, V>();
    return fma(f * f, horner<0>(f, k.coefficient), f);
  } else {
    constexpr auto k = variant<coefficients::AtanhSeries, V>();
    const V s = f / fma(f, 0.5, 1);
    const V square = s * s;
    return fma(s, fma(square, horner<0>(square, k.coefficient), f * -0.5), f);
  }
}

// ln(x 2^-octaves), for a normal x above 0.
template <class V>
ACTIVA_INLINE V log_of_normal(V x, V octaves) {
  using F = FormatOf<V>;
  using Bits = F::Bits;
  constexpr auto lowest = static_cast<ElementOf<V>>(std::numbers::sqrt2 / 2);
  constexpr Bits up_to_one =
      __builtin_bit_cast(Bits, ElementOf<V>{1}) - __builtin_bit_cast(Bits, lowest);
  const V moved = add_bits(x, simd::from_bits<V>(up_to_one));
  const V fraction = moved & simd::from_bits<V>((Bits{1} << F::fraction_bits) - 1);
  const V k = (shift_right(moved, F::fraction_bits) | V(simd::rounder<ElementOf<V>>())) -
              (octaves + simd::rounder<ElementOf<V>>(F::exponent_bias));
  return fma(k, std::numbers::ln2, log_near_one(add_bits(fraction, V(lowest)) - 1));
}

template <class V>
ACTIVA_INLINE V logarithm(V x) {
  using F = FormatOf<V>;
  const auto is_normal = (x >= F::smallest_normal) & (x <= F::largest);
  if (ACTIVA_LIKELY(!any(!is_normal))) return log_of_normal(x, V(0));

  constexpr int octaves = F::fraction_bits;
  const auto is_tiny = x < F::smallest_normal;
  const V raised = select(is_tiny, abs(x) * power_of_two<double>(octaves), x);
  const V result = log_of_normal(raised, select(is_tiny, octaves, V(0)));
  const V special = select(x == 0, simd::minus_infinite<V>(), select(x < 0, not_a_number<V>(), x));
  return select((x > 0) & (x <= F::largest), result, special);
}

}  // namespace activa::detail
