// The exponential.
//
// e^x = 2^n e^r, where n is x / ln 2 rounded and r is what is left. With a wide table n is a
// multiple of 1/32 (1/16 for double), which makes r so small that a quadratic serves; without one
// n is an integer. `Rate` names generated constants for e^(rate x), so that the rate costs neither
// a multiplication nor its rounding. `Lift` scales the result by 2^Lift, for formulas whose answer
// is in range when the exponential alone is not.
#pragma once

#include "arithmetic.hpp"
#include "coefficients/exp.hpp"

namespace activa::math {

using coefficients::Decay;
using coefficients::FastGrowth;
using coefficients::Growth;

template <bool Fast>
using GrowthFor = std::conditional_t<Fast, FastGrowth, Growth>;

// For results that can spare 4 ULP more by the time e^x underflows. It saves a step.
template <bool Fast>
using RoughGrowthFor = std::conditional_t<Fast, FastGrowth, coefficients::RoughGrowth>;

using simd::rounder;

template <class V, class Rate = Growth, int Lift = 0>
class Exp {
  using T = ElementOf<V>;
  using Constants = decltype(variant<Rate, V>());
  static constexpr int bias = FormatOf<V>::exponent_bias;

 public:
  // For any x. A result within half an octave of overflow may become infinite.
  ACTIVA_INLINE static Exp of(V x) {
    if constexpr (V::has_ldexp) {
      Exp e(x);
      // A huge x leaves nonsense in r, but n alone then decides the result.
      e.r_ = capped(e.r_, 0.5);
      return e;
    } else {
      return Exp(rising ? clamp(x, vanishes, overflows) : clamp(x, overflows, vanishes));
    }
  }

  // For x from 0 to about 1e4 octaves, which saves a step.
  ACTIVA_INLINE static Exp of_moderate(V x) {
    return Exp(V::has_ldexp ? x : at_most(x, rising ? overflows : vanishes));
  }

  ACTIVA_INLINE static Exp of_moderate(Wide<V> x) {
    Exp e = of_moderate(x.high);
    e.r_ = e.r_ + x.low;
    return e;
  }

  // For x <= 0, with a positive rate.
  ACTIVA_INLINE static Exp of_nonpositive(V x) {
    return V::has_ldexp ? of(x) : Exp(at_least(x, vanishes));
  }

  // For x >= 0.
  ACTIVA_INLINE static Exp of_magnitude(V x) { return V::has_ldexp ? of(x) : of_moderate(x); }

  [[nodiscard]] ACTIVA_INLINE V value() const {
    if constexpr (V::has_ldexp) {
      constexpr bool linear = Constants::degree == 1 && variant<Rate, V>().coefficient[1] == 1;
      const V power = step<coefficients::PowersOfTwo>();
      return ldexp(fma(power, linear ? r_ : r_ * slope(), power), n_);
    } else {
      return scale() * fma(r_, slope(), 1);
    }
  }

  // value(), right up to the true point of overflow.
  ACTIVA_INLINE static V whole_range(V x) {
    if constexpr (V::has_ldexp) {
      return of(x).value();
    } else {
      // 2^n overflows half an octave before the result does, so double at the end instead.
      Exp e(clamp(x, vanishes, overflows + octave / 4));
      const V doubling = select(x > 0, 1, 0);
      e.bits_ = e.bits_ - doubling;
      return e.value() * (doubling + 1);
    }
  }

  // value() + addend, in fewer steps.
  [[nodiscard]] ACTIVA_INLINE V plus(V addend) const {
    if constexpr (V::has_ldexp) {
      // The table's divisor keeps the polynomial just under 1, where it rounds twice as finely.
      using Powers = coefficients::PowersWithHeadroom;
      constexpr Constants k = scaled_by(variant<Powers, V>().divisor);
      return fma(ldexp(step<Powers>(), n_), horner<0>(r_, k.coefficient), addend);
    } else {
      return fma(scale(), fma(r_, slope(), 1), addend);
    }
  }

 private:
  // Without ldexp, n must fit the exponent field, whose two ends mean zero and infinity.
  static constexpr T octave = 1 / variant<Rate, V>().per_octave;
  static constexpr bool rising = octave > 0;
  static constexpr T vanishes = (-bias - Lift) * octave;
  static constexpr T overflows = (bias + 1 - Lift) * octave;

  ACTIVA_INLINE static constexpr T shifter_value() {
    if constexpr (V::has_ldexp) {
      return rounder<T, variant<coefficients::PowersOfTwo, V>().steps>();
    } else {
      return rounder<T>(bias + Lift);
    }
  }

  ACTIVA_INLINE explicit Exp(V x) {
    constexpr Constants k = variant<Rate, V>();
    constexpr T shifter = shifter_value();
    bits_ = fma(x, k.per_octave, shifter);
    n_ = bits_ - shifter;
    r_ = fma(n_, -k.octave_high, x);
    if constexpr (k.octave_low != 0) r_ = fma(n_, -k.octave_low, r_);
  }

  ACTIVA_INLINE static constexpr Constants scaled_by(T factor) {
    Constants k = variant<Rate, V>();
    for (T& coefficient : k.coefficient) coefficient *= factor;
    return k;
  }

  template <class Powers>
  ACTIVA_INLINE static constexpr auto lifted() {
    auto table = variant<Powers, V>();
    for (T& power : table.power) power *= power_of_two<T>(Lift);
    return table;
  }

  // 2^(Lift + the fraction of n)
  template <class Powers>
  [[nodiscard]] ACTIVA_INLINE V step() const {
    static constexpr auto table = lifted<Powers>();
    return lookup(table.power, bits_);
  }

  // 2^(Lift + n), for an integer n.
  [[nodiscard]] ACTIVA_INLINE V scale() const {
    return shift_left(bits_, FormatOf<V>::fraction_bits);
  }

  // (e^(rate r) - 1) / r
  [[nodiscard]] ACTIVA_INLINE V slope() const {
    constexpr Constants k = variant<Rate, V>();
    return horner<1>(r_, k.coefficient);
  }

  V bits_;
  V n_;
  V r_;
};

template <class V>
ACTIVA_INLINE V exp(V x) {
  return Exp<V>::whole_range(x);
}

// A lift that leaves room for any factor, and one for a factor of a few thousand.
template <class V>
constexpr int full_lift = FormatOf<V>::exponent_bias - 7;
constexpr int small_lift = 16;

// 2^full_lift e^-x, for x >= 0.
template <class V>
ACTIVA_INLINE V lifted_decay(V x) {
  return Exp<V, Decay, full_lift<V>>::of_magnitude(x).value();
}

// factor * lifted / 2^full_lift, with no overflow or underflow on the way. The factor must be
// finite.
template <class V>
ACTIVA_INLINE V times_lifted(V factor, V lifted) {
  const V drop = two_to<V, -full_lift<V>>();
  const auto large = abs(factor) > 1;
  return factor * select(large, drop, 1) * lifted * select(large, 1, drop);
}

}  // namespace activa::math
