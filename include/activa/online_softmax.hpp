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
    constexpr bool fast = Tier == Accuracy::fast;
    const auto line = tile.per_line();
    const V earlier = line.load(peaks);
    const Logits logits(tile, scores, scratch_in(weights));
    const V own = logits.highest_logits();
    const V highest = at_least(own, earlier);
    const V lowest_finite = -FormatOf<V>::largest;
    // A weight is taken below the block's own peak, and then lowered to the running one.
    const V sum = tile.template reduce<Sum<V, false>>(
        [&](auto at, auto peak, auto lowered) ACTIVA_LOOP {
          const auto weight = weight_of<fast>(logits.gap(logits.at(at), peak) + lowered);
          at.store(weights, weight);
          return weight;
        },
        logits.peaks(), difference(own, highest));
    const V rescale = weight_of<false>(difference(earlier, at_least(highest, lowest_finite)));
    line.store(peaks, highest);
    line.store(totals, fma(line.load(totals), rescale, sum));
    line.store(rescales, rescale);
    tile.each_hidden([&](auto at) ACTIVA_LOOP { at.store(weights, 0); });
  }
};

}  // namespace detail

// Start each row at a peak of -inf and a total of 0. After each block, multiply what the row has
// accumulated by its rescale, and add the block's weights times its values. At the end, divide by
// the total. It takes scale, temperature, soft_cap, mask, causal, window, lengths, filled and
// threads, which see the block as the whole input.
template <Accuracy Tier = Accuracy::full>
struct OnlineSoftmax {
  static constexpr Accuracy accuracy = Tier;

  template <class X, class Weights, class Peaks, class Totals, class Rescales = detail::Missing,
            class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, Weights&& weights, Peaks&& peaks, Totals&& totals,
                                     Rescales&& rescales = {}, const Options&... options) const {
    using detail::output, detail::per_line;
    detail::along_axis(detail::OnlineSoftmaxBlock<Tier>{}, detail::gather(options...),
                       detail::input("x", x), output<Weights>("weights", weights),
                       per_line(output<Peaks>("peaks", peaks)),
                       per_line(output<Totals>("totals", totals)),
                       per_line(output<Rescales>("rescales", rescales)));
  }
};

ACTIVA_CONSTANT OnlineSoftmax<> online_softmax{};

namespace fast {
using OnlineSoftmax = activa::OnlineSoftmax<Accuracy::fast>;
ACTIVA_CONSTANT OnlineSoftmax online_softmax{};
}  // namespace fast

}  // namespace activa
