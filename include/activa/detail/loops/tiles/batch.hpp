// The tile for many rows that are not long. Each row is reduced to a vector, and the lanes of all
// those fold together, which costs far less than folding them one by one. With 4 lanes:
//
//   row a   a a a a | a a a a | a a . .   ->   a a a a
//   row b   b b b b | b b b b | b b . .   ->   b b b b   ->   a b c .
//   row c   c c c c | c c c c | c c . .   ->   c c c c
#pragma once

#include "row.hpp"

namespace activa::detail {

template <class V, std::size_t Width, class Limit>
class BatchTile : public KeepsValues {
  template <bool IsShort>
  using Row = RowTile<V, Width, Limit, IsShort>;

 public:
  using Vector = V;
  static constexpr bool is_single_row = false;

  ACTIVA_LOOP BatchTile(std::size_t first, std::size_t count, std::size_t size,
                        RowLimits<Limit>& limits, Lanes<V>* scratch)
      : first_(first), count_(count), size_(size), scratch_(scratch) {
    [[assume(count > 0)]];
    if constexpr (is_given<Limit>) {
      for (std::size_t i = 0; i < count; ++i) visible_[i] = limits.next();
    }
  }

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, Values... values) const {
    Lanes<V> partial[V::lanes];
    each_row(
        [&](std::size_t i, const auto& row, auto... own)
            ACTIVA_LOOP { partial[i].set(row.template reduce_by_lane<Reduction>(term, own...)); },
        Lanes<V>(values)...);
    for (std::size_t i = count_; i < V::lanes; ++i) partial[i].set(partial[0].get());
    return fold_vectors<Reduction, V>([&](std::size_t i) ACTIVA_LOOP { return partial[i].get(); });
  }

  template <class Action, class... Values>
  ACTIVA_LOOP void each(const Action& action, Values... values) const {
    each_row([&](std::size_t /*i*/, const auto& row, auto... own)
                 ACTIVA_LOOP { row.each(action, own...); },
             Lanes<V>(values)...);
  }

  template <class Action>
  ACTIVA_LOOP void each_hidden(const Action& action) const {
    for (std::size_t i = 0; is_given<Limit> && i < count_; ++i) row<false>(i).each_hidden(action);
  }

  template <class At>
  [[nodiscard]] ACTIVA_LOOP static Firsts<V> first_in_line(At at, typename V::Mask mask) {
    return Row<false>::first_in_line(at, mask);
  }

  [[nodiscard]] ACTIVA_LOOP Cursor<V, true> per_line() const { return {0, first_, count_}; }

  [[nodiscard]] ACTIVA_LOOP Place place(std::size_t line, std::size_t position) const {
    return {first_ + line, position};
  }

 private:
  // Calls visit(i, row, its values...) for each row of the tile, with its value in every lane.
  // Short rows have a loop of their own, as asking each one for its steps would cost a third more.
  template <class Visit, class... Stacked>
  ACTIVA_LOOP void each_row(const Visit& visit, const Stacked&... values) const {
    if (size_ <= Row<true>::step) {
      for (std::size_t i = 0; i < count_; ++i) visit(i, row<true>(i), V(values.at[i])...);
    } else {
      for (std::size_t i = 0; i < count_; ++i) visit(i, row<false>(i), V(values.at[i])...);
    }
  }

  template <bool IsShort>
  [[nodiscard]] ACTIVA_LOOP Row<IsShort> row(std::size_t i) const {
    return {first_ + i, size_, is_given<Limit> ? visible_[i] : Columns{}, scratch_ + i * Width};
  }

  std::size_t first_;
  std::size_t count_;
  std::size_t size_;
  Lanes<V>* scratch_;
  Columns visible_[V::lanes];
};

template <std::size_t Width>
struct RowBatches {
  template <class V, Passes P, class Limit>
  ACTIVA_LOOP static void run(const Work<P, Limit>* work, std::size_t first, std::size_t last,
                              std::size_t size) {
    const P passes = work->passes;  // a copy stays in registers
    RowLimits<Limit> limits(work->limit, first, size);
    Scratch<V, V::lanes * Width> scratch;
    for (; first < last; first += V::lanes) {
      run_passes(BatchTile<V, Width, Limit>(first, smaller(last - first, V::lanes), size, limits,
                                            scratch.vectors),
                 passes);
    }
  }
};

}  // namespace activa::detail
