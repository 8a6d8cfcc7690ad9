// Sorts the arguments of a fused formula into inputs, outputs and options, and runs it.
#pragma once

#include <array>

#include "map.hpp"
#include "scalar.hpp"

namespace activa::detail {

// A formula's result as an array, even if it is a single vector or a number.
template <class V, class Result>
ACTIVA_HOST_INLINE std::array<V, 1> as_array(const Result& result) {
  return {result};
}

template <class V, class Result, std::size_t Count>
ACTIVA_HOST_INLINE const std::array<Result, Count>& as_array(
    const std::array<Result, Count>& results) {
  return results;  // NOLINT(bugprone-return-const-ref-from-parameter): a copy is a loop
}

template <class T, class V>
ACTIVA_HOST_INLINE auto from_vectors(const V& result) {
  return from_vector<T>(result);
}

template <class T, class V, std::size_t Count>
ACTIVA_HOST_INLINE auto from_vectors(const std::array<V, Count>& results) {
  std::array<T, Count> converted{};
  for (std::size_t i = 0; i < Count; ++i) converted[i] = from_vector<T>(results[i]);
  return converted;
}

template <class Formula, class... V>
ACTIVA_CALLS_FORMULA ACTIVA_HOST_INLINE auto apply(const Formula& formula, const V&... inputs) {
  return formula(inputs...);
}

template <class Formula, class Inputs, class Outputs, bool Accumulating>
struct FusedStep;

template <class Formula, std::size_t... In, std::size_t... Out, bool Accumulating>
struct FusedStep<Formula, std::index_sequence<In...>, std::index_sequence<Out...>, Accumulating> {
  ACTIVA_HOST_INLINE static constexpr bool takes_biases(std::size_t count) {
    return count > 0 && count <= sizeof...(In);
  }

  Kept<Formula> f;

  // Every input is loaded before any output is stored, so an output may be an input.
  template <class At, class... Operands>
  ACTIVA_CALLS_FORMULA ACTIVA_LOOP void operator()(At at, Operands... each) const {
    const Pack<Operands...> operands{{each}...};
    const auto results = as_array<typename At::Vector>(f(at.load_argument(nth<In>(operands))...));
    (store_or_add<Accumulating>(at, nth<sizeof...(In) + Out>(operands), std::get<Out>(results)),
     ...);
  }
};

// Some words as a template argument, with room for a number after them.
struct ArgumentName {
  char text[24] = {};

  consteval ArgumentName(const char* words) {
    for (char* to = text; *words != 0;) *to++ = *words++;
  }

  [[nodiscard]] consteval ArgumentName followed_by(std::size_t number) const {
    ArgumentName name = *this;
    char* to = name.text;
    while (*to != 0) ++to;
    if (number > 9) *to++ = static_cast<char>('0' + number / 10);
    *to = static_cast<char>('0' + number % 10);
    return name;
  }
};

// "input 3" or "output 12", counting from 1.
template <ArgumentName Words, std::size_t Index>
ACTIVA_HIDDEN inline constexpr ArgumentName numbered_name = Words.followed_by(Index + 1);

// An argument, with the type that its forwarding reference deduced.
template <class Given>
struct Forwarded {
  std::remove_reference_t<Given>& value;
};

template <std::size_t Index, class Arguments>
ACTIVA_HOST_INLINE auto fused_input(const Arguments& arguments) {
  return detail::input_or_number(numbered_name<"input ", Index>.text, nth<Index>(arguments).value);
}

template <class Given>
ACTIVA_HOST_INLINE auto fused_output(const char* name, Forwarded<Given> argument) {
  return detail::output<Given>(name, argument.value);
}

template <class Formula, class Arguments, std::size_t... In, std::size_t... Out,
          std::size_t... Rest>
ACTIVA_HOST_INLINE void call_sorted(const Formula& formula, const Arguments& arguments,
                                    std::index_sequence<In...> inputs,
                                    std::index_sequence<Out...> outputs,
                                    std::index_sequence<Rest...> /*options*/) {
  const auto options = gather(nth<sizeof...(In) + sizeof...(Out) + Rest>(arguments).value...);
  using Formulas = FusedStep<Formula, decltype(inputs), decltype(outputs),
                             decltype(options)::template has<option::accumulate>>;
  map<option::accumulate>(
      Formulas{formula}, options, fused_input<In>(arguments)...,
      fused_output(numbered_name<"output ", Out>.text, nth<sizeof...(In) + Out>(arguments))...);
}

template <class T, std::size_t>
using LaneOf = simd::Scalar<T>;

template <class T, class Formula, std::size_t... In>
ACTIVA_INLINE constexpr bool check_fused_formula(std::index_sequence<In...> /*inputs*/) {
  constexpr bool callable = std::is_invocable_v<const Formula&, LaneOf<T, In>...>;
  static_assert(callable,
                "activa: fuse<N> needs a formula with N parameters that are all auto, as in "
                "fuse<2>([](auto a, auto b) { return a * b; }), and it must not be mutable");
  return callable;
}

template <class T, class Formula, std::size_t... In>
auto results_of(const Formula& formula, std::index_sequence<In...> /*inputs*/)
    -> std::decay_t<decltype(as_array<simd::Scalar<T>>(formula(simd::Scalar<T>(In)...)))>;

template <class Arguments, std::size_t... Index>
auto precision_of(const Arguments& arguments, std::index_sequence<Index...> /*buffers*/)
    -> WorkingOf<decltype(detail::input_or_number("", nth<Index>(arguments).value))...>;

// 0 if the formula has had its compile error.
template <std::size_t Inputs, class Formula, class Arguments>
consteval std::size_t output_count() {
  using In = std::make_index_sequence<Inputs>;
  using T = decltype(precision_of(
      std::declval<Arguments>(), std::make_index_sequence<smaller(Inputs + 1, Arguments::size)>()));
  if constexpr (check_fused_formula<T, Formula>(In())) {
    return std::tuple_size_v<decltype(results_of<T>(std::declval<Formula>(), In()))>;
  } else {
    return 0;
  }
}

template <std::size_t Inputs, class Formula, class Arguments>
ACTIVA_HOST_INLINE void call_fused(const Formula& formula, const Arguments& arguments) {
  constexpr std::size_t outputs = output_count<Inputs, Formula, Arguments>();
  if constexpr (outputs > 0 &&
                require_every_buffer<(outputs == 0 || Arguments::size >= Inputs + outputs)>()) {
    call_sorted(formula, arguments, std::make_index_sequence<Inputs>(),
                std::make_index_sequence<outputs>(),
                std::make_index_sequence<Arguments::size - Inputs - outputs>());
  }
}

}  // namespace activa::detail
