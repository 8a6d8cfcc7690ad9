// e^x - 1, accurate near zero: 2^n (e^r - 1) + (2^n - 1), with an integer n.
#pragma once

#include "coefficients/expm1.hpp"
#include "exp.hpp"

namespace activa::math {

// The result is -1 well before x is minus this.
template <class V>
constexpr int expm1_saturates = FormatOf<V>::fraction_bits;

// e^-x - 1, for x from -1 to expm1_saturates. Any other x is safe but gives nonsense.
template <class V>
class DecayMinusOne {
 public:
  ACTIVA_INLINE explicit DecayMinusOne(V x) {
    constexpr auto k = variant<coefficients::DecayMinusOne, V>();
    constexpr auto shifter = rounder<ElementOf<V>>(FormatOf<V>::exponent_bias);
    const V bits = fma(x, k.per_octave, shifter);
    const V n = bits - shifter;
    V r = fma(n, -k.octave_high, x);
    if constexpr (k.octave_low != 0) r = fma(n, -k.octave_low, r);
    scale_ = shift_left(bits, FormatOf<V>::fraction_bits);
    shortfall_ = fnma(r * r, horner<2>(r, k.coefficient), r);
  }

  [[nodiscard]] ACTIVA_INLINE V value() const { return fnma(scale_, shortfall_, scale_ - 1); }
  [[nodiscard]] ACTIVA_INLINE V negated() const { return fma(scale_, shortfall_, 1 - scale_); }

 private:
  V scale_;      // 2^n
  V shortfall_;  // 1 - e^-r
};

// For x <= 1.
template <class V>
ACTIVA_INLINE V expm1_to_one(V x) {
  return DecayMinusOne<V>(at_most(-x, expm1_saturates<V>)).value();
}

template <class V>
ACTIVA_INLINE V expm1(V x) {
  return select(x > 1, exp(x) - 1, expm1_to_one(x));
}

}  // namespace activa::math
