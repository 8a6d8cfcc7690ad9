// The options that may follow a call's buffers, in any order. threads.hpp has one more.
//
// An option refers to a buffer that it is given, and keeps a temporary one alive itself.
#pragma once

#include "detail/call/held.hpp"
#include "detail/call/roles.hpp"
#include "parameter.hpp"

namespace activa {

// Adds gradients to their outputs instead of replacing them.
ACTIVA_HIDDEN inline constexpr detail::Option<detail::option::accumulate> accumulate{};

// One value a column, added to the input before the activation. A gated form takes two.
template <class... Values>
ACTIVA_HOST_INLINE auto bias(Values&&... values) {
  using Biases = detail::Pack<decltype(detail::hold("bias", std::forward<Values>(values)))...>;
  return detail::Option<detail::option::bias, Biases>{
      {{detail::hold("bias", std::forward<Values>(values))}...}};
}

// Multiplies the input first, as attention does with 1 / sqrt(d).
ACTIVA_HOST_INLINE detail::Option<detail::option::scale, Parameter> scale(double factor) {
  return {Parameter::positive("scale", factor)};
}

// Divides the input first.
ACTIVA_HOST_INLINE auto temperature(double value) {
  return scale(1 / static_cast<double>(Parameter::positive("temperature", value)));
}

// Replaces z by c tanh(z / c), after the scale and before the mask.
ACTIVA_HOST_INLINE detail::Option<detail::option::soft_cap, detail::Cap<Parameter>> soft_cap(
    double c) {
  const Parameter limit = Parameter::positive("soft_cap", c);
  return {{limit, Parameter::finite("soft_cap", 1 / static_cast<double>(limit))}};
}

// The rows come in groups of `queries`. The last of a group sees every column, and each one
// before it sees one fewer.
ACTIVA_HOST_INLINE detail::Option<detail::option::causal, std::size_t> causal(
    detail::Extent queries) {
  if (queries.value == 0) detail::refuse("causal needs at least one query, but has 0");
  return {queries.value};
}

// The same for square groups: the first row sees one column.
ACTIVA_HOST_INLINE detail::Option<detail::option::causal, std::size_t> causal() { return {0}; }

// With causal, a row sees only the last `width` columns up to its own.
ACTIVA_HOST_INLINE detail::Option<detail::option::window, std::size_t> window(
    detail::Extent width) {
  if (width.value == 0) detail::refuse("a window needs at least one column, but has 0");
  return {width.value};
}

// The next three have a value for every row of the input, or one for all. For anything between,
// the values are followed by their own leading shape and the input's, which broadcast as in NumPy:
//
//   mask(padding, {batch, 1, 1}, {batch, heads, queries})

// A row of numbers to add to the logits, or of flags (bool or uint8_t) that are true to take part.
template <class Values>
ACTIVA_HOST_INLINE auto mask(Values&& values) {
  return detail::row_option<detail::option::mask>("mask", std::forward<Values>(values));
}

template <class Values, class Own = detail::BracedShape, class Input = detail::BracedShape>
ACTIVA_HOST_INLINE auto mask(Values&& values, const Own& own, const Input& input) {
  return detail::row_option<detail::option::mask>("mask", std::forward<Values>(values), own, input);
}

// A row sees only its first so many columns.
template <class Values>
ACTIVA_HOST_INLINE auto lengths(Values&& values) {
  return detail::row_option<detail::option::lengths>("lengths", std::forward<Values>(values));
}

template <class Values, class Own = detail::BracedShape, class Input = detail::BracedShape>
ACTIVA_HOST_INLINE auto lengths(Values&& values, const Own& own, const Input& input) {
  return detail::row_option<detail::option::lengths>("lengths", std::forward<Values>(values), own,
                                                     input);
}

template <class T, std::size_t Count>
ACTIVA_HOST_INLINE auto lengths(T (&&braced)[Count]) {
  return detail::row_option<detail::option::lengths>("lengths", std::move(braced));
}

// One more logit, unscaled, that joins the total and has no output.
template <class Values>
ACTIVA_HOST_INLINE auto sinks(Values&& values) {
  if constexpr (detail::is_integer<std::decay_t<Values>>) {
    return detail::row_option<detail::option::sinks>("sinks", static_cast<double>(values));
  } else {
    return detail::row_option<detail::option::sinks>("sinks", std::forward<Values>(values));
  }
}

template <class Values, class Own = detail::BracedShape, class Input = detail::BracedShape>
ACTIVA_HOST_INLINE auto sinks(Values&& values, const Own& own, const Input& input) {
  return detail::row_option<detail::option::sinks>("sinks", std::forward<Values>(values), own,
                                                   input);
}

// Also writes each line's logsumexp, sink included.
template <class Out>
ACTIVA_HOST_INLINE auto log_totals(Out&& out) {
  static_assert(std::is_lvalue_reference_v<Out> || std::is_trivially_destructible_v<Out>,
                "activa: log_totals would write to a temporary");
  const auto buffer = detail::per_line(detail::output("log_totals", out));
  return detail::Option<detail::option::log_totals, std::remove_const_t<decltype(buffer)>>{buffer};
}

// Multiplies the gradient of cross_entropy. 1 / n gives that of the mean loss.
ACTIVA_HOST_INLINE detail::Option<detail::option::weight, Parameter> weight(double factor) {
  return {Parameter::finite("weight", factor)};
}

}  // namespace activa
