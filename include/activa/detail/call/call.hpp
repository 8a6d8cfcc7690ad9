// The front end of every array call. It checks the types, finds the layout, fits each buffer to it,
// and checks for overlaps. Only then does it hand them to a job, which picks the loop:
//
//   job.run(options, layout, buffers...)
#pragma once

#include "../simd/dispatch.hpp"
#include "held.hpp"
#include "overlap.hpp"
#include "roles.hpp"
#include "types.hpp"

namespace activa::detail {
inline namespace ACTIVA_BUILD {

// The layout of the first buffer that has rows.
template <Arrangement A, class First, class... Rest>
ACTIVA_HOST_INLINE Layout<A> layout_of_rows(const First& first, const Rest&... rest) {
  if constexpr (!tensor_types<First>().has(Form::rows, Form::matrix, Form::column_major)) {
    return layout_of_rows<A>(rest...);
  } else if constexpr (A == Arrangement::column_major) {
    return {1, first.rows, first.columns};
  } else {
    return {first.rows, first.columns, 1};
  }
}

template <class Options, class First, class... Rest>
ACTIVA_HOST_INLINE auto layout_of(const Options& options, const First& first, const Rest&... rest) {
  constexpr TensorTypes types = tensor_types<First, Rest...>();
  if constexpr (Options::template has<option::axis>) {
    const auto& axis = options.template get<option::axis>();
    return Layout<Arrangement::axis>{axis.outer, axis.size, axis.inner};
  } else if constexpr (types.has(Form::column_major)) {
    return layout_of_rows<Arrangement::column_major>(first, rest...);
  } else if constexpr (types.has(Form::rows, Form::matrix)) {
    return layout_of_rows<Arrangement::rows>(first, rest...);
  } else if constexpr (Options::template has<option::count>) {
    return Layout<Arrangement::one_row>{1, options.template get<option::count>(), 1};
  } else {
    return Layout<Arrangement::one_row>{1, first.columns, 1};
  }
}

// Matrices must agree with each other even where an Axis sees them all as flat memory. So must a
// mask of the same size.
template <class First, class... Rest>
ACTIVA_HOST_INLINE void check_matrices_agree(const First& first, const Rest&... rest) {
  if constexpr (tensor_types<First>().has(Form::matrix)) {
    const auto check = [&](auto other) ACTIVA_LOOP {
      using Other = decltype(other);
      if constexpr (is_given<Other>) {
        if (Other::form == Form::matrix && (Other::is_tensor || other.size() == first.size()))
          other.take_shape(first.rows, first.columns);
      }
    };
    (check(rest), ...);
  } else if constexpr (sizeof...(Rest) > 0) {
    check_matrices_agree(rest...);
  }
}

template <class B, class Layout>
ACTIVA_HOST_INLINE void fit(B& buffer, Layout layout, bool counted) {
  if constexpr (is_given<B>) buffer.fit(layout, counted);
}

// The first buffer is an input with an element for each of the call's. Any other may be Absent.
template <class Job, class Options, class... Buffers>
ACTIVA_HOST_INLINE void call(const Job& job, const Options& options, Buffers... buffers) {
  if constexpr (check_types<Job, Options, Buffers...>()) {
    constexpr bool counted = Options::template has<option::count>;
    const auto layout = layout_of(options, buffers...);
    constexpr bool flat = decltype(layout)::arrangement == Arrangement::one_row;
    if constexpr (counted && !flat) {
      const std::size_t count = options.template get<option::count>();
      const std::size_t size = layout.outer * layout.size * layout.inner;
      if (count != size) refuse("the count is %zu, but the matrix has %zu elements", count, size);
    }
    if constexpr (Options::template has<option::axis>) check_matrices_agree(buffers...);
    (fit(buffers, layout, counted && flat), ...);
    any_pair(RefuseOverlap{}, buffers...);
    job.run(options, layout, buffers...);
  }
}

// The work of one thread: Kernel::run<V>(first, last, arguments...), in vectors of T.
template <class T, class Kernel, class Options, class... Arguments>
ACTIVA_HOST_INLINE void launch(const Options& options, std::size_t items, std::size_t weight,
                               Arguments... arguments) {
  if constexpr (Options::template has<option::threads>) {
    split(options, items, weight, [&](std::size_t first, std::size_t last) {
      simd::dispatch<T, Kernel>(first, last, arguments...);
    });
  } else {
    simd::dispatch<T, Kernel>(std::size_t{0}, items, arguments...);
  }
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
