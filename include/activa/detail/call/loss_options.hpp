// The options that the losses along an axis share, and how they become a call's buffers.
#pragma once

#include "../loops/losses.hpp"
#include "along_axis.hpp"

namespace activa::detail {

// 1, unless the caller has given one.
template <class Options>
ACTIVA_HOST_INLINE Parameter weight_in(const Options& options) {
  if constexpr (Options::template has<option::weight>) {
    return options.template get<option::weight>();
  } else {
    return Parameter::finite("weight", 1);
  }
}

// Its buffers are x, the labels or targets, the losses, log_totals, dx and sample_weights.
template <bool HasGradient>
struct LossAlgorithm : AxisAlgorithm {
  static constexpr unsigned takes =
      option::scale | option::soft_cap | option::mask | option::log_totals |
      (HasGradient ? option::weight | option::sample_weights | option::accumulate : 0);

  template <class SampleWeights>
  ACTIVA_HOST_INLINE static void check_weights(const LineGroup& lines, SampleWeights weights) {
    if constexpr (is_given<SampleWeights>) {
      for (std::size_t i = 0; i < (weights.stride == 0 ? smaller(1, lines.count()) : lines.count());
           ++i) {
        if (!is_finite(static_cast<double>(element_at(weights.row(i)))))
          refuse("sample_weights[%zu] must be finite", lines.number(i));
      }
    }
  }
};

inline namespace ACTIVA_BUILD {

template <class Algorithm, class Options, class X, class Targets, class Losses, class Dx>
ACTIVA_HOST_INLINE void loss_along_axis(const Algorithm& algorithm, const Options& options,
                                        const X& x, const Targets& targets, const Losses& losses,
                                        const Dx& dx) {
  along_axis(algorithm, options, x, targets, per_line(losses),
             options.template get<option::log_totals>(), dx,
             option_buffer<option::sample_weights, Working<typename X::Element>>(options));
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
