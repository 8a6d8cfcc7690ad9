// The job of a call with one parameter a channel, or one for all. It runs
//
//   Step{tensors...}(cursor, parameters)
//
// over all elements, and sums what that returns into the parameters' gradients, unless Absent.
#pragma once

#include "../loops/channels.hpp"
#include "call.hpp"

namespace activa::detail {
inline namespace ACTIVA_BUILD {

template <class MakeStep, unsigned Takes>
struct ByChannel {
  using Element = void;
  template <class Options>
  using Counter = detail::Counter<Role::position_number>;
  static constexpr unsigned takes = Takes | option::count | option::axis | option::along;

  // The channels lie along the axis of a tensor or an Axis. With neither, or with a range of one
  // parameter, all elements share it.
  template <class Options, class Parameters, class... Buffers>
  ACTIVA_HOST_INLINE static bool is_shared(const Parameters& parameters) {
    constexpr bool has_channels = Options::template has<option::axis | option::along> ||
                                  element_types<Buffers...>().has_tensor();
    static_assert(has_channels || Parameters::form != Form::pointer,
                  "activa: a pointer to slopes needs an Axis to say how many there are; for one "
                  "slope, pass the number");
    return !has_channels || (Parameters::form != Form::pointer && size_of(parameters) == 1);
  }

  template <class Options, class Layout, class X, class Parameters, class Gradients, class... Rest>
  ACTIVA_HOST_INLINE void run(const Options& options, Layout layout, const X& x,
                              const Parameters& parameters, const Gradients& gradients,
                              const Rest&... rest) const {
    using T = Working<typename X::Element>;
    Channels channels{layout.outer, layout.size, layout.inner, false, true};
    if (parameters.shared || layout.size == 1) {
      const bool as_one_row = !Options::template has<option::threads>;
      channels = {as_one_row ? 1 : layout.outer, 1, as_one_row ? x.size : layout.row_length(),
                  false, true};
    }
    const std::ptrdiff_t stride = times(channels.size * channels.inner, 1);
    const auto step = MakeStep::of(Strided{x.data, stride}, Strided{rest.data, stride}...);
    if constexpr (is_given<Gradients>) {
      simd::dispatch<T, ChannelGradientLoop>(step, parameters.data, gradients.data, channels,
                                             Options::template has<option::accumulate>);
    } else if (x.size > 0) {
      launch<T, ChannelLoop>(options, channels.outer, channels.size * channels.inner, step,
                             parameters.data, channels);
    }
  }

  // It walks over the elements of a band of channels at a time, so that their parameters and the
  // sums of their gradients fit on the stack.
  template <class X, class Parameters, class Gradients, class... Rest, class Options>
  ACTIVA_HOST_INLINE void run_planned(const Options& options, Plan& whole) const {
    using T = Working<typename X::Element>;
    constexpr std::size_t skipped = is_given<Gradients> ? 2 : 1;
    const Operand& parameters = whole.operands[1];
    const std::size_t channels = parameters.view.shared ? 1 : whole.extents[whole.axis];
    for (std::size_t first = 0; first < channels; first += band) {
      const std::size_t count = smaller(band, channels - first);
      T values[band];
      double sums[band];
      for (std::size_t c = 0; c < count; ++c) {
        values[c] = element_at(at_channel<Parameters>(whole, parameters, first + c));
        sums[c] = 0;
      }

      Operand operands[2 + sizeof...(Rest)];
      Plan plan = whole;
      plan.operands = operands;
      plan.count = 2 + sizeof...(Rest);
      for (std::size_t i = 0; i < plan.count; ++i) {
        operands[i] = whole.operands[i == 0 ? 0 : i + skipped];
        operands[i].offset = times(first, operands[i].strides[plan.axis]);
      }
      operands[plan.count - 1].offset = 0;
      if (parameters.view.shared) {
        operands[plan.count - 1].strides[plan.axis] = 0;
      } else {
        plan.extents[plan.axis] = count;
      }
      if (plan.size(plan.all()) > 0)
        walk_band<X, is_given<Gradients>, Rest...>(options, plan, values, sums);

      if constexpr (is_given<Gradients>) {
        for (std::size_t c = 0; c < count; ++c) {
          auto* const gradient = at_channel<Gradients>(whole, whole.operands[2], first + c);
          if constexpr (Options::template has<option::accumulate>)
            sums[c] += static_cast<double>(element_at(gradient));
          set_element(gradient, static_cast<T>(sums[c]));
        }
      }
    }
  }

 private:
  static constexpr std::size_t band = 128;
  static constexpr std::size_t scratch = 1536;  // the loop has 7 KB of its own

  template <class B>
  ACTIVA_HOST_INLINE static auto* at_channel(const Plan& plan, const Operand& operand,
                                             std::size_t channel) {
    return Slab{operand.view.data, times(channel, operand.strides[plan.axis]), 0, 0}
        .first<typename B::Pointee>();
  }

  // The channels of a block are its columns or its rows, or it lies within one.
  template <class X, bool Summing, class... Rest, class Options, class T>
  ACTIVA_HOST_INLINE static void walk_band(const Options& options, Plan& plan, const T* values,
                                           double* sums) {
    constexpr std::size_t counter = 1 + sizeof...(Rest);
    const Blocks blocks = arrange_elements(plan, scratch, 0);
    const auto visit = [&](BlockSize size, const Slab* slabs) {
      const Slab& channel = slabs[counter];
      Channels channels{size.rows, 1, size.columns, false, false};
      if (channel.step != 0) channels = {size.rows, size.columns, 1, false, false};
      if (channel.stride != 0) channels = {1, size.rows, size.columns, true, false};
      channels.gapless = true;
      for (std::size_t i = 0; i < counter; ++i)
        channels.gapless = channels.gapless && slabs[i].stride == times(size.columns, 1);
      const auto step = [&]<std::size_t... I>(std::index_sequence<I...>) ACTIVA_FORCED {
        return MakeStep::of(rows_in<X>(slabs[0]), rows_in<Rest>(slabs[1 + I])...);
      }(std::index_sequence_for<Rest...>());
      if constexpr (Summing) {
        T parts[band];
        simd::dispatch<T, ChannelGradientLoop>(step, values + channel.offset, +parts, channels,
                                               false);
        for (std::size_t c = 0; c < channels.size; ++c)
          (sums + channel.offset)[c] += static_cast<double>(parts[c]);
      } else {
        simd::dispatch<T, ChannelLoop>(std::size_t{0}, channels.outer, step,
                                       values + channel.offset, channels);
      }
    };
    walk<counter + 1, scratch>(options, plan, blocks, Items(plan, true),
                               {.reads_outputs = Options::template has<option::accumulate>}, visit);
  }
};

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
