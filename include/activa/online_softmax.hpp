// One block of columns of a streamed softmax: the inner step of flash attention.
#pragma once

#include "logsumexp.hpp"

namespace activa {
namespace detail {

//   peak'   = max(peak, logits)
//   weights = e^(logit - peak')
//   rescale = e^(peak - peak')
//   total'  = total rescale + the sum of the weights
template <Accuracy Tier, class Scores, class Weights, class T, class Rescale>
struct OnlineSoftmaxPasses : Logits<Scores, Weights> {
  template <class V>
  using Total = SumOfWeights<V, Tier == Accuracy::fast>;
  template <class V>
  struct State : Peaks<V> {
    V running_peaks;
    V lowered;  // the gap from each line's own peak to that
  };

  T* peaks;
  T* totals;
  Rescale* rescales;

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_scan(const Lines& tile, State<V>& state, V highest) const {
    Logits<Scores, Weights>::after_scan(tile, state, highest);
    const V own = this->highest_logits(state);
    state.running_peaks = at_least(own, tile.per_line().load(peaks));
    state.lowered = difference(own, state.running_peaks);
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP auto sum(const Lines& tile, State<V>& state, const Run& run) const {
    return run(
        [&](auto at, auto peak, auto lowered) ACTIVA_LOOP {
          const auto gap = this->gap(state, this->score_at(tile, at), peak) + lowered;
          const auto weight = weight_of<Tier == Accuracy::fast>(gap);
          at.store(this->output, weight);
          return weight;
        },
        state.peaks, state.lowered);
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_sum(const Lines& tile, State<V>& state, V sum) const {
    const auto line = tile.per_line();
    const V finite_peaks = at_least(state.running_peaks, -FormatOf<V>::largest);
    const V rescale = weight_of<false>(difference(line.load(peaks), finite_peaks));
    line.store(peaks, state.running_peaks);
    line.store(totals, fma(line.load(totals), rescale, sum));
    line.store(rescales, rescale);
    tile.each_hidden([&](auto at) ACTIVA_LOOP { at.store(this->output, 0); });
  }
};

template <Accuracy Tier>
struct OnlineSoftmaxBlock : AxisAlgorithm {
  static constexpr unsigned takes = option::logits;

  template <class Scores, class Weights, class T, class Total, class Rescale>
  ACTIVA_HOST_INLINE static auto passes(Scores scores, Weights weights, T* peaks, Total* totals,
                                        Rescale* rescales) {
    static_assert(
        !simd::is_half<T> && !simd::is_half<Total>,
        "activa: peaks and totals run on from block to block, so they must be float or double");
    return OnlineSoftmaxPasses<Tier, Scores, Weights, T, Rescale>{
        {scores, weights}, peaks, stored_as<T>(totals), rescales};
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
