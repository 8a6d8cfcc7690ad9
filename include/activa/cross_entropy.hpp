// The cross-entropy of logits against integer labels, and its gradient.
#pragma once

#include "detail/loops/labels.hpp"
#include "logsumexp.hpp"

namespace activa {
namespace detail {

//   loss = ln total - (x[label] - peak)
//   dx   = weight (softmax - one-hot)
//
// Where the label has the peak, its softmax - 1 is -rest / total, with rest = total - 1. Summing
// the rest by itself keeps the tiny loss and gradient of a confident class.
template <Accuracy Tier, class Weight, bool Accumulating, class Scores, class Label, class Loss,
          class Dx>
struct CrossEntropyPasses : Logits<Scores> {
  static constexpr bool fast = Tier == Accuracy::fast;
  static constexpr bool writes = is_given<Dx>;
  static constexpr bool keeps_weights = CanHoldValues<Dx> && !Accumulating;
  template <class V>
  using Total = SumOfWeights<V, fast>;
  template <class V>
  struct State : Peaks<V> {
    V at_label;  // first its score, and then its gradient
    V factors;   // of the other gradients
  };

  const Label* labels;
  Loss* losses;
  [[no_unique_address]] Dx dx;
  [[no_unique_address]] Weight weight;

  template <std::size_t Count>
  ACTIVA_LOOP void prefetch(Place first, bool /*visible*/) const {
    detail::prefetch<Count>(this->scores.x, first);
    detail::prefetch<Count>(dx, first);
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_scan(const Lines& tile, State<V>& state, V highest) const {
    const Lanes<V> label_scores = Labels(tile, labels).pick(this->scores.x);  // now, as dx may be x
    Logits<Scores>::after_scan(tile, state, highest);
    state.at_label = label_scores.get();
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP auto sum(const Lines& tile, State<V>& state, const Run& run) const {
    return run(
        [&](auto at, auto peak) ACTIVA_LOOP {
          const auto score = this->score_at(tile, at);
          const auto e = weight_of<fast>(this->gap(state, score, peak));
          if constexpr (keeps_weights) tile.keep(at, dx, e);
          return this->below_peak(state, e, keeps_weights ? e == 1 : score == peak);
        },
        state.peaks);
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_sum(const Lines& tile, State<V>& state, V sum) const {
    const Labels chosen(tile, labels);
    const Lanes<V> counted = chosen.counted();
    const V rest = this->total_less_one(tile, state, sum, [&](auto at, auto peak) ACTIVA_LOOP {
      if constexpr (keeps_weights) {
        return tile.kept(at, dx) == 1;
      } else {
        return this->score_at(tile, at) == peak;
      }
    });
    const V log_total = log1p_nonnegative(at_least(rest, 0));
    const auto counts = counted.get() > 0;
    const V label_gap = this->gap(state, select(counts, state.at_label, state.peaks), state.peaks);
    tile.per_line().store(losses, select(counts, log_total - label_gap, 0));

    if constexpr (writes) {
      const V reciprocal = 1 / at_least(rest + 1, 1);
      state.factors = select(counts, reciprocal * weight, 0);
      state.at_label = select(label_gap == 0, -rest * reciprocal,
                              fma(weight_of<fast>(label_gap), reciprocal, -1)) *
                       weight;
      if constexpr (Accumulating) state.at_label = state.at_label + chosen.pick(dx).get();
    }
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP void write(const Lines& tile, State<V>& state, const Run& run) const {
    run(
        [&](auto at, V factor, V peak) ACTIVA_LOOP {
          V e;
          if constexpr (keeps_weights) {
            e = tile.kept(at, dx);
          } else {
            e = weight_of<fast>(this->gap(state, this->score_at(tile, at), peak));
          }
          // An ignored NaN gives 0.
          store_product(at, dx, select(factor == 0, 0, e), factor, Accumulating);
        },
        state.factors, state.peaks);
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void finish(const Lines& tile, State<V>& state) const {
    if constexpr (writes) Labels(tile, labels).put(dx, Lanes<V>(state.at_label));
  }
};

template <Accuracy Tier, class Weight, bool Accumulating>
struct CrossEntropyLoss : AxisAlgorithm {
  static constexpr unsigned takes = is_given<Weight> ? option::weight | option::accumulate : 0;

  Weight weight;  // Absent if there is no gradient

  static constexpr bool has_check = true;

  template <class Label, class... Outputs>
  ACTIVA_HOST_INLINE static void check(const LineGroup& lines, const Label* labels,
                                       Outputs... /*outputs*/) {
    const std::size_t i = first_bad_label(labels, lines.count(), lines.size);
    if (i < lines.count()) {
      refuse("labels[%zu] is %zu, but there are %zu classes", lines.number(i),
             static_cast<std::size_t>(labels[i]), lines.size);
    }
  }

  template <class Scores, class Label, class Loss, class Dx>
  ACTIVA_HOST_INLINE auto passes(Scores scores, const Label* labels, Loss* losses, Dx dx) const {
    return CrossEntropyPasses<Tier, Weight, Accumulating, Scores, Label, Loss, Dx>{
        {scores, {}}, labels, losses, dx, weight};
  }
};

}  // namespace detail

// There is a label and a loss for each line. A negative label has a loss and a gradient of 0.
template <Accuracy Tier = Accuracy::full>
struct CrossEntropy {
  static constexpr Accuracy accuracy = Tier;

  // logsumexp(x) - x[label]
  template <class X, class Labels, class Losses = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, const Labels& labels, Losses&& losses = {},
                                     const Options&... options) const {
    run(detail::Absent{}, x, labels, detail::output<Losses>("losses", losses), detail::Absent{},
        options...);
  }

  // The same, and dx = weight (softmax - one-hot). dx may be x. It takes weight and accumulate.
  template <class X, class Labels, class Losses, class Dx = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void with_gradient(const X& x, const Labels& labels, Losses&& losses,
                                        Dx&& dx = {}, const Options&... options) const {
    run(weight_in(detail::gather(options..., weight(1))), x, labels,
        detail::output<Losses>("losses", losses), detail::output<Dx>("dx", dx), options...);
  }

 private:
  // The caller's weight, which comes before the default that is appended.
  template <class Options>
  ACTIVA_HOST_INLINE static Parameter weight_in(const Options& options) {
    return options.template get<detail::option::weight>();
  }

  template <class Weight, class X, class Labels, class Losses, class Dx, class... Options>
  ACTIVA_HOST_INLINE static void run(Weight factor, const X& x, const Labels& labels, Losses losses,
                                     Dx dx, const Options&... options) {
    const auto integers = detail::input("labels", labels);
    constexpr bool are_integers = detail::is_integer<typename decltype(integers)::Element>;
    static_assert(are_integers, "activa: labels must be integers");
    if constexpr (are_integers) {
      detail::along_axis(
          detail::CrossEntropyLoss<Tier, Weight, detail::accumulates<Options...>>{{}, factor},
          detail::gather(options...), detail::input("x", x),
          detail::in_role<detail::Role::line, /*Reals=*/false>(integers), detail::per_line(losses),
          dx);
    }
  }
};

ACTIVA_CONSTANT CrossEntropy<> cross_entropy{};

namespace fast {
using CrossEntropy = activa::CrossEntropy<Accuracy::fast>;
ACTIVA_CONSTANT CrossEntropy cross_entropy{};
}  // namespace fast

}  // namespace activa
