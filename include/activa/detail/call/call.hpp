// The front end of every array call. It checks the types, fits each buffer to the call's shape, and
// checks for overlaps. Only then does it hand them to a Job, which picks the loop.
//
// Pointers, ranges and dense tensors take a short way. Anything with strides or broadcasting goes
// through a plan, and reaches the same loops a block at a time.
#pragma once

#include "../simd/dispatch.hpp"
#include "dense.hpp"
#include "held.hpp"
#include "planned.hpp"
#include "types.hpp"

namespace activa::detail {

// How the lines of a call with tensors may lie. The loops for other orders are not compiled.
template <class Options, class... Buffers>
constexpr Arrangement tensor_arrangement =
    !Options::template has<option::limits> &&
            (Options::template has<option::axis | option::along> ||
             !element_types<Buffers...>().contiguous_rows)
        ? Arrangement::axis
        : Arrangement::rows;

// Whether a buffer can take the short way, as far as its type tells.
template <class B>
constexpr bool is_plain = !is_given<B> || requires {
  requires is_flat(B::form) && !has_leading_shapes<B>&& B::role != Role::line_factor;
};

inline namespace ACTIVA_BUILD {

template <class Job, class Options, class Layout, class... Buffers>
ACTIVA_HOST_INLINE void run_flat(const Job& job, const Options& options, Layout layout,
                                 Buffers... buffers) {
  (fit(buffers, layout, Options::template has<option::count>), ...);
  any_pair(RefuseOverlap{}, buffers...);
  job.run(options, layout, buffers...);
}

template <class Options, class First, class... Rest>
ACTIVA_HOST_INLINE auto flat_layout(const Options& options, const First& first,
                                    const Rest&... /*rest*/) {
  if constexpr (Options::template has<option::axis>) {
    const auto& axis = options.template get<option::axis>();
    constexpr bool is_last = std::is_same_v<decltype(axis), const LastAxis&>;
    return Layout<is_last ? Arrangement::rows : Arrangement::axis>{axis.outer, axis.size,
                                                                   axis.inner};
  } else if constexpr (Options::template has<option::count>) {
    return Layout<Arrangement::one_row>{1, options.template get<option::count>(), 1};
  } else {
    return Layout<Arrangement::one_row>{1, first.size, 1};
  }
}

// Runs the call if its tensors are dense and alike, and says whether it did.
template <class Job, class Options, class... Buffers>
ACTIVA_HOST_INLINE bool try_dense(const Job& job, const Options& options,
                                  const Buffers&... buffers) {
  constexpr Arrangement arrangement = tensor_arrangement<Options, Buffers...>;
  constexpr bool has_bias = Options::template has<option::bias>;
  const auto& model = first_tensor(buffers...);
  if (model.rank == 0) return false;
  std::size_t axis = model.rank - 1;
  if constexpr (Options::template has<option::along>)
    axis = axis_index(options.template get<option::along>(), model.rank);
  Layout layout = layout_around<arrangement>(axis, model);
  // The plan knows the rules for a single column, and packs short rows for a bias.
  if (layout.size <= (has_bias ? longest_short_row : 1)) return false;

  if (!(is_dense_like<false>(buffers, model) && ...)) {
    if (arrangement == Arrangement::rows || has_bias || Options::template has<option::mask> ||
        model.rank != 2 || !(is_dense_like<true>(buffers, model) && ...))
      return false;
    layout = {layout.inner, layout.size, layout.outer};
  }
  if (arrangement == Arrangement::rows && layout.inner != 1) return false;
  run_flat(job, options, layout, flattened(buffers, layout)...);
  return true;
}

template <class Job, class Options, class... Buffers>
ACTIVA_HOST_INLINE void route(const Job& job, const Options& options, const Buffers&... buffers) {
  // NOLINTBEGIN(bugprone-branch-clone): the other branches may not compile if the types are wrong
  if constexpr (!check_types<Job, Options, Buffers...>()) {
    return;
  } else if constexpr ((is_plain<Buffers> && ...) && !(may_be_summed<Buffers> || ...) &&
                       !Options::template has<option::along>) {
    run_flat(job, options, flat_layout(options, buffers...), buffers...);
  } else {
    if constexpr ((is_element_tensor<Buffers> || ...) &&
                  ((is_plain<Buffers> || is_element_tensor<Buffers>) && ...) &&
                  !Options::template has<option::count | option::axis>) {
      if (ACTIVA_LIKELY(!(is_always_summed(buffers) || ...) && try_dense(job, options, buffers...)))
        return;
    }
    run_planned(job, options, buffers...);
  }
  // NOLINTEND(bugprone-branch-clone)
}

// The first buffer is an input with an element for each of the call's. Any other may be Absent.
template <Job J, class Options, class... Buffers>
ACTIVA_HOST_INLINE void call(const J& job, const Options& options, const Buffers&... buffers) {
  route(job, options, with_precision<WorkingOf<Buffers...>>(buffers)...);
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
