// Softmax and its logarithm. Each is written for a tile of lines, so `peaks` and `totals` have a
// lane for each line, and `at` is a place along one.
#pragma once

#include "detail/call/normalisation.hpp"
#include "logsumexp.hpp"

namespace activa {

template <Accuracy Tier = Accuracy::full>
struct Softmax : detail::Normalisation<Softmax<Tier>, Tier> {
  // y = e^(x - peak) / the sum of those
  template <class Tile, class Source, class Y, class V = typename Tile::Vector>
  ACTIVA_LOOP static void normalise(const Tile& tile, const Source& logits, detail::Strided<Y> y) {
    // A 16-bit output cannot hold the weights between passes without rounding them twice. It is
    // also too coarse to tell the fast exponential from the full one.
    constexpr bool recompute = simd::is_half<Y>;
    constexpr Accuracy needed = simd::is_half<Y> ? Accuracy::fast : Tier;
    const V peaks = detail::peak_of(tile, logits);
    const detail::Difference difference(peaks);
    const auto weigh = [&](auto at, auto peak) ACTIVA_STEP {
      return detail::weight<needed>(difference(logits(at), peak));
    };
    const V totals = tile.template reduce<detail::Sum<V>>(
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
  }

  // dx = y (dy - the sum of y dy)
  template <class Tile, class Y, class Dy, class Deliver, class V = typename Tile::Vector>
  ACTIVA_LOOP static void gradient(const Tile& tile, Y y, Dy dy, const Deliver& deliver) {
    const V totals = tile.template reduce<detail::Sum<V>>(
        [&](auto at) ACTIVA_STEP { return at.load(y) * at.load(dy); });
    tile.each([&](auto at, V total) ACTIVA_STEP { deliver(at, at.load(y), at.load(dy) - total); },
              totals);
  }

  template <class V>
  ACTIVA_LOOP static V hidden() {
    return 0;
  }
};

template <Accuracy Tier = Accuracy::full>
struct LogSoftmax : detail::Normalisation<LogSoftmax<Tier>, Tier> {
  // y = (x - peak) - log_total, in that order, or a large peak would round the logarithm away.
  template <class Tile, class Source, class Y, class V = typename Tile::Vector>
  ACTIVA_LOOP static void normalise(const Tile& tile, const Source& logits, Y y) {
    const V peaks = detail::peak_of(tile, logits);
    const detail::Difference difference(peaks);
    const V logs = at_least(detail::log_total<Tier>(tile, logits, peaks), 0);
    const auto write = [&](auto at, V peak, V log)
                           ACTIVA_STEP { at.store(y, difference(logits(at), peak) - log); };
    tile.each(write, peaks, logs);
  }

  // dx = dy - e^y (the sum of dy)
  template <class Tile, class Y, class Dy, class Deliver, class V = typename Tile::Vector>
  ACTIVA_LOOP static void gradient(const Tile& tile, Y y, Dy dy, const Deliver& deliver) {
    const V totals =
        tile.template reduce<detail::Sum<V>>([&](auto at) ACTIVA_STEP { return at.load(dy); });
    tile.each(
        [&](auto at, V total) ACTIVA_STEP {
          deliver(at, V(1), fnma(detail::weight<Tier>(at.load(y)), total, at.load(dy)));
        },
        totals);
  }

  template <class V>
  ACTIVA_LOOP static V hidden() {
    return -simd::infinite<V>();
  }
};

inline constexpr Softmax<> softmax{};
inline constexpr LogSoftmax<> log_softmax{};

namespace fast {
using Softmax = activa::Softmax<Accuracy::fast>;
using LogSoftmax = activa::LogSoftmax<Accuracy::fast>;
inline constexpr Softmax softmax{};
inline constexpr LogSoftmax log_softmax{};
}  // namespace fast

}  // namespace activa
