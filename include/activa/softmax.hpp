// Softmax, its logarithm, and logsumexp. All three subtract the largest logit of each row first,
// so that no exponential overflows.
#pragma once

#include "core/accuracy.hpp"
#include "core/logits.hpp"
#include "math/log1p.hpp"

namespace activa {
namespace detail {

template <Accuracy Tier, class V>
ACTIVA_LOOP V weight(V difference) {
  return math::Exp<V, math::RoughGrowthFor<is_fast<Tier, V>>>::fading(difference);
}

// At least the lowest finite number, so that a row of nothing but -inf has differences of -inf.
template <class Tile, class Source>
ACTIVA_LOOP auto peak_of(const Tile& tile, const Source& logits) {
  using V = typename Tile::Vector;
  return at_least(tile.template reduce<Maximum<V, false>>(logits), -math::FormatOf<V>::largest);
}

// logit - peak, except that inf - inf is 0. Few tiles have such a peak, so the rest skip the test.
class Difference {
 public:
  template <class V>
  ACTIVA_LOOP explicit Difference(V peaks) : unbounded_(any(peaks > math::FormatOf<V>::largest)) {
    ACTIVA_HIDE("+r", unbounded_);  // or the test stays on the vector units
  }

  template <class V>
  ACTIVA_LOOP V operator()(V logit, V peak) const {
    if (ACTIVA_LIKELY(!unbounded_)) return logit - peak;
    return select(logit == peak, 0, logit - peak);
  }

 private:
  bool unbounded_;
};

// The sum of e^(logit - peak), less 1. The peak's own 1 stays out of the sum, or it would round
// the rest away, and the largest entry of log_softmax with it. The fast tier can afford that.
template <Accuracy Tier, class Tile, class Source, class V>
ACTIVA_LOOP V total_less_one(const Tile& tile, const Source& logits, V peaks) {
  const auto sum = [&](const auto& term) ACTIVA_STEP {
    return tile.template reduce<Sum<V>>(
        [&](auto at, auto peak) ACTIVA_STEP { return term(logits(at), peak); }, peaks);
  };
  if constexpr (is_fast<Tier, V>) {
    const Difference difference(peaks);
    const auto every = [&](auto z, auto peak)
                           ACTIVA_STEP { return weight<Tier>(difference(z, peak)); };
    return sum(every) - 1;
  } else {
    std::size_t peaks_met = 0;
    const V below = sum([&](auto z, auto peak) ACTIVA_STEP {
      peaks_met += lanes_set(z == peak);
      return select(z == peak, 0, weight<Tier>(z - peak));
    });
    // Nearly always each line meets its peak just once, and there are no ties to count.
    const bool all_meet = lanes_set(peaks > -math::FormatOf<V>::largest) == V::lanes;
    if (all_meet && peaks_met == tile.per_line().count) return below;
    return below + (sum([](auto z, auto peak) ACTIVA_STEP { return select(z == peak, 1, 0); }) - 1);
  }
}

// Its logarithm, which is -inf for a row with no weight at all.
template <Accuracy Tier, class Tile, class Source, class V>
ACTIVA_LOOP V log_total(const Tile& tile, const Source& logits, V peaks) {
  const V rest = total_less_one<Tier>(tile, logits, peaks);
  return select(rest < 0, -simd::infinite<V>(), math::log1p_nonnegative(rest));
}

// y = e^(x - peak) / the sum of those
template <Accuracy Tier, class Source, class Y>
struct SoftmaxForward {
  Source logits;
  Strided<Y> y;

