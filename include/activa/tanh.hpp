// The hyperbolic tangent, and the soft cap made from it.
#pragma once

#include "core/activation.hpp"
#include "math/tanh.hpp"

namespace activa {

template <Accuracy Tier = Accuracy::full>
struct Tanh : Activation<Tanh<Tier>, Tier> {
  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return math::odd<coefficients::FastTanhMagnitude>(x);
    } else {
      return math::tanh(x);
    }
  }

  // 4 e / (1 + e)^2 with e = e^(-2 |x|). Taking 1 - y^2 instead would lose both tails.
  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return math::even<coefficients::FastTanhSlope>(x);
    } else {
      const V four_e = math::Exp<V, coefficients::RoughDecay, 2>::of_magnitude(abs(x + x)).value();
      const V sum = fma(four_e, 0.25, 1);
      return four_e / (sum * sum);
    }
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return (1 - y) * (1 + y);
  }
};

// c tanh(x / c), which follows x near zero and levels off at -c and c.
template <Accuracy Tier = Accuracy::full>
struct SoftCap : Activation<SoftCap<Tier>, Tier> {
  static constexpr ErrorBound value_error{6, 0, detail::value_error<Tier>.scaled};

  Parameter cap;

  ACTIVA_INLINE constexpr explicit SoftCap(double c) : cap(Parameter::positive("c", c)) {}

  // The fast tanh has an absolute error, which c would magnify, so both tiers use the full one.
  template <class V>
  ACTIVA_INLINE V value(V x) const {
    const V z = x / cap;
    return select(math::is_negligible(z), x, math::tanh(z) * cap);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return Tanh<Tier>{}.slope(x / cap);
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return Tanh<Tier>{}.slope_from_output(y / cap);
  }
};

ACTIVA_CONSTANT Tanh<> tanh{};

namespace fast {
using Tanh = activa::Tanh<Accuracy::fast>;
using SoftCap = activa::SoftCap<Accuracy::fast>;
ACTIVA_CONSTANT Tanh tanh{};
}  // namespace fast

}  // namespace activa
