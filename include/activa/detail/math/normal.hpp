// The standard normal distribution, accurate in its tails.
#pragma once

#include "coefficients/gelu.hpp"
#include "exp.hpp"

namespace activa::detail {

constexpr double normal_peak = 0.39894228040143267794;  // 1 / sqrt(2 pi)

// Newton's method, for constants.
consteval double constant_root(double square) {
  double root = square;
  for (int i = 0; i < 20; ++i) root = (root + square / root) / 2;
  return root;
}

// For x from 0 to `vanishes`: phi(x) = normal_peak bell(x), and Phi(-x) = bell(x) / divisor(x).
template <class V, int Lift>
struct NormalTail {
  using Bell = Exp<V, coefficients::Gaussian, Lift>;

  static constexpr double vanishes = constant_root(static_cast<double>(Bell::vanishes));

  // 2^Lift e^(-x^2 / 2)
  ACTIVA_INLINE static Bell bell(V x) { return Bell::of_square(x); }

  // It runs from 2 towards x sqrt(2 pi). What is fitted is a fifth of it at most, so that its
  // rounding errors matter little.
  template <class Correction = coefficients::MillsCorrection>
  ACTIVA_INLINE static V divisor(V x) {
    constexpr auto root = static_cast<ElementOf<V>>(2.5066282746310005024);
    const V correction = rational<Correction>(x);
    if constexpr (V::has_fma) {
      return fma(x, root, fnma(x, correction, 2));
    } else {
      return (x + x) + fma(x, (root - 2) - correction, 2);  // the large product is exact
    }
  }
};

}  // namespace activa::detail
