// Your own formula, with any number of inputs and outputs, in one pass over the buffers:
//
//   const auto gate = activa::fuse<2>([](auto a, auto b) { return a * activa::tanh(b); });
//   gate(a, b, y);
//   gate.backward(a, b, dy, da, db);
#pragma once

#include <array>

#include "custom.hpp"
#include "detail/call/fused.hpp"
#include "detail/call/fused_backward.hpp"

namespace activa {

// What a formula with several outputs returns.
template <class... V>
ACTIVA_HOST_INLINE auto results(const V&... each) {
  return std::array<std::common_type_t<V...>, sizeof...(V)>{each...};
}

template <std::size_t Inputs, class Formula>
struct Fused {
  static_assert(Inputs > 0, "activa: a formula needs an input");

  Formula formula;

  // Takes the inputs, the outputs, a count if they are pointers, and any of bias, accumulate and
  // threads. The biases go with the first inputs. Given numbers alone, or the vectors of another
  // formula, it returns the result, or an array of them.
  template <class... Arguments>
  ACTIVA_HOST_INLINE auto operator()(Arguments&&... arguments) const {
    if constexpr (sizeof...(Arguments) == Inputs) {
      using T = std::common_type_t<std::decay_t<Arguments>...>;
      using Element = decltype(detail::to_vector(std::declval<T>()))::Element;
      if constexpr (detail::check_fused_formula<Element, Formula>(
                        std::make_index_sequence<Inputs>())) {
        return detail::from_vectors<T>(detail::apply(formula, detail::to_vector<T>(arguments)...));
      } else {
        return T{};
      }
    } else {
      detail::call_fused<Inputs>(formula,
                                 detail::Pack<detail::Forwarded<Arguments>...>{{{arguments}}...});
    }
  }

  // Takes the inputs, a gradient for each output, and then a gradient for each input, or
  // std::ignore. That of a broadcast input is summed to its shape. The options are as above.
  template <class... Arguments>
  ACTIVA_HOST_INLINE void backward(Arguments&&... arguments) const {
    detail::call_fused_backward<Inputs>(
        formula, detail::Pack<detail::Forwarded<Arguments>...>{{{arguments}}...});
  }
};

template <std::size_t Inputs, class Formula>
ACTIVA_HOST_INLINE constexpr Fused<Inputs, Formula> fuse(Formula formula) {
  return {std::move(formula)};
}

namespace fast {
using activa::fuse;
using activa::results;
}  // namespace fast

}  // namespace activa
