// e^x - 1, accurate near zero: 2^n (e^r - 1) + (2^n - 1), with an integer n.
#pragma once

#include <numbers>

#include "coefficients/expm1.hpp"
#include "exp.hpp"

namespace activa::detail {

// The result is -1 well before x is minus this.
template <class V>
constexpr int expm1_saturates = FormatOf<V>::fraction_bits;

// (e^(-Rate x) - 1) / Rate, for Rate x from -1 to expm1_saturates. Any other x is safe but gives
// nonsense. The rate is a power of two. With a Lift, the results are scaled by 2^Lift, and x may go
// on to where e^-x `vanishes`.
template <class V, int Rate = 1, int Lift = 0>
class DecayMinusOne {
  static constexpr double one = power_of_two<double>(Lift);

 public:
  static constexpr double vanishes = (FormatOf<V>::exponent_bias + Lift) * std::numbers::ln2;

  ACTIVA_INLINE explicit DecayMinusOne(V x) {
    constexpr auto k = constants();
    constexpr auto shifter = rounder<ElementOf<V>>(FormatOf<V>::exponent_bias + Lift);
    const V bits = fma(x, k.per_octave, shifter);
    const V n = bits - shifter;
    V r = fma(n, -k.octave_high, x);
    if constexpr (k.octave_low != 0) r = fma(n, -k.octave_low, r);
    scale_ = shift_left(bits, FormatOf<V>::fraction_bits);
    shortfall_ = fnma(r, r * horner<2>(r, k.coefficient), r);  // r^2 could be subnormal
  }

  [[nodiscard]] ACTIVA_INLINE V value() const {
    static_assert(Rate == 1);
    return fnma(scale_, shortfall_, scale_ - one);
  }

  [[nodiscard]] ACTIVA_INLINE V negated() const {
    return fma(scale_, shortfall_, fnma(scale_, 1.0 / Rate, one / Rate));
  }

  // e^-x
  [[nodiscard]] ACTIVA_INLINE V decay() const {
    static_assert(Rate == 1);
    return fnma(scale_, shortfall_, scale_);
  }

 private:
  static consteval auto constants() {
    auto k = variant<coefficients::DecayMinusOne, V>();
    // Far out, a double needs ln 2 in two parts.
    if constexpr (Lift > 0 && !is_float<V>) k = coefficients::DecayMinusOne::double_plain;
    k.per_octave *= Rate;
    k.octave_high /= Rate;
    k.octave_low /= Rate;
    ElementOf<V> factor = 1;
    for (int power = 2; power <= k.degree; ++power) k.coefficient[power] *= factor *= Rate;
    return k;
  }

  V scale_;      // 2^n
  V shortfall_;  // (1 - e^(-Rate r)) / Rate
};

// For x <= 1.
template <class V>
ACTIVA_INLINE V expm1_to_one(V x) {
  if constexpr (is_dual<V>) {
    const auto result = expm1_to_one(x.value);
    return x.chain(result, result + 1);
  } else {
    return DecayMinusOne<V>(at_most(-x, expm1_saturates<V>)).value();
  }
}

}  // namespace activa::detail
