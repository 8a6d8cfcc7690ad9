// The standard normal distribution, accurate in its tails.
#pragma once

#include "coefficients/gelu.hpp"
#include "exp.hpp"
#include "piecewise.hpp"

namespace activa::math {

constexpr double normal_peak = 0.39894228040143267794;  // 1 / sqrt(2 pi)

// 2^Lift e^(-x^2 / 2), for x up to 100. Rounding the square would cost x^2 / 2 ULP.
template <int Lift, class V>
ACTIVA_INLINE V gaussian(V x) {
  return Exp<V, coefficients::Gaussian, Lift>::of_moderate(exact_product(x, x)).value();
}

// Phi(-|z|) = ratio * lifted / 2^Lift, and phi(z) = normal_peak * lifted / 2^Lift.
template <class V, int Lift>
struct NormalTail {
  using Ratio = Table<coefficients::NormalTail, V>;

  V magnitude;  // |z|, capped where both have vanished
  V ratio;
  V lifted;

  ACTIVA_INLINE explicit NormalTail(V z)
      : magnitude(at_most(abs(z), Ratio::high)),
        ratio(Ratio::within(magnitude)),
        lifted(gaussian<Lift>(magnitude)) {}
};

}  // namespace activa::math
