// The jobs of the element-wise calls.
#pragma once

#include "../loops/by_handle.hpp"
#include "../loops/elementwise.hpp"
#include "../loops/steps.hpp"
#include "call.hpp"
#include "short_rows.hpp"
#include "streaming.hpp"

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
    using F = decltype(step.f);
    if constexpr (SimplerAtDefaults<F> && requires { step.with(step.f); }) {
      using Simpler = Map<decltype(step.with(AtDefaults<F>{})), Takes, Biases>;
      if (step.f.has_defaults())
        return Simpler{step.with(AtDefaults<F>{})}.run(options, layout, first, rest...);
    }
    if constexpr (Biases > 0) {
      run_biased<T, A>(options, Pack<First, Rest...>{{first}, {rest}...},
                       std::make_index_sequence<1 + sizeof...(Rest) - Biases>());
    } else if constexpr (A != Arrangement::one_row || Handle<F>) {
      const bool as_one_row = gapless(first, rest...) && !Options::template has<option::threads>;
      run_shaped<T, A>(options, as_one_row ? 1 : first.rows,
                       as_one_row ? first.size() : first.columns, first.strided(),
                       rest.strided()...);
    } else if constexpr (Options::template has<option::threads>) {
      split(options, first.columns, 1, [&](std::size_t from, std::size_t to) {
        simd::dispatch<T, DenseLoop>(step, to - from, first.data + from, (rest.data + from)...);
      });
    } else if constexpr (is_small(tensor_types<First, Rest...>().fixed_size)) {
      DenseLoop::run<simd::VectorOn<simd::baseline_isa, T>>(step, first.columns, first.data,
                                                            rest.data...);
    } else {
      run_dense<T>(first.columns, first.data, rest.data...);
    }
  }

 private:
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

  template <class T, Arrangement A, class Options, class... Operands>
  ACTIVA_HOST_INLINE void run_shaped(const Options& options, std::size_t rows, std::size_t columns,
                                     Operands... operands) const {
    if (columns == 0) return;
    if constexpr (A == Arrangement::rows) {
      if (are_short_rows<T>(rows, columns)) {
        return in_dense_chunks<T>(
            options, rows, columns,
            [&](std::size_t count, auto... dense) {
              this->template run_rows<T>(gather(), 1, count, dense...);
            },
            operands...);
      }
    }
    run_rows<T>(options, rows, columns, operands...);
  }

  template <class T, class Options, class... Operands>
  ACTIVA_HOST_INLINE void run_rows(const Options& options, std::size_t rows, std::size_t columns,
                                   Operands... operands) const {
    if constexpr (Handle<decltype(step.f)>) {
      const bool by_rows = rows != 1;
      split(options, by_rows ? rows : columns, by_rows ? columns : 1,
            [&](std::size_t from, std::size_t to) ACTIVA_LOOP {
              simd::dispatch<T, HandleLoop>(by_rows ? Place{from, 0} : Place{0, from},
                                            by_rows ? Place{to, columns} : Place{1, to}, &step,
                                            operands...);
            });
    } else {
      launch<T, StridedLoop>(options, rows, columns, step, columns, operands...);
    }
  }

  template <class T, Arrangement A, class Options, class Buffers, std::size_t... Index>
  ACTIVA_HOST_INLINE void run_biased(const Options& options, const Buffers& buffers,
                                     std::index_sequence<Index...> /*tensors*/) const {
    run_shaped<T, A>(options, nth<0>(buffers).rows, nth<0>(buffers).columns,
                     operand<A, Index>(buffers)...);
  }

  template <Arrangement A, std::size_t Index, class Buffers>
  ACTIVA_HOST_INLINE static auto operand(const Buffers& buffers) {
    const auto tensor = nth<Index>(buffers);
    if constexpr (Index < Biases) {
      const auto bias = nth<Buffers::size - Biases + Index>(buffers);
      return Biased<typename decltype(tensor)::Element, typename decltype(bias)::Element,
                    A == Arrangement::column_major>{tensor.strided(), bias.data};
    } else {
      return tensor.strided();
    }
  }
};

template <unsigned Takes, Step S, class Options, std::size_t... Bias, class First, class... Rest>
ACTIVA_HOST_INLINE void map_with(const S& step, const Options& options,
                                 std::index_sequence<Bias...> /*biases*/, First first,
                                 Rest... rest) {
  using T = Working<typename First::Element>;
  call(Map<S, Takes, sizeof...(Bias)>{step}, options, first, rest...,
       per_channel(nth<Bias>(options.template get<option::bias>()).template view<T>())...);
}

// An element-wise call, which `Takes` those options besides a count, a bias and threads. The step
// says how many biases it can have.
template <unsigned Takes = 0, Step S, class Options, class... Buffers>
ACTIVA_HOST_INLINE void map(const S& step, const Options& options, Buffers... buffers) {
  if constexpr (Options::template has<option::bias>) {
    constexpr std::size_t biases =
        std::decay_t<decltype(options.template get<option::bias>())>::size;
    static_assert(S::takes_biases(biases),
                  "activa: bias() takes one range for an activation and two for a gated form, and "
                  "none where the call starts from an output");
    if constexpr (S::takes_biases(biases))
      map_with<Takes>(step, options, std::make_index_sequence<biases>(), buffers...);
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
    if (gapless(first, rest...)) {
      split(options, first.size(), 1, [&](std::size_t from, std::size_t to) ACTIVA_LOOP {
        kernel(to - from, first.data + from, (rest.data + from)...);
      });
    } else if (first.size() > 0) {
      if constexpr (Layout::arrangement == Arrangement::rows) {
        if (first.columns < fewest_in_span) {
          return in_dense_chunks<Working<T>>(
              options, first.rows, first.columns,
              [&](std::size_t count, auto... dense) { kernel(count, dense.data...); },
              first.strided(), rest.strided()...);
        }
      }
      split(options, first.rows, first.columns, [&](std::size_t from, std::size_t to) ACTIVA_LOOP {
        for (std::size_t row = from; row < to; ++row)
          kernel(first.columns, first.strided().row(row), rest.strided().row(row)...);
      });
    }
  }
};

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
