// The steps of y = f(gate) g(up).
#pragma once

#include "steps.hpp"

namespace activa::detail {

template <class F, class G>
struct GatedStep {
  ACTIVA_HOST_INLINE static constexpr bool takes_biases(std::size_t count) { return count == 2; }

  Kept<F> f;
  Kept<G> g;
};

template <class F, class G>
struct GatedForward : GatedStep<F, G> {
  static constexpr bool needs_slope = false;

  template <class Simpler>
  [[nodiscard]] ACTIVA_HOST_INLINE GatedForward<Simpler, G> with(const Simpler& simpler) const {
    return {{simpler, this->g}};
  }

  template <class At, class Gate, class Up, class Y>
  ACTIVA_LOOP void operator()(At at, Gate gate, Up up, Y y) const {
    at.store(y, formula<Part::value>(this->f, at.load_argument(gate)) *
                    formula<Part::value>(this->g, at.load_argument(up)));
  }
};

template <class V>
struct Factors {
  V first;
  V second;
};

// Two factors of dy value slope, given the `product` of the first two. Where that has overflowed,
// a small slope may still bring the whole back into range, so it goes with the value instead.
// A functor whose slope is only ever 0 or 1 says so, and is spared the test.
template <class F, class V>
ACTIVA_LOOP inline Factors<V> without_overflow(const F& /*f*/, V product, V dy, V value, V slope) {
  if constexpr (requires { requires F::has_unit_slope; }) return {product, slope};
  constexpr auto largest = FormatOf<V>::largest;
  if (ACTIVA_LIKELY(!any(abs(product) > largest))) return {product, slope};
  const auto regroups = (abs(product) > largest) & (abs(dy) <= largest) & (abs(value) <= largest);
  return {select(regroups, dy, product), select(regroups, value, 1) * slope};
}

template <class F, class G, bool Accumulating>
struct GatedBackward : GatedStep<F, G> {
  static constexpr bool needs_slope = true;

  template <class Simpler>
  [[nodiscard]] ACTIVA_HOST_INLINE GatedBackward<Simpler, G, Accumulating> with(
      const Simpler& simpler) const {
    return {{simpler, this->g}};
  }

  template <class At, class Gate, class Up, class Dy, class Dgate, class Dup>
  ACTIVA_LOOP void operator()(At at, Gate gate, Up up, Dy dy, Dgate dgate, Dup dup) const {
    const auto [f_value, f_slope] = value_and_slope(this->f, at.load_argument(gate));
    const auto [g_value, g_slope] = value_and_slope(this->g, at.load_argument(up));
    const auto gradient = at.load(dy);
    // The gradient of the input of one factor, which passes through the value of the other.
    const auto store_gradient = [&](auto output, const auto& own, auto slope, const auto& other,
                                    auto value) ACTIVA_LOOP {
      const auto through_other = stopped_if_flat(other, gradient, value) * value;
      const auto [a, b] = without_overflow(own, through_other, gradient, value, slope);
      store_product(at, output, stopped_if_flat(own, a, slope), b, Accumulating);
    };
    store_gradient(dgate, this->f, f_slope, this->g, g_value);
    store_gradient(dup, this->g, g_slope, this->f, f_value);
  }
};

}  // namespace activa::detail