  template <class Tile, class V = typename Tile::Vector>
  ACTIVA_LOOP void operator()(const Tile& tile) const {
    // A 16-bit output cannot hold the weights between passes without rounding them twice. It is
    // also too coarse to tell the fast exponential from the full one.
    constexpr bool recompute = simd::is_half<Y>;
    constexpr Accuracy needed = simd::is_half<Y> ? Accuracy::fast : Tier;
    const V peaks = peak_of(tile, logits);
    const Difference difference(peaks);
    const auto weigh = [&](auto at, auto peak)
                           ACTIVA_STEP { return weight<needed>(difference(logits(at), peak)); };
    const V totals = tile.template reduce<Sum<V>>(
        [&](auto at, auto peak) ACTIVA_STEP {
          const auto e = weigh(at, peak);
          if constexpr (!recompute) tile.keep(at, y, e);
          return e;
        },
        peaks);
    // A total is at least 1, unless every weight is 0.
    tile.each(
        [&](auto at, V share, [[maybe_unused]] V peak) ACTIVA_STEP {
          if constexpr (recompute) {
            at.store(y, weigh(at, peak) * share);
          } else {
            at.store(y, tile.kept(at, y) * share);
          }
        },
        1 / at_least(totals, 1), peaks);
    tile.each_hidden([&](auto at) ACTIVA_STEP { at.store(y, V(0)); });
  }
};

// y = (x - peak) - log_total, in that order, or a large peak would round the logarithm away.
template <Accuracy Tier, class Source, class Y>
struct LogSoftmaxForward {
  Source logits;
  Strided<Y> y;

  template <class Tile, class V = typename Tile::Vector>
  ACTIVA_LOOP void operator()(const Tile& tile) const {
    const V peaks = peak_of(tile, logits);
    const Difference difference(peaks);
    const V logs = at_least(log_total<Tier>(tile, logits, peaks), 0);
    const auto write = [&](auto at, V peak, V log)
                           ACTIVA_STEP { at.store(y, difference(logits(at), peak) - log); };
    tile.each(write, peaks, logs);
    tile.each_hidden([&](auto at) ACTIVA_STEP { at.store(y, -simd::infinite<V>()); });
  }
};

template <Accuracy Tier, class Source, class Y>
struct LogSumExpForward {
  Source logits;
  Y* y;

  template <class Tile>
  ACTIVA_LOOP void operator()(const Tile& tile) const {
    const auto peaks = peak_of(tile, logits);
    tile.per_line().store(y, peaks + log_total<Tier>(tile, logits, peaks));
  }
};

// softmax: dx = y (dy - sum of y dy).   log_softmax: dx = dy - e^y (sum of dy).
template <Accuracy Tier, bool Log, bool Accumulating, class Factor, class Y, class Dy, class Dx>
struct SoftmaxBackward {
  Factor factor;
  Y y;
  Dy dy;
  Dx dx;

  template <class Tile, class V = typename Tile::Vector>
  ACTIVA_LOOP void operator()(const Tile& tile) const {
    const V totals = tile.template reduce<Sum<V>>(
        [&](auto at) ACTIVA_STEP { return Log ? at.load(dy) : at.load(y) * at.load(dy); });
    tile.each(
        [&](auto at, V total) ACTIVA_STEP {
          if constexpr (Log) {
            const V gradient = fnma(weight<Tier>(at.load(y)), total, at.load(dy));
            deliver<Accumulating>(at, dx, gradient, scaled(factor, V(1)));
          } else {
            deliver<Accumulating>(at, dx, scaled(factor, at.load(y)), at.load(dy) - total);
          }
        },
        totals);
    if constexpr (!Accumulating) tile.each_hidden([&](auto at) ACTIVA_STEP { at.store(dx, V(0)); });
  }
};

template <class... Given>
ACTIVA_HOST auto forward_options(const Given&... given) {
  return options<Count, Axis, Scale, MaskTag, LimitTag, ThreadsTag>(given...);
}

// The calls that softmax and log_softmax share.
template <Accuracy Tier, bool Log>
struct Normalisation {
  static constexpr Accuracy accuracy = Tier;

  template <class X, class Y, class... Given>
  ACTIVA_HOST void operator()(const X& x, Y&& y, const Given&... given) const {
    forward(forward_options(given...), input("x", x), output("y", y));
  }

