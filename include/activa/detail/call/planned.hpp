// The typed side of a planned call: it describes the buffers to the plan, and runs the walk.
#pragma once

#include "../tensor/fit.hpp"
#include "../tensor/walk.hpp"
#include "buffer.hpp"
#include "options.hpp"

namespace activa::detail {

// Stands for an operand with no values, whose offset says where in the call a block is.
template <Role R>
struct Counter {
  static constexpr Role role = R;
};

template <class Job, class Options>
consteval auto counter_of() {
  if constexpr (requires { typename Job::template Counter<Options>; }) {
    return typename Job::template Counter<Options>{};
  } else {
    return Absent{};
  }
}

template <class Options>
ACTIVA_HOST_INLINE ShapeRequest shape_request(const Options& options, bool works_along_axis) {
  ShapeRequest request{works_along_axis, Options::template has<option::count>,
                       Options::template has<option::along>, Options::template has<option::axis>};
  if constexpr (Options::template has<option::count>)
    request.count = options.template get<option::count>();
  if constexpr (Options::template has<option::along>)
    request.along = options.template get<option::along>();
  if constexpr (Options::template has<option::axis>) {
    const auto& axis = options.template get<option::axis>();
    request.axis[0] = axis.outer;
    request.axis[1] = axis.size;
    request.axis[2] = axis.inner;
  }
  return request;
}

// The place of a buffer among a plan's operands, which leave out those that are Absent.
template <std::size_t Index, class... Buffers>
consteval std::size_t operand_index() {
  constexpr bool given[] = {is_given<Buffers>...};
  std::size_t place = 0;
  for (std::size_t i = 0; i < Index; ++i) place += given[i] ? 1 : 0;
  return place;
}

template <class... Buffers>
constexpr std::size_t operand_count = (std::size_t{is_given<Buffers>} + ...);

ACTIVA_HIDDEN inline constexpr std::size_t no_elements = 0;
ACTIVA_HIDDEN inline constexpr std::ptrdiff_t unit_stride = 1;

inline namespace ACTIVA_BUILD {

// The view refers to the buffer's extents and strides.
template <class B>
ACTIVA_HOST_INLINE void describe(const B& buffer, Operand*& next) {
  if constexpr (is_given<B>) {
    View& view = next++->view;
    view = {B::role, Form::range, false,        false,        "",      nullptr,
            1,       1,           &no_elements, &unit_stride, nullptr, 0};
    if constexpr (requires { buffer.data; }) {
      view.form = B::form;
      view.written = B::written;
      view.name = buffer.name;
      view.data = buffer.data;
      view.element_size = sizeof *buffer.data;
      if constexpr (is_flat(B::form)) {
        view.extents = &buffer.size;
      } else {
        view.rank = buffer.rank;
        view.extents = buffer.extents;
        view.strides = buffer.strides;
      }
      if constexpr (B::role == Role::channel) view.shared = buffer.shared;
      if constexpr (may_be_summed<B>) {
        view.role = Role::gradient;
        view.input = buffer.input;
      }
      if constexpr (has_leading_shapes<B>) view.leading_shapes = buffer.leading;
    }
  }
}

// Calls visit(block size, slabs) for each block of a plan with that many operands. The walk keeps
// `Scratch` bytes on the stack of each thread.
template <std::size_t Operands, std::size_t Scratch, class Options, class Visit>
ACTIVA_HOST_INLINE void walk(const Options& options, const Plan& plan, const Blocks& blocks,
                             Items items, BlockWork work, const Visit& visit) {
  work = work.calling(visit);
  split(options, items.count, items.weight, [&](std::size_t first, std::size_t last) {
    Slab slabs[Operands];
    Walk::Track tracks[Operands];
    alignas(64) unsigned char scratch[Scratch];
    Walk(plan, blocks, work, slabs, tracks, scratch).cover(first, last, items.are_columns);
  });
}

// The same for an element-wise job, where each slab has contiguous rows. If the plan's rows are
// shorter than `shortest`, a block comes as one row.
template <std::size_t Operands, class Options, class Visit>
ACTIVA_NOINLINE void walk_elements(const Options& options, Plan& plan, std::size_t shortest,
                                   Separate separate, const Visit& visit) {
  if (plan.size(plan.all()) == 0) return;
  constexpr std::size_t scratch = Operands <= 28 ? 7168 : 256 * Operands;
  const Blocks blocks = arrange_elements(plan, scratch, shortest);
  walk<Operands, scratch>(options, plan, blocks, Items(plan, true),
                          {.reads_outputs = Options::template has<option::accumulate>,
                           .separate = separate,
                           .joins_rows = true},
                          visit);
}

template <class B>
ACTIVA_HOST_INLINE Strided<typename B::Pointee> rows_in(const Slab& slab) {
  return {slab.first<typename B::Pointee>(), slab.stride};
}

// The same for an operand that may be the terms of a sum.
template <class B>
ACTIVA_HOST_INLINE auto rows_or_terms_in(const Slab& slab, const Operand& operand) {
  if constexpr (may_be_summed<B> && simd::is_half<typename B::Element>) {
    return GradientOrTerms<typename B::Element>{rows_in<B>(slab), operand.is(Role::gradient)};
  } else {
    return rows_in<B>(slab);
  }
}

// It is not inlined, so that the calls which need no plan stay small.
template <class Job, class Options, class... Buffers>
ACTIVA_NOINLINE void run_planned(Job job, Options options, Buffers... buffers) {
  using Counter = decltype(counter_of<Job, Options>());
  constexpr std::size_t count = operand_count<Buffers..., Counter>;
  Operand operands[count];
  Operand* next = operands;
  (describe(buffers, next), ..., describe(Counter{}, next));
  Plan plan(operands, count);
  fit_plan(plan, shape_request(options, (Job::takes & option::along) != 0));
  job.template run_planned<Buffers...>(options, plan);
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
