// What the scale and the limits of a call along an axis come to for a group of its lines, and the
// checks of their values.
#pragma once

#include "../../parameter.hpp"
#include "../loops/limits.hpp"
#include "../loops/tiles/tile.hpp"
#include "held.hpp"
#include "types.hpp"

namespace activa::detail {

// Each line has a number: its place in the whole call, with the last index moving fastest.
struct LineNumbers {
  std::size_t first;
  std::size_t per_row;
  std::size_t per_column;
};

// The lines that a loop takes at once: `inner` of them side by side, in each of `outer` rows.
struct LineGroup : LineShape {
  std::size_t outer;
  std::size_t queries;  // in each of causal's groups
  LineNumbers numbers;

  [[nodiscard]] ACTIVA_HOST_INLINE std::size_t count() const { return outer * inner; }
  [[nodiscard]] ACTIVA_HOST_INLINE std::size_t number(std::size_t line) const {
    return numbers.first + line / inner * numbers.per_row + line % inner * numbers.per_column;
  }
};

ACTIVA_HOST_INLINE Parameter checked_scale(double factor) {
  return Parameter::nonnegative("scale", factor);
}

ACTIVA_HOST_INLINE Parameter scale_at_temperature(double temperature) {
  return checked_scale(1 / static_cast<double>(Parameter::positive("temperature", temperature)));
}

// The values of scale() or temperature(), when each line has its own.
template <class Values, bool AreTemperatures>
struct LineFactors : Values {
  static constexpr bool are_temperatures = AreTemperatures;
};

template <bool AreTemperatures, class Values>
ACTIVA_HOST_INLINE auto line_factors(const char* name, Values&& values) {
  using Plain = decltype(values_option<option::scale>(name, std::forward<Values>(values)).value);
  static_assert(is_element<typename Plain::Element>,
                "activa: scales and temperatures must be floating-point numbers");
  return Option<option::scale, LineFactors<Plain, AreTemperatures>>{
      {values_option<option::scale>(name, std::forward<Values>(values)).value}};
}

// The scale of some lines, given their factor if each has its own.
template <class Options, class Factor>
ACTIVA_HOST_INLINE auto scale_of(const Options& options, Factor factor) {
  if constexpr (!is_given<Factor>) {
    return options.template get<option::scale>();
  } else {
    const auto value = static_cast<double>(element_at(factor));
    using Given = std::remove_cvref_t<decltype(options.template get<option::scale>())>;
    return Given::are_temperatures ? scale_at_temperature(value) : checked_scale(value);
  }
}

// `from_shape` is what a tensor's shape says, or 0.
template <class Options>
ACTIVA_HOST_INLINE std::size_t query_count(const Options& options, std::size_t from_shape,
                                           std::size_t size, std::size_t rows) {
  if constexpr (Options::template has<option::causal>) {
    std::size_t queries = options.template get<option::causal>();
    if (queries == 0) queries = from_shape > 0 ? from_shape : size > 0 ? size : 1;
    if (rows % queries != 0) {
      refuse(
          "causal takes the rows in groups of %zu queries, but there are %zu; give the number of "
          "queries, as in causal(1) for one new token",
          queries, rows);
    }
    return queries;
  } else {
    static_assert(!Options::template has<option::window>,
                  "activa: a window needs causal, to say at which column it ends");
    return 1;
  }
}

template <class Options, class Lengths, class Filled>
ACTIVA_HOST_INLINE auto limit_of(const Options& options, const LineGroup& lines, Lengths lengths,
                                 Filled filled) {
  if constexpr (Options::template has<option::causal>) {
    const auto window = options.template get<option::window>();
    using Order = Causal<std::remove_const_t<decltype(window)>>;
    return Limit<Order, Lengths, Filled>{
        {lines.queries, lines.numbers.first, lines.numbers.per_row, window}, lengths, filled};
  } else if constexpr (is_given<Lengths> || is_given<Filled>) {
    return Limit<Absent, Lengths, Filled>{{}, lengths, filled};
  } else {
    return Absent{};
  }
}

template <class Counts>
ACTIVA_HOST_INLINE void check_counts(const char* name, const LineGroup& lines, Counts counts) {
  if constexpr (is_given<Counts>) {
    for (std::size_t i = 0; i < (counts.stride == 0 ? smaller(1, lines.outer) : lines.outer); ++i) {
      const auto count = *counts.row(i);
      if constexpr (std::is_signed_v<decltype(count)>) {
        if (count < 0)
          refuse("%s[%zu] is negative, but must be from 0 to %zu", name, lines.number(i),
                 lines.size);
      }
      if (Extent(count).value > lines.size) {
        refuse("%s[%zu] is %zu, but must be from 0 to %zu", name, lines.number(i),
               Extent(count).value, lines.size);
      }
    }
  }
}

// Beside causal, `lengths` hides the last columns but leaves the queries at the end of the row.
// With fewer queries than columns, the caller may well have meant a partly filled cache instead.
template <class Order, class Lengths>
ACTIVA_HOST_INLINE void check_lengths_are_clear(const LineGroup& lines, Order causal,
                                                Lengths lengths) {
  if (causal.queries >= lines.size || (causal.queries == 1 && !Order::has_window)) return;
  const Limit<Order, Lengths, Absent> as_lengths{causal, lengths, {}};
  const Limit<Order, Absent, Lengths> as_filled{causal, {}, lengths};
  for (std::size_t row = 0, query = causal.query_of(0); row < lines.outer;
       ++row, query = causal.next(query)) {
    const Columns one = as_lengths.visible(row, query, lines.size);
    const Columns other = as_filled.visible(row, query, lines.size);
    if ((one.begin == other.begin && one.end == other.end) ||
        (one.begin == one.end && other.begin == other.end))
      continue;
    refuse(
        "lengths with causal and fewer queries than columns is ambiguous; write filled(n) if the "
        "queries are the last of n keys in a cache, or a mask to hide padding");
  }
}

ACTIVA_HOST_INLINE void check_limit(const LineGroup& /*lines*/, Absent /*limit*/) {}

template <class Order, class Lengths, class Filled>
ACTIVA_HOST_INLINE void check_limit(const LineGroup& lines,
                                    const Limit<Order, Lengths, Filled>& limit) {
  check_counts("lengths", lines, limit.lengths);
  check_counts("filled", lines, limit.filled);
  if constexpr (is_given<Order> && is_given<Lengths> && !is_given<Filled>)
    check_lengths_are_clear(lines, limit.causal, limit.lengths);
}

}  // namespace activa::detail
