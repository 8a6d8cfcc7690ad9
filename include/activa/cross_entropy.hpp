// The cross-entropy of logits against integer labels, and its gradient.
#pragma once

#include "detail/call/loss_options.hpp"
#include "detail/loops/labels.hpp"
#include "logsumexp.hpp"

namespace activa {
namespace detail {

// With a smoothing s over n visible classes, and each gap a logit less the peak:
//
//   loss = ln total - (1 - s) (the label's gap) - s (the mean gap)
//   dx   = gain (softmax - (1 - s) one-hot - s / n)
//
// Where the label has the peak, its softmax - 1 is -rest / total, with rest = total - 1. Summing
// the rest by itself keeps the tiny loss and gradient of a confident class.
template <bool Fast, class Scores, class Loss, class Logs, class Gradient, class Label,
          class Smoothing>
struct CrossEntropyPasses : LossPasses<Fast, Scores, Loss, Logs, Gradient> {
  static constexpr bool smooths = is_given<Smoothing>;

  template <class V>
  struct Smoothed {
    V mean_gaps;
    V shares;  // s / n, and later that times the gain
  };
  template <class V>
  struct State : Peaks<V> {
    V at_label;  // first its score, and then its gradient
    V factors;   // of the other gradients
    [[no_unique_address]] std::conditional_t<Scores::has_cap, V, Absent> cap_slope_at_label;
    [[no_unique_address]] std::conditional_t<smooths, Smoothed<V>, Absent> smoothed;
  };

  LabelList<Label> labels;
  [[no_unique_address]] Smoothing smoothing;

