// The cross-entropy of logits against a probability for each class, and its gradient.
#pragma once

#include "detail/call/loss_options.hpp"
#include "logsumexp.hpp"

namespace activa {
namespace detail {

// With each gap a logit less the peak, and T the sum of the targets t:
//
//   loss = T ln total - the sum of t gap
//   dx   = gain (T softmax - t)
//
// For a confident class that would cancel. Its dx is the sum of the other targets, less
// T rest / total, with rest = total - 1.
template <bool Fast, class Scores, class Loss, class Logs, class Gradient, class Targets>
struct SoftCrossEntropyPasses : LossPasses<Fast, Scores, Loss, Logs, Gradient> {
  template <class V>
  struct State : Peaks<V> {
    V factors;  // of the weights
    V gains;
    V of_confident;  // the gradient of a class that has most of the weight, before its gain
  };

  Targets targets;

  template <std::size_t Count>
  ACTIVA_LOOP void prefetch(Place first, bool visible) const {
    LossPasses<Fast, Scores, Loss, Logs, Gradient>::template prefetch<Count>(first, visible);
    detail::prefetch<Count>(targets, first);
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP auto sum(const Lines& tile, State<V>& state, const Run& run) const {
    return this->template sum_below_peak<Fast>(tile, state, run);
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_sum(const Lines& tile, State<V>& state, V sum) const {
    const V rest = this->rest_of(tile, state, sum);
    const auto sum_of = [&](const auto& term) ACTIVA_LOOP {
      return tile.template reduce<Sum<V, true, 16>>(
          [&](auto at, auto peak)
              ACTIVA_LOOP { return term(at.load(targets), this->score_at(tile, at), peak); },
          state.peaks);
    };
    const V all = sum_of([](auto t, auto /*score*/, auto /*peak*/) ACTIVA_LOOP { return t; });
    const V gaps = sum_of([&](auto t, auto score, auto peak)
                              ACTIVA_LOOP { return weighted(t, this->gap(state, score, peak)); });
    tile.per_line().store(this->losses, all * this->log_total(tile, state, rest) - gaps);

    if constexpr (Gradient::is_wanted) {
      const V others = sum_of([](auto t, auto score, auto peak)
                                  ACTIVA_LOOP { return select(score == peak, 0, t); });
      state.factors = all / at_least(rest + 1, 1);
      state.gains = this->gains(tile);
      state.of_confident = select(rest < 1, fnma(rest, state.factors, others), not_a_number<V>());
    }
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP void write(const Lines& tile, State<V>& state, const Run& run) const {
    run(
        [&](auto at, V peak, V factor, V gain, V of_confident) ACTIVA_LOOP {
          const V score = this->score_at(tile, at);
          const V ordinary =
              fma(weight_of<Fast>(this->gap(state, score, peak)), factor, -at.load(targets));
          V result = select((score == peak) & !is_nan(of_confident), of_confident, ordinary);
          if constexpr (Scores::has_cap) result = result * this->scores.cap_slope_at(at, score);
          if constexpr (Scores::has_mask) result = select(is_hidden(score), 0, result);
          store_product(at, this->gradient.dx, result, gain, Gradient::accumulates);
        },
        state.peaks, state.factors, state.gains, state.of_confident);
  }
};

template <bool Fast, bool HasGradient, bool Accumulating, bool HasSampleWeights>
struct SoftCrossEntropyLoss : LossAlgorithm<HasGradient> {
  static constexpr bool has_check = HasSampleWeights;

  Parameter weight;

  template <class Targets, class Losses, class Logs, class Dx, class SampleWeights>
  ACTIVA_HOST_INLINE void check(const LineGroup& lines, Targets /*targets*/, Losses /*losses*/,
                                Logs /*log_totals*/, Dx /*dx*/,
                                SampleWeights sample_weights) const {
    this->check_weights(lines, sample_weights);
  }

  template <class Scores, class Targets, class Loss, class Logs, class Dx, class SampleWeights>
  ACTIVA_HOST_INLINE auto passes(Scores scores, Targets targets, Loss* losses, Logs log_totals,
                                 Dx dx, SampleWeights sample_weights) const {
    using Gradient = LossGradient<Dx, SampleWeights, Accumulating>;
    return SoftCrossEntropyPasses<Fast, Scores, Loss, Logs, Gradient, Targets>{
        {{scores, {}}, losses, log_totals, {dx, sample_weights, weight}}, targets};
  }
};

}  // namespace detail

// The targets have the shape of x, and there is a loss for each line. A term whose target is 0 is
// 0. Both calls take scale, temperature, soft_cap, mask, log_totals and threads.
template <Accuracy Tier = Accuracy::full>
struct SoftCrossEntropy {
  static constexpr Accuracy accuracy = Tier;

  // The sum of -target log_softmax(x)
  template <class X, class Targets, class Losses = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, const Targets& targets, Losses&& losses = {},
                                     const Options&... options) const {
    run(x, targets, detail::output<Losses>("losses", losses), detail::Absent{},
        detail::gather(options...));
  }

  // The same, with the gradient. dx may be x or the targets. It also takes weight, sample_weights
  // and accumulate.
  template <class X, class Targets, class Losses, class Dx = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void with_gradient(const X& x, const Targets& targets, Losses&& losses,
                                        Dx&& dx = {}, const Options&... options) const {
    run(x, targets, detail::output<Losses>("losses", losses), detail::output<Dx>("dx", dx),
        detail::gather(options...));
  }

 private:
  template <class X, class Targets, class Losses, class Dx, class Options>
  ACTIVA_HOST_INLINE static void run(const X& x, const Targets& targets, Losses losses, Dx dx,
                                     const Options& options) {
    using Loss =
        detail::SoftCrossEntropyLoss<Tier == Accuracy::fast, detail::is_given<Dx>,
                                     Options::template has<detail::option::accumulate>,
                                     Options::template has<detail::option::sample_weights>>;
    detail::loss_along_axis(Loss{{}, detail::weight_in(options)}, options, detail::input("x", x),
                            detail::input("targets", targets), losses, dx);
  }
};

ACTIVA_CONSTANT SoftCrossEntropy<> soft_cross_entropy{};

namespace fast {
using SoftCrossEntropy = activa::SoftCrossEntropy<Accuracy::fast>;
ACTIVA_CONSTANT SoftCrossEntropy soft_cross_entropy{};
}  // namespace fast

}  // namespace activa
