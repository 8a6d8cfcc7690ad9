// The steps that softmax and its kin share. They subtract the largest logit of each line, its peak,
// so that no exponential overflows. `peaks` has a lane for each line of the tile, and within a step
// `peak` is that of the line at the cursor.
#pragma once

#include "../math/log1p.hpp"
#include "scores.hpp"
#include "tiles/tile.hpp"

namespace activa::detail {

// e^gap, for a gap of at most 0.
template <bool Fast, class V>
ACTIVA_LOOP inline V weight_of(V gap) {
  return Exp<V, RoughGrowthFor<Fast && is_float<V>>>::without_overflow(gap);
}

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

// ln(1 + rest), which is -inf where a line has no weight at all.
template <class V>
ACTIVA_LOOP inline V log_of_total(V rest) {
  return select(rest < 0, -simd::infinite<V>(), log1p_nonnegative(at_least(rest, 0)));
}

// The logits of a tile, held as scores. Costly ones are kept in `Scratch`, an output, unless that
// is Absent.
template <Tile Lines, class Scores, class Scratch = Absent>
class Logits {
  using V = typename Lines::Vector;
  static constexpr bool uses_scratch = Scores::is_costly && is_given<Scratch>;
  static constexpr auto largest = FormatOf<V>::largest;
  // Subtracting a smaller peak from a finite score cannot overflow.
  static constexpr auto huge =
      largest * power_of_two<ElementOf<V>>(-FormatOf<V>::fraction_bits - 3);

 public:
  // A peak is at least the lowest finite number, so that a hidden line has gaps of -inf.
  ACTIVA_LOOP Logits(const Lines& tile, const Scores& scores, Scratch scratch = {})
      : tile_(tile), scores_(scores), scratch_(scratch) {
    highest_ = tile.template reduce<Maximum<V, false>>([&](auto at) ACTIVA_LOOP {
      const auto score = scores.at(at);
      if constexpr (uses_scratch) tile.keep(at, scratch, score);
      return score;
    });
    peaks_ = at_least(highest_, -largest);
    bool extreme = any(peaks_ > huge);
    if constexpr (Scores::has_factor) extreme |= scores.factor == 0;
    ACTIVA_BARRIER("+r", extreme);  // or the test stays on the vector units
    extreme_ = extreme;
  }

  [[nodiscard]] ACTIVA_LOOP V peaks() const { return peaks_; }

  // Each line's largest logit, or -inf for a hidden line. That of a finite score is finite too.
  [[nodiscard]] ACTIVA_LOOP V highest_logits() const {
    if constexpr (Scores::has_factor) {
      return select(abs(highest_) <= largest, finite(as_logit(highest_)), highest_);
    } else {
      return highest_;
    }
  }

  template <class At>
  [[nodiscard]] ACTIVA_LOOP auto at(At here) const {
    if constexpr (uses_scratch) {
      return here.padded(tile_.kept(here, scratch_), -simd::infinite<typename At::Vector>());
    } else {
      return scores_.at(here);
    }
  }

  // The difference of the logits of a score and its peak. inf - inf is 0.
  template <class W>
  [[nodiscard]] ACTIVA_LOOP W gap(W score, W peak) const {
    if (ACTIVA_LIKELY(!extreme_)) return scaled(scores_.factor, score - peak);
    if constexpr (Scores::has_factor) {
      // A small factor can bring a difference that overflows back into range.
      const W share = select(peak > huge, 0.5, W(1));
      return as_logit(difference(score * share, peak * share)) * select(peak > huge, 2, W(1));
    } else {
      return difference(score, peak);
    }
  }

  // The sum of a line's weights. visit(cursor, weights) sees each of them. With blocks of 8, the
  // weights still sum to 1 within 1e-6, but the default tier's bound in ULP needs shorter ones.
  template <bool Fast, std::size_t Block = (Fast && is_float<V>) ? 8 : Sum<V>::block, class Visit>
  ACTIVA_LOOP V total(const Visit& visit) const {
    return sum<Block>([&](auto here, auto peak) ACTIVA_LOOP {
      const auto weight = weight_of<Fast>(gap(at(here), peak));
      visit(here, weight);
      return weight;
    });
  }

