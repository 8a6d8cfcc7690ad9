// The job of a call with one parameter a channel, or one for all. It runs
//
//   Step{tensors...}(cursor, parameters)
//
// over all elements, and sums what that returns into the parameters' gradients, unless Absent.
#pragma once

#include "../loops/channels.hpp"
#include "call.hpp"

namespace activa::detail {

template <class MakeStep, unsigned Takes>
struct ByChannel {
  using Element = void;
  static constexpr unsigned takes = Takes | option::count | option::axis;

  // The channels lie along the Axis, or are the logical columns. With neither, or with a range of
  // one parameter, all elements share it.
  template <class Options, class Parameters, class... Tensors>
  ACTIVA_HOST_INLINE static bool is_shared(const Parameters& parameters) {
    constexpr TensorTypes types = tensor_types<Tensors...>();
    constexpr bool spelled_out = Options::template has<option::axis> || types.has(Form::rows);
    static_assert(spelled_out || Parameters::form != Form::pointer,
                  "activa: a pointer to slopes needs an Axis to say how many there are; for one "
                  "slope, pass the number");
    const bool has_channels = spelled_out || types.has(Form::matrix, Form::column_major);
    return !has_channels || (Parameters::form != Form::pointer && parameters.size() == 1);
  }

  template <class Options, Arrangement A, class X, class Parameters, class Gradients, class... Rest>
  ACTIVA_HOST_INLINE void run(const Options& options, Layout<A> layout, const X& x,
                              const Parameters& parameters, const Gradients& gradients,
                              const Rest&... rest) const {
    using T = Working<typename X::Element>;
    const bool dense = gapless(x, rest...);
    const bool as_one_row = dense && !Options::template has<option::threads>;
    Channels channels{
        {layout.outer, layout.size, layout.inner}, A == Arrangement::column_major && !dense, dense};
    if (parameters.shared || layout.size == 1)
      channels = {{as_one_row ? 1 : x.rows, 1, as_one_row ? x.size() : x.columns}, false, dense};
    const auto step = MakeStep::of(x.strided(), rest.strided()...);
    if constexpr (is_given<Gradients>) {
      simd::dispatch<T, ChannelGradientLoop<Options::template has<option::accumulate>>>(
          step, parameters.data, gradients.data, channels);
    } else if (x.size() > 0) {
      launch<T, ChannelLoop>(options, channels.outer, channels.size * channels.inner, step,
                             parameters.data, channels);
    }
  }
};

}  // namespace activa::detail
