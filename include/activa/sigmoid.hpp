// The logistic function.
#pragma once

#include "custom.hpp"
#include "detail/math/coefficients/sigmoid.hpp"
#include "detail/math/fast.hpp"
#include "detail/math/logistic.hpp"

namespace activa {

// 1 / (1 + e^-x), just as it is written: e^-x overflows only where the result is below the
// smallest normal number.
template <Accuracy Tier = Accuracy::full>
struct Sigmoid : Activation<Sigmoid<Tier>, Tier> {
  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return detail::fast_step<detail::coefficients::FastSigmoid>(x);
    } else {
      return detail::over_sum(detail::Exp<V, detail::Decay>::of(x), 1);
    }
  }

  template <class V>
  ACTIVA_INLINE V coarse_value(V x) const {
    return detail::over_sum(detail::Exp<V, detail::coefficients::FastDecay>::of(x), 1);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return detail::fast_bell<detail::coefficients::FastSigmoidSlope>(x);
    } else {
      return slope_from_tail(left_tail(x));
    }
  }

  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    return detail::logistic_curvature<1>(x);
  }

  template <class V>
  ACTIVA_INLINE detail::ValueAndSlope<V> value_and_slope(V x) const {
    const V s = left_tail(x);
    return {select(x > 0, 1 - s, s), slope_from_tail(s)};
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return y * (1 - y);
  }

 private:
  // sigmoid(-|x|)
  template <class V>
  ACTIVA_INLINE static V left_tail(V x) {
    using Exp = detail::Exp<V, detail::coefficients::RoughGrowth>;
    return detail::over_sum(Exp::within(at_most(abs(x), Exp::overflows)), 1);
  }

  // s (1 - s). Taking s = sigmoid(x) instead would lose the upper tail.
  template <class V>
  ACTIVA_INLINE static V slope_from_tail(V s) {
    return fnma(s, s, s);
  }
};

ACTIVA_CONSTANT Sigmoid<> sigmoid{};

namespace fast {
using Sigmoid = activa::Sigmoid<Accuracy::fast>;
ACTIVA_CONSTANT Sigmoid sigmoid{};
}  // namespace fast

}  // namespace activa
