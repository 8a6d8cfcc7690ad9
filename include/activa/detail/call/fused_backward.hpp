// The backward pass of a fused formula, which runs the formula on dual numbers.
#pragma once

#include <tuple>

#include "../simd/dual.hpp"
#include "fused.hpp"

namespace activa::detail {

// Its operands are the inputs, a gradient for each output, and the gradients of the Wanted inputs.
template <class Formula, class Inputs, class Outputs, class Wanted, bool Accumulating>
struct FusedBackwardStep;

template <class Formula, std::size_t... In, std::size_t... Out, std::size_t... Wanted,
          bool Accumulating>
struct FusedBackwardStep<Formula, std::index_sequence<In...>, std::index_sequence<Out...>,
                         std::index_sequence<Wanted...>, Accumulating> {
  ACTIVA_HOST_INLINE static constexpr bool takes_biases(std::size_t count) {
    return count > 0 && count <= sizeof...(In);
  }

  Kept<Formula> f;

  // Everything is loaded before any gradient is stored, so a gradient may take an input's place.
  template <class At, class... Operands>
  ACTIVA_CALLS_FORMULA ACTIVA_LOOP void operator()(At at, Operands... each) const {
    using V = At::Vector;
    using D = Dual<V, sizeof...(Wanted)>;
    const Pack<Operands...> operands{{each}...};
    const auto returned = f(D::input(at.load_argument(nth<In>(operands)), slot<In>)...);
    const auto& results = as_array<D>(returned);
    const std::array<V, sizeof...(Out)> dy{at.load(nth<sizeof...(In) + Out>(operands))...};
    (store<slot<Wanted>>(at, nth<sizeof...(In) + sizeof...(Out) + slot<Wanted>>(operands), results,
                         dy),
     ...);
  }

 private:
  // An input's place among the Wanted ones, or else their number.
  template <std::size_t Input>
  static constexpr std::size_t slot =
      ((Wanted == Input) || ...) ? (std::size_t{Wanted < Input} + ...) : sizeof...(Wanted);

  template <std::size_t Slot, class At, class Output, class Results, class Gradients>
  ACTIVA_LOOP static void store(At at, Output output, const Results& results, const Gradients& dy) {
    const auto gradient = (... + std::get<Out>(results).tangents[Slot].times(std::get<Out>(dy)));
    store_or_add<Accumulating>(at, output, gradient.value);
  }
};

template <class T>
concept Ignored =
    std::is_same_v<std::remove_cvref_t<T>, std::remove_cvref_t<decltype(std::ignore)>>;

// The inputs whose gradient, among the arguments from `First`, is not std::ignore.
template <class Arguments, std::size_t First, std::size_t Inputs, std::size_t Next = 0,
          std::size_t... Found>
consteval auto wanted_inputs() {
  if constexpr (Next == Inputs) {
    return std::index_sequence<Found...>();
  } else if constexpr (Ignored<decltype(nth<First + Next>(std::declval<Arguments>()).value)>) {
    return wanted_inputs<Arguments, First, Inputs, Next + 1, Found...>();
  } else {
    return wanted_inputs<Arguments, First, Inputs, Next + 1, Found..., Next>();
  }
}

template <std::size_t Input, class Source, class Given>
ACTIVA_HOST_INLINE auto input_gradient(Forwarded<Given> argument) {
  return as_gradient<Source>(detail::output_or_number<Given>(
                                 numbered_name<"gradient of input ", Input>.text, argument.value),
                             Input);
}

template <class Formula, class Arguments, std::size_t... In, std::size_t... Out,
          std::size_t... Wanted, std::size_t... Rest>
ACTIVA_HOST_INLINE void call_sorted_backward(const Formula& formula, const Arguments& arguments,
                                             std::index_sequence<In...> inputs,
                                             std::index_sequence<Out...> outputs,
                                             std::index_sequence<Wanted...> wanted,
                                             std::index_sequence<Rest...> /*options*/) {
  constexpr std::size_t first_gradient = sizeof...(In) + sizeof...(Out);
  const auto options = gather(nth<first_gradient + sizeof...(In) + Rest>(arguments).value...);
  using Step = FusedBackwardStep<Formula, decltype(inputs), decltype(outputs), decltype(wanted),
                                 decltype(options)::template has<option::accumulate>>;
  map<option::accumulate>(Step{formula}, options, fused_input<In>(arguments)...,
                          detail::input_or_number(numbered_name<"gradient of output ", Out>.text,
                                                  nth<sizeof...(In) + Out>(arguments).value)...,
                          input_gradient<Wanted, decltype(fused_input<Wanted>(arguments))>(
                              nth<first_gradient + Wanted>(arguments))...);
}

template <std::size_t Inputs, class Formula, class Arguments>
ACTIVA_HOST_INLINE void call_fused_backward(const Formula& formula, const Arguments& arguments) {
  constexpr std::size_t outputs = output_count<Inputs, Formula, Arguments>();
  if constexpr (outputs > 0 &&
                require_every_buffer<(outputs == 0 || Arguments::size >= 2 * Inputs + outputs)>()) {
    constexpr auto wanted = wanted_inputs<Arguments, Inputs + outputs, Inputs>();
    static_assert(wanted.size() > 0,
                  "activa: every gradient is std::ignore, so there is nothing to do");
    if constexpr (wanted.size() > 0) {
      call_sorted_backward(formula, arguments, std::make_index_sequence<Inputs>(),
                           std::make_index_sequence<outputs>(), wanted,
                           std::make_index_sequence<Arguments::size - 2 * Inputs - outputs>());
    }
  }
}

}  // namespace activa::detail
