// Small steps that many formulas share.
#pragma once

#include "../simd/dual.hpp"
#include "approximation.hpp"

namespace activa::detail {

using simd::Dual, simd::is_dual;

template <class V>
struct ValueAndSlope {
  V value;
  V slope;
};

template <class A, class B>
concept VectorAndNumber =
    (simd::Vector<A> && simd::Number<B>) || (simd::Number<A> && simd::Vector<B>);

template <class T>
consteval T power_of_two(int exponent) {
  T power = 1;
  T base = exponent < 0 ? T{0.5} : T{2};
  for (int rest = exponent < 0 ? -exponent : exponent; rest > 0; rest /= 2) {
    if (rest % 2 != 0) power *= base;
    if (rest > 1) base *= base;
  }
  return power;
}

// A NaN stays.
template <simd::Vector V, class Low, class High>
ACTIVA_INLINE V clamp(V x, Low low, High high) {
  return at_most(at_least(x, low), high);
}

// Brings infinities within range, so that multiplying by zero gives zero.
template <class V>
ACTIVA_INLINE V finite(V x) {
  return clamp(x, -FormatOf<V>::largest, FormatOf<V>::largest);
}

template <class V>
ACTIVA_INLINE V not_a_number() {
  return simd::infinite<V>() | V(1.5);
}

// For results that come from comparisons alone, which would drop a NaN.
template <class V>
ACTIVA_INLINE V keep_nan(V x, V result) {
  return select(is_nan(x), x, result);
}

// Where f(z) = z to within rounding for any smooth f through the origin with slope 1. A formula
// c f(x / c) returns x itself there, as x / c may have underflowed.
template <class V>
ACTIVA_INLINE auto is_negligible(V z) {
  return abs(z) < 0x1p-60;
}

// a b, where a tiny product may be replaced by any other. It is kept from being subnormal, which is
// slow, if that costs no step.
template <class V>
ACTIVA_INLINE V normal_product(V a, V b) {
  return V::has_fma ? fma(a, b, 0x1p-100) : a * b;
}

// f'(x) from f'(-|x|), for an f with f(x) - f(-x) = x, such as swish and the gelus.
template <class V>
ACTIVA_INLINE V from_left_slope(V x, V left) {
  return select(x > 0, 1 - left, left);
}

// c[First] + c[First + 1] x + c[First + 2] x^2 + ...
template <std::size_t First, class V, class T, std::size_t Count>
ACTIVA_INLINE V horner(V x, const T (&c)[Count]) {
  if constexpr (First + 1 == Count) {
    return c[First];
  } else {
    return fma(horner<First + 1>(x, c), x, c[First]);
  }
}

// The same, with a leading coefficient of 1 after those in c.
template <std::size_t First, class V, class T, std::size_t Count>
ACTIVA_INLINE V monic_horner(V x, const T (&c)[Count]) {
  if constexpr (First + 1 == Count) {
    return x + c[First];
  } else {
    return fma(monic_horner<First + 1>(x, c), x, c[First]);
  }
}

template <class Approximation, class V>
ACTIVA_INLINE V rational(V x) {
  constexpr auto k = variant<Approximation, V>();
  return horner<0>(x, k.numerator) / monic_horner<0>(x, k.denominator);
}

// a b + c with the product unrounded, for c near -a b.
template <class V>
ACTIVA_INLINE V residual(V a, V b, V c) {
  if constexpr (V::has_fma) {
    return fma(a, b, c);
  } else {
    // Halves of a significand multiply exactly.
    using Bits = typename FormatOf<V>::Bits;
    const V upper_half = simd::from_bits<V>(~Bits{} << (FormatOf<V>::fraction_bits + 2) / 2);
    const V a_high = a & upper_half;
    const V b_high = b & upper_half;
    const V a_low = a - a_high;
    const V b_low = b - b_high;
    return a_high * b_high + c + a_high * b_low + a_low * b_high + a_low * b_low;
  }
}

}  // namespace activa::detail
