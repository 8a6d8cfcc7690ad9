// The hyperbolic tangent, and the soft cap made from it.
#pragma once

#include "custom.hpp"
#include "detail/math/fast.hpp"
#include "detail/math/logistic.hpp"
#include "detail/math/tanh.hpp"

namespace activa {

template <Accuracy Tier = Accuracy::full>
struct Tanh : Activation<Tanh<Tier>, Tier> {
  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return detail::fast_odd<detail::coefficients::FastTanh>(x);
    } else {
      return detail::accurate_tanh(x);
    }
  }

  // The fast tier's ratio is within 2.3e-4 of tanh x, relatively. Its table is not, near zero.
  template <class V>
  ACTIVA_INLINE V coarse_value(V x) const {
    using namespace detail::coefficients;
    return detail::fast_odd<std::conditional_t<detail::has_wide_floats<V>, CoarseTanh, FastTanh>>(
        x);
  }

  // 4 s (1 - s) with s = sigmoid(-2 |x|). Taking 1 - y^2 instead would lose both tails.
  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return detail::fast_bell<detail::coefficients::FastTanhSlope>(x);
    } else {
      using Quarter = detail::Exp<V, detail::coefficients::RoughDoubleGrowth, -2>;
      const V four_s = detail::over_sum(Quarter::within(at_most(abs(x), Quarter::overflows)), 0.25);
      return four_s * fnma(four_s, 0.25, 1);
    }
  }

  // tanh x = 2 sigmoid(2 x) - 1
  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    return detail::logistic_curvature<2>(x + x);
  }

  template <class V>
  ACTIVA_INLINE detail::ValueAndSlope<V> value_and_slope(V x) const {
    return detail::tanh_and_slope(x);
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

  // The fast tanh has an absolute error, which c would magnify. The coarse one's is relative.
  template <class V>
  ACTIVA_INLINE V value(V x) const {
    const V z = x / cap;
    if constexpr (is_fast<Tier, V>) {
      return select(detail::is_negligible(z), x, Tanh<>{}.coarse_value(z) * cap);
    } else {
      return select(detail::is_negligible(z), x, detail::accurate_tanh(z) * cap);
    }
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return Tanh<Tier>{}.slope(x / cap);
  }

  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    const V z = x / cap * 2;
    const V root = detail::root_of_logistic_slope(z);
    return root / cap * (root * detail::centred_logistic(z) * -8);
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
