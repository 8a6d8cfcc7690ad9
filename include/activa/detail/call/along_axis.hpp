// The job of the calls along an axis. It turns their options into scores and limits, and runs
//
//   algorithm(tile, scores, other operands...)
//
// on each tile. loops/tiles/tile.hpp says what a tile does.
#pragma once

#include "../loops/limits.hpp"
#include "../loops/scores.hpp"
#include "../loops/tiles/choice.hpp"
#include "call.hpp"

namespace activa::detail {

// The defaults of an algorithm.
struct AxisAlgorithm {
  static constexpr bool in_order = false;  // whether its steps must meet a line from first to last

  // Refuses what it cannot work on, given the buffers after the first.
  template <class Layout, class... Buffers>
  ACTIVA_HOST_INLINE static void check(Layout /*layout*/, const Buffers&... /*buffers*/) {}
};

namespace option {
constexpr unsigned limits = causal | window | lengths;
constexpr unsigned of_rows = limits | sinks;
constexpr unsigned logits = scale | soft_cap | mask | limits;
}  // namespace option

inline namespace ACTIVA_BUILD {

// Its type depends on the operands alone, so that calls which are spelled differently share a loop.
template <class Algorithm, class... Operands>
ACTIVA_HOST_INLINE auto bind(Algorithm algorithm, Operands... operands) {
  return [=](const auto& tile) ACTIVA_LOOP { algorithm(tile, operands...); };
}

template <class Algorithm>
struct AlongAxis {
  using Element = void;
  static constexpr unsigned takes =
      Algorithm::takes | option::count | option::axis | option::threads;

  Algorithm algorithm;

  template <class Options, Arrangement A, class X, class Mask, class Lengths, class Sinks,
            class... Rest>
  ACTIVA_HOST_INLINE void run(const Options& options, Layout<A> layout, const X& x,
                              const Mask& mask, const Lengths& lengths, const Sinks& sinks,
                              const Rest&... rest) const {
    using T = Working<typename X::Element>;
    constexpr bool last_axis_only = Options::template has<option::of_rows>;
    // Only the row tiles know masks and limits, so they step across a column-major matrix.
    constexpr bool stepped = A == Arrangement::column_major && (last_axis_only || is_given<Mask>);
    constexpr bool as_rows = stepped || (A == Arrangement::axis && last_axis_only);

    if (A == Arrangement::axis && last_axis_only && layout.inner > 1)
      refuse("a limit or a sink needs the last axis, but inner is %zu", layout.inner);
    const Layout<as_rows ? Arrangement::rows : A> lines{
        as_rows ? layout.outer * layout.inner : layout.outer, layout.size,
        as_rows ? 1 : layout.inner};
    check_lines_are_clear<X, Rest...>(layout);
    const auto causal = causal_of(options, lines);
    check_lengths(lengths, lines.size);
    Algorithm::check(layout, rest...);
    constexpr bool has_line_output = ((is_given<Rest> && !is_tensor<Rest>) || ...);
    if (lines.inner == 0 || (lines.size == 0 && !has_line_output)) return;

    split(options, lines.outer, lines.size * lines.inner,
          [&](std::size_t first, std::size_t last) ACTIVA_LOOP {
            for (std::size_t end = last; first < last; first = end, end = last) {
              const auto scores =
                  make_scores(operand<A, stepped>(x), options.template get<option::scale>(),
                              options.template get<option::soft_cap>(),
                              mask_run<stepped>(mask, first, end), run_of(sinks, first, end));
              const auto limit = make_limit(causal, run_of(lengths, first, end));
              const auto work = detail::bind(algorithm, scores, operand<A, stepped>(rest)...);
              simd::dispatch<T, Tiles<decltype(lines)::arrangement, Algorithm::in_order,
                                      is_given<Mask> || stepped>>(
                  &work, first, end, lines.size, lines.inner,
                  (is_gapless(x) && ... && is_gapless(rest)), limit);
            }
          });
  }

 private:
  // A range is one line, but a matrix of one column has a line for each element.
  template <class... Buffers, Arrangement A>
  ACTIVA_HOST_INLINE static void check_lines_are_clear(Layout<A> layout) {
    constexpr TensorTypes types = tensor_types<Buffers...>();
    if constexpr (A != Arrangement::axis && types.has(Form::matrix, Form::column_major) &&
                  types.has(Form::c_array, Form::std_array, Form::range)) {
      if (layout.size == 1 && layout.outer * layout.inner > 1)
        refuse("a vector beside a matrix of one column needs an Axis, to say what a line is");
    }
  }

  template <class B>
  ACTIVA_HOST_INLINE static bool is_gapless(const B& buffer) {
    if constexpr (is_tensor<B>) {
      return gapless(buffer);
    } else {
      return true;
    }
  }

  template <Arrangement A, bool IsStepped, class B>
  ACTIVA_HOST_INLINE static auto operand(const B& buffer) {
    if constexpr (!is_given<B>) {
      return buffer;
    } else if constexpr (!is_tensor<B> || A == Arrangement::one_row) {
      return buffer.data;
    } else if constexpr (IsStepped) {
      return Stepped<decltype(buffer.strided())>{{buffer.data, 1}, buffer.stride};
    } else {
      return buffer.strided();
    }
  }

  template <class B>
  ACTIVA_HOST_INLINE static auto run_of(const B& buffer, std::size_t row, std::size_t& end) {
    if constexpr (is_given<B>) {
      return buffer.run_from(row, end);
    } else {
      return buffer;
    }
  }

  template <bool IsStepped, class B>
  ACTIVA_HOST_INLINE static auto mask_run(const B& mask, std::size_t row, std::size_t& end) {
    const auto run = run_of(mask, row, end);
    if constexpr (IsStepped && is_given<B>) {
      return Stepped<std::decay_t<decltype(run)>>{run,
                                                  B::form == Form::column_major ? mask.stride : 1};
    } else {
      return run;
    }
  }

  template <class Options, class Lines>
  ACTIVA_HOST_INLINE static auto causal_of(const Options& options, Lines lines) {
    constexpr bool windowed = Options::template has<option::window>;
    if constexpr (Options::template has<option::causal>) {
      std::size_t queries = options.template get<option::causal>();
      if (queries == 0) queries = lines.size > 0 ? lines.size : 1;
      if (lines.outer % queries != 0) {
        refuse(
            "causal takes the rows in groups of %zu queries, but there are %zu; give the number "
            "of queries, as in causal(1) for one new token",
            queries, lines.outer);
      }
      return Causal<std::decay_t<decltype(options.template get<option::window>())>>{
          queries, options.template get<option::window>()};
    } else {
      static_assert(!windowed, "activa: a window needs causal, to say at which column it ends");
      return Absent{};
    }
  }

  template <class Lengths>
  ACTIVA_HOST_INLINE static void check_lengths(const Lengths& lengths, std::size_t size) {
    if constexpr (is_given<Lengths>) {
      for (std::size_t i = 0; i < lengths.size(); ++i) {
        const auto length = lengths.data[i];
        if constexpr (std::is_signed_v<decltype(length)>) {
          if (length < 0) refuse("lengths[%zu] is negative, but must be from 0 to %zu", i, size);
        }
        if (Extent(length).value > size)
          refuse("lengths[%zu] is %zu, but must be from 0 to %zu", i, Extent(length).value, size);
      }
    }
  }
};

template <class T, RowValue Value, class Given>
ACTIVA_HOST_INLINE auto per_row(const Given& given) {
  if constexpr (is_given<Given>) {
    const auto buffer = given.held.template view<T>();
    return PerRow<std::decay_t<decltype(buffer)>, decltype(given.row_mapping), Value>{
        buffer, given.row_mapping};
  } else {
    return given;
  }
}

template <class Algorithm, class Options, class X, class... Rest>
ACTIVA_HOST_INLINE void along_axis(const Algorithm& algorithm, const Options& options, X x,
                                   Rest... rest) {
  using T = Working<typename X::Element>;
  call(AlongAxis<Algorithm>{algorithm}, options, x,
       per_row<T, RowValue::mask_row>(options.template get<option::mask>()),
       per_row<T, RowValue::length>(options.template get<option::lengths>()),
       per_row<T, RowValue::sink>(options.template get<option::sinks>()), rest...);
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
