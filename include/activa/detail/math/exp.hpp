// The exponential.
//
// e^x = 2^n e^r, where n is x / ln 2 rounded and r is what is left. Where a table is cheap, n is a
// multiple of 1/32 or so, which makes r so small that a quadratic serves for float; elsewhere n is
// an integer. `Rate` names generated constants for e^(rate x), so that the rate costs neither a
// multiplication nor its rounding. `Lift` scales the result by 2^Lift, for formulas whose answer is
// in range when the exponential alone is not.
#pragma once

#include "arithmetic.hpp"
#include "coefficients/exp.hpp"

namespace activa::detail {

using coefficients::Decay;
using coefficients::FastGrowth;
using coefficients::Growth;

template <bool Fast>
using GrowthFor = std::conditional_t<Fast, FastGrowth, Growth>;

// For results that can spare 4 ULP more by the time e^x underflows. It saves a step.
template <bool Fast>
using RoughGrowthFor = std::conditional_t<Fast, FastGrowth, coefficients::RoughGrowth>;

using simd::rounder;

template <class Powers, int Octaves, class V>
consteval auto lifted_powers() {
  auto table = variant<Powers, V>();
  for (auto& power : table.power) power *= power_of_two<ElementOf<V>>(Octaves);
  return table;
}

// 2^(Octaves + the fraction of n), from the low bits of n. Every rate shares the table.
template <class Powers, int Octaves, class V>
ACTIVA_HIDDEN ACTIVA_INLINE V table_power(V bits) {
  static constexpr auto table = lifted_powers<Powers, Octaves, V>();
  return lookup(table.power, bits);
}

template <class V, class Rate = Growth, int Lift = 0>
class Exp {
  using T = ElementOf<V>;
  using Constants = decltype(variant<Rate, V>());
  static constexpr int bias = FormatOf<V>::exponent_bias;
  static constexpr int steps = Constants::steps;
  // Otherwise n must fit the exponent field, whose two ends mean zero and infinity.
  static constexpr bool by_ldexp = V::has_ldexp && steps > 1;
  static constexpr T octave = 1 / variant<Rate, V>().per_octave;
  static constexpr bool rising = octave > 0;

 public:
  // Where the result has just become infinite, and where it has become zero or subnormal.
  static constexpr T overflows = (bias + T{1.25} - Lift) * octave;
  static constexpr T vanishes = (-bias - Lift) * octave;

  // For x between those.
  ACTIVA_INLINE static Exp within(V x) {
    Exp e(x);
    e.r_ = fma(e.n_, minus_octave_high, x);
    if constexpr (minus_octave_low != 0) e.r_ = fma(e.n_, minus_octave_low, e.r_);
    return e;
  }

  // The same for a^2, unrounded, since the exponential magnifies a rounding error in it.
  ACTIVA_INLINE static Exp of_square(V a) {
    Exp e(normal_product(a, a));
    e.r_ = fma(e.n_, minus_octave_low, residual(a, a, normal_product(e.n_, V(minus_octave_high))));
    return e;
  }

  // The same for a (b + b_low).
  ACTIVA_INLINE static Exp of_product(V a, V b, V b_low) {
    const V product = a * b;
    Exp e = within(product);
    if constexpr (V::has_fma) {
      e.r_ = e.r_ - fnma(a, b_low, fnma(a, b, product));  // which needs no negation
    } else {
      e.r_ = e.r_ + fma(a, b_low, residual(a, b, -product));
    }
    return e;
  }

  // For any x. A result within half an octave of overflow may become infinite.
  ACTIVA_INLINE static Exp of(V x) {
    if constexpr (by_ldexp) {
      // Well beyond both ends, so that ldexp decides the result, but short of inf - inf in r.
      constexpr T far_out = 2 * bias * (rising ? octave : -octave);
      return within(clamp(x, -far_out, far_out));
    } else {
      return within(rising ? clamp(x, vanishes, overflows) : clamp(x, overflows, vanishes));
    }
  }

  // of(x).value() for an x that cannot overflow. It makes few subnormal numbers, which are slow.
  ACTIVA_INLINE static V without_overflow(V x) {
    return within(rising ? at_least(x, vanishes) : at_most(x, vanishes)).normal_value();
  }

  // of(x).value(), right up to the true point of overflow.
  ACTIVA_INLINE static V whole_range(V x) {
    if constexpr (by_ldexp) {
      return of(x).value();
    } else {
      // 2^n overflows half an octave before the result does, so double at the end instead.
      Exp e = within(clamp(x, vanishes, overflows));
      const V doubling = select(x > 0, 1, 0);
      e.bits_ = e.bits_ - doubling;
      return e.value() * (doubling + 1);
    }
  }

