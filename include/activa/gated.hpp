// Gated forms: y = f(gate) * g(up), in one pass.
#pragma once

#include "gelu.hpp"
#include "relu.hpp"
#include "sigmoid.hpp"
#include "swish.hpp"

namespace activa {

struct Identity : Activation<Identity> {
  static constexpr ErrorBound value_error = detail::correctly_rounded;

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return x;
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return detail::keep_nan(x, V(1));
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return slope(y);
  }
};

namespace detail {

template <class F, class G>
struct GatedStep {
  ACTIVA_HOST static constexpr bool takes_biases(std::size_t count) { return count == 2; }

  F f;
  G g;
};

template <class F, class G>
struct GatedForward : GatedStep<F, G> {
  template <class Simpler>
  [[nodiscard]] ACTIVA_HOST GatedForward<Simpler, G> with(Simpler simpler) const {
    return {{simpler, this->g}};
  }

  template <class At, class Gate, class Up, class Y>
  ACTIVA_LOOP void operator()(At at, Gate gate, Up up, Y y) const {
    at.store(y, formula<Part::value>(this->f, at.load(gate)) *
                    formula<Part::value>(this->g, at.load(up)));
  }
};

template <class F, class G, bool Accumulating>
struct GatedBackward : GatedStep<F, G> {
  template <class Simpler>
  [[nodiscard]] ACTIVA_HOST GatedBackward<Simpler, G, Accumulating> with(Simpler simpler) const {
    return {{simpler, this->g}};
  }

  template <class At, class Gate, class Up, class Dy, class Dgate, class Dup>
  ACTIVA_LOOP void operator()(At at, Gate gate, Up up, Dy dy, Dgate dgate, Dup dup) const {
    const auto [f_value, f_slope] = value_and_slope(this->f, at.load(gate));
    const auto [g_value, g_slope] = value_and_slope(this->g, at.load(up));
    const auto gradient = at.load(dy);
    // The gradient of the input of one factor, which passes through the value of the other.
    const auto store_gradient = [&](auto output, const auto& own, auto slope, const auto& other,
                                    auto value) ACTIVA_LOOP {
      const auto through_other = stopped_if_flat(other, gradient, value) * value;
      store_product(at, output, stopped_if_flat(own, through_other, slope), slope, Accumulating);
    };
    store_gradient(dgate, this->f, f_slope, this->g, g_value);
    store_gradient(dup, this->g, g_slope, this->f, f_value);
  }
};

}  // namespace detail

template <class F, class G = Identity>
struct Gated {
  F f;
  G g;

  // On two numbers, or on the vectors of another formula.
  template <class T>
  [[nodiscard]] ACTIVA_INLINE auto operator()(const T& gate, const T& up) const {
    return detail::from_vector<T>(f.value(detail::to_vector(gate)) *
                                  g.value(detail::to_vector(up)));
  }

  template <class Gate, class Up, class Y, class... Options>
  ACTIVA_HOST void operator()(const Gate& gate, const Up& up, Y&& y,
                              const Options&... options) const {
    detail::map(detail::GatedForward<F, G>{{f, g}}, detail::gather(options...),
                detail::input("gate", gate), detail::input("up", up), detail::output("y", y));
  }

  // dgate = dy f'(gate) g(up), and dup = dy f(gate) g'(up).
  template <class Gate, class Up, class Dy, class Dgate, class Dup = detail::Missing,
            class... Options>
  ACTIVA_HOST void backward(const Gate& gate, const Up& up, const Dy& dy, Dgate&& dgate,
                            Dup&& dup = {}, const Options&... options) const {
    detail::map<detail::option::accumulate>(
        detail::GatedBackward<F, G, detail::accumulates<Options...>>{{f, g}},
        detail::gather(options...), detail::input("gate", gate), detail::input("up", up),
        detail::input("dy", dy), detail::output("dgate", dgate), detail::output("dup", dup));
  }
};

template <class F, class G = Identity>
ACTIVA_INLINE constexpr Gated<F, G> gated(F f, G g = {}) {
  return {f, g};
}

ACTIVA_CONSTANT Identity identity{};
ACTIVA_CONSTANT Gated<Sigmoid<>> glu{};
ACTIVA_CONSTANT Gated<Relu<>> reglu{};
ACTIVA_CONSTANT Gated<Gelu<>> geglu{};
ACTIVA_CONSTANT Gated<Swish<>> swiglu = gated(Swish<>{});

namespace fast {
using activa::gated;
using activa::Identity;
using activa::identity;
ACTIVA_CONSTANT Gated<Sigmoid> glu{};
ACTIVA_CONSTANT Gated<Relu> reglu{};
ACTIVA_CONSTANT Gated<Gelu> geglu{};
ACTIVA_CONSTANT Gated<Swish> swiglu = gated(Swish{});
}  // namespace fast

}  // namespace activa
