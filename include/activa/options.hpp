// The options that may follow a call's buffers, in any order. threads.hpp has one more.
//
// An option refers to a buffer that it is given, and keeps a temporary one alive itself.
#pragma once

#include "detail/call/held.hpp"
#include "detail/call/line_options.hpp"
#include "detail/loops/labels.hpp"
#include "detail/loops/scores.hpp"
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

// The dimension of a tensor to work along. A negative one counts from the end.
template <class Integer>
  requires detail::is_integer<Integer>
ACTIVA_HOST_INLINE detail::Option<detail::option::along, int> along(Integer dimension) {
  if (!std::in_range<int>(dimension)) detail::refuse("along() has no such dimension");
  return {static_cast<int>(dimension)};
}

// Multiplies the input first, as attention does with 1 / sqrt(d).
ACTIVA_HOST_INLINE detail::Option<detail::option::scale, Parameter> scale(double factor) {
  return {detail::checked_scale(factor)};
}

// Divides the input first.
ACTIVA_HOST_INLINE detail::Option<detail::option::scale, Parameter> temperature(double value) {
  return {detail::scale_at_temperature(value)};
}

// The same two, with a value for each line.
template <class Values>
  requires(!std::is_convertible_v<Values, double>)
ACTIVA_HOST_INLINE auto scale(Values&& values) {
  return detail::line_factors</*AreTemperatures=*/false>("scale", std::forward<Values>(values));
}

template <class Values>
  requires(!std::is_convertible_v<Values, double>)
ACTIVA_HOST_INLINE auto temperature(Values&& values) {
  return detail::line_factors</*AreTemperatures=*/true>("temperature",
                                                        std::forward<Values>(values));
}

// Replaces z by c tanh(z / c), after the scale and before the mask. 0 or infinity is no cap.
ACTIVA_HOST_INLINE detail::Option<detail::option::soft_cap, detail::CapLimit> soft_cap(double c) {
  detail::require_parameter(c >= 0, "soft_cap", "zero or more", c);
  if (!detail::is_positive(c)) return {{Parameter::finite("", 0), Parameter::finite("", 0)}};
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

// The queries are the last dimension but one of a tensor of rank 3 or more, and otherwise as many
// as the columns.
ACTIVA_HOST_INLINE detail::Option<detail::option::causal, std::size_t> causal() { return {0}; }

// With causal, a row sees only the last `width` columns up to its own.
ACTIVA_HOST_INLINE detail::Option<detail::option::window, std::size_t> window(
    detail::Extent width) {
  if (width.value == 0) detail::refuse("a window needs at least one column, but has 0");
  return {width.value};
}

// The next four have a value for every row of the input, or one for all. For anything between, pass
// a tensor that broadcasts, or follow the values by their own leading shape and the input's:
//
//   mask(std::mdspan(padding, batch, 1, 1, keys))
//   mask(padding, {batch, 1, 1}, {batch, heads, queries})

// A row of numbers to add to the logits, or of flags (bool or uint8_t) that are true to take part.
template <class Values>
ACTIVA_HOST_INLINE auto mask(Values&& values) {
  return detail::values_option<detail::option::mask>("mask", std::forward<Values>(values));
}

template <class Values, class Own = detail::BracedShape, class Input = detail::BracedShape>
ACTIVA_HOST_INLINE auto mask(Values&& values, const Own& own, const Input& input) {
  return detail::values_option<detail::option::mask>("mask", std::forward<Values>(values), own,
                                                     input);
}

// A row sees only its first so many columns.
template <class Values>
ACTIVA_HOST_INLINE auto lengths(Values&& values) {
  return detail::values_option<detail::option::lengths>("lengths", std::forward<Values>(values));
}

template <class Values, class Own = detail::BracedShape, class Input = detail::BracedShape>
ACTIVA_HOST_INLINE auto lengths(Values&& values, const Own& own, const Input& input) {
  return detail::values_option<detail::option::lengths>("lengths", std::forward<Values>(values),
                                                        own, input);
}

template <class T, std::size_t Count>
ACTIVA_HOST_INLINE auto lengths(T (&&braced)[Count]) {
  return detail::values_option<detail::option::lengths>("lengths", std::move(braced));
}

// Only the first so many columns of a cache hold keys. causal and window count back from there.
template <class Values>
ACTIVA_HOST_INLINE auto filled(Values&& values) {
  return detail::values_option<detail::option::filled>("filled", std::forward<Values>(values));
}

template <class Values, class Own = detail::BracedShape, class Input = detail::BracedShape>
ACTIVA_HOST_INLINE auto filled(Values&& values, const Own& own, const Input& input) {
  return detail::values_option<detail::option::filled>("filled", std::forward<Values>(values), own,
                                                       input);
}

template <class T, std::size_t Count>
ACTIVA_HOST_INLINE auto filled(T (&&braced)[Count]) {
  return detail::values_option<detail::option::filled>("filled", std::move(braced));
}

// One more logit, unscaled, that joins the total and has no output.
template <class Values>
ACTIVA_HOST_INLINE auto sinks(Values&& values) {
  return detail::reals_option<detail::option::sinks>("sinks", std::forward<Values>(values));
}

template <class Values, class Own = detail::BracedShape, class Input = detail::BracedShape>
ACTIVA_HOST_INLINE auto sinks(Values&& values, const Own& own, const Input& input) {
  return detail::values_option<detail::option::sinks>("sinks", std::forward<Values>(values), own,
                                                      input);
}

// Also writes each line's logsumexp, sink included.
template <class Out>
ACTIVA_HOST_INLINE auto log_totals(Out&& out) {
  const auto buffer = detail::per_line(detail::output<Out>("log_totals", out));
  return detail::Option<detail::option::log_totals, std::remove_const_t<decltype(buffer)>>{buffer};
}

// Multiplies the gradient of a loss, and not the loss itself. 1 / n gives that of the mean loss.
ACTIVA_HOST_INLINE detail::Option<detail::option::weight, Parameter> weight(double factor) {
  return {Parameter::finite("weight", factor)};
}

// The same, with a value for each line.
template <class Values>
ACTIVA_HOST_INLINE auto sample_weights(Values&& values) {
  if constexpr (std::is_arithmetic_v<std::decay_t<Values>>)
    Parameter::finite("sample_weights", static_cast<double>(values));
  return detail::reals_option<detail::option::sample_weights>("sample_weights",
                                                              std::forward<Values>(values));
}

// Takes that share of the target from the label, and spreads it evenly over the visible classes.
ACTIVA_HOST_INLINE detail::Option<detail::option::smoothing, Parameter> smoothing(double share) {
  detail::require_parameter(share >= 0 && share <= 1, "smoothing", "from 0 to 1", share);
  return {Parameter::finite("smoothing", share)};
}

// A line with this label has a loss and a gradient of 0, as one with a negative label has.
template <class Integer>
  requires detail::is_integer<Integer>
ACTIVA_HOST_INLINE detail::Option<detail::option::ignore_label, detail::IgnoredLabel> ignore_label(
    Integer label) {
  return {{!detail::is_negative(label), static_cast<std::uint64_t>(label)}};
}

}  // namespace activa
