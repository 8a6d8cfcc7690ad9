// Turns an ErrorBound into the error allowed at one input, and measures a result against it.
#pragma once

#include <activa/accuracy.hpp>
#include <activa/half.hpp>
#include <algorithm>
#include <cmath>
#include <limits>
#include <string_view>

using Real = long double;

// The precision and range of the references. WASI computes its long double functions in double.
#if defined(__wasi__)
using ReferenceLimits = std::numeric_limits<double>;
#else
using ReferenceLimits = std::numeric_limits<Real>;
#endif

template <class T>
struct Precision {
  static constexpr int digits = std::numeric_limits<T>::digits;
  static constexpr int lowest_exponent = std::numeric_limits<T>::min_exponent - 1;
};

template <>
struct Precision<activa::float16> {
  static constexpr int digits = 11;
  static constexpr int lowest_exponent = -14;
};

template <>
struct Precision<activa::bfloat16> {
  static constexpr int digits = 8;
  static constexpr int lowest_exponent = -126;
};

template <class T>
Real widen(T x) {
  if constexpr (activa::detail::simd::is_half<T>) {
    return static_cast<Real>(static_cast<float>(x));
  } else {
    return static_cast<Real>(x);
  }
}

template <class T>
T narrow(Real x) {
  if constexpr (activa::detail::simd::is_half<T>) {
    return T(static_cast<float>(x));
  } else {
    return static_cast<T>(x);
  }
}

template <class T>
Real epsilon() {
  return std::ldexp(1.0L, 1 - Precision<T>::digits);
}

template <class T>
Real smallest_normal() {
  return std::ldexp(1.0L, Precision<T>::lowest_exponent);
}

// Errors are measured with infinity standing just past the largest finite number.
template <class T>
Real saturate(Real x) {
  const Real ceiling = std::min(std::ldexp(1.0L, 2 - Precision<T>::lowest_exponent),
                                std::numeric_limits<Real>::max());
  return std::clamp(x, -ceiling, ceiling);
}

template <class T>
Real ulp(Real x) {
  const int exponent = std::max(std::ilogb(saturate<T>(x)), Precision<T>::lowest_exponent);
  return std::ldexp(1.0L, exponent + 1 - Precision<T>::digits);
}

template <class T>
Real allowance(const activa::ErrorBound& bound, Real x, Real truth) {
  const Real distance =
      std::min(std::abs(x - widen(bound.crossing)), std::abs(x - widen(bound.other_crossing)));
  const bool near_zero = bound.crosses_zero && distance <= 0.5L;
  return std::max({widen(bound.ulps) * ulp<T>(truth), widen(bound.absolute),
                   widen(bound.scaled) * std::max(1.0L, std::abs(saturate<T>(truth))),
                   near_zero ? epsilon<T>() : 0.0L});
}

// The error of a long double reference, which shows where that is little wider than T.
template <class T>
Real reference_noise(Real magnification, Real truth) {
  return 4 * widen(ReferenceLimits::epsilon()) / epsilon<T>() *
         (1 + std::min(magnification, 1e4L)) * ulp<T>(truth);
}

// With only the range of double, a reference overflows and underflows as soon as T does.
template <class T>
bool reference_reaches(Real x) {
  constexpr bool wider = ReferenceLimits::max_exponent > std::numeric_limits<T>::max_exponent;
  return wider || x == 0 || (std::abs(x) > 1e-20L && std::abs(x) < 18);
}

// Infinite for a NaN on one side only. A zero is exact where the truth is subnormal.
template <class T>
Real error_of(T result, Real truth) {
  const Real y = widen(result);
  if (std::isnan(y) || std::isnan(truth)) return std::isnan(y) && std::isnan(truth) ? 0 : HUGE_VALL;
  if (y == 0 && std::abs(truth) < smallest_normal<T>()) return 0;
  return std::abs(saturate<T>(y) - saturate<T>(truth));
}

struct Range {
  double low = -HUGE_VAL;
  double high = HUGE_VAL;
};

// What a function's values must stay within, exactly.
inline Range range_of(std::string_view name) {
  if (name == "sigmoid" || name == "hard_sigmoid") return {0, 1};
  if (name == "tanh" || name == "softsign" || name == "erf" || name == "sin" || name == "cos")
    return {-1, 1};
  if (name == "softplus" || name == "squareplus" || name == "exp") return {0, HUGE_VAL};
  if (name == "log_sigmoid") return {-HUGE_VAL, 0};
  if (name == "elu" || name == "celu") return {-1, HUGE_VAL};
  return {};
}