  [[nodiscard]] ACTIVA_INLINE V value() const {
    if constexpr (steps == 1) {
      return scale() * fma(r_, secant(), 1);
    } else if constexpr (by_ldexp) {
      return ldexp(times_remainder(table_power<coefficients::PowersOfTwo, Lift>(bits_)), n_);
    } else {
      return scale() * times_remainder(table_power<coefficients::PowersOfTwo, 0>(bits_));
    }
  }

  // value(), except that it has become exactly 0 by `vanishes`.
  [[nodiscard]] ACTIVA_INLINE V normal_value() const {
    if constexpr (by_ldexp) {
      return ldexp_from(times_remainder(table_power<coefficients::PowersOfTwo, Lift>(bits_)), n_,
                        1 - bias - Lift);
    } else {
      return value();
    }
  }

  // normal_value() * factor, with one rounding fewer where there is no table.
  [[nodiscard]] ACTIVA_INLINE V times(V factor) const {
    if constexpr (steps == 1) {
      return scale() * times_remainder(factor);
    } else {
      return normal_value() * factor;
    }
  }

  // 2^Octaves value() + addend, in fewer steps. Unlike a lift, it does not overflow early.
  template <int Octaves = 0>
  [[nodiscard]] ACTIVA_INLINE V plus(V addend) const {
    if constexpr (by_ldexp) {
      // The table's divisor keeps the polynomial just under 1, where it rounds twice as finely.
      using Powers = coefficients::PowersWithHeadroom;
      constexpr Constants k = scaled_by(power_of_two<T>(Octaves) * variant<Powers, V>().divisor);
      return fma(ldexp(table_power<Powers, Lift>(bits_), n_), horner<0>(r_, k.coefficient), addend);
    } else if constexpr (steps == 1) {
      constexpr Constants k = scaled_by(power_of_two<T>(Octaves));
      return fma(scale(), horner<0>(r_, k.coefficient), addend);
    } else {
      return fma(scale(), times_remainder(table_power<coefficients::PowersOfTwo, Octaves>(bits_)),
                 addend);
    }
  }

 private:
  static constexpr T minus_octave_high = -variant<Rate, V>().octave_high;
  static constexpr T minus_octave_low = -variant<Rate, V>().octave_low;

  // Finds n, and leaves r to the caller.
  ACTIVA_INLINE explicit Exp(V x) : r_(x) {
    constexpr T shifter = rounder<T, steps>(by_ldexp ? 0 : bias + Lift);
    constexpr T per_octave = variant<Rate, V>().per_octave;
    bits_ = fma(x, per_octave, shifter);
    n_ = bits_ - shifter;
  }

  static consteval Constants scaled_by(T factor) {
    Constants k = variant<Rate, V>();
    for (T& coefficient : k.coefficient) coefficient *= factor;
    return k;
  }

  // 2^(Lift + n rounded down)
  [[nodiscard]] ACTIVA_INLINE V scale() const {
    constexpr int fraction_bits = FormatOf<V>::fraction_bits;
    if constexpr (steps == 1) {
      return shift_left(bits_, fraction_bits);
    } else {
      static_assert(steps == 1 << 6);
      return shift_left(shift_right(bits_, 6), fraction_bits);
    }
  }

  // factor e^(rate r)
  [[nodiscard]] ACTIVA_INLINE V times_remainder(V factor) const {
    constexpr bool linear = Constants::degree == 1 && variant<Rate, V>().coefficient[1] == 1;
    return fma(factor, linear ? r_ : r_ * secant(), factor);
  }

  // (e^(rate r) - 1) / r
  [[nodiscard]] ACTIVA_INLINE V secant() const {
    constexpr Constants k = variant<Rate, V>();
    return horner<1>(r_, k.coefficient);
  }

  V bits_;
  V n_;
  V r_;
};

template <class V>
ACTIVA_INLINE V whole_range_exp(V x) {
  return Exp<V>::whole_range(x);
}

// A lift that leaves room for any factor, and one for a factor of a few thousand.
template <class V>
constexpr int full_lift = FormatOf<V>::exponent_bias - 7;
template <class V>
constexpr auto full_unlift = power_of_two<ElementOf<V>>(-full_lift<V>);
constexpr int small_lift = 16;

// 2^full_lift e^-x, for x >= 0.
template <class V>
ACTIVA_INLINE V lifted_decay(V x) {
  return Exp<V, Decay, full_lift<V>>::without_overflow(x);
}

// factor * lifted / 2^full_lift for a finite factor, with no overflow or underflow on the way.
template <class V>
ACTIVA_INLINE V times_lifted(V factor, V lifted) {
  const V unlift = full_unlift<V>;
  const auto large = abs(factor) > 1;
  return factor * select(large, unlift, 1) * lifted * select(large, 1, unlift);
}

}  // namespace activa::detail