  // The total less 1, keeping the weights in the output if there is one. The peak's own 1 stays out
  // of a small rest, which it would round away.
  template <bool Fast, class Output = Absent>
  [[nodiscard]] ACTIVA_LOOP V total_less_one(Output output = {}) const {
    const auto keep = [&](auto here, auto weight) ACTIVA_LOOP {
      if constexpr (is_given<Output>) tile_.keep(here, output, weight);
    };
    if constexpr (!is_given<Output> || Lines::has_short_lines) {
      return total_without_peak<Fast>(keep);
    } else {
      // It is cheaper to sum them all, and again only if need be. A rest of 1/4 keeps enough bits.
      const V rest = total<Fast>(keep) - 1;
      const auto is_small = abs(rest) < 0.25;
      if (!any(is_small)) return rest;
      const V small_rest = sum([&](auto here, auto /*peak*/) ACTIVA_LOOP {
        const auto weight = tile_.kept(here, output);
        return select(weight < 1, weight, 0);
      });
      return select(is_small, small_rest, rest);
    }
  }

  // The logarithm of the total. The fast tier can afford to leave the peak's 1 in the sum.
  template <bool Fast>
  [[nodiscard]] ACTIVA_LOOP V log_total() const {
    if constexpr (Fast && is_float<V>) {
      // A plain sum of 64 terms can lose 4e-6, which is well inside its bound.
      return log_of_total(total<true, 64>([](auto /*at*/, auto /*weight*/) ACTIVA_LOOP {}) - 1);
    } else {
      return log_of_total(total_less_one<false>());
    }
  }

  // Each line's logsumexp, sink included.
  [[nodiscard]] ACTIVA_LOOP V log_sum_exp(V log_total) const {
    const V of_logits = as_logit(peaks_) + log_total;
    if constexpr (Scores::has_sinks) {
      return log_add_exp(of_logits, sinks());
    } else {
      return of_logits;
    }
  }

  // sink - peak, where inf - inf is 0. The sink takes no scale.
  [[nodiscard]] ACTIVA_LOOP V sink_gaps() const {
    const V sink = sinks();
    V gaps = sink - peaks_;
    if constexpr (Scores::has_factor && V::has_fma) {
      gaps = fnma(peaks_, scores_.factor, sink);
    } else if constexpr (Scores::has_factor) {
      // A sink may cancel the rounded product, so what the rounding lost is subtracted too.
      const V product = peaks_ * scores_.factor;
      const auto in_range = abs(product) <= largest;
      const V lost =
          residual<V>(select(in_range, peaks_, 0), scores_.factor, -select(in_range, product, 0));
      gaps = sink - select(abs(sink) <= largest, product, 0) - lost;
    }
    return select((sink > largest) & (peaks_ > largest), 0, gaps);
  }

 private:
  // Of the logits that tie for the peak, all but one count.
  template <bool Fast, class Visit>
  ACTIVA_LOOP V total_without_peak(const Visit& visit) const {
    std::size_t peaks_met = 0;
    const V below = sum([&](auto here, auto peak) ACTIVA_LOOP {
      const auto score = at(here);
      const auto weight = weight_of<Fast>(gap(score, peak));
      visit(here, weight);
      peaks_met += lanes_set(score == peak);
      return select(score == peak, 0, weight);
    });
    // Nearly always each line meets its peak just once, and there are no ties to count.
    const bool all_meet = lanes_set(peaks_ > -largest) == V::lanes;
    if (all_meet && peaks_met == tile_.per_line().count) return below;
    const V ties =
        sum([&](auto here, auto peak) ACTIVA_LOOP { return select(at(here) == peak, 1, 0); });
    return below + (ties - 1);
  }

  // An infinity stays, even if the factor is 0.
  template <class W>
  [[nodiscard]] ACTIVA_LOOP W as_logit(W score) const {
    if constexpr (Scores::has_factor) {
      return score * select(abs(score) > largest, 1, W(scores_.factor));
    } else {
      return score;
    }
  }

  template <std::size_t Block = Sum<V>::block, class Term>
  ACTIVA_LOOP V sum(const Term& term) const {
    return tile_.template reduce<Sum<V, false, Block>>(term, peaks_);
  }

  [[nodiscard]] ACTIVA_LOOP V sinks() const { return scores_.sinks_at(tile_.per_line()); }

  const Lines& tile_;
  const Scores& scores_;
  Scratch scratch_;
  V highest_;
  V peaks_;
  bool extreme_;
};

// The output, if a pass can leave values there for the next. A 16-bit one would round them twice.
template <class Output>
ACTIVA_HOST_INLINE auto scratch_in(Output output) {
  if constexpr (simd::is_half<Stored<Output>>) {
    return Absent{};
  } else {
    return output;
  }
}

}  // namespace activa::detail
