// The passes that softmax and its kin share. They subtract the largest score of each line, its
// peak, so that no exponential overflows. `peaks` has a lane for each line of the tile, and within
// a pass `peak` is that of the line at the cursor.
#pragma once

#include "../math/log1p.hpp"
#include "passes.hpp"
#include "scores.hpp"

namespace activa::detail {

// e^gap, for a gap of at most 0.
template <bool Fast, class V>
ACTIVA_LOOP inline V weight_of(V gap) {
  return Exp<V, RoughGrowthFor<Fast && is_float<V>>>::without_overflow(gap);
}

// With blocks of 8, the weights still sum to 1 within 1e-6, but the default tier's bound in ULP
// needs shorter ones.
template <class V, bool Fast>
using SumOfWeights = Sum<V, false, Fast && is_float<V> ? 8 : Sum<V>::block>;

// ln(e^a + e^b)
template <class V>
ACTIVA_LOOP inline V log_add_exp(V a, V b) {
  const V larger = at_least(a, b);  // this keeps a NaN in a, and the next one a NaN in b
  const V lesser = at_most(b, a);
  const V ratio = weight_of<false>(at_most(lesser - finite(larger), 0));
  return fma(ratio, log_ratio(ratio), larger);
}

// a - b, where inf - inf is 0.
template <class V>
ACTIVA_LOOP inline V difference(V a, V b) {
  return select(a == b, 0, a) - opaque(select(a == b, 0, b));  // or Clang subtracts first
}

// share x, which is 0 for a share of 0 whatever x is.
template <class V>
ACTIVA_LOOP inline V weighted(V share, V x) {
  return share * select(share == 0, 0, x);
}

// ln(1 + rest), which is -inf where a line has no weight at all.
template <class V>
ACTIVA_LOOP inline V log_of_total(V rest) {
  return select(rest < 0, simd::minus_infinite<V>(), log1p_nonnegative(at_least(rest, 0)));
}

// Whether a pass can leave values in that output for the next. A 16-bit one would round them twice.
template <class Output>
concept CanHoldValues = is_given<Output> && !simd::is_half<Stored<Output>>;

template <class V>
struct Peaks {
  V highest;        // score, which is -inf for a hidden line
  V peaks;          // the same, but at least the lowest finite number, so that its gaps are -inf
  bool extreme;     // whether a gap needs more than a subtraction and a product
  std::size_t met;  // how many scores of the tile were found to be at their peak
};

// The scan for the peaks. It keeps costly scores in `output`, if that can hold them.
template <class Scores, class Output = Absent>
struct Logits {
  template <class V>
  using Scan = Maximum<V, false>;

  Scores scores;
  [[no_unique_address]] Output output;

  template <Tile Lines, class At>
  ACTIVA_LOOP auto scan(const Lines& tile, At at) const {
    if constexpr (caps_only_peak) return scores.uncapped().at(at);
    const auto score = scores.at(at);
    if constexpr (keeps_scores) tile.keep(at, output, score);
    return score;
  }

