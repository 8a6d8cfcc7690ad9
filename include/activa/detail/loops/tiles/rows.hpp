// Tiles of lines that are contiguous in memory. Each row is reduced to a vector, and the lanes of
// all those fold together, which costs far less than folding them one by one. With 4 lanes:
//
//   row a   a a a a | a a a a | a a . .   ->   a a a a
//   row b   b b b b | b b b b | b b . .   ->   b b b b   ->   a b c .
//   row c   c c c c | c c c c | c c . .   ->   c c c c
#pragma once

#include "../limits.hpp"
#include "tile.hpp"

namespace activa::detail {

// The per_line() of a tile that is `SingleRow`, whose line has its values in every lane.
template <class V>
struct SingleRowCursor {
  using Vector = V;
  static constexpr std::size_t count = 1;

  std::size_t column = 0;

  template <class T>
  ACTIVA_LOOP V load(const T* data) const {
    return element_at(data + column);
  }

  template <class T>
  ACTIVA_LOOP void store(T* data, V values) const {
    set_element(data + column, Lanes<V>(values).at[0]);
  }
};

// A tile is `SingleRow` if the call is known to have one row. Nothing then passes through the
// stack.
template <class V, class Limit, bool SingleRow>
class RowTile {
 public:
  using Vector = V;
  static constexpr bool is_single_row = SingleRow;

  ACTIVA_LOOP RowTile(std::size_t first, std::size_t count, std::size_t size, Limit limit,
                      Lanes<V>* scratch)
      : first_(first), count_(count), size_(size), scratch_(scratch) {
    if constexpr (is_given<Limit>) limit.list(visible_, first, count, size);
  }

  template <class Action>
  ACTIVA_LOOP void each_hidden(const Action& action) const {
    if constexpr (is_given<Limit>) {
      each_row([&](std::size_t i) ACTIVA_LOOP {
        if constexpr (Limit::has_window) along_row<V>(first_row() + i, 0, visible(i).begin, action);
        along_row<V>(first_row() + i, visible(i).end, size_, action);
      });
    }
  }

  template <class At>
  [[nodiscard]] ACTIVA_LOOP Firsts<V> first_in_line(At /*at*/, typename V::Mask mask) const {
    return firsts_at(simd::lane_number<V>(first_lane(mask)));
  }

  [[nodiscard]] ACTIVA_LOOP auto per_line() const {
    if constexpr (SingleRow) {
      return SingleRowCursor<V>{};
    } else {
      return Cursor<V, true>{0, first_, count_};
    }
  }

  [[nodiscard]] ACTIVA_LOOP Place place(std::size_t line, std::size_t position) const {
    return {first_row() + line, position};
  }

 protected:
  [[nodiscard]] ACTIVA_LOOP std::size_t first_row() const { return SingleRow ? 0 : first_; }

  [[nodiscard]] ACTIVA_LOOP Columns visible(std::size_t i) const {
    if constexpr (is_given<Limit>) {
      return {Limit::has_window ? visible_[i].begin : 0, visible_[i].end};
    } else {
      return {0, size_};
    }
  }

  // Calls visit(i, its values...) for each row of the tile, with its value in every lane.
  template <class Visit, class... Values>
  ACTIVA_LOOP void each_row(const Visit& visit, Values... values) const {
    if constexpr (SingleRow) {
      visit(0, values...);
    } else {
      each_row_from_stack(visit, Lanes<V>(values)...);
    }
  }

  // Folds the vectors of_row(i, its values...) to a lane each.
  template <class Reduction, class OfRow, class... Values>
  ACTIVA_LOOP V fold_rows(const OfRow& of_row, Values... values) const {
    if constexpr (SingleRow) {
      return fold_lanes<Reduction>(of_row(0, values...));
    } else {
      Lanes<V> partial[V::lanes];
      each_row([&](std::size_t i, auto... own) ACTIVA_LOOP { partial[i].set(of_row(i, own...)); },
               values...);
      if (count_ == 1) return fold_lanes<Reduction>(partial[0].get());
      for (std::size_t i = count_; i < V::lanes; ++i) partial[i].set(partial[0].get());
      return fold_vectors<Reduction, V>([&](std::size_t i)
                                            ACTIVA_LOOP { return partial[i].get(); });
    }
  }

  std::size_t first_;
  std::size_t count_;
  std::size_t size_;
  Lanes<V>* scratch_;

 private:
  template <class Visit, class... Stacked>
  ACTIVA_LOOP void each_row_from_stack(const Visit& visit, const Stacked&... values) const {
    std::size_t i = 0;
    do {
      visit(i, V(values.at[i])...);
    } while (++i < count_);
  }

