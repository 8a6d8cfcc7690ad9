// The tile for short rows with no gaps between them. It has a row for each lane, and so a whole
// number of vectors, which leave no lane idle. A permute gives each lane the values of its row. To
// reduce, the terms are read back by row, and fold in the same order as BatchTile's. With 4
// lanes:
//
//   in memory    a a a b | b b c c | c d d d
//   by row       a a a . | b b b . | c c c . | d d d .
//   folded       a b c d
#pragma once

#include "../passes.hpp"

namespace activa::detail {

template <class V>
class GaplessTile : public Unlimited {
  using T = typename V::Element;

 public:
  using Vector = V;

  static constexpr std::size_t longest = V::lanes * Sum<V>::block;  // so that a plain sum serves

  // What the tiles of a call share.
  struct Workspace {
    Lanes<V> row_of[longest];  // for each lane of each vector, as a permute reads it
    alignas(64) T scratch[longest * V::lanes];
    alignas(64) T terms[(longest + 1) * V::lanes];

    ACTIVA_LOOP explicit Workspace(std::size_t size) {
      const V length = static_cast<std::ptrdiff_t>(size);
      const V reciprocal = 1 / length;
      V from_middle = simd::lane_numbers<V>() - (length - 1) * 0.5;
      for (std::size_t i = 0; i < size; ++i, from_middle = from_middle + V::lanes)
        row_of[i].set(fma(from_middle, reciprocal, simd::rounder<T>()));
      store(terms + size * V::lanes, V(0));  // the last row is read as whole vectors too
    }
  };

  ACTIVA_LOOP GaplessTile(std::size_t first, std::size_t size, Workspace& workspace)
      : first_(first), size_(size), workspace_(workspace) {}

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, Values... values) const {
    // A term with no values needs no permute, so it can be taken by row at once.
    if constexpr (sizeof...(values) == 0) {
      return fold_rows<Reduction>(first_ * size_, term);
    } else {
      T* const terms = workspace_.terms;
      each([&](auto at, auto... own) ACTIVA_LOOP { within(at).store(terms, term(at, own...)); },
           values...);
      return fold_rows<Reduction>(0,
                                  [&](auto at) ACTIVA_LOOP { return V::load(terms + at.column); });
    }
  }

  template <class Action, class... Values>
  ACTIVA_LOOP void each(const Action& action, Values... values) const {
    std::size_t i = 0;
    do {
      action(Cursor<V, false>{0, first_ * size_ + i * V::lanes, V::lanes},
             permute(values, workspace_.row_of[i].get())...);
    } while (++i < size_);
  }

  template <class At, class Output>
  ACTIVA_LOOP void keep(At at, Output /*output*/, V values) const {
    within(at).store(+workspace_.scratch, values);
  }

  template <class At, class Output>
  [[nodiscard]] ACTIVA_LOOP V kept(At at, Output /*output*/) const {
    return within(at).load(+workspace_.scratch);
  }

  [[nodiscard]] ACTIVA_LOOP Cursor<V, false> per_line() const { return {0, first_, V::lanes}; }

  [[nodiscard]] ACTIVA_LOOP Place place(std::size_t line, std::size_t position) const {
    return {first_ + line, position};
  }

 private:
  // The same place in an array that holds this tile alone.
  template <class At>
  [[nodiscard]] ACTIVA_LOOP At within(At at) const {
    return {0, at.column - first_ * size_, at.count};
  }

  // The rows that begin at `start`, folded to a lane each.
  template <class Reduction, class Term>
  ACTIVA_LOOP V fold_rows(std::size_t start, const Term& term) const {
    const std::size_t whole = (size_ - 1) / V::lanes * V::lanes;
    Lanes<V> partial[V::lanes];
    for (std::size_t i = 0; i < V::lanes; ++i, start += size_) {
      const Cursor<V, true> last{0, start + whole, size_ - whole};
      V total = last.padded(term(last), Reduction::identity());
      for (std::size_t column = start; column < last.column; column += V::lanes)
        total = Reduction::combine(total, term(Cursor<V, false>{0, column, V::lanes}));
      partial[i].set(total);
    }
    return fold_vectors<Reduction, V>([&](std::size_t i) ACTIVA_LOOP { return partial[i].get(); });
  }

  std::size_t first_;
  std::size_t size_;
  Workspace& workspace_;
};

// It leaves the last rows, if they are too few for a tile.
struct GaplessRows {
  template <class V, Passes P>
  ACTIVA_LOOP static void run(const Work<P, Absent>* shared, std::size_t first, std::size_t last,
                              std::size_t size) {
    const P passes = shared->passes;
    typename GaplessTile<V>::Workspace workspace(size);
    for (; last - first >= V::lanes; first += V::lanes)
      run_passes(GaplessTile<V>(first, size, workspace), passes);
  }
};

}  // namespace activa::detail
