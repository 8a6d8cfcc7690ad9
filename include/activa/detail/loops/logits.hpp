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

// ln(1 + rest), which is -inf where a line has no weight at all.
template <class V>
ACTIVA_LOOP inline V log_of_total(V rest) {
  return select(rest < 0, -simd::infinite<V>(), log1p_nonnegative(at_least(rest, 0)));
}

// The logits of a tile. Costly ones are kept in `Scratch`, an output, unless that is Absent.
template <Tile Lines, class Scores, class Scratch = Absent,
          bool DefersScale = Scores::can_defer_scale>
class Logits {
  using V = typename Lines::Vector;
  static constexpr bool uses_scratch = Scores::is_costly && is_given<Scratch>;
  static constexpr auto largest = FormatOf<V>::largest;
  // Subtracting a smaller peak from a finite logit cannot overflow.
  static constexpr auto huge =
      largest * power_of_two<ElementOf<V>>(-FormatOf<V>::fraction_bits - 3);

 public:
  // A peak is at least the `earlier` one. It is at least the lowest finite number too, so that a
  // hidden line has gaps of -inf.
  ACTIVA_LOOP Logits(const Lines& tile, const Scores& scores, Scratch scratch = {},
                     V earlier = -simd::infinite<V>())
      : tile_(tile), scores_(scores), scratch_(scratch) {
    highest_ = tile.template reduce<Maximum<V, false>>([&](auto at) ACTIVA_LOOP {
      const auto logit = scores.template logits<DefersScale>(at);
      if constexpr (uses_scratch) tile.keep(at, scratch, logit);
      return logit;
    });
    highest_ = at_least(highest_, earlier);
    peaks_ = at_least(highest_, -largest);
    bool extreme = any(peaks_ > huge);
    ACTIVA_BARRIER("+r", extreme);  // or the test stays on the vector units
    extreme_ = extreme;
  }

  [[nodiscard]] ACTIVA_LOOP V peaks() const { return peaks_; }

  // The same, but -inf for a hidden line.
  [[nodiscard]] ACTIVA_LOOP V highest() const { return highest_; }

  template <class At>
  [[nodiscard]] ACTIVA_LOOP auto at(At here) const {
    if constexpr (uses_scratch) {
      return here.padded(tile_.kept(here, scratch_), -simd::infinite<typename At::Vector>());
    } else {
      return scores_.template logits<DefersScale>(here);
    }
  }

  // logit - peak, with the scale if it was deferred. inf - inf is 0.
  template <class W>
  [[nodiscard]] ACTIVA_LOOP W gap(W logit, W peak) const {
    if (ACTIVA_LIKELY(!extreme_)) return scaled_if_deferred(logit - peak);
    const W own = select(logit == peak, 0, logit);
    const W top = opaque(select(logit == peak, 0, peak));  // or Clang subtracts before it selects
    if constexpr (DefersScale) {
      // A small scale can bring a difference that overflows back into range.
      const W halved = scaled_if_deferred(own * 0.5 - top * 0.5);
      return select(peak > huge, halved + halved, scaled_if_deferred(own - top));
    } else {
      return own - top;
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
    const V of_logits = scaled_if_deferred(peaks_) + log_total;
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
    if constexpr (DefersScale) {
      gaps = V::has_fma ? fnma(peaks_, scores_.scale, sink)
                        : sink - finite(scaled_if_deferred(peaks_));
    }
    return select((sink > largest) & (peaks_ > largest), 0, gaps);
  }

 private:
  // Of the logits that tie for the peak, all but one count.
  template <bool Fast, class Visit>
  ACTIVA_LOOP V total_without_peak(const Visit& visit) const {
    std::size_t peaks_met = 0;
    const V below = sum([&](auto here, auto peak) ACTIVA_LOOP {
      const auto logit = at(here);
      const auto weight = weight_of<Fast>(gap(logit, peak));
      visit(here, weight);
      peaks_met += lanes_set(logit == peak);
      return select(logit == peak, 0, weight);
    });
    // Nearly always each line meets its peak just once, and there are no ties to count.
    const bool all_meet = lanes_set(peaks_ > -largest) == V::lanes;
    if (all_meet && peaks_met == tile_.per_line().count) return below;
    const V ties =
        sum([&](auto here, auto peak) ACTIVA_LOOP { return select(at(here) == peak, 1, 0); });
    return below + (ties - 1);
  }

  template <class W>
  [[nodiscard]] ACTIVA_LOOP W scaled_if_deferred(W value) const {
    if constexpr (DefersScale) {
      return value * scores_.scale;
    } else {
      return value;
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
