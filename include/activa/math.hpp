// Building blocks for a formula of your own, which may call them unqualified. Each takes the vector
// V of a formula, is within 4 ULP on the whole line, and keeps a NaN. Each also knows its own
// derivative, which is what the first branch gives.
#pragma once

#include "detail/math/curvature.hpp"
#include "detail/math/erf.hpp"
#include "detail/math/log.hpp"
#include "detail/math/log1p.hpp"
#include "detail/math/sine.hpp"
#include "detail/math/tanh.hpp"

namespace activa::math {

// clamp(x, low, high)
using detail::clamp;

template <detail::simd::Vector V>
ACTIVA_INLINE V exp(V x) {
  return detail::exponential(x);
}

// e^x - 1
template <detail::simd::Vector V>
ACTIVA_INLINE V expm1(V x) {
  if constexpr (detail::is_dual<V>) {
    return x.chain(math::expm1(x.value), math::exp(x.value));
  } else {
    return select(x > 1, detail::whole_range_exp(x) - 1, detail::expm1_to_one(at_most(x, 1)));
  }
}

template <detail::simd::Vector V>
ACTIVA_INLINE V log(V x) {
  if constexpr (detail::is_dual<V>) {
    return x.chain_over(math::log(x.value), x.value);
  } else {
    return detail::logarithm(x);
  }
}

// ln(1 + x), which is -ln(1 + y) for y = -x / (1 + x).
template <detail::simd::Vector V>
ACTIVA_INLINE V log1p(V x) {
  if constexpr (detail::is_dual<V>) {
    return x.chain_over(math::log1p(x.value), x.value + 1);
  } else {
    const V y = select(x < 0, -x / (at_most(x, 0) + 1), x);
    const V magnitude =
        select(y > detail::FormatOf<V>::largest, y, detail::log1p_nonnegative(abs(y)));
    return select(x < -1, detail::not_a_number<V>(), with_sign_of(magnitude, x));
  }
}

template <detail::simd::Vector V>
ACTIVA_INLINE V tanh(V x) {
  if constexpr (detail::is_dual<V>) {
    const auto both = detail::tanh_and_slope(x.value);
    return x.chain(both.value, both.slope);
  } else {
    return detail::accurate_tanh(x);
  }
}

template <detail::simd::Vector V>
ACTIVA_INLINE V erf(V x) {
  if constexpr (detail::is_dual<V>) {
    constexpr double vanishes = detail::NormalTail<V, 0>::vanishes;
    const auto root = detail::lifted_bell<0>(at_most(detail::right_half(x.value), vanishes));
    return x.chain(math::erf(x.value), root * detail::erf_slope_at_zero * root);
  } else {
    return detail::error_function(x);
  }
}

template <detail::simd::Vector V>
ACTIVA_INLINE V cos(V x);

template <detail::simd::Vector V>
ACTIVA_INLINE V sin(V x) {
  if constexpr (detail::is_dual<V>) {
    return x.chain(math::sin(x.value), math::cos(x.value));
  } else {
    return detail::wave<detail::Wave::sine>(x);
  }
}

template <detail::simd::Vector V>
ACTIVA_INLINE V cos(V x) {
  if constexpr (detail::is_dual<V>) {
    return x.chain(math::cos(x.value), -math::sin(x.value));
  } else {
    return detail::wave<detail::Wave::cosine>(x);
  }
}

// To the nearest integer, with ties to even. It is exact, and has no slope.
template <detail::simd::Vector V>
ACTIVA_INLINE V round(V x) {
  if constexpr (detail::is_dual<V>) {
    return V::constant(math::round(x.value));
  } else {
    return nearest_integer(x);
  }
}

// min and max keep a NaN from either side. As in PyTorch, a tie shares the gradient evenly.
// Their names are in brackets because windows.h makes macros of them.

template <detail::simd::Vector V>
ACTIVA_INLINE V(max)(const V& a, const V& b) {
  if constexpr (detail::is_dual<V>) {
    V result = select(a == b, (a + b) * 0.5, select(a > b, a, b));
    result.value = (math::max)(a.value, b.value);
    return result.keeping_nan();
  } else {
    return select(is_nan(b), b, at_least(a, b));
  }
}

template <detail::simd::Vector V>
ACTIVA_INLINE V(min)(const V& a, const V& b) {
  if constexpr (detail::is_dual<V>) {
    return -(math::max)(-a, -b);
  } else {
    return select(is_nan(b), b, at_most(a, b));
  }
}

template <class A, class B>
  requires detail::VectorAndNumber<A, B>
ACTIVA_INLINE auto(max)(const A& a, const B& b) {
  using V = std::common_type_t<A, B>;
  return (math::max)(V(a), V(b));
}

template <class A, class B>
  requires detail::VectorAndNumber<A, B>
ACTIVA_INLINE auto(min)(const A& a, const B& b) {
  using V = std::common_type_t<A, B>;
  return (math::min)(V(a), V(b));
}

}  // namespace activa::math

// Argument-dependent look-up finds them here, as every vector has a base class from here.
namespace activa::detail::simd {
using math::clamp, math::cos, math::erf, math::exp, math::expm1, math::log, math::log1p, math::max,
    math::min, math::round, math::sin, math::tanh;
}
