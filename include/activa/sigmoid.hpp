// The logistic function.
#pragma once

#include "custom.hpp"
#include "detail/math/coefficients/sigmoid.hpp"
#include "detail/math/logistic.hpp"
#include "detail/math/piecewise.hpp"

namespace activa {

// 1 / (1 + e^-x), just as it is written: e^-x overflows only where the result is below the
// smallest normal number.
template <Accuracy Tier = Accuracy::full>
struct Sigmoid : Activation<Sigmoid<Tier>, Tier> {
  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return detail::Table<detail::coefficients::FastSigmoid, V>::clamped(x);
    } else {
      return detail::over_sum(detail::Exp<V, detail::Decay>::of(x), 1);
    }
  }

  // s (1 - s) with s = sigmoid(-|x|). Taking it from sigmoid(x) would lose the upper tail.
  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return detail::even<detail::coefficients::FastSigmoidSlope>(x);
    } else {
      using Exp = detail::Exp<V, detail::coefficients::RoughGrowth>;
      const V s = detail::over_sum(Exp::within(at_most(abs(x), Exp::overflows)), 1);
      return fnma(s, s, s);
    }
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return y * (1 - y);
  }
};

ACTIVA_CONSTANT Sigmoid<> sigmoid{};

namespace fast {
using Sigmoid = activa::Sigmoid<Accuracy::fast>;
ACTIVA_CONSTANT Sigmoid sigmoid{};
}  // namespace fast

}  // namespace activa
