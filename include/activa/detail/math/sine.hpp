// sin x = (-1)^n sin(x - n pi), and the cosine likewise with an n that ends in a half.
#pragma once

#include <numbers>

#include "../simd/memory.hpp"
#include "../simd/twin.hpp"
#include "arithmetic.hpp"
#include "coefficients/sine.hpp"

namespace activa::detail {

enum class Wave { sine, cosine };

// Payne and Hanek's reduction, for an x so large that it needs hundreds of digits of 1 / pi. It
// gives the angle within pi / 2 of zero whose sine is the wave at x. x must be at least 1 in size.
template <Wave W>
ACTIVA_HIDDEN ACTIVA_INLINE double reduced_exactly(double x) {
  static constexpr auto inverse_pi = coefficients::InversePi::digits;
  using F = simd::Format<double>;
  constexpr int words = 6;
  const auto bits = __builtin_bit_cast(std::uint64_t, x);
  const std::uint64_t significand = bits << 12 >> 12 | std::uint64_t{1} << F::fraction_bits;
  const int last_place = static_cast<int>(bits << 1 >> 53) - F::exponent_bias - F::fraction_bits;

  // Earlier digits only add whole turns. The product is |x| / (2 pi), less those.
  const auto first = static_cast<unsigned>(inverse_pi.before_point + last_place - 1);
  std::uint32_t turns[words];
  std::uint64_t carry = 0;
  for (int i = words; i-- > 0;) {
    const std::uint32_t* const from = inverse_pi.word + first / 32 + i;
    const std::uint64_t digits = (std::uint64_t{from[0]} << 32 | from[1]) << first % 32 >> 32;
    const std::uint64_t low = digits * (significand & 0xffff'ffff) + (carry & 0xffff'ffff);
    turns[i] = static_cast<std::uint32_t>(low);
    carry = (carry >> 32) + (low >> 32) + digits * (significand >> 32);
  }
  if (W == Wave::cosine) turns[0] += 1U << 30;

  // The sine rises and falls in alternate quarters of a turn, and is negative in the last two.
  const std::uint32_t quarter = turns[0] >> 30;
  const std::uint32_t mirror = quarter % 2 == 0 ? 0 : ~0U;
  double fraction = 0;
  for (int i = words - 1; i > 0; --i) fraction = (fraction + (turns[i] ^ mirror)) * 0x1p-32;
  const double angle = (fraction + ((turns[0] ^ mirror) << 2 >> 2)) * (std::numbers::pi * 0x1p-31);
  return (quarter >= 2) != (W == Wave::sine && x < 0) ? -angle : angle;
}

// `reduced`, but with the lanes where |x| is beyond `reach` reduced one at a time.
template <Wave W, class V>
ACTIVA_INLINE V with_far_lanes(const V& reduced, const V& x, ElementOf<V> reach) {
  if constexpr (simd::is_twin<V>) {
    return {with_far_lanes<W>(reduced.first, x.first, reach),
            with_far_lanes<W>(reduced.second, x.second, reach)};
  } else {
    ElementOf<V> lanes[V::lanes];
    store(lanes, finite(x));
    for (auto& lane : lanes) {
      if (lane > reach || lane < -reach)
        lane = static_cast<ElementOf<V>>(reduced_exactly<W>(static_cast<double>(lane)));
    }
    return select(abs(x) > FormatOf<V>::largest, not_a_number<V>(),
                  select(abs(x) > reach, V::load(lanes), reduced));
  }
}

// x - n (part[First] + part[First + 1] + ...)
template <std::size_t First, class V, class T, std::size_t Count>
ACTIVA_INLINE V less_multiples(V x, V n, const T (&part)[Count]) {
  if constexpr (First == Count) {
    return x;
  } else {
    return less_multiples<First + 1>(fnma(n, part[First], x), n, part);
  }
}

template <Wave W, class V>
ACTIVA_INLINE V wave(V x) {
  constexpr auto pi = variant<coefficients::HalfTurn, V>();
  constexpr auto rounder = simd::rounder<ElementOf<V>>();
  constexpr double per_radian = std::numbers::inv_pi;
  const V bits = W == Wave::sine ? fma(x, per_radian, rounder) : fma(x, per_radian, 0.5) + rounder;
  const V n = W == Wave::sine ? bits - rounder : (bits - rounder) - 0.5;
  // The last bit of n goes to the sign.
  V angle = add_bits(less_multiples<0>(x, n, pi.part), shift_left(bits, 8 * sizeof rounder - 1));
  if (!ACTIVA_LIKELY(!any(abs(x) > pi.reach))) angle = with_far_lanes<W>(angle, x, pi.reach);

  constexpr auto k = variant<coefficients::SineSeries, V>();
  const V square = angle * angle;
  return clamp(fma(angle * square, horner<0>(square, k.coefficient), angle), -1, 1);
}

}  // namespace activa::detail
