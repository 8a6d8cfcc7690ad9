// Softmax and its logarithm. Each is written for a tile of lines: `totals` has a lane for each
// line, and a step sees the value of the line that its cursor `at` is on.
#pragma once

#include "logsumexp.hpp"

namespace activa {
namespace detail {

// y = e^(logit - peak) / the total of those
template <Accuracy Tier>
struct SoftmaxForward : AxisAlgorithm {
  static constexpr unsigned takes = option::logits | option::sinks | option::log_totals;

  template <Tile Lines, class Scores, class Y, class Logs, class V = typename Lines::Vector>
  ACTIVA_LOOP void operator()(const Lines& tile, const Scores& scores, Y y, Logs log_totals) const {
    // A 16-bit output is too coarse to tell the fast exponential from the full one.
    constexpr bool is_coarse = simd::is_half<Stored<Y>>;
    constexpr bool fast = Tier == Accuracy::fast || (is_coarse && !is_given<Logs>);
    const Logits logits(tile, scores, scratch_in(y));
    V totals = logits.template total<fast>([&](auto at, auto weight) ACTIVA_LOOP {
      if constexpr (!is_coarse) tile.keep(at, y, weight);
    });
    if constexpr (is_given<Logs>)
      tile.per_line().store(log_totals, logits.log_sum_exp(log_of_total(totals - 1)));
    if constexpr (Scores::has_sinks) totals = totals + whole_range_exp(logits.sink_gaps());

    const V reciprocals = 1 / at_least(totals, 1);  // a total is below 1 only if every weight is 0
    tile.each(
        [&](auto at, V reciprocal, V peak) ACTIVA_LOOP {
          if constexpr (is_coarse) {
            at.store(y, weight_of<fast>(logits.gap(logits.at(at), peak)) * reciprocal);
          } else {
            at.store(y, tile.kept(at, y) * reciprocal);
          }
        },
        reciprocals, logits.peaks());
    tile.each_hidden([&](auto at) ACTIVA_LOOP { at.store(y, 0); });
  }
};

// y = (logit - peak) - ln total, in that order, or a large peak would round the logarithm away.
template <Accuracy Tier>
struct LogSoftmaxForward : AxisAlgorithm {
  static constexpr unsigned takes = SoftmaxForward<Tier>::takes;

  template <Tile Lines, class Scores, class Y, class Logs, class V = typename Lines::Vector>
  ACTIVA_LOOP void operator()(const Lines& tile, const Scores& scores, Y y, Logs log_totals) const {
    const Logits logits(tile, scores, scratch_in(y));
    V logs = logits.template log_total<Tier == Accuracy::fast>();
    if constexpr (is_given<Logs>) tile.per_line().store(log_totals, logits.log_sum_exp(logs));
    if constexpr (Scores::has_sinks) logs = log_add_exp(logs, logits.sink_gaps());

    tile.each([&](auto at, V peak, V log)
                  ACTIVA_LOOP { at.store(y, logits.gap(logits.at(at), peak) - log); },
              logits.peaks(), at_least(logs, 0));
    tile.each_hidden([&](auto at) ACTIVA_LOOP { at.store(y, -simd::infinite<V>()); });
  }
};

// In both backward passes a hidden entry has no gradient, and its dy is left out.
constexpr unsigned backward_options = option::scale | option::limits | option::accumulate;

// dx = scale y (dy - the sum of y dy)
template <bool Accumulating>
struct SoftmaxBackward : AxisAlgorithm {
  static constexpr unsigned takes = backward_options;

  template <Tile Lines, class Scores, class Dy, class Dx, class V = typename Lines::Vector>
  ACTIVA_LOOP void operator()(const Lines& tile, const Scores& output, Dy dy, Dx dx) const {
    const V means = tile.template reduce<Sum<V>>([&](auto at) ACTIVA_LOOP {
      const auto y = at.load(output.x);
      return y * select(y == 0, 0, at.load(dy));
    });
    tile.each(
        [&](auto at, V mean) ACTIVA_LOOP {
          const V y = at.load(output.x);
          store_product(at, dx, scaled(output.factor, y), select(y == 0, 0, at.load(dy) - mean),
                        Accumulating);
        },
        means);
    if constexpr (!Accumulating) tile.each_hidden([&](auto at) ACTIVA_LOOP { at.store(dx, 0); });
  }
};

// dx = scale (dy - e^y the sum of dy). For a confident class, whose e^y is nearly 1, that would
// cancel. Its dx is dy (1 - e^y) - e^y times the sum of the other dy.
template <Accuracy Tier, bool Accumulating>
struct LogSoftmaxBackward : AxisAlgorithm {
  static constexpr unsigned takes = backward_options;

