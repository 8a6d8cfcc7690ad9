// The job of the calls along an axis. It turns their options into scores and limits, and runs an
// algorithm's passes, which loops/passes.hpp describes.
#pragma once

#include "../loops/scores.hpp"
#include "../loops/tiles/choice.hpp"
#include "call.hpp"
#include "line_options.hpp"

namespace activa::detail {

// The defaults of an algorithm. It also has the options that it `takes`, and passes(scores, other
// operands...). The type of those passes depends on the operands alone, so that calls which are
// spelled differently share a loop.
struct AxisAlgorithm {
  static constexpr bool in_order = false;  // whether its steps must meet a line from first to last
  static constexpr bool has_check = false;

  // With has_check, it refuses lines that it cannot work on, given its other operands.
  template <class... Operands>
  ACTIVA_HOST_INLINE static void check(const LineGroup& /*lines*/, Operands... /*operands*/) {}
};

inline namespace ACTIVA_BUILD {

// Its buffers are x, mask, lengths, filled, sinks and factors, and then the algorithm's own.
template <class Algorithm>
struct AlongAxis {
  using Element = void;
  template <class Options>
  using Counter = std::conditional_t<Algorithm::has_check || Options::template has<option::limits>,
                                     detail::Counter<Role::line_number>, Absent>;
  static constexpr unsigned takes =
      Algorithm::takes | option::count | option::axis | option::along | option::threads;

  Algorithm algorithm;

  template <class Options, Arrangement A, class X, class... Rest>
  ACTIVA_HOST_INLINE void run(const Options& options, Layout<A> layout, const X& x,
                              const Rest&... rest) const {
    constexpr bool limited = Options::template has<option::limits>;
    constexpr Arrangement arrangement = A == Arrangement::axis && limited ? Arrangement::rows : A;
    if (limited && layout.inner > 1) refuse_limit(layout.inner);
    if (layout.inner == 0) return;
    const LineGroup lines{{layout.size, layout.inner, Gaps::none},
                          layout.outer,
                          query_count(options, layout.queries, layout.size, layout.outer),
                          {0, layout.inner, 1}};
    const auto operand = [&](const auto& buffer)
                             ACTIVA_FORCED { return flat_operand<A>(buffer, layout); };
    check(options, lines, operand(x), operand(rest)...);
    if (layout.size == 0 && !((role_of<Rest> == Role::line) || ...)) return;
    split(options, layout.outer, layout.size * layout.inner,
          [&](std::size_t first, std::size_t last) ACTIVA_FORCED {
            compute<arrangement, true>(options, first, last, lines, operand(x), operand(rest)...);
          });
  }

  template <class... Buffers, class Options>
  ACTIVA_HOST_INLINE void run_planned(const Options& options, Plan& plan) const {
    constexpr Arrangement arrangement = tensor_arrangement<Options, Buffers...>;
    constexpr std::size_t operands = operand_count<Buffers..., Counter<Options>>;
    constexpr std::size_t scratch = 1024;
    const std::size_t inner = plan.size(plan.after_axis());
    if (inner > 1 && Options::template has<option::causal>) refuse_limit(inner);
    const std::size_t count = plan.size(plan.beside_axis());
    const std::size_t queries = query_count(options, plan.queries, plan.extents[plan.axis], count);
    if (count == 0) return;
    const LineBlocks blocks = arrange_lines(plan, scratch, arrangement == Arrangement::axis);
    Items items(plan, false);
    items.weight *= blocks.size;

    // Calls use(lines, operands...) on a block.
    const auto on_block = [&]<bool IsStepped, std::size_t... I>(
                              std::bool_constant<IsStepped>, std::index_sequence<I...>,
                              BlockSize size, const Slab* slabs, const auto& use) ACTIVA_FORCED {
      LineGroup lines{
          {blocks.size, size.columns, gaps_in(plan, blocks, size, slabs)}, size.rows, queries, {}};
      if constexpr (is_given<Counter<Options>>) {
        const Slab& numbers = slabs[operands - 1];
        lines.numbers = {magnitude(numbers.offset), magnitude(numbers.stride),
                         magnitude(numbers.step)};
      }
      use(lines, block_operand<IsStepped, Buffers, operand_index<I, Buffers...>()>(plan, blocks,
                                                                                   slabs)...);
    };
    constexpr std::index_sequence_for<Buffers...> each;

    if constexpr (Algorithm::has_check || Options::template has<option::lengths | option::filled> ||
                  ((role_of<Buffers> == Role::line_factor) || ...)) {
      walk<operands, scratch>(
          gather(), plan, blocks, items, {.reads_outputs = false, .writes_outputs = false},
          [&](BlockSize size, const Slab* slabs) {
            on_block(std::false_type{}, each, size, slabs,
                     [&](const auto&... all) ACTIVA_FORCED { check(options, all...); });
          });
    }
    // Where the types promise contiguous rows, only broadcasting or along() needs the stepped loop.
    constexpr bool rarely_stepped = element_types<Buffers...>().contiguous_rows;
    walk<operands, scratch>(
        options, plan, blocks, items, {.reads_outputs = true},
        [&](BlockSize size, const Slab* slabs) {
          if (blocks.order == LineOrder::stepped) {
            on_block(std::true_type{}, each, size, slabs, [&](const auto&... all) ACTIVA_FORCED {
              compute<Arrangement::stepped, !rarely_stepped>(options, 0, size.rows, all...);
            });
          } else {
            on_block(std::false_type{}, each, size, slabs, [&](const auto&... all) ACTIVA_FORCED {
              compute<arrangement, true>(options, 0, size.rows, all...);
            });
          }
        });
  }

 private:
  [[noreturn]] ACTIVA_HOST_INLINE static void refuse_limit(std::size_t inner) {
    refuse("this limit needs the last axis, but inner is %zu", inner);
  }

  template <Arrangement A, class B, class Layout>
  ACTIVA_HOST_INLINE static auto flat_operand(const B& buffer, Layout layout) {
    constexpr Role role = role_of<B>;
    const std::size_t width = layout.size * layout.inner;
    if constexpr (role == Role::absent) {
      return buffer;
    } else if constexpr (role == Role::line_option) {
      return Strided{buffer.data, buffer.size == 1 ? 0 : 1};
    } else if constexpr (role == Role::line || A == Arrangement::one_row) {
      return buffer.data;
    } else {
      return Strided{buffer.data, role == Role::mask && buffer.size == width ? 0 : times(width, 1)};
    }
  }

  template <bool IsStepped, class B, std::size_t Index>
  ACTIVA_HOST_INLINE static auto block_operand(const Plan& plan, const LineBlocks& blocks,
                                               const Slab* slabs) {
    constexpr Role role = role_of<B>;
    if constexpr (role == Role::absent) {
      return Absent{};
    } else {
      const Slab& slab = slabs[Index];
      auto* const first = slab.first<typename B::Pointee>();
      const std::ptrdiff_t along_line = plan.operands[Index].along_line;
      if constexpr (role == Role::line_option) {
        return Strided{first, (slab.stride | slab.step) == 0 ? 0 : 1};
      } else if constexpr (role == Role::line || role == Role::line_factor) {
        return first;
      } else if constexpr (IsStepped) {
        return Stepped<typename B::Pointee>{{first, slab.stride}, along_line};
      } else {
        return Strided{first, blocks.order == LineOrder::across_gaps ? along_line : slab.stride};
      }
    }
  }

  static Gaps gaps_in(const Plan& plan, const LineBlocks& blocks, BlockSize size,
                      const Slab* slabs) {
    if (blocks.order == LineOrder::across_gaps) return Gaps::between_positions;
    for (std::size_t i = 0; i < plan.count && size.rows > 1; ++i) {
      if (plan.operands[i].spans_lines() && slabs[i].stride != times(blocks.size * size.columns, 1))
        return Gaps::between_rows;
    }
    return Gaps::none;
  }

  template <class Options, class X, class Mask, class Lengths, class Filled, class Sinks,
            class Factor, class... Rest>
  ACTIVA_HOST_INLINE void check(const Options& options, const LineGroup& lines, X /*x*/,
                                Mask /*mask*/, Lengths lengths, Filled filled, Sinks /*sinks*/,
                                Factor factor, Rest... rest) const {
    check_limit(lines, limit_of(options, lines, lengths, filled));
    static_cast<void>(scale_of(options, factor));
    algorithm.check(lines, rest...);
  }

  // Unless it `Dispatches`, it compiles the loop for one instruction set only.
  template <Arrangement A, bool Dispatches, class Options, class X, class Mask, class Lengths,
            class Filled, class Sinks, class Factor, class... Rest>
  ACTIVA_HOST_INLINE void compute(const Options& options, std::size_t first, std::size_t last,
                                  const LineGroup& lines, X x, Mask mask, Lengths lengths,
                                  Filled filled, Sinks sinks, Factor factor, Rest... rest) const {
    using T = Working<Stored<X>>;
    using Kernel = Tiles<A, Algorithm::in_order, is_given<Mask>>;
    const auto scores = make_scores<T>(x, scale_of(options, factor),
                                       options.template get<option::soft_cap>(), mask, sinks);
    const Work work{algorithm.passes(scores, rest...), limit_of(options, lines, lengths, filled)};
    if constexpr (Dispatches) {
      simd::dispatch<T, Kernel>(&work, first, last, lines.size, lines.inner, lines.gaps);
    } else {
      simd::VectorOn<simd::baseline_isa, T>::template enter<Kernel>(&work, first, last, lines.size,
                                                                    lines.inner, lines.gaps);
    }
  }
};

// The buffer of an option that holds values, or Absent.
template <unsigned Kind, class T, class Options>
ACTIVA_HOST_INLINE auto option_buffer(const Options& options) {
  const auto& given = options.template get<Kind>();
  using Given = std::remove_cvref_t<decltype(given)>;
  if constexpr (!requires { given.held; }) {
    return Absent{};
  } else if constexpr (Kind == option::mask) {
    return given.template buffer<T, Role::mask, !simd::is_flag<typename Given::Element>>();
  } else if constexpr (Kind == option::scale) {
    return given.template buffer<T, Role::line_factor, false>();
  } else {
    return given.template buffer<T, Role::line_option,
                                 Kind == option::sinks || Kind == option::sample_weights>();
  }
}

template <class Algorithm, class Options, class X, class... Rest>
ACTIVA_HOST_INLINE void along_axis(const Algorithm& algorithm, const Options& options, const X& x,
                                   const Rest&... rest) {
  using T = Working<typename X::Element>;
  call(AlongAxis<Algorithm>{algorithm}, options, x, option_buffer<option::mask, T>(options),
       option_buffer<option::lengths, T>(options), option_buffer<option::filled, T>(options),
       option_buffer<option::sinks, T>(options), option_buffer<option::scale, T>(options), rest...);
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
