// The fast tier's curves. Each is a table where a permute reads 32 floats. Elsewhere a permute
// costs more than a multiplication, so it is a short closed form from approximation.hpp.
#pragma once

#include "piecewise.hpp"

namespace activa::detail {

// The square root of a Power, so that the last multiplication can be fused with what follows.
template <class Approximation, class V>
ACTIVA_INLINE V root_of_power(V x) {
  constexpr auto k = variant<Approximation, V>();
  static_assert(k.exponent == 4 || k.exponent == 8);
  const V q = horner<0>(x, k.coefficient);
  const V square = q * q;
  return k.exponent == 4 ? square : square * square;
}

template <class Approximation, class V>
ACTIVA_INLINE V odd_ratio(V x) {
  constexpr auto k = variant<Approximation, V>();
  constexpr float cap = k.cap[V::has_fma ? 1 : 0];
  const V held = clamp(x, -cap, cap);
  const V square = normal_product(held, held);
  return held * monic_horner<0>(square, k.numerator) / horner<0>(square, k.denominator);
}

// A function that is odd, such as tanh.
template <class Approximation, class V>
ACTIVA_INLINE V fast_odd(V x) {
  if constexpr (has_wide_floats<V>) {
    return with_sign_of(even<Approximation>(x), x);
  } else {
    return odd_ratio<Approximation>(x);
  }
}

// A step from 0 to 1 that is odd about its middle, such as sigmoid.
template <class Approximation, class V>
ACTIVA_INLINE V fast_step(V x) {
  if constexpr (has_wide_floats<V>) {
    return Table<Approximation, V>::clamped(x);
  } else {
    return odd_ratio<Approximation>(x) + 0.5;
  }
}

// An even function that falls to 0, such as the slope of a step.
template <class Approximation, class V>
ACTIVA_INLINE V fast_bell(V x) {
  if constexpr (has_wide_floats<V>) {
    return even<Approximation>(x);
  } else {
    constexpr auto k = variant<Approximation, V>();
    const V square = at_most(normal_product(x, x), k.cap_squared);
    return (k.cap_squared - square) / horner<0>(square, k.denominator);
  }
}

// max(x, 0) + bump(|x|), such as softplus. The first term carries a NaN, so the second need not.
template <class Approximation, class V>
ACTIVA_INLINE V fast_relu_plus(V x) {
  if constexpr (has_wide_floats<V>) {
    return at_least(x, 0) + bump<Approximation>(x);
  } else {
    constexpr float cap = variant<Approximation, V>().cap;
    const V root = root_of_power<Approximation>(capped_abs(x, cap));
    return fma(root, root, at_least(x, 0));
  }
}

// base - bump(|x|), where the bump is 0 at 0. With a base of max(x, 0), it is gelu or swish.
template <class Approximation, class V>
ACTIVA_INLINE V fast_less_bump(V base, V x) {
  if constexpr (has_wide_floats<V>) {
    return base - bump<Approximation>(x);
  } else {
    constexpr float cap = variant<Approximation, V>().cap;
    const V a = capped_abs(x, cap);
    const V root = root_of_power<Approximation>(a);
    return fnma(a * root, root, base);
  }
}

}  // namespace activa::detail
