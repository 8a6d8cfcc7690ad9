// What the passes of the cross-entropies share.
#pragma once

#include "logits.hpp"

namespace activa::detail {

// Where a loss's gradient goes, and what multiplies it. With no gradient, Dx is Absent.
template <class Dx, class SampleWeights, bool Accumulating>
struct LossGradient {
  static constexpr bool is_wanted = is_given<Dx>;
  static constexpr bool accumulates = Accumulating;
  static constexpr bool can_hold_values = CanHoldValues<Dx> && !Accumulating;

  [[no_unique_address]] Dx dx;
  [[no_unique_address]] SampleWeights sample_weights;
  Parameter weight;
};

template <bool Fast, class Scores, class Loss, class Logs, class Gradient>
struct LossPasses : Logits<Scores> {
  static constexpr bool writes = Gradient::is_wanted;
  template <class V>
  using Total = SumOfWeights<V, Fast>;

  Loss* losses;
  [[no_unique_address]] Logs log_totals;
  Gradient gradient;

  template <std::size_t Count>
  ACTIVA_LOOP void prefetch(Place first, bool /*visible*/) const {
    detail::prefetch<Count>(this->scores.x, first);
    detail::prefetch<Count>(gradient.dx, first);
  }

  // ln(1 + rest), where the rest is the total weight less the peak's 1.
  template <Tile Lines, class V>
  [[nodiscard]] ACTIVA_LOOP V log_total(const Lines& tile, const Peaks<V>& state, V rest) const {
    const V log = log1p_nonnegative(at_least(rest, 0));
    if constexpr (is_given<Logs>) {
      tile.per_line().store(
          log_totals,
          this->log_sum_exp(tile, state, select(rest < 0, simd::minus_infinite<V>(), log)));
    }
    return log;
  }

  // What multiplies each line's gradient: the weights, and the scale of its logits.
  template <Tile Lines>
  [[nodiscard]] ACTIVA_LOOP auto gains(const Lines& tile) const {
    const auto gain = this->scores.times_scale(typename Lines::Vector(gradient.weight));
    if constexpr (is_given<decltype(gradient.sample_weights)>) {
      return gain * each_or_one(tile.per_line(), gradient.sample_weights);
    } else {
      return gain;
    }
  }
};

}  // namespace activa::detail
