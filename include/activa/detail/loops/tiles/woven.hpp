// The tile for long lines, with fewer side by side than a vector has lanes.
//
// Giving each line one lane would leave the rest idle. Instead whole vectors run over the lines
// as they are interleaved. Which line a lane holds repeats every `inner` vectors, so each of those
// phases is a pass of its own. So it cannot serve an algorithm that is in_order.
// With 4 lanes and the lines a, b and c:
//
//   a b c a | b c a b | c a b c | a b c a | b c a b | ...
//   phase 0   phase 1   phase 2   phase 0   phase 1
#pragma once

#include "../passes.hpp"

namespace activa::detail {

template <class V>
class WovenTile : public Unlimited, public KeepsValues {
  using T = typename V::Element;

 public:
  using Vector = V;

  ACTIVA_LOOP WovenTile(std::size_t row, std::size_t size, std::size_t inner)
      : row_(row), length_(size * inner), inner_(inner) {}

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, Values... values) const {
    Cycle partial(Reduction::identity(), inner_);
    each_phase(
        [&](std::size_t phase, std::size_t count, auto... own) ACTIVA_LOOP {
          store(partial.at + phase * V::lanes,
                reduce_in_blocks<Reduction>(count, [&](std::size_t i) ACTIVA_LOOP {
                  const Cursor<V, true> here = at(phase, i);
                  return here.padded(term(here, own...), Reduction::identity());
                }));
        },
        Cycle(values, inner_)...);
    const std::size_t repeats = length_ < inner_ * V::lanes ? length_ / inner_ : V::lanes;
    const V totals = reduce_in_blocks<Reduction>(
        repeats, [&](std::size_t i) ACTIVA_LOOP { return V::load(partial.at + i * inner_); });
    return per_line().padded(totals, 0);
  }

  template <class Action, class... Values>
  ACTIVA_LOOP void each(const Action& action, Values... values) const {
    each_phase(
        [&](std::size_t phase, std::size_t count, auto... own) ACTIVA_LOOP {
          for (std::size_t i = 0; i < count; ++i) action(at(phase, i), own...);
        },
        Cycle(values, inner_)...);
  }

  [[nodiscard]] ACTIVA_LOOP Cursor<V, true> per_line() const { return {0, row_ * inner_, inner_}; }

  [[nodiscard]] ACTIVA_LOOP Place place(std::size_t line, std::size_t position) const {
    return {row_, position * inner_ + line};
  }

 private:
  // A value for each line, repeated through every phase.
  struct Cycle {
    alignas(64) T at[V::lanes * V::lanes];

    ACTIVA_LOOP Cycle(V values, std::size_t inner) {
      for (std::size_t i = 0; i < V::lanes; ++i) store(at + i * inner, values);
    }
  };

  template <class Visit, class... Cycles>
  ACTIVA_LOOP void each_phase(const Visit& visit, const Cycles&... values) const {
    const std::size_t vectors = (length_ + V::lanes - 1) / V::lanes;
    for (std::size_t phase = 0; phase < inner_ && phase < vectors; ++phase) {
      visit(phase, (vectors - phase + inner_ - 1) / inner_,
            V::load(values.at + phase * V::lanes)...);
    }
  }

  [[nodiscard]] ACTIVA_LOOP Cursor<V, true> at(std::size_t phase, std::size_t i) const {
    const std::size_t column = (i * inner_ + phase) * V::lanes;
    return {row_, column, smaller(length_ - column, V::lanes)};
  }

  std::size_t row_;
  std::size_t length_;
  std::size_t inner_;
};

struct WovenLines {
  template <class V, Passes P>
  ACTIVA_LOOP static void run(const Work<P, Absent>* shared, std::size_t first, std::size_t last,
                              std::size_t size, std::size_t inner) {
    const P passes = shared->passes;
    for (std::size_t row = first; row < last; ++row)
      run_passes(WovenTile<V>(row, size, inner), passes);
  }
};

}  // namespace activa::detail