  // All that needs x but not the weights is done now, as they may take its place.
  template <Tile Lines, class V>
  ACTIVA_LOOP void after_scan(const Lines& tile, State<V>& state, V highest) const {
    const Labels chosen(tile, labels);
    const Lanes<V> inputs = chosen.pick(this->scores.x);
    Logits<Scores>::after_scan(tile, state, highest);
    state.at_label = this->scores.of(inputs.get(),
                                     [&](auto mask) ACTIVA_LOOP { return chosen.pick_mask(mask); });
    if constexpr (Scores::has_cap)
      state.cap_slope_at_label = this->scores.cap_slope(inputs.get(), state.at_label);
    if constexpr (smooths) find_mean_gaps(tile, state);
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP auto sum(const Lines& tile, State<V>& state, const Run& run) const {
    return run(
        [&](auto at, auto peak) ACTIVA_LOOP {
          const auto score = this->score_at(tile, at);
          const auto e = weight_of<Fast>(this->gap(state, score, peak));
          if constexpr (keeps_weights<Lines>)
            tile.keep(at, this->gradient.dx, for_gradient(at, score, e));
          return this->below_peak(state, e, ties_by_weight ? e == 1 : score == peak);
        },
        state.peaks);
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_sum(const Lines& tile, State<V>& state, V sum) const {
    const Labels chosen(tile, labels);
    const Lanes<V> counted = chosen.counted();
    const V rest = this->total_less_one(tile, state, sum, [&](auto at, auto peak) ACTIVA_LOOP {
      if constexpr (ties_by_weight) {
        return tile.kept(at, this->gradient.dx) == 1;
      } else {
        return this->score_at(tile, at) == peak;
      }
    });
    const auto counts = counted.get() > 0;
    const V label_gap = this->gap(state, select(counts, state.at_label, state.peaks), state.peaks);
    tile.per_line().store(
        this->losses,
        select(counts, this->log_total(tile, state, rest) - target_gap(state, label_gap), 0));

    if constexpr (Gradient::is_wanted) {
      const V gains = select(counts, this->gains(tile), 0);
      const V reciprocal = 1 / at_least(rest + 1, 1);
      state.factors = weighted(gains, reciprocal);
      V own = select(label_gap == 0, -rest * reciprocal,
                     fma(weight_of<Fast>(label_gap), reciprocal, -1));
      if constexpr (smooths) {
        own = own + (smoothing - select(is_hidden(state.at_label), 0, state.smoothed.shares));
        state.smoothed.shares = state.smoothed.shares * gains;
      }
      if constexpr (Scores::has_cap) own = own * state.cap_slope_at_label;
      if constexpr (Scores::has_mask) own = select(is_hidden(state.at_label), 0, own);
      state.at_label = weighted(gains, own);
      if constexpr (Gradient::accumulates)
        state.at_label = state.at_label + chosen.pick(this->gradient.dx).get();
    }
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP void write(const Lines& tile, State<V>& state, const Run& run) const {
    const auto action = [&](auto at, V factor, V peak, auto... share) ACTIVA_LOOP {
      V e;
      V slope = 1;
      if constexpr (keeps_weights<Lines>) {
        e = tile.kept(at, this->gradient.dx);
      } else {
        const V score = this->score_at(tile, at);
        e = for_gradient(at, score, weight_of<Fast>(this->gap(state, score, peak)));
        if constexpr (Scores::has_cap && smooths) slope = this->scores.cap_slope_at(at, score);
      }
      // An ignored NaN gives 0.
      e = select(factor == 0, 0, e);
      if constexpr (smooths) {
        V result = select(e < 0, 0, fma(e, factor, -share...));
        if constexpr (Scores::has_cap) result = weighted(result, slope);
        store_or_add<Gradient::accumulates>(at, this->gradient.dx, result);
      } else {
        store_product(at, this->gradient.dx, e, factor, Gradient::accumulates);
      }
    };
    if constexpr (smooths) {
      run(action, state.factors, state.peaks, state.smoothed.shares);
    } else {
      run(action, state.factors, state.peaks);
    }
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void finish(const Lines& tile, State<V>& state) const {
    if constexpr (Gradient::is_wanted)
      Labels(tile, labels).put(this->gradient.dx, Lanes<V>(state.at_label));
  }

 private:
  // dx may be x, so a tile of several lines must be able to count their ties from what is kept.
  static constexpr bool ties_by_weight = Gradient::can_hold_values && !Scores::has_cap;
  template <class Lines>
  static constexpr bool keeps_weights =
      ties_by_weight || (Gradient::can_hold_values && Lines::is_single_row && !smooths);

  template <class V>
  [[nodiscard]] ACTIVA_LOOP V target_gap(const State<V>& state, const V& label_gap) const {
    if constexpr (smooths) {
      return weighted(1 - V(smoothing), label_gap) +
             weighted(V(smoothing), state.smoothed.mean_gaps);
    } else {
      return label_gap;
    }
  }

  // A weight, as the last pass wants it. Smoothing needs to know a hidden class, which gets -1.
  template <class At, class W>
  [[nodiscard]] ACTIVA_LOOP W for_gradient(At at, W score, W weight) const {
    if constexpr (smooths) {
      return select(is_hidden(score), -1, weight);
    } else if constexpr (Scores::has_cap) {
      return weight * this->scores.cap_slope_at(at, score);
    } else {
      return weight;
    }
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void find_mean_gaps(const Lines& tile, State<V>& state) const {
    constexpr auto largest = FormatOf<V>::largest;
    constexpr double shrink = 0x1p-40;  // with the halving, so that the sum cannot overflow
    std::size_t seen = 0;
    const V gaps = tile.template reduce<Sum<V, false, 16>>(
        [&](auto at, auto peak) ACTIVA_LOOP {
          const auto score = this->score_at(tile, at);
          const auto is_visible = !is_hidden(score);
          if constexpr (Lines::is_single_row) seen += lanes_set(is_visible);
          const auto half_gap = this->gap(state, score * 0.5, peak * 0.5);
          return select(is_visible, at_least(half_gap, -largest) * (2 * shrink), 0);
        },
        state.peaks);
    V classes = static_cast<std::ptrdiff_t>(seen);
    if constexpr (!Lines::is_single_row) {
      classes = tile.template reduce<Sum<V, false>>(
          [&](auto at) ACTIVA_LOOP { return select(is_hidden(this->score_at(tile, at)), 0, 1); });
    }
    classes = at_least(classes, 1);
    state.smoothed.mean_gaps = select((state.peaks > largest) & (gaps < 0),
                                      simd::minus_infinite<V>(), gaps / (classes * shrink));
    state.smoothed.shares = smoothing / classes;
  }
};

template <bool Fast, bool HasGradient, bool Accumulating, class Smoothing>
struct CrossEntropyLoss : LossAlgorithm<HasGradient> {
  static constexpr unsigned takes =
      LossAlgorithm<HasGradient>::takes | option::smoothing | option::ignore_label;
  static constexpr bool has_check = true;

  Parameter weight;
  IgnoredLabel ignored;
  Smoothing smoothing;

  template <class Label, class Losses, class Logs, class Dx, class SampleWeights>
  ACTIVA_HOST_INLINE void check(const LineGroup& lines, const Label* labels, Losses /*losses*/,
                                Logs /*log_totals*/, Dx /*dx*/,
                                SampleWeights sample_weights) const {
    const std::size_t i = LabelList<Label>{labels, ignored}.first_bad(lines.count(), lines.size);
    if (i < lines.count()) {
      refuse("labels[%zu] is %zu, but there are %zu classes", lines.number(i),
             static_cast<std::size_t>(labels[i]), lines.size);
    }
    this->check_weights(lines, sample_weights);
  }

  template <class Scores, class Label, class Loss, class Logs, class Dx, class SampleWeights>
  ACTIVA_HOST_INLINE auto passes(Scores scores, const Label* labels, Loss* losses, Logs log_totals,
                                 Dx dx, SampleWeights sample_weights) const {
    using Gradient = LossGradient<Dx, SampleWeights, Accumulating>;
    return CrossEntropyPasses<Fast, Scores, Loss, Logs, Gradient, Label, Smoothing>{
        {{scores, {}}, losses, log_totals, {dx, sample_weights, weight}},
        {labels, ignored},
        smoothing};
  }
};

}  // namespace detail

// There is a label and a loss for each line. A negative label has a loss and a gradient of 0. Both
// calls take smoothing, ignore_label, scale, temperature, soft_cap, mask, log_totals and threads.
template <Accuracy Tier = Accuracy::full>
struct CrossEntropy {
  static constexpr Accuracy accuracy = Tier;

  // logsumexp(x) - x[label]
  template <class X, class Labels, class Losses = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, const Labels& labels, Losses&& losses = {},
                                     const Options&... options) const {
    run(x, labels, detail::output<Losses>("losses", losses), detail::Absent{},
        detail::gather(options...));
  }

  // The same, and dx = weight (softmax - one-hot). dx may be x. It also takes weight,
  // sample_weights and accumulate.
  template <class X, class Labels, class Losses, class Dx = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void with_gradient(const X& x, const Labels& labels, Losses&& losses,
                                        Dx&& dx = {}, const Options&... options) const {
    run(x, labels, detail::output<Losses>("losses", losses), detail::output<Dx>("dx", dx),
        detail::gather(options...));
  }

 private:
  template <class X, class Labels, class Losses, class Dx, class Options>
  ACTIVA_HOST_INLINE static void run(const X& x, const Labels& labels, Losses losses, Dx dx,
                                     const Options& options) {
    namespace option = detail::option;
    const auto integers = detail::input("labels", labels);
    constexpr bool are_integers = detail::is_integer<typename decltype(integers)::Element>;
    static_assert(are_integers,
                  "activa: labels must be integers; for probabilities, call soft_cross_entropy");
    if constexpr (are_integers) {
      detail::IgnoredLabel ignored{};
      if constexpr (Options::template has<option::ignore_label>)
        ignored = options.template get<option::ignore_label>();
      auto smoothing = options.template get<option::smoothing>();
      using Loss =
          detail::CrossEntropyLoss<Tier == Accuracy::fast, detail::is_given<Dx>,
                                   Options::template has<option::accumulate>, decltype(smoothing)>;
      detail::loss_along_axis(
          Loss{{}, detail::weight_in(options), ignored, smoothing}, options, detail::input("x", x),
          detail::in_role<detail::Role::line, /*Reals=*/false>(integers), losses, dx);
    }
  }
};

ACTIVA_CONSTANT CrossEntropy<> cross_entropy{};

namespace fast {
using CrossEntropy = activa::CrossEntropy<Accuracy::fast>;
ACTIVA_CONSTANT CrossEntropy cross_entropy{};
}  // namespace fast

}  // namespace activa
