// The tile for lines that lie side by side, so that each has a lane to itself. With 4 lanes:
//
//   position 0    a b c d | e f . .
//   position 1    a b c d | e f . .
//                 a tile    the next
#pragma once

#include "tile.hpp"

namespace activa::detail {

template <class V>
class ColumnTile : public Unlimited, public KeepsInOutput {
 public:
  using Vector = V;

  // The lines from `line`, among those at one outer index.
  ACTIVA_LOOP ColumnTile(LineShape shape, std::size_t index, std::size_t line)
      : shape_(shape),
        rows_per_position_(shape.gaps == Gaps::between_positions ? 1 : 0),
        columns_per_position_(shape.gaps == Gaps::between_positions ? 0 : shape.inner),
        index_(index),
        line_(line),
        count_(smaller(shape.inner - line, V::lanes)) {}

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, Values... values) const {
    return reduce_in_blocks<Reduction>(shape_.size, Reduction::identity(),
                                       [&](std::size_t i)
                                           ACTIVA_LOOP { return term(at(i), values...); });
  }

  template <class Action, class... Values>
  ACTIVA_LOOP void each(const Action& action, Values... values) const {
    for (std::size_t i = 0; i < shape_.size; ++i) action(at(i), values...);
  }

  template <class At>
  [[nodiscard]] ACTIVA_LOOP Firsts<V> first_in_line(At /*at*/, typename V::Mask mask) const {
    return {mask, mask};
  }

  [[nodiscard]] ACTIVA_LOOP Cursor<V, true> per_line() const {
    return {0, index_ * shape_.inner + line_, count_};
  }

  [[nodiscard]] ACTIVA_LOOP Place place(std::size_t line, std::size_t position) const {
    return {index_ + position * rows_per_position_,
            position * columns_per_position_ + line_ + line};
  }

 private:
  [[nodiscard]] ACTIVA_LOOP Cursor<V, true> at(std::size_t position) const {
    const auto [row, column] = place(0, position);
    return {row, column, count_};
  }

  LineShape shape_;
  std::size_t rows_per_position_;
  std::size_t columns_per_position_;
  std::size_t index_;
  std::size_t line_;
  std::size_t count_;
};

}  // namespace activa::detail
