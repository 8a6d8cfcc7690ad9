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

  template <Tile Lines, class Scores, class Label, class Loss, class Dx,
            class V = typename Lines::Vector>
  ACTIVA_LOOP void operator()(const Lines& tile, const Scores& scores, const Label* all_labels,
                              Loss* losses, Dx dx) const {
    constexpr bool fast = Tier == Accuracy::fast;
    const Labels labels(tile, all_labels);
    const Lanes<V> label_logits = labels.pick(scores.x);  // now, as dx may be x
    const Lanes<V> counted = labels.counted();
    const Logits logits(tile, scores);
    const auto scratch = scratch_for(dx);
    const V rest = logits.template total_less_one<fast>(scratch);
    const V label_logit = select(counted.get() > 0, label_logits.get(), logits.peaks());
    const V label_gap = logits.gap(label_logit, logits.peaks());
    const V loss = log1p_nonnegative(at_least(rest, 0)) - label_gap;
    tile.per_line().store(losses, select(counted.get() > 0, loss, 0));

    if constexpr (is_given<Weight>) {
      const V reciprocal = 1 / at_least(rest + 1, 1);
      V at_label = select(label_gap == 0, -rest * reciprocal,
                          fma(weight_of<fast>(label_gap), reciprocal, -1)) *
                   weight;
      if constexpr (Accumulating) at_label = at_label + labels.pick(dx).get();
      tile.each(
          [&](auto at, V factor, V peak) ACTIVA_LOOP {
            V e;
            if constexpr (is_given<decltype(scratch_for(dx))>) {
              e = tile.kept(at, dx);
            } else {
              e = weight_of<fast>(logits.gap(logits.at(at), peak));
            }
            store_product(at, dx, select(factor == 0, 0, e), factor,
                          Accumulating);  // an ignored NaN gives 0
          },
          select(counted.get() > 0, reciprocal * weight, 0), logits.peaks());
      labels.put(dx, Lanes<V>(at_label));
    }
  }

 private:
  // dx, if it can hold e^(x - peak) between the passes.
  template <class Dx>
  ACTIVA_HOST_INLINE static auto scratch_for(Dx dx) {
    if constexpr (is_given<Dx> && !Accumulating) {
      return scratch_in(dx);
    } else {
      return Absent{};
    }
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
