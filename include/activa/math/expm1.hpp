// e^x - 1, accurate near zero: 2^n (e^r - 1) + (2^n - 1), with an integer n.
#pragma once

#include "coefficients/expm1.hpp"
#include "exp.hpp"

namespace activa::math {

// The result is -1 well before x is minus this.
template <class V>
constexpr int expm1_saturates = FormatOf<V>::fraction_bits;

// For x from -expm1_saturates to 1. Any other x is safe but gives nonsense.
template <class V>
ACTIVA_INLINE V expm1_reduced(V x) {
  constexpr auto k = variant<coefficients::ExpMinusOne, V>();
  constexpr auto shifter = rounder<ElementOf<V>>(FormatOf<V>::exponent_bias);
  const V bits = fma(x, k.per_octave, shifter);
  const V n = bits - shifter;
  V r = fma(n, -k.octave_high, x);
  if constexpr (k.octave_low != 0) r = fma(n, -k.octave_low, r);
  const V scale = shift_left(bits, FormatOf<V>::fraction_bits);
  return fma(scale, fma(r * r, horner<2>(r, k.coefficient), r), scale - 1);
}

// For x <= 1.
template <class V>
ACTIVA_INLINE V expm1_to_one(V x) {
  return expm1_reduced(at_least(x, -expm1_saturates<V>));
}

template <class V>
ACTIVA_INLINE V expm1(V x) {
  return select(x > 1, exp(x) - 1, expm1_to_one(x));
}

}  // namespace activa::math