  template <class Y, class Dy, class Dx, class... Given>
  ACTIVA_HOST void backward_from_output(const Y& y, const Dy& dy, Dx&& dx,
                                        const Given&... given) const {
    backward(options<Count, Axis, Scale, LimitTag, Accumulate, ThreadsTag>(given...), input("y", y),
             input("dy", dy), output("dx", dx));
  }

 private:
  template <class Options, class X, class Y>
  ACTIVA_HOST static void forward(const Options& given, X x, Y y) {
    using Out = typename Y::Element;
    if constexpr (check_elements<typename X::Element, Out>()) {
      const auto axis = settle_axis(given, x, y);
      auto logits = logits_of(given, axis, x, y);
      using Algorithm = std::conditional_t<Log, LogSoftmaxForward<Tier, decltype(logits), Out>,
                                           SoftmaxForward<Tier, decltype(logits), Out>>;
      const auto limit = limit_of(given, axis, y);
      if (axis.size > 0)
        over_tiles<Working<Out>>(Algorithm{logits, strided(y)}, given, axis,
                                 logits.unmasked && gapless(x, y), limit);
    }
  }

  template <class Options, class Y, class Dy, class Dx>
  ACTIVA_HOST static void backward(const Options& given, Y y, Dy dy, Dx dx) {
    if constexpr (check_elements<typename Y::Element, typename Dy::Element,
                                 typename Dx::Element>()) {
      const auto axis = settle_axis(given, y, dy, dx);
      const SoftmaxBackward<Tier, Log, Options::template has<Accumulate>,
                            decltype(factor_of(given)), decltype(strided(y)), decltype(strided(dy)),
                            decltype(strided(dx))>
          algorithm{factor_of(given), strided(y), strided(dy), strided(dx)};
      const auto limit = limit_of(given, axis, dx);
      if (axis.size > 0)
        over_tiles<Working<typename Y::Element>>(algorithm, given, axis, gapless(y, dy, dx), limit);
    }
  }
};

}  // namespace detail

// After the buffers come a count or an Axis, and any of scale, temperature, mask, causal and
// lengths.
template <Accuracy Tier = Accuracy::full>
struct Softmax : detail::Normalisation<Tier, false> {};

template <Accuracy Tier = Accuracy::full>
struct LogSoftmax : detail::Normalisation<Tier, true> {};

// ln(sum of e^x), for each row.
template <Accuracy Tier = Accuracy::full>
struct LogSumExp {
  static constexpr Accuracy accuracy = Tier;

  template <class X, class Y, class... Given>
  ACTIVA_HOST void operator()(const X& x, Y&& y, const Given&... given) const {
    forward(detail::forward_options(given...), detail::input("x", x), detail::output("y", y));
  }

 private:
  template <class Options, class X, class Y>
  ACTIVA_HOST static void forward(const Options& given, X x, Y y) {
    using Out = typename Y::Element;
    if constexpr (detail::check_elements<typename X::Element, Out>()) {
      const auto axis = detail::settle_axis(given, x);
      detail::fit_per_line(y, axis, x);
      auto logits = detail::logits_of(given, axis, x, y);
      detail::over_tiles<detail::Working<Out>>(
          detail::LogSumExpForward<Tier, decltype(logits), Out>{logits, y.data}, given, axis,
          logits.unmasked && gapless(x), detail::limit_of(given, axis, y));
    }
  }
};

inline constexpr Softmax<> softmax{};
inline constexpr LogSoftmax<> log_softmax{};
inline constexpr LogSumExp<> logsumexp{};

namespace fast {
using Softmax = activa::Softmax<Accuracy::fast>;
using LogSoftmax = activa::LogSoftmax<Accuracy::fast>;
using LogSumExp = activa::LogSumExp<Accuracy::fast>;
inline constexpr Softmax softmax{};
inline constexpr LogSoftmax log_softmax{};
inline constexpr LogSumExp logsumexp{};
}  // namespace fast

}  // namespace activa
