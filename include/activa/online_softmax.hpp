// One block of columns of a streamed softmax: the inner step of flash attention.
#pragma once

#include "logsumexp.hpp"

namespace activa {
namespace detail {

//   peak'   = max(peak, logits)
//   weights = e^(logit - peak')
//   rescale = e^(peak - peak')
//   total'  = total rescale + the sum of the weights
template <Accuracy Tier>
struct OnlineSoftmaxBlock : AxisAlgorithm {
  static constexpr unsigned takes = option::logits;

  template <Tile Lines, class Scores, class Weights, class T, class Total, class Rescale,
            class V = typename Lines::Vector>
  ACTIVA_LOOP void operator()(const Lines& tile, const Scores& scores, Weights weights, T* peaks,
                              Total* totals, Rescale* rescales) const {
    static_assert(
        !simd::is_half<T> && !simd::is_half<Total>,
        "activa: peaks and totals run on from block to block, so they must be float or double");
    const auto line = tile.per_line();
    const V earlier = line.load(peaks);
    // A peak is handed on as a logit, so the scale cannot be deferred.
    const Logits<Lines, Scores, decltype(scratch_in(weights)), false> logits(
        tile, scores, scratch_in(weights), earlier);
    const V sum = logits.template total<is_fast<Tier, V>>(
        [&](auto at, auto weight) ACTIVA_LOOP { at.store(weights, weight); });
    const V rescale = weight_of<false>(logits.gap(earlier, logits.peaks()));
    line.store(peaks, logits.highest());
    line.store(totals, fma(line.load(totals), rescale, sum));
    line.store(rescales, rescale);
    tile.each_hidden([&](auto at) ACTIVA_LOOP { at.store(weights, 0); });
  }
};

}  // namespace detail

// Start each row at a peak of -inf and a total of 0. After each block, multiply what the row has
// accumulated by its rescale, and add the block's weights times its values. At the end, divide by
// the total. It takes scale, temperature, soft_cap, mask, causal, window, lengths and threads,
// which see the block as the whole input.
template <Accuracy Tier = Accuracy::full>
struct OnlineSoftmax {
  static constexpr Accuracy accuracy = Tier;

  template <class X, class Weights, class Peaks, class Totals, class Rescales = detail::Missing,
            class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, Weights&& weights, Peaks&& peaks, Totals&& totals,
                                     Rescales&& rescales = {}, const Options&... options) const {
    using detail::output, detail::per_line;
    detail::along_axis(detail::OnlineSoftmaxBlock<Tier>{}, detail::gather(options...),
                       detail::input("x", x), output("weights", weights),
                       per_line(output("peaks", peaks)), per_line(output("totals", totals)),
                       per_line(output("rescales", rescales)));
  }
};

ACTIVA_CONSTANT OnlineSoftmax<> online_softmax{};

namespace fast {
using OnlineSoftmax = activa::OnlineSoftmax<Accuracy::fast>;
ACTIVA_CONSTANT OnlineSoftmax online_softmax{};
}  // namespace fast

}  // namespace activa