  template <std::size_t Count>
  ACTIVA_LOOP void prefetch(Place first, bool visible) const {
    if (visible) detail::prefetch<Count>(scores.x, first);
    detail::prefetch<Count>(output, first);
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_scan(const Lines& /*tile*/, Peaks<V>& state, V highest) const {
    if constexpr (caps_only_peak) highest = scores.capped(highest);
    state.highest = highest;
    state.peaks = at_least(highest, -FormatOf<V>::largest);
    unsigned extreme = any(highest > huge<V>) ? 1 : 0;
    if constexpr (Scores::has_factor) extreme |= scores.factor == 0 ? 1U : 0U;
    ACTIVA_BARRIER("+r", extreme);  // or the test stays on the vector units
    state.extreme = extreme != 0;
    state.met = 0;
  }

  template <Tile Lines, class At>
  [[nodiscard]] ACTIVA_LOOP auto score_at(const Lines& tile, At at) const {
    if constexpr (keeps_scores) {
      return at.padded(tile.kept(at, output), simd::minus_infinite<typename At::Vector>());
    } else {
      return scores.at(at);
    }
  }

  // The difference of the logits of a score and its peak. inf - inf is 0.
  template <class V, class W>
  [[nodiscard]] ACTIVA_LOOP W gap(const Peaks<V>& state, W score, W peak) const {
    if constexpr (caps_only_peak) score = at_most(score, peak);
    if (ACTIVA_LIKELY(!state.extreme)) return scaled(scores.factor, score - peak);
    if constexpr (Scores::has_factor) {
      // A small factor can bring a difference that overflows back into range.
      const auto is_huge = peak > huge<V>;
      const W share = select(is_huge, 0.5, W(1));
      return as_logit(difference(score * share, peak * share)) * select(is_huge, 2, W(1));
    } else {
      return difference(score, peak);
    }
  }

  // A term of the total less 1: a weight, unless it is the peak's own 1, which would round a small
  // rest away. `is_peak` may go by the score or by the weight.
  template <class V, class W>
  ACTIVA_LOOP static W below_peak(Peaks<V>& state, W weight, typename W::Mask is_peak) {
    state.met += lanes_set(is_peak);
    return select(is_peak, 0, weight);
  }

  // The total less 1, given the sum of those terms. Of the scores that tie for the peak, all but
  // one count. is_peak(cursor, peak) finds them again.
  template <Tile Lines, class V, class IsPeak>
  ACTIVA_LOOP static V total_less_one(const Lines& tile, const Peaks<V>& state, V below,
                                      const IsPeak& is_peak) {
    if constexpr (Lines::is_single_row) {
      return below + V(static_cast<std::ptrdiff_t>(state.met) - 1);
    } else {
      // Nearly always each line meets its peak just once, and there are no ties to count.
      const bool all_meet = lanes_set(state.highest == state.peaks) == V::lanes;
      if (all_meet && state.met == tile.per_line().count && !any(is_nan(below))) return below;
      const V ties = tile.template reduce<Sum<V, false>>(
          [&](auto at, auto peak) ACTIVA_LOOP { return select(is_peak(at, peak), 1, 0); },
          state.peaks);
      return below + (ties - 1);
    }
  }

  // A sum pass of those terms, and then the total less 1 from its result.
  template <bool Fast, Tile Lines, class V, class Run>
  ACTIVA_LOOP auto sum_below_peak(const Lines& tile, Peaks<V>& state, const Run& run) const {
    return run(
        [&](auto at, auto peak) ACTIVA_LOOP {
          const auto score = score_at(tile, at);
          return below_peak(state, weight_of<Fast>(gap(state, score, peak)), score == peak);
        },
        state.peaks);
  }

  template <Tile Lines, class V>
  [[nodiscard]] ACTIVA_LOOP V rest_of(const Lines& tile, const Peaks<V>& state, V below) const {
    return total_less_one(tile, state, below, [&](auto at, auto peak) ACTIVA_LOOP {
      return score_at(tile, at) == peak;
    });
  }

  // Each line's largest logit, or -inf for a hidden line. That of a finite score is finite too.
  template <class V>
  [[nodiscard]] ACTIVA_LOOP V highest_logits(const Peaks<V>& state) const {
    if constexpr (Scores::has_factor) {
      return select(abs(state.highest) <= FormatOf<V>::largest, finite(as_logit(state.highest)),
                    state.highest);
    } else {
      return state.highest;
    }
  }

  // Each line's logsumexp, sink included.
  template <Tile Lines, class V>
  [[nodiscard]] ACTIVA_LOOP V log_sum_exp(const Lines& tile, const Peaks<V>& state,
                                          V log_total) const {
    const V of_logits = as_logit(state.peaks) + log_total;
    if constexpr (Scores::has_sinks) {
      return log_add_exp(of_logits, each_or_one(tile.per_line(), scores.sinks));
    } else {
      return of_logits;
    }
  }

  // sink - the peak's logit, where inf - inf is 0.
  template <Tile Lines, class V>
  [[nodiscard]] ACTIVA_LOOP V sink_gaps(const Lines& tile, const Peaks<V>& state) const {
    constexpr auto largest = FormatOf<V>::largest;
    const V sink = each_or_one(tile.per_line(), scores.sinks);
    V gaps = sink - state.peaks;
    if constexpr (Scores::has_factor && V::has_fma) {
      gaps = fnma(state.peaks, scores.factor, sink);
    } else if constexpr (Scores::has_factor) {
      // A sink may cancel the rounded product, so what the rounding lost is subtracted too.
      const V product = state.peaks * scores.factor;
      const auto in_range = abs(product) <= largest;
      const V lost = residual<V>(select(in_range, state.peaks, 0), scores.factor,
                                 -select(in_range, product, 0));
      gaps = sink - select(abs(sink) <= largest, product, 0) - lost;
    }
    return select((sink > largest) & (state.peaks > largest), 0, gaps);
  }

 private:
  static constexpr bool keeps_scores = Scores::is_costly && CanHoldValues<Output>;
  // The cap keeps the order of its inputs, to within a rounding that `gap` allows for.
  static constexpr bool caps_only_peak = Scores::has_cap && !Scores::is_added && !keeps_scores;

  // Subtracting a smaller peak from a finite score cannot overflow.
  template <class V>
  static constexpr auto huge =
      FormatOf<V>::largest * power_of_two<ElementOf<V>>(-FormatOf<V>::fraction_bits - 3);

  // An infinity stays, even if the factor is 0.
  template <class W>
  [[nodiscard]] ACTIVA_LOOP W as_logit(W score) const {
    if constexpr (Scores::has_factor) {
      return score * select(abs(score) > FormatOf<W>::largest, 1, W(scores.factor));
    } else {
      return score;
    }
  }
};

// The passes as far as the logarithm of each line's total weight.
template <bool Fast, class Scores, class Output = Absent>
struct LogTotal : Logits<Scores, Output> {
  // The fast tier can afford to leave the peak's 1 in the sum, and a plain sum of 64 terms, which
  // can lose 4e-6.
  template <class V>
  static constexpr bool is_rough = Fast && is_float<V>;
  template <class V>
  using Total = Sum<V, false, is_rough<V> ? 64 : Sum<V>::block>;

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP auto sum(const Lines& tile, Peaks<V>& state, const Run& run) const {
    if constexpr (is_rough<V>) {
      return run(
          [&](auto at, auto peak) ACTIVA_LOOP {
            return weight_of<Fast>(this->gap(state, this->score_at(tile, at), peak));
          },
          state.peaks);
    } else {
      return this->template sum_below_peak<Fast>(tile, state, run);
    }
  }

  template <Tile Lines, class V>
  [[nodiscard]] ACTIVA_LOOP V log_total(const Lines& tile, const Peaks<V>& state, V sum) const {
    if constexpr (is_rough<V>) {
      return log_of_total(sum - 1);
    } else {
      return log_of_total(this->rest_of(tile, state, sum));
    }
  }
};

}  // namespace activa::detail
