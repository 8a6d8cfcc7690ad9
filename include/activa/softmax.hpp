// Softmax and its logarithm, as the passes of detail/loops/passes.hpp. `totals` has a lane for each
// line of a tile, and a term sees the value of the line that its cursor `at` is on.
#pragma once

#include "logsumexp.hpp"

namespace activa {
namespace detail {

// y = e^(logit - peak) / the total of those
template <Accuracy Tier, class Scores, class Y, class Logs>
struct SoftmaxPasses : Logits<Scores, Y> {
  // A 16-bit output is too coarse to tell the fast exponential from the full one.
  static constexpr bool fast = Tier == Accuracy::fast || (!CanHoldValues<Y> && !is_given<Logs>);
  static constexpr bool writes = true;
  template <class V>
  using Total = SumOfWeights<V, fast>;
  template <class V>
  struct State : Peaks<V> {
    V reciprocals;
  };

  [[no_unique_address]] Logs log_totals;

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP auto sum(const Lines& tile, State<V>& state, const Run& run) const {
    return run(
        [&](auto at, auto peak) ACTIVA_LOOP {
          const auto weight = weight_of<fast>(this->gap(state, this->score_at(tile, at), peak));
          if constexpr (CanHoldValues<Y>) tile.keep(at, this->output, weight);
          return weight;
        },
        state.peaks);
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_sum(const Lines& tile, State<V>& state, V totals) const {
    if constexpr (is_given<Logs>)
      tile.per_line().store(log_totals, this->log_sum_exp(tile, state, log_of_total(totals - 1)));
    if constexpr (Scores::has_sinks)
      totals = totals + whole_range_exp(this->sink_gaps(tile, state));
    state.reciprocals = 1 / at_least(totals, 1);  // a total is below 1 only if every weight is 0
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP void write(const Lines& tile, State<V>& state, const Run& run) const {
    run(
        [&](auto at, V reciprocal, V peak) ACTIVA_LOOP {
          if constexpr (CanHoldValues<Y>) {
            at.store(this->output, tile.kept(at, this->output) * reciprocal);
          } else {
            const V gap = this->gap(state, this->score_at(tile, at), peak);
            at.store(this->output, weight_of<fast>(gap) * reciprocal);
          }
        },
        state.reciprocals, state.peaks);
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void finish(const Lines& tile, State<V>& /*state*/) const {
    tile.each_hidden([&](auto at) ACTIVA_LOOP { at.store(this->output, 0); });
  }
};

// y = (logit - peak) - ln total, in that order, or a large peak would round the logarithm away.
template <Accuracy Tier, class Scores, class Y, class Logs>
struct LogSoftmaxPasses : LogTotal<Tier == Accuracy::fast, Scores, Y> {
  static constexpr bool writes = true;
  template <class V>
  struct State : Peaks<V> {
    V logs;
  };

  [[no_unique_address]] Logs log_totals;

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_sum(const Lines& tile, State<V>& state, V sum) const {
    V logs = this->log_total(tile, state, sum);
    if constexpr (is_given<Logs>)
      tile.per_line().store(log_totals, this->log_sum_exp(tile, state, logs));
    if constexpr (Scores::has_sinks) logs = log_add_exp(logs, this->sink_gaps(tile, state));
    state.logs = at_least(logs, 0);
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP void write(const Lines& tile, State<V>& state, const Run& run) const {
    run(
        [&](auto at, V peak, V log) ACTIVA_LOOP {
          at.store(this->output, this->gap(state, this->score_at(tile, at), peak) - log);
        },
        state.peaks, state.logs);
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void finish(const Lines& tile, State<V>& /*state*/) const {
    tile.each_hidden([&](auto at)
                         ACTIVA_LOOP { at.store(this->output, simd::minus_infinite<V>()); });
  }
};

// What the two backward passes share. A hidden entry has no gradient, and its dy is left out.
template <bool Accumulating, class Scores, class Dy, class Dx>
struct GradientPasses {
  static constexpr bool writes = true;
  template <class V>
  using Scan = Sum<V>;

  Scores y;
  Dy dy;
  Dx dx;

  template <Tile Lines, class State>
  ACTIVA_LOOP void finish(const Lines& tile, State& /*state*/) const {
    if constexpr (!Accumulating) tile.each_hidden([&](auto at) ACTIVA_LOOP { at.store(dx, 0); });
  }
};

// dx = scale y (dy - the sum of y dy). It has nothing to approximate, so the tiers share it.
template <bool Accumulating, class Scores, class Dy, class Dx>
struct SoftmaxGradientPasses : GradientPasses<Accumulating, Scores, Dy, Dx> {
  template <class V>
  struct State {
    V means;
  };

  template <Tile Lines, class At>
  ACTIVA_LOOP auto scan(const Lines& /*tile*/, At at) const {
    const auto weight = at.load(this->y.x);
    return weight * select(weight == 0, 0, at.load(this->dy));
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_scan(const Lines& /*tile*/, State<V>& state, V means) const {
    state.means = means;
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP void write(const Lines& /*tile*/, State<V>& state, const Run& run) const {
    run(
        [&](auto at, V mean) ACTIVA_LOOP {
          const V weight = at.load(this->y.x);
          store_product(at, this->dx, scaled(this->y.factor, weight),
                        select(weight == 0, 0, at.load(this->dy) - mean), Accumulating);
        },
        state.means);
  }
};

// dx = scale (dy - e^y the sum of dy). For a confident class, whose e^y is nearly 1, that would
// cancel. Its dx is dy (1 - e^y) - e^y times the sum of the other dy.
template <Accuracy Tier, bool Accumulating, class Scores, class Dy, class Dx>
struct LogSoftmaxGradientPasses : GradientPasses<Accumulating, Scores, Dy, Dx> {
  template <class V>
  using Total = Sum<V>;
  template <class V>
  struct State {
    V others;
    V totals;
  };

  template <Tile Lines, class At>
  ACTIVA_LOOP auto scan(const Lines& /*tile*/, At at) const {
    const auto log = at.load(this->y.x);
    return select((log <= confident) & is_visible(log), at.load(this->dy), 0);
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_scan(const Lines& /*tile*/, State<V>& state, V others) const {
    state.others = others;
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP auto sum(const Lines& /*tile*/, State<V>& /*state*/, const Run& run) const {
    return run([&](auto at) ACTIVA_LOOP {
      return select(at.load(this->y.x) > confident, at.load(this->dy), 0);
    });
  }

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_sum(const Lines& /*tile*/, State<V>& state, V of_confident) const {
    state.totals = state.others + of_confident;
  }

  template <Tile Lines, class V, class Run>
  ACTIVA_LOOP void write(const Lines& /*tile*/, State<V>& state, const Run& run) const {
    run(
        [&](auto at, V other, V total) ACTIVA_LOOP {
          const V log = at.load(this->y.x);
          const V gradient = at.load(this->dy);
          const V probability = weight_of<fast>(log);
          const V ordinary = fnma(probability, total, gradient);
          const V nearly_one =
              fnma(probability, other, gradient * one_less_exp(at_least(log, confident)));
          const V result = select(log > confident, nearly_one, ordinary);
          store_product(at, this->dx, scaled(this->y.factor, V(1)),
                        select(log == simd::minus_infinite<V>(), 0, result), Accumulating);
        },
        state.others, state.totals);
  }

 private:
  static constexpr bool fast = Tier == Accuracy::fast;
  // Below this, 1 - e^y magnifies the error of e^y by at most 16. At most one y is above it.
  static constexpr double confident = -1.0 / 16;

  template <class V>
  ACTIVA_LOOP static auto is_visible(V y) {
    return y > simd::minus_infinite<V>();
  }

  // 1 - e^y by Taylor's series, to the type's precision for y from `confident` to 0.
  template <class V>
  ACTIVA_LOOP static V one_less_exp(V y) {
    return y * taylor_from<1, is_float<V> ? 5 : 9>(y, -1);
  }

  // The terms from y^K / K! on, over y^K. The first of them is `term`.
  template <int K, int Last, class V>
  ACTIVA_LOOP static V taylor_from(V y, double term) {
    if constexpr (K == Last) {
      return term;
    } else {
      return fma(taylor_from<K + 1, Last>(y, term / (K + 1)), y, term);
    }
  }
};

enum class Normalisation { softmax, log_softmax, softmin };

template <Accuracy Tier, Normalisation Kind>
struct NormaliserForward : AxisAlgorithm {
  static constexpr unsigned takes = option::logits | option::sinks | option::log_totals;

  template <class Scores, class Y, class Logs>
  ACTIVA_HOST_INLINE static auto passes(Scores scores, Y y, Logs log_totals) {
    if constexpr (Kind == Normalisation::log_softmax) {
      return LogSoftmaxPasses<Tier, Scores, Y, Logs>{{{scores, y}}, log_totals};
    } else if constexpr (Kind == Normalisation::softmin) {
      return SoftmaxPasses<Tier, decltype(scores.negated()), Y, Logs>{{scores.negated(), y},
                                                                      log_totals};
    } else {
      return SoftmaxPasses<Tier, Scores, Y, Logs>{{scores, y}, log_totals};
    }
  }
};

template <Accuracy Tier, Normalisation Kind, bool Accumulating>
struct NormaliserBackward : AxisAlgorithm {
  static constexpr unsigned takes = option::scale | option::limits | option::accumulate;

  template <class Input, class Dy, class Dx>
  ACTIVA_HOST_INLINE static auto passes(Input y, Dy dy, Dx dx) {
    if constexpr (Kind == Normalisation::log_softmax) {
      return LogSoftmaxGradientPasses<Tier, Accumulating, Input, Dy, Dx>{{y, dy, dx}};
    } else if constexpr (Kind == Normalisation::softmin) {
      // It is softmax's, with a negative scale.
      using T = Working<Stored<Dy>>;
      T factor = -1;
      if constexpr (Input::has_factor) factor = -y.factor;
      using Negative = Scores<decltype(y.x), T, Absent, Absent, Absent>;
      return SoftmaxGradientPasses<Accumulating, Negative, Dy, Dx>{
          {{y.x, factor, {}, {}, {}}, dy, dx}};
    } else {
      return SoftmaxGradientPasses<Accumulating, Input, Dy, Dx>{{y, dy, dx}};
    }
  }
};

template <Accuracy Tier, Normalisation Kind>
struct Normaliser {
  static constexpr Accuracy accuracy = Tier;

  // After the buffers come along(), an Axis, or a count if they are pointers, and any of the
  // options scale, temperature, soft_cap, mask, causal, window, lengths, filled, sinks, log_totals
  // and threads.
  template <class X, class Y = Missing, class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, Y&& y = {}, const Options&... options) const {
    const auto gathered = gather(options...);
    along_axis(NormaliserForward<Tier, Kind>{}, gathered, detail::input("x", x),
               detail::output<Y>("y", y), gathered.template get<option::log_totals>());
  }

  // It takes the forward call's scale and limits, and accumulate.
  template <class Y, class Dy, class Dx = Missing, class... Options>
  ACTIVA_HOST_INLINE void backward_from_output(const Y& y, const Dy& dy, Dx&& dx = {},
                                               const Options&... options) const {
    along_axis(NormaliserBackward<Tier, Kind, accumulates<Options...>>{}, gather(options...),
               detail::input("y", y), detail::input("dy", dy), detail::output<Dx>("dx", dx));
  }
};

}  // namespace detail

template <Accuracy Tier = Accuracy::full>
struct Softmax : detail::Normaliser<Tier, detail::Normalisation::softmax> {};

template <Accuracy Tier = Accuracy::full>
struct LogSoftmax : detail::Normaliser<Tier, detail::Normalisation::log_softmax> {};

// The softmax of -x. A mask is added after the sign has changed.
template <Accuracy Tier = Accuracy::full>
struct Softmin : detail::Normaliser<Tier, detail::Normalisation::softmin> {};

ACTIVA_CONSTANT Softmax<> softmax{};
ACTIVA_CONSTANT LogSoftmax<> log_softmax{};
ACTIVA_CONSTANT Softmin<> softmin{};

namespace fast {
using Softmax = activa::Softmax<Accuracy::fast>;
using LogSoftmax = activa::LogSoftmax<Accuracy::fast>;
using Softmin = activa::Softmin<Accuracy::fast>;
ACTIVA_CONSTANT Softmax softmax{};
ACTIVA_CONSTANT LogSoftmax log_softmax{};
ACTIVA_CONSTANT Softmin softmin{};
}  // namespace fast

}  // namespace activa
