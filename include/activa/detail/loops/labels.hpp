// One chosen position along each line of a tile. A negative label chooses none.
#pragma once

#include "tiles/tile.hpp"

namespace activa::detail {

template <class Label>
ACTIVA_HOST_INLINE bool is_counted(Label label) {
  if constexpr (std::is_signed_v<Label>) {
    return label >= 0;
  } else {
    return true;
  }
}

// The index of the first label that is past the end of its line, or else `count`.
template <class Label>
ACTIVA_HOST_INLINE std::size_t first_bad_label(const Label* labels, std::size_t count,
                                               std::size_t classes) {
  for (std::size_t i = 0; i < count; ++i) {
    if (is_counted(labels[i]) && static_cast<std::size_t>(labels[i]) >= classes) return i;
  }
  return count;
}

// Values pass through the stack a lane at a time. Loading them as a vector at once would stall, so
// they are handed over as Lanes.
template <Tile Lines, class Label>
class Labels {
  using V = typename Lines::Vector;
  using One = simd::Scalar<typename V::Element>;

 public:
  ACTIVA_LOOP Labels(const Lines& tile, const Label* all)
      : tile_(tile), labels_(all + tile.per_line().column) {}

  // 1 for each line that has a label, and 0 for the rest.
  [[nodiscard]] ACTIVA_LOOP simd::Lanes<V> counted() const {
    return of_each([](auto /*at*/) ACTIVA_LOOP { return One(1); });
  }

  // The element at each line's label, or 0.
  template <class Operand>
  [[nodiscard]] ACTIVA_LOOP simd::Lanes<V> pick(Operand operand) const {
    return of_each([&](auto at) ACTIVA_LOOP { return at.load(operand); });
  }

  template <class Output>
  ACTIVA_LOOP void put(Output output, const simd::Lanes<V>& values) const {
    each([&](std::size_t line, auto at) ACTIVA_LOOP { at.store(output, One(values.at[line])); });
  }

 private:
  template <class Visit>
  ACTIVA_LOOP void each(const Visit& visit) const {
    for (std::size_t line = 0; line < tile_.per_line().count; ++line) {
      if (!is_counted(labels_[line])) continue;
      const Place place = tile_.place(line, static_cast<std::size_t>(labels_[line]));
      visit(line, Cursor<One, false>{place.row, place.column, 1});
    }
  }

  template <class Value>
  ACTIVA_LOOP simd::Lanes<V> of_each(const Value& value) const {
    simd::Lanes<V> values(0);
    each([&](std::size_t line, auto at) ACTIVA_LOOP {
      if constexpr (Lines::is_single_row) {
        values.set(value(at).raw);
      } else {
        values.at[line] = value(at).raw;
      }
    });
    return values;
  }

  const Lines& tile_;
  const Label* labels_;
};

}  // namespace activa::detail
