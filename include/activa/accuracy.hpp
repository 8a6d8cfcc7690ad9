// The two tiers, and the error that a functor promises.
#pragma once

#include <type_traits>

#include "detail/simd/attributes.hpp"

namespace activa {

enum class Accuracy { full, fast };

// A result is within bounds if any one of these allowances covers it.
struct ErrorBound {
  double ulps = 0;
  double absolute = 0;
  double scaled = 0;          // times max(1, |the true value|)
  bool crosses_zero = false;  // one epsilon, within 0.5 of either crossing
  double crossing = 0;
  double other_crossing = 0;

  [[nodiscard]] ACTIVA_INLINE constexpr ErrorBound crossing_at(double x, double other) const {
    return {ulps, absolute, scaled, true, x, other};
  }
  [[nodiscard]] ACTIVA_INLINE constexpr ErrorBound crossing_at(double x) const {
    return crossing_at(x, x);
  }
};

namespace detail {

template <Accuracy Tier>
constexpr ErrorBound value_error{4, 0, Tier == Accuracy::fast ? 2.5e-4 : 0};

template <Accuracy Tier>
constexpr ErrorBound derivative_error{8, Tier == Accuracy::fast ? 1e-3 : 0};

constexpr ErrorBound second_derivative_error{16};

constexpr ErrorBound correctly_rounded{0.5};

}  // namespace detail

// For double, the fast tier is the full one.
template <Accuracy Tier, class V>
constexpr bool is_fast = Tier == Accuracy::fast && std::is_same_v<typename V::Element, float>;

}  // namespace activa