  template <Tile Lines, class Scores, class Dy, class Dx, class V = typename Lines::Vector>
  ACTIVA_LOOP void operator()(const Lines& tile, const Scores& output, Dy dy, Dx dx) const {
    const auto sum_where = [&](const auto& is_wanted) ACTIVA_LOOP {
      return tile.template reduce<Sum<V>>([&](auto at) ACTIVA_LOOP {
        return select(is_wanted(at.load(output.x)), at.load(dy), 0);
      });
    };
    const V others = sum_where([](auto y) ACTIVA_LOOP { return (y <= confident) & is_visible(y); });
    const V totals = others + sum_where([](auto y) ACTIVA_LOOP { return y > confident; });
    tile.each(
        [&](auto at, V other, V total) ACTIVA_LOOP {
          const V y = at.load(output.x);
          const V gradient = at.load(dy);
          const V probability = weight_of<fast>(y);
          const V ordinary = fnma(probability, total, gradient);
          const V nearly_one =
              fnma(probability, other, gradient * one_less_exp(at_least(y, confident)));
          const V result = select(y > confident, nearly_one, ordinary);
          store_product(at, dx, scaled(output.factor, V(1)),
                        select(y == -simd::infinite<V>(), 0, result), Accumulating);
        },
        others, totals);
    if constexpr (!Accumulating) tile.each_hidden([&](auto at) ACTIVA_LOOP { at.store(dx, 0); });
  }

 private:
  static constexpr bool fast = Tier == Accuracy::fast;
  // Below this, 1 - e^y magnifies the error of e^y by at most 16. At most one y is above it.
  static constexpr double confident = -1.0 / 16;

  template <class V>
  ACTIVA_LOOP static auto is_visible(V y) {
    return y > -simd::infinite<V>();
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

template <Accuracy Tier, template <Accuracy> class Forward,
          template <Accuracy, bool> class Backward>
struct Normaliser {
  static constexpr Accuracy accuracy = Tier;

  // After the buffers come along(), an Axis, or a count if they are pointers, and any of the
  // options scale, temperature, soft_cap, mask, causal, window, lengths, filled, sinks, log_totals
  // and threads.
  template <class X, class Y = Missing, class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, Y&& y = {}, const Options&... options) const {
    const auto gathered = gather(options...);
    along_axis(Forward<Tier>{}, gathered, detail::input("x", x), detail::output<Y>("y", y),
               gathered.template get<option::log_totals>());
  }

  // It takes the forward call's scale and limits, and accumulate.
  template <class Y, class Dy, class Dx = Missing, class... Options>
  ACTIVA_HOST_INLINE void backward_from_output(const Y& y, const Dy& dy, Dx&& dx = {},
                                               const Options&... options) const {
    along_axis(Backward<Tier, accumulates<Options...>>{}, gather(options...), detail::input("y", y),
               detail::input("dy", dy), detail::output<Dx>("dx", dx));
  }
};

// It has nothing to approximate, so the tiers share one loop.
template <Accuracy, bool Accumulating>
using SoftmaxBackwardOfTier = SoftmaxBackward<Accumulating>;

}  // namespace detail

template <Accuracy Tier = Accuracy::full>
struct Softmax : detail::Normaliser<Tier, detail::SoftmaxForward, detail::SoftmaxBackwardOfTier> {};

template <Accuracy Tier = Accuracy::full>
struct LogSoftmax
    : detail::Normaliser<Tier, detail::LogSoftmaxForward, detail::LogSoftmaxBackward> {};

ACTIVA_CONSTANT Softmax<> softmax{};
ACTIVA_CONSTANT LogSoftmax<> log_softmax{};

namespace fast {
using Softmax = activa::Softmax<Accuracy::fast>;
using LogSoftmax = activa::LogSoftmax<Accuracy::fast>;
ACTIVA_CONSTANT Softmax softmax{};
ACTIVA_CONSTANT LogSoftmax log_softmax{};
}  // namespace fast

}  // namespace activa
