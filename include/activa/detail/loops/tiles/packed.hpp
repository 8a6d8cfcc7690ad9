// The tile for lines so short, or so few side by side, that one line a vector or one line a lane
// would leave most lanes idle.
//
// A slice is the `inner` lines that share an outer index. A vector holds a few whole slices as they
// lie in memory, or else a few positions along one, and the vectors that hold the same lines are a
// group. To reduce, a permute gives each line `positions` neighbouring lanes, and that many groups
// fold into one vector, in the same order as BatchTile's. With 8 lanes and rows of 3, so that
// there are 4 positions and 2 slices in a group:
//
//   in memory    a a a b b b . .     c c c d d d . .     and so on, for 4 groups
//   by line      a a a . b b b .     c c c . d d d .
//   folded       a b c d e f g h
#pragma once

#include "../passes.hpp"

namespace activa::detail {

// How many positions of each line a vector holds. It is a power of two.
template <class V>
ACTIVA_LOOP inline std::size_t positions_in_vector(std::size_t size, std::size_t inner) {
  std::size_t positions = 1;
  while (positions < size && 2 * positions * inner <= V::lanes) positions *= 2;
  return positions;
}

// Which lane holds what. It is the same for every tile of a call.
template <class V>
struct LaneMap {
  std::size_t positions;   // of each line, in a vector
  std::size_t slices = 1;  // in a group
  std::size_t lines;       // in a group
  std::size_t slice_length;
  std::size_t vector_length;
  std::size_t vectors;  // in a group

  V by_line;               // from the order in memory to neighbouring lanes
  typename V::Mask holds;  // the lanes that this fills
  V compact;               // closes the gaps that a fold leaves between groups
  V line_of;               // within its group, for each lane in the order of memory
  V next_group;            // what to add to that

  ACTIVA_LOOP LaneMap(std::size_t size, std::size_t inner, bool gapless)
      : positions(positions_in_vector<V>(size, inner)), slice_length(size * inner) {
    if (gapless && size <= positions) slices = V::lanes / (positions * inner);
    lines = slices * inner;
    vector_length = smaller(size, positions) * lines;
    vectors = (size + positions - 1) / positions;

    const V lane = simd::lane_numbers<V>();
    const auto [line, position] = divide(lane, positions);
    const auto [slice, column] = divide(line, inner);
    by_line = index(slice * number(slice_length) + position * number(inner) + column);
    holds = (line < number(lines)) & (position < number(size));
    const auto [group, member] = divide(lane, lines);
    compact = index(group * number(V::lanes / positions) + member);
    line_of =
        index(divide(lane, slice_length).quotient * number(inner) + divide(lane, inner).remainder);
    next_group = number(lines);
  }

 private:
  ACTIVA_LOOP static V number(std::size_t n) { return static_cast<std::ptrdiff_t>(n); }

  struct Division {
    V quotient;
    V remainder;
  };

  // Rounds to an integer, and leaves it in the low bits, where a permute reads it.
  ACTIVA_LOOP static V index(V x) { return x + simd::rounder<typename V::Element>(); }

  // The half keeps the quotient clear of the integers, however the division rounds.
  ACTIVA_LOOP static Division divide(V dividend, std::size_t divisor) {
    const V exact = (dividend + 0.5) / number(divisor);
    const V rounded = index(exact) - index(0);
    const V quotient = select(rounded > exact, rounded - 1, rounded);
    return {quotient, dividend - quotient * number(divisor)};
  }
};

// Whether a vector holds whole slices.
template <class V>
ACTIVA_LOOP inline bool are_flat(std::size_t size, std::size_t inner, Gaps gaps) {
  return gaps == Gaps::none && size <= positions_in_vector<V>(size, inner);
}

// A `Flat` group is one vector, which may span rows. Any other is one slice.
template <class V, bool Flat>
class PackedTile : public Unlimited, public KeepsValues {
 public:
  using Vector = V;

  // The slices from `first`: as many as fit, or up to `last`.
  ACTIVA_LOOP PackedTile(const LaneMap<V>& map, std::size_t first, std::size_t last,
                         std::size_t inner, Lanes<V>* scratch)
      : map_(map),
        first_(first),
        count_(smaller(last - first, map.positions * map.slices)),
        inner_(inner),
        scratch_(scratch) {}

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, Values... values) const {
    Lanes<V> partial[V::lanes / 2];
    std::size_t groups = 0;
    each_group(
        [&](const auto& vector_at, auto... own) ACTIVA_LOOP {
          if constexpr (Flat) {
            partial[groups++].set(by_line<Reduction>(term(vector_at(0), own...)));
          } else {
            partial[groups++].set(by_line<Reduction>(
                reduce_in_blocks<Reduction>(map_.vectors, [&](std::size_t i) ACTIVA_LOOP {
                  return vector_at(i).padded(term(vector_at(i), own...), Reduction::identity());
                })));
          }
        },
        values...);
    for (; groups < map_.positions; ++groups) partial[groups].set(Reduction::identity());
    return permute(fold<Reduction>(partial), map_.compact);
  }

