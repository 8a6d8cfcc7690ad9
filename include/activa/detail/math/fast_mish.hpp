// The fast tier's mish and its slope: a table where floats have them, and otherwise a ratio.
#pragma once

#include "coefficients/mish.hpp"
#include "exp.hpp"
#include "piecewise.hpp"

namespace activa::detail {

// tanh(softplus(x)) = e (e + 2) / (e (e + 2) + 2), with e = e^x.
template <class V>
struct MishRatio {
  using Exponential = Exp<V, FastGrowth>;

  V from_left;  // x, but no lower than where e has vanished
  V held;       // and no higher than 20, where the ratio is 1 and its denominator squared is finite
  V e;
  V numerator;
  V denominator;

  ACTIVA_INLINE explicit MishRatio(V x)
      : from_left(at_least(x, Exponential::vanishes)),
        held(at_most(from_left, 20)),
        e(Exponential::within(held).value()),
        numerator(e * (e + 2)),
        denominator(numerator + 2) {}
};

template <class V>
ACTIVA_INLINE V fast_mish(V x) {
  if constexpr (has_wide_floats<V>) {
    using Gate = Table<coefficients::FastMishGate, V>;
    const V held = at_least(x, Gate::low);
    return held * Gate::within(at_most(held, Gate::high));
  } else {
    const MishRatio<V> gate(x);
    return gate.from_left * (gate.numerator / gate.denominator);
  }
}

template <class V>
ACTIVA_INLINE V fast_mish_slope(V x) {
  if constexpr (has_wide_floats<V>) {
    return Table<coefficients::FastMishSlope, V>::clamped(x);
  } else {
    // The gate's own slope is 4 e (e + 1) / denominator^2.
    const MishRatio<V> gate(x);
    const V bend = gate.held * fma(gate.e, gate.e, gate.e);
    return fma(bend, 4, gate.numerator * gate.denominator) / (gate.denominator * gate.denominator);
  }
}

}  // namespace activa::detail
