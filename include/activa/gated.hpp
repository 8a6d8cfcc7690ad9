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
    return math::keep_nan(x, V(1));
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return slope(y);
  }
};

namespace detail {

template <class F, class G, class V>
static ACTIVA_CALLS_FORMULA V gated_product(const F& f, const G& g, V gate, V up) {
  return evaluate<Part::value>(f, gate) * evaluate<Part::value>(g, up);
}

template <class F, class G>
struct GatedForward {
  static constexpr int activations = 2;
  F f;
  G g;

  template <class At, class Gate, class Up, class Y>
  ACTIVA_LOOP void operator()(At at, Gate gate, Up up, Y y) const {
    at.store(y, gated_product(f, g, at.load(gate), at.load(up)));
  }
};

template <class F, class G, bool Accumulating>
struct GatedBackward {
  static constexpr int activations = 2;
  F f;
  G g;

  template <class At, class Gate, class Up, class Dy, class Dgate, class Dup>
  ACTIVA_LOOP void operator()(At at, Gate gate, Up up, Dy dy, Dgate dgate, Dup dup) const {
    const auto a = at.load(gate);
    const auto b = at.load(up);
    const auto gradient = at.load(dy);
    deliver<Accumulating>(at, dgate, gradient * evaluate<Part::value>(g, b),
                          evaluate<Part::slope>(f, a));
    deliver<Accumulating>(at, dup, gradient * evaluate<Part::slope>(g, b),
                          evaluate<Part::value>(f, a));
  }
};

}  // namespace detail

template <class F, class G = Identity>
struct Gated {
  F f;
  G g;

  template <class T>
  [[nodiscard]] ACTIVA_INLINE T operator()(T gate, T up) const {
    return detail::store_scalar<T>(
        detail::gated_product(f, g, detail::load_scalar(gate), detail::load_scalar(up)));
  }

  template <class Gate, class Up, class Y, class... Options>
  ACTIVA_HOST void operator()(const Gate& gate, const Up& up, Y&& y,
                              const Options&... options) const {
    detail::map(detail::GatedForward<F, G>{f, g}, detail::forward_map_options(options...),
                detail::input("gate", gate), detail::input("up", up), detail::output("y", y));
  }

  // dgate = dy f'(gate) g(up), and dup = dy f(gate) g'(up).
  template <class Gate, class Up, class Dy, class Dgate, class Dup, class... Options>
  ACTIVA_HOST void backward(const Gate& gate, const Up& up, const Dy& dy, Dgate&& dgate, Dup&& dup,
                            const Options&... options) const {
    detail::map(detail::GatedBackward<F, G, detail::accumulates<Options...>>{f, g},
                detail::backward_map_options(options...), detail::input("gate", gate),
                detail::input("up", up), detail::input("dy", dy), detail::output("dgate", dgate),
                detail::output("dup", dup));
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