  template <class Action, class... Values>
  ACTIVA_LOOP void each(const Action& action, Values... values) const {
    each_group(
        [&](const auto& vector_at, auto... own) ACTIVA_LOOP {
          std::size_t i = 0;
          do {
            action(vector_at(i), own...);
          } while (!Flat && ++i < map_.vectors);
        },
        values...);
  }

  [[nodiscard]] ACTIVA_LOOP Firsts<V> first_in_line(Cursor<V, true> at,
                                                    typename V::Mask mask) const {
    if constexpr (Flat) {
      // Every line has at least one lane set, so if as many are set as there are lines, none has a
      // tie. These lines end in this vector, so nothing reads the second mask.
      if (lanes_set(mask) * map_.slice_length == at.count * inner_) return {mask, mask};
    }
    using Earliest = Maximum<V, false>;
    V first = by_line<Earliest>(-select(mask, simd::lane_numbers<V>(), V::lanes));
    for (std::size_t n = map_.positions; n > 1; n /= 2) first = fold_pairs<Earliest>(first, first);
    return firsts_at(-permute(first, map_.line_of));
  }

  [[nodiscard]] ACTIVA_LOOP Cursor<V, true> per_line() const {
    return {0, first_ * inner_, count_ * inner_};
  }

  [[nodiscard]] ACTIVA_LOOP Place place(std::size_t line, std::size_t position) const {
    if (inner_ == 1) return {first_ + line, position};  // the usual case needs no division
    return {first_ + line / inner_, position * inner_ + line % inner_};
  }

 private:
  template <class Reduction>
  [[nodiscard]] ACTIVA_LOOP V by_line(V values) const {
    return select(map_.holds, permute(values, map_.by_line), Reduction::identity());
  }

  template <class Reduction, std::size_t Groups = V::lanes / 2>
  ACTIVA_LOOP V fold(const Lanes<V>* partial) const {
    if constexpr (Groups > 1) {
      if (map_.positions < Groups) return fold<Reduction, Groups / 2>(partial);
    }
    return fold_groups<Reduction, Groups>([&](std::size_t i)
                                              ACTIVA_LOOP { return partial[i].get(); });
  }

  // Calls visit(vector_at, its values...) for each group, where vector_at(i) is its i-th vector.
  template <class Visit, class... Values>
  ACTIVA_LOOP void each_group(const Visit& visit, Values... values) const {
    V line_of = map_.line_of;
    std::size_t number = 0;
    const std::size_t slice_length = map_.slice_length;
    const std::size_t vector_length = map_.vector_length;
    // Elements if flat, and rows otherwise.
    std::size_t start = Flat ? first_ * slice_length : first_;
    const std::size_t end = start + (Flat ? count_ * slice_length : count_);
    do {
      const auto vector_at = [&](std::size_t i) ACTIVA_LOOP {
        const std::size_t column = Flat ? start : i * vector_length;
        const std::size_t count = smaller((Flat ? end : slice_length) - column, vector_length);
        return ScratchCursor<V, true>{{Flat ? 0 : start, column, count},
                                      scratch_ + (number + i) % scratch_vectors};
      };
      visit(vector_at, permute(values, line_of)...);
      line_of = line_of + map_.next_group;
      number += Flat ? 1 : map_.vectors;
      start += Flat ? vector_length : 1;
    } while (start < end);
  }

  const LaneMap<V>& map_;
  std::size_t first_;
  std::size_t count_;
  std::size_t inner_;
  Lanes<V>* scratch_;
};

template <bool Flat>
struct PackedLines {
  template <class V, Passes P>
  ACTIVA_LOOP static void run(const Work<P, Absent>* shared, std::size_t first, std::size_t last,
                              std::size_t size, std::size_t inner, Gaps gaps) {
    const LaneMap<V> map(size, inner, gaps == Gaps::none);
    const P passes = shared->passes;
    Lanes<V> scratch[scratch_vectors];
    for (std::size_t row = first; row < last; row += map.positions * map.slices)
      run_passes(PackedTile<V, Flat>(map, row, last, inner, scratch), passes);
  }
};

}  // namespace activa::detail
