// What an algorithm along an axis is: up to three passes over each line of a tile. They are
// separate functions so that one loop can run different passes on different lines.
#pragma once

#include "tiles/tile.hpp"

namespace activa::detail {

// A State<V> carries what is known of a tile's lines from one pass to the next. In order:
//
//   scan(tile, cursor)               a term for each element, which Scan<V> reduces
//   after_scan(tile, state, result)
//   sum(tile, state, run)            returns run(term, values...), and Total<V> sums that term
//   after_sum(tile, state, result)
//   write(tile, state, run)          calls run(action, values...)
//   finish(tile, state)
//
// A term or an action takes a cursor, and each of the values for the line that the cursor is on.
// Only scan and after_scan are required. Passes whose sum is bound by arithmetic also have
// prefetch<count>(place, visible), so that a loop can ask for the next row meanwhile.
template <class P>
concept Passes = requires {
  typename P::template Scan<simd::Scalar<float>>;
  typename P::template State<simd::Scalar<float>>;
};

// What a loop along an axis is given.
template <Passes P, class Limit>
struct Work {
  P passes;
  [[no_unique_address]] Limit limit;
};

template <class P>
concept Sums = requires { typename P::template Total<simd::Scalar<float>>; };

template <class P>
concept Writes = P::writes;

template <Tile Lines, Passes P, class State>
ACTIVA_LOOP inline void finish(const Lines& tile, const P& passes, State& state) {
  if constexpr (requires { passes.finish(tile, state); }) passes.finish(tile, state);
}

template <class P>
concept Prefetches = requires(const P& passes) { passes.template prefetch<1>(Place{}, true); };

// One pass after another. Each of `beside_sum` is called at every cursor of the sum.
template <Tile Lines, Passes P, class... Action>
ACTIVA_LOOP inline void run_passes(const Lines& tile, const P& passes,
                                   const Action&... beside_sum) {
  using V = Lines::Vector;
  typename P::template State<V> state;
  passes.after_scan(tile, state,
                    tile.template reduce<typename P::template Scan<V>>(
                        [&](auto at) ACTIVA_LOOP { return passes.scan(tile, at); }));
  if constexpr (Sums<P>) {
    const auto reduce = [&](const auto& term, const auto&... values) ACTIVA_LOOP {
      return tile.template reduce<typename P::template Total<V>>(
          [&](auto at, const auto&... own) ACTIVA_LOOP {
            (beside_sum(at), ...);
            return term(at, own...);
          },
          values...);
    };
    passes.after_sum(tile, state, passes.sum(tile, state, reduce));
  }
  if constexpr (Writes<P>) {
    passes.write(tile, state, [&](const auto& action, const auto&... values) ACTIVA_LOOP {
      tile.each(action, values...);
    });
  }
  finish(tile, passes, state);
}

// A pass at a single cursor, for a tile whose values are in the right lanes already.

template <class Lines, Sums P, class State, class At>
ACTIVA_LOOP inline auto sum_at(const Lines& tile, const P& passes, State& state, At at) {
  return passes.sum(tile, state, [&](const auto& term, const auto&... values) ACTIVA_LOOP {
    return term(at, simd::repeated<typename At::Vector>(values)...);
  });
}

template <class Lines, Writes P, class State, class At>
ACTIVA_LOOP inline void write_at(const Lines& tile, const P& passes, State& state, At at) {
  passes.write(tile, state,
               [&](const auto& action, auto&... values) ACTIVA_LOOP { action(at, values...); });
}

}  // namespace activa::detail
