// A functor's derivatives: the ones that it has written, and the others from those.
#pragma once

#include "../../accuracy.hpp"
#include "arithmetic.hpp"

namespace activa::detail {

using OneLane = simd::Scalar<float>;

template <class F, int Order>
concept WritesDerivative = (Order == 0 && requires(const F& f, OneLane x) { f.value(x); }) ||
                           (Order == 1 && requires(const F& f, OneLane x) { f.slope(x); }) ||
                           (Order == 2 && requires(const F& f, OneLane x) { f.curvature(x); });

// A functor has value_and_slope(x) if the two can share work in the default tier.
template <class F, class V>
concept SharesValueAndSlope = requires(const F& f, V x) {
  requires !is_fast<F::accuracy, V> && !is_dual<V>;
  f.value_and_slope(x);
};

template <int Order, class F, simd::Vector V>
ACTIVA_CALLS_FORMULA ACTIVA_INLINE V written_derivative(const F& f, const V& x) {
  if constexpr (Order == 0) {
    return f.value(x);
  } else if constexpr (Order == 1) {
    return f.slope(x);
  } else {
    return f.curvature(x);
  }
}

// The value is derivative 0. A Dual goes through a formula only where the next one is not written,
// since a formula that is accurate need not have an accurate derivative.
template <int Order, class F, simd::Vector V>
ACTIVA_INLINE V nth_derivative(const F& f, const V& x) {
  if constexpr (is_dual<V> && WritesDerivative<F, Order + 1>) {
    if constexpr (Order == 0 && SharesValueAndSlope<F, decltype(x.value)>) {
      const auto both = f.value_and_slope(x.value);
      return x.chain(both.value, both.slope, F::has_flat_part);
    } else {
      return x.chain(nth_derivative<Order>(f, x.value), nth_derivative<Order + 1>(f, x.value),
                     F::has_flat_part);
    }
  } else if constexpr (WritesDerivative<F, Order>) {
    return written_derivative<Order>(f, x);
  } else if constexpr (Order > 1 && requires { requires F::is_piecewise_linear; }) {
    return keep_nan(x, V(0));
  } else {
    return keep_nan(x, nth_derivative<Order - 1>(f, Dual<V, 1>::input(x, 0)).tangents[0].value);
  }
}

}  // namespace activa::detail
