// How a loop calls a functor's formulas, and the optional ones that a functor may add.
#pragma once

#include "../math/derivatives.hpp"

namespace activa::detail {

// The first three are the derivatives of order 0, 1 and 2.
enum class Part { value, slope, curvature, slope_from_output };

template <Part P, class F, simd::Vector V>
ACTIVA_CALLS_FORMULA ACTIVA_INLINE V part_of(const F& f, const V& x) {
  if constexpr (P == Part::slope_from_output) {
    return f.slope_from_output(x);
  } else {
    return nth_derivative<static_cast<int>(P)>(f, x);
  }
}

// The same in a loop. The usual parts go directly, as GCC copies a formula into each layer.
template <Part P, class F, simd::Vector V>
ACTIVA_CALLS_FORMULA ACTIVA_LOOP inline V formula(const F& f, V x) {
  if constexpr (P == Part::value) {
    return f.value(x);
  } else if constexpr (P == Part::slope && WritesDerivative<F, 1>) {
    return f.slope(x);
  } else {
    return part_of<P>(f, x);
  }
}

// A coarse value saves work by being right to only 2.4e-4, relatively. With its rounding, a 16-bit
// result is then still within 1 ULP.
template <class F>
concept HasCoarseValue = requires(const F& f, simd::Scalar<float> x) { f.coarse_value(x); };

// The fast tier's value is shorter still, and its bound allows that.
template <HasCoarseValue F, simd::Vector V>
ACTIVA_LOOP inline V coarse_formula(const F& f, V x) {
  if constexpr (F::accuracy == Accuracy::fast) {
    return f.value(x);
  } else {
    return f.coarse_value(x);
  }
}

template <class F, simd::Vector V>
ACTIVA_LOOP inline ValueAndSlope<V> value_and_slope(const F& f, V x) {
  if constexpr (SharesValueAndSlope<F, V>) {
    return f.value_and_slope(x);
  } else {
    return {formula<Part::value>(f, x), formula<Part::slope>(f, x)};
  }
}

// A functor whose formula is much shorter with its default parameters says when it has them. A call
// then runs AtDefaults<F>, in which the compiler sees them. For a constant functor, such as
// activa::swish, the optimiser drops the other loop.
template <class F>
concept SimplerAtDefaults = requires(const F& f) { f.has_defaults(); };

template <class F>
struct AtDefaults {
  static constexpr Accuracy accuracy = F::accuracy;
  static constexpr ErrorBound value_error = F::value_error;
  static constexpr bool has_flat_part = F::has_flat_part;

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return F{}.value(x);
  }

  template <class V>
  ACTIVA_INLINE V coarse_value(V x) const
    requires HasCoarseValue<F>
  {
    return F{}.coarse_value(x);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return F{}.slope(x);
  }

  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    return nth_derivative<2>(F{}, x);
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return F{}.slope_from_output(y);
  }
};

template <class F, simd::Vector V>
ACTIVA_LOOP inline ValueAndSlope<V> value_and_slope(AtDefaults<F> /*f*/, V x) {
  return value_and_slope(F{}, x);
}

}  // namespace activa::detail
