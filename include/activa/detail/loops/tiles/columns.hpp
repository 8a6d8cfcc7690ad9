// The tile for lines that lie side by side, so that each has a lane to itself.
#pragma once

#include "tile.hpp"

namespace activa::detail {

template <class V>
class ColumnTile : public Unlimited, public KeepsInOutput {
 public:
  using Vector = V;

  ACTIVA_LOOP ColumnTile(Cursor<V, true> start, std::size_t size, std::size_t inner)
      : start_(start), size_(size), inner_(inner) {}

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, Values... values) const {
    return reduce_in_blocks<Reduction>(size_, Reduction::identity(), Reduction::identity(),
                                       [&](std::size_t i)
                                           ACTIVA_STEP { return term(at(i), values...); });
  }

  template <class Step, class... Values>
  ACTIVA_LOOP void each(const Step& step, Values... values) const {
    for (std::size_t i = 0; i < size_; ++i) step(at(i), values...);
  }

  [[nodiscard]] ACTIVA_LOOP Firsts<V> first_in_line(typename V::Mask mask) const {
    return {mask, mask};
  }

  [[nodiscard]] ACTIVA_LOOP Cursor<V, true> per_line() const {
    return {0, start_.row * inner_ + start_.column, start_.count};
  }

 private:
  [[nodiscard]] ACTIVA_LOOP Cursor<V, true> at(std::size_t i) const {
    return {start_.row, start_.column + i * inner_, start_.count};
  }

  Cursor<V, true> start_;
  std::size_t size_;
  std::size_t inner_;
};

}  // namespace activa::detail
