// The jobs of the element-wise calls.
#pragma once

#include "../loops/by_handle.hpp"
#include "../loops/elementwise.hpp"
#include "../loops/separate.hpp"
#include "../loops/steps.hpp"
#include "call.hpp"
#include "streaming.hpp"
#include "summed.hpp"

namespace activa::detail {
inline namespace ACTIVA_BUILD {

template <class... Options>
constexpr SlopeUse backward_use =
    accumulates<Options...> ? SlopeUse::accumulate : SlopeUse::backward;

// relu and its kin. Streaming slows any formula that has more to do.
template <class S>
constexpr bool is_memory_bound = false;
template <class F>
constexpr bool is_memory_bound<Forward<F, Part::value>> = F::has_flat_part;

// Runs step(cursor, buffers...). The last `Biases` buffers are added to the first `Biases`.
template <Step S, unsigned Takes, std::size_t Biases>
struct Map {
  using Element = void;
  static constexpr unsigned takes = Takes | option::count | option::bias | option::threads;

  S step;

  template <class Options, Arrangement A, class First, class... Rest>
  ACTIVA_HOST_INLINE void run(const Options& options, Layout<A> layout, const First& first,
                              const Rest&... rest) const {
    using T = Working<typename First::Element>;
    if constexpr (can_be_simpler) {
      if (step.f.has_defaults()) return simpler().run(options, layout, first, rest...);
    }
    if constexpr (Biases > 0 || Handle<F>) {
      const bool by_rows = Biases > 0 && layout.outer != 1;
      const std::size_t columns = by_rows ? layout.size : first.size;
      split(options, by_rows ? layout.outer : columns, by_rows ? columns : 1,
            [&](std::size_t from, std::size_t to) ACTIVA_FORCED {
              const auto part = [&]<class B>(const B& buffer) ACTIVA_FORCED {
                const std::size_t stride = B::role == Role::bias ? 0 : columns;
                return Strided{buffer.data + from * (by_rows ? stride : 1), times(stride, 1)};
              };
              run_block<T>(by_rows ? BlockSize{to - from, columns} : BlockSize{1, to - from},
                           part(first), part(rest)...);
            });
    } else if constexpr (Options::template has<option::threads>) {
      split(options, first.size, 1, [&](std::size_t from, std::size_t to) {
        simd::dispatch<T, DenseLoop>(step, to - from, first.data + from, (rest.data + from)...);
      });
    } else if constexpr (is_small(element_types<First, Rest...>().fixed.size())) {
      DenseLoop::run<simd::VectorOn<simd::baseline_isa, T>>(step, first.size, first.data,
                                                            rest.data...);
    } else {
      run_dense<T>(first.size, first.data, rest.data...);
    }
  }

  template <class First, class Second, class... Rest, class Options>
  ACTIVA_HOST_INLINE void run_planned(const Options& options, Plan& plan) const {
    using T = Working<typename First::Element>;
    if constexpr (can_be_simpler) {
      if (step.f.has_defaults())
        return simpler().template run_planned<First, Second, Rest...>(options, plan);
    }
    Separate separate = nullptr;
    if constexpr (!Second::written && !is_flat(First::form) &&
                  std::is_same_v<typename First::Element, typename Second::Element>)
      separate = separate_pairs<typename First::Element>;
    const auto visit = [&](BlockSize size, const Slab* slabs) {
      [&]<std::size_t... I>(std::index_sequence<I...>) ACTIVA_FORCED {
        run_block<T>(size, rows_in<First>(slabs[0]), rows_in<Second>(slabs[1]),
                     rows_or_terms_in<Rest>(slabs[2 + I], plan.operands[2 + I])...);
      }(std::index_sequence_for<Rest...>());
    };
    if constexpr ((may_be_summed<Rest> || ...)) {
      for (const Operand& operand : plan) {
        if (operand.is(Role::gradient))
          return walk_summing<T, First, Second, Rest...>(options, plan, visit);
      }
    }
    // A row is short if it would fill at most half of a vector.
    const std::size_t half_vector = simd::vector_bytes(simd::current_isa()) / sizeof(T) / 2;
    walk_elements<2 + sizeof...(Rest)>(options, plan, smaller(half_vector, longest_short_row) + 1,
                                       separate, visit);
  }

 private:
  using F = std::remove_cvref_t<decltype(S::f)>;
  static constexpr bool can_be_simpler =
      SimplerAtDefaults<F> && requires(S any) { any.with(any.f); };

  [[nodiscard]] ACTIVA_HOST_INLINE auto simpler() const {
    return Map<decltype(step.with(AtDefaults<F>{})), Takes, Biases>{step.with(AtDefaults<F>{})};
  }

  template <class T, class X, class... Rest>
  ACTIVA_HOST_INLINE void run_dense(std::size_t count, const X* x, Rest*... rest) const {
#if defined(ACTIVA_X86)
    // In place, the output has just been read anyway.
    if constexpr (is_memory_bound<S>) {
      if (!ACTIVA_LIKELY(count < streamed_bytes / (sizeof(Rest) + ...)) &&
          ((static_cast<const void*>(x) != rest) && ...))
        return run_streamed(step, count, x, rest...);
    }
#endif
    simd::dispatch<T, DenseLoop>(step, count, x, rest...);
  }

  // Up to about this size, a call and its constants cost as much as the arithmetic.
  ACTIVA_HOST_INLINE static constexpr bool is_small([[maybe_unused]] std::size_t fixed_size) {
#if defined(ACTIVA_INLINES_SMALL_CALLS)
    return fixed_size > 0 && fixed_size <= 64;
#else
    return false;
#endif
  }

  template <class Stored>
  static void separate_pairs(const void* pairs, void* a, void* b, std::size_t count) {
    simd::dispatch<Working<Stored>, SeparateLoop>(
        static_cast<const Stored*>(pairs), static_cast<Stored*>(a), static_cast<Stored*>(b), count);
  }

  template <class T, class... Rows>
  ACTIVA_HOST_INLINE void run_block(BlockSize size, Rows... each) const {
    if (size.columns == 0) return;
    const Pack<Rows...> all{{each}...};
    [&]<std::size_t... I>(std::index_sequence<I...>) ACTIVA_FORCED {
      if constexpr (Handle<F>) {
        simd::dispatch<T, HandleLoop>(size.rows, size.columns, &step, with_bias<I>(all)...);
      } else {
        simd::dispatch<T, StridedLoop>(size.rows, size.columns, step, with_bias<I>(all)...);
      }
    }(std::make_index_sequence<sizeof...(Rows) - Biases>());
  }

  template <std::size_t Index, class Operands>
  ACTIVA_HOST_INLINE static auto with_bias(const Operands& all) {
    if constexpr (Index < Biases) {
      const auto values = nth<Index>(all);
      const auto bias = nth<Operands::size - Biases + Index>(all);
      return Biased<Stored<decltype(values)>, Stored<decltype(bias)>>{values, bias};
    } else {
      return nth<Index>(all);
    }
  }
};

// An element-wise call, which `Takes` those options besides a count, a bias and threads. The step
// says how many biases it can have.
template <unsigned Takes = 0, Step S, class Options, class... Buffers>
ACTIVA_HOST_INLINE void map(const S& step, const Options& options, const Buffers&... buffers) {
  if constexpr (Options::template has<option::bias>) {
    const auto& biases = options.template get<option::bias>();
    constexpr std::size_t count = std::remove_reference_t<decltype(biases)>::size;
    static_assert(S::takes_biases(count),
                  "activa: bias() takes one range for an activation and two for a gated form, and "
                  "none where the call starts from an output");
    if constexpr (S::takes_biases(count)) {
      [&]<std::size_t... I>(std::index_sequence<I...>) ACTIVA_FORCED {
        call(Map<S, Takes, count>{step}, options, buffers...,
             in_role<Role::bias>(nth<I>(biases).template view<WorkingOf<Buffers...>>())...);
      }(std::make_index_sequence<count>());
    }
  } else {
    call(Map<S, Takes, 0>{step}, options, buffers...);
  }
}

// For work on T that is already compiled: calls kernel(count, pointers...) on each contiguous span.
template <class T, class Kernel, unsigned Takes = 0>
struct MapSpans {
  using Element = T;
  static constexpr unsigned takes = Takes | option::count | option::threads;

  // A shorter row costs less to copy than to make a call for.
  static constexpr std::size_t fewest_in_span = 64;

  Kernel kernel;

  template <class Options, class Layout, class First, class... Rest>
  ACTIVA_HOST_INLINE void run(const Options& options, Layout /*layout*/, const First& first,
                              const Rest&... rest) const {
    split(options, first.size, 1, [&](std::size_t from, std::size_t to) ACTIVA_FORCED {
      kernel(to - from, first.data + from, (rest.data + from)...);
    });
  }

  template <class... Buffers, class Options>
  ACTIVA_HOST_INLINE void run_planned(const Options& options, Plan& plan) const {
    walk_elements<sizeof...(Buffers)>(
        options, plan, fewest_in_span, nullptr, [&](BlockSize size, const Slab* slabs) {
          [&]<std::size_t... I>(std::index_sequence<I...>) ACTIVA_FORCED {
            for (std::size_t row = 0; row < size.rows; ++row)
              kernel(size.columns, rows_in<Buffers>(slabs[I]).row(row)...);
          }(std::index_sequence_for<Buffers...>());
        });
  }
};

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