  Columns visible_[is_given<Limit> && !SingleRow ? V::lanes : 1] = {};
};

// Rows of at most a few vectors, which need none of the bookkeeping of a long sum.
template <class V, class Limit, bool SingleRow>
class ShortRowTile : public RowTile<V, Limit, SingleRow>, public KeepsOnStack {
 public:
  static constexpr std::size_t longest = Sum<V>::block * V::lanes;
  static_assert(longest <= scratch_vectors);

  using RowTile<V, Limit, SingleRow>::RowTile;

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, Values... values) const {
    return this->template fold_rows<Reduction>(
        [&](std::size_t i, auto... own) ACTIVA_LOOP {
          const auto last = last_place(i);
          V total = last.padded(term(last, own...), Reduction::identity());
          before(last, i,
                 [&](auto at) ACTIVA_LOOP { total = Reduction::combine(total, term(at, own...)); });
          return total;
        },
        values...);
  }

  template <class Action, class... Values>
  ACTIVA_LOOP void each(const Action& action, Values... values) const {
    this->each_row(
        [&](std::size_t i, auto... own) ACTIVA_LOOP {
          const auto last = last_place(i);
          before(last, i, [&](auto at) ACTIVA_LOOP { action(at, own...); });
          action(last, own...);
        },
        values...);
  }

 private:
  // Row i keeps its last vector at i, and its others at i + lanes, i + 2 lanes and so on.
  [[nodiscard]] ACTIVA_LOOP ScratchCursor<V, true> last_place(std::size_t i) const {
    const auto [begin, end] = this->visible(i);
    const std::size_t whole = begin == end ? 0 : (end - begin - 1) / V::lanes * V::lanes;
    return {{this->first_row() + i, begin + whole, end - begin - whole}, this->scratch_ + i};
  }

  template <class Visit>
  ACTIVA_LOOP void before(ScratchCursor<V, true> last, std::size_t i, const Visit& visit) const {
    const std::size_t begin = this->visible(i).begin;
    for (std::size_t offset = 0; begin + offset < last.column; offset += V::lanes)
      visit(ScratchCursor<V, false>{{last.row, begin + offset, V::lanes},
                                    last.scratch + V::lanes + offset});
  }
};

template <class V, class Limit, bool SingleRow>
class LongRowTile : public RowTile<V, Limit, SingleRow> {
 public:
  static constexpr bool has_short_lines = false;

  using RowTile<V, Limit, SingleRow>::RowTile;

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, Values... values) const {
    return this->template fold_rows<Reduction>(
        [&](std::size_t i, auto... own)
            ACTIVA_LOOP { return reduce_row<Reduction>(i, term, own...); },
        values...);
  }

  template <class Action, class... Values>
  ACTIVA_LOOP void each(const Action& action, Values... values) const {
    this->each_row(
        [&](std::size_t i, auto... own) ACTIVA_LOOP {
          const auto visit = [&](auto at) ACTIVA_LOOP { action(at, own...); };
          const std::size_t row = this->first_row() + i;
          const std::size_t end = this->visible(i).end;
          std::size_t column = this->visible(i).begin;
          // Two vectors a turn, or the loop would cost more than a cheap step.
          for (; unroll<V> > 1 && column + 2 * V::lanes <= end; column += 2 * V::lanes) {
            visit(vectors_at<V, 1>(row, column));
            visit(vectors_at<V, 1>(row, column + V::lanes));
          }
          along_row<V>(row, column, end, visit);
        },
        values...);
  }

  // A row's partial vector stays on the stack: loading it back from the output would stall.
  template <class At, class Output>
  ACTIVA_LOOP void keep(At at, Output output, typename At::Vector values) const {
    if constexpr (At::partial) {
      this->scratch_[at.row - this->first_row()].set(values);
    } else {
      at.store(output, values);
    }
  }

  template <class At, class Output>
  [[nodiscard]] ACTIVA_LOOP auto kept(At at, Output output) const {
    if constexpr (At::partial) {
      return this->scratch_[at.row - this->first_row()].get();
    } else {
      return at.load(output);
    }
  }

 private:
  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce_row(std::size_t i, const Term& term, Values... own) const {
    constexpr std::size_t pair = 2 * V::lanes;
    const std::size_t row = this->first_row() + i;
    const std::size_t begin = this->visible(i).begin;
    const std::size_t length = this->visible(i).end - begin;
    const std::size_t paired = length - length % pair;
    const std::size_t whole = length - length % V::lanes;
    V rest = Reduction::identity();
    if (paired < whole) rest = term(Cursor<V, false>{row, begin + paired, V::lanes}, own...);
    if (whole < length) {
      const Cursor<V, true> at{row, begin + whole, length - whole};
      rest = at.padded(Reduction::combine(rest, term(at, own...)), rest);
    }
    return reduce_in_blocks<Reduction>(paired / pair, rest, [&](std::size_t index) ACTIVA_LOOP {
      return term(vectors_at<V, 2>(row, begin + index * pair), simd::Twin<V>(own, own)...);
    });
  }
};

}  // namespace activa::detail
