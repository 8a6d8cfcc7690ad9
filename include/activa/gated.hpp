// Gated forms: y = f(gate) * g(up), in one pass.
#pragma once

#include "detail/loops/gated_steps.hpp"
#include "gelu.hpp"
#include "relu.hpp"
#include "sigmoid.hpp"
#include "swish.hpp"

namespace activa {

struct Identity : Activation<Identity> {
  static constexpr ErrorBound value_error = detail::correctly_rounded;
  static constexpr bool has_unit_slope = true;
  static constexpr bool is_piecewise_linear = true;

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

template <class F, class G = Identity>
struct Gated {
  F f;
  G g;

  // On two numbers, or on the vectors of another formula.
  template <detail::ScalarArgument T>
  [[nodiscard]] ACTIVA_INLINE std::decay_t<const T> operator()(const T& gate, const T& up) const {
    return detail::from_vector<T>(detail::nth_derivative<0>(f, detail::to_vector(gate)) *
                                  detail::nth_derivative<0>(g, detail::to_vector(up)));
  }

  template <class A, class B>
    requires detail::VectorAndNumber<A, B>
  [[nodiscard]] ACTIVA_INLINE auto operator()(const A& gate, const B& up) const {
    using V = std::common_type_t<A, B>;
    return (*this)(V(gate), V(up));
  }

  template <class Gate, class Up, class Y, class... Options>
  ACTIVA_HOST_INLINE void operator()(const Gate& gate, const Up& up, Y&& y,
                                     const Options&... options) const {
    detail::map(detail::GatedForward<F, G>{{f, g}}, detail::gather(options...),
                detail::input_or_number("gate", gate), detail::input_or_number("up", up),
                detail::output<Y>("y", y));
  }

  // dgate = dy f'(gate) g(up), and dup = dy f(gate) g'(up).
  template <class Gate, class Up, class Dy, class Dgate, class Dup = detail::Missing,
            class... Options>
  ACTIVA_HOST_INLINE void backward(const Gate& gate, const Up& up, const Dy& dy, Dgate&& dgate,
                                   Dup&& dup = {}, const Options&... options) const {
    detail::map<detail::option::accumulate>(
        detail::GatedBackward<F, G, detail::accumulates<Options...>>{{f, g}},
        detail::gather(options...), detail::input_or_number("gate", gate),
        detail::input_or_number("up", up), detail::input_or_number("dy", dy),
        detail::output<Dgate>("dgate", dgate), detail::output<Dup>("dup", dup));
  }
};

template <class F, class G = Identity>
ACTIVA_INLINE constexpr Gated<F, G> gated(F f, G g = {}) {
  return {std::move(f), std::move(g)};
}

ACTIVA_CONSTANT Identity identity{};
ACTIVA_CONSTANT Gated<Sigmoid<>> glu{};
ACTIVA_CONSTANT Gated<Relu<>> reglu{};
ACTIVA_CONSTANT Gated<Gelu<>> geglu{};
ACTIVA_CONSTANT Gated<GeluTanh<>> geglu_tanh{};
ACTIVA_CONSTANT Gated<Swish<>> swiglu = gated(Swish<>{});

namespace fast {
using activa::gated;
using activa::Identity;
using activa::identity;
ACTIVA_CONSTANT Gated<Sigmoid> glu{};
ACTIVA_CONSTANT Gated<Relu> reglu{};
ACTIVA_CONSTANT Gated<Gelu> geglu{};
ACTIVA_CONSTANT Gated<GeluTanh> geglu_tanh{};
ACTIVA_CONSTANT Gated<Swish> swiglu = gated(Swish{});
}  // namespace fast

}  // namespace activa
