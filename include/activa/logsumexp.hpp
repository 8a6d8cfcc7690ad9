// logsumexp, and the steps that softmax shares with it. They subtract the largest logit of each
// line, its peak, so that no exponential overflows. core/tiles/tile.hpp says what a tile does.
#pragma once

#include "accuracy.hpp"
#include "detail/call/logits.hpp"
#include "detail/math/log1p.hpp"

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

template <Accuracy Tier, class Source, class Y>
ACTIVA_HOST auto logsumexp_of(Source logits, Y* y) {
  return [=](const auto& tile) ACTIVA_STEP {
    const auto peaks = peak_of(tile, logits);
    tile.per_line().store(y, peaks + log_total<Tier>(tile, logits, peaks));
  };
}

}  // namespace detail

// ln(sum of e^x), for each line. It takes the same options as softmax.
template <Accuracy Tier = Accuracy::full>
struct LogSumExp {
  static constexpr Accuracy accuracy = Tier;

  template <class X, class Y, class... Given>
  ACTIVA_HOST void operator()(const X& x, Y&& y, const Given&... given) const {
    forward(detail::logit_options(given...), detail::input("x", x), detail::output("y", y));
  }

 private:
  template <class Options, class X, class Y>
  ACTIVA_HOST static void forward(const Options& given, X x, Y y) {
    if constexpr (detail::check_buffers<X, Y>()) {
      const auto axis = detail::settle_axis(given, x);
      detail::fit_per_line(y, axis, x);
      const auto logits = detail::logits_of(given, axis, x, y);
      detail::over_tiles<typename X::Working>(detail::logsumexp_of<Tier>(logits, y.data), given,
                                              axis, logits.unmasked && gapless(x),
                                              detail::limit_of(given, axis, y));
    }
  }
};

inline constexpr LogSumExp<> logsumexp{};

namespace fast {
using LogSumExp = activa::LogSumExp<Accuracy::fast>;
inline constexpr LogSumExp logsumexp{};
}  // namespace fast

}  // namespace activa
