// Every element-wise call: settle the shape, check the buffers, and run a step over them.
#pragma once

#include "../loops/elementwise.hpp"
#include "../simd/dispatch.hpp"
#include "options.hpp"
#include "overlap.hpp"

namespace activa::detail {

template <class... Given>
ACTIVA_HOST auto forward_map_options(const Given&... given) {
  return options<Count, BiasTag, ThreadsTag>(given...);
}

template <class... Given>
ACTIVA_HOST auto backward_map_options(const Given&... given) {
  return options<Count, Accumulate, BiasTag, ThreadsTag>(given...);
}

struct Shape {
  std::size_t rows;
  std::size_t columns;
};

// The shape of the first Rows among the buffers, or else one row.
template <class Options, class First, class... Rest>
ACTIVA_HOST Shape shape_of([[maybe_unused]] const Options& options, const First& first,
                           const Rest&... rest) {
  if constexpr (First::form == Form::rows) {
    static_assert(!Options::template has<Count>, "activa: rows(...) needs no count");
    return {first.rows, first.columns};
  } else if constexpr (((Rest::form == Form::rows) || ...)) {
    return shape_of(options, rest...);
  } else if constexpr (Options::template has<Count>) {
    return {1, options.count};
  } else {
    static_assert(First::form == Form::range && ((Rest::form == Form::range) && ...),
                  "activa: pointers need a count");
    return {1, first.columns};
  }
}

template <class Options, class... Buffers>
ACTIVA_HOST Shape settle(const Options& options, Buffers&... buffers) {
  const Shape shape = shape_of(options, buffers...);
  if constexpr (Options::template has<Count>) (shorten(buffers, options.count), ...);
  (fit(buffers, shape.rows, shape.columns), ...);
  check_overlap(buffers...);
  return shape;
}

template <class T, class Step, class Options, class... Operands>
ACTIVA_HOST void map_rows(const Step& step, const Options& options, Shape shape,
                          Operands... operands) {
  if (shape.columns == 0) return;
  share(options, shape.rows, shape.columns, [&](std::size_t first, std::size_t last) ACTIVA_LAMBDA {
    simd::dispatch<T, StridedLoop>(step, first, last, shape.columns, operands...);
  });
}

template <class Bias, class Input, class... Others>
ACTIVA_HOST auto add_bias(Bias bias, const Input& input, const Others&... others) {
  static_assert(Bias::form != Form::rows, "activa: a bias is a pointer or a range");
  check_buffers<Input, Bias>();
  fit(bias, 1, input.columns);
  check_apart(bias, others...);
  return Biased<typename Input::Element, typename Bias::Element>{strided(input), bias.data};
}

template <class Options, class = void>
constexpr bool has_second_bias = false;
template <class Options>
inline constexpr bool has_second_bias<Options, std::void_t<decltype(Options::second_bias)>> = true;

// Calls step(cursor, buffers...) over all elements. A bias goes with each of the first
// Step::activations buffers.
template <class Step, class Options, class First, class Second, class... Rest>
ACTIVA_HOST void map(const Step& step, const Options& options, First first, Second second,
                     Rest... rest) {
  if constexpr (check_buffers<First, Second, Rest...>()) {
    using T = typename First::Working;
    const Shape shape = settle(options, first, second, rest...);
    if constexpr (Options::template has<BiasTag>) {
      static_assert(has_second_bias<Options> == (Step::activations == 2),
                    "activa: bias() takes one range for an activation and two for a gated form");
      const auto biased = add_bias(options.bias, first, second, rest...);
      if constexpr (has_second_bias<Options>) {
        map_rows<T>(step, options, shape, biased, add_bias(options.second_bias, second, rest...),
                    strided(rest)...);
      } else {
        map_rows<T>(step, options, shape, biased, strided(second), strided(rest)...);
      }
    } else if constexpr (First::form == Form::rows || Second::form == Form::rows ||
                         ((Rest::form == Form::rows) || ...)) {
      const bool one_row = gapless(first, second, rest...) && !Options::template has<ThreadsTag>;
      map_rows<T>(step, options, one_row ? Shape{1, first.size()} : shape, strided(first),
                  strided(second), strided(rest)...);
    } else {
      share(options, shape.columns, 1, [&](std::size_t from, std::size_t to) ACTIVA_LAMBDA {
        simd::dispatch<T, DenseLoop>(step, to - from, first.data + from, second.data + from,
                                     (rest.data + from)...);
      });
    }
  }
}

// For work that is already compiled: calls kernel(count, pointers...) on each contiguous span.
template <class T, class Kernel, class Options, class... Buffers>
ACTIVA_HOST void map_spans(const Kernel& kernel, const Options& options, Buffers... buffers) {
  static_assert((std::is_same_v<typename Buffers::Element, T> && ...),
                "activa: the buffers must hold the element type that this function was made for");
  const Shape shape = settle(options, buffers...);
  if (shape.rows == 1 || gapless(buffers...)) {
    share(options, shape.rows * shape.columns, 1,
          [&](std::size_t first, std::size_t last)
              ACTIVA_LAMBDA { kernel(last - first, (buffers.data + first)...); });
  } else if (shape.columns > 0) {
    share(options, shape.rows, shape.columns,
          [&](std::size_t first, std::size_t last) ACTIVA_LAMBDA {
            for (std::size_t row = first; row < last; ++row)
              kernel(shape.columns, (buffers.data + row * buffers.stride)...);
          });
  }
}

}  // namespace activa::detail
