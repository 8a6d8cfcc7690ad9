// One chosen position along each line of a tile. A negative label chooses none.
#pragma once

#include "tiles/tile.hpp"

namespace activa::detail {

template <class Integer>
ACTIVA_HOST_INLINE bool is_negative(Integer number) {
  if constexpr (std::is_signed_v<Integer>) {
    return number < 0;
  } else {
    return false;
  }
}

// One more label that chooses none.
struct IgnoredLabel {
  bool exists;
  std::uint64_t label;
};

template <class Label>
struct LabelList {
  const Label* labels;
  IgnoredLabel ignored;

  [[nodiscard]] ACTIVA_HOST_INLINE bool counts(std::size_t line) const {
    return !is_negative(labels[line]) &&
           (!ignored.exists || static_cast<std::uint64_t>(labels[line]) != ignored.label);
  }

  // The first line whose label is past its end, or else `lines`.
  [[nodiscard]] ACTIVA_HOST_INLINE std::size_t first_bad(std::size_t lines,
                                                         std::size_t classes) const {
    for (std::size_t i = 0; i < lines; ++i) {
      if (static_cast<std::uint64_t>(labels[i]) >= classes && counts(i)) return i;
    }
    return lines;
  }
};

// Values pass through the stack a lane at a time. Loading them as a vector at once would stall, so
// they are handed over as Lanes.
template <Tile Lines, class Label>
class Labels {
  using V = typename Lines::Vector;
  using One = simd::Scalar<typename V::Element>;

 public:
  ACTIVA_LOOP Labels(const Lines& tile, const LabelList<Label>& all)
      : tile_(tile), list_{all.labels + tile.per_line().column, all.ignored} {}

  // 1 for each line that has a label, and 0 for the rest.
  [[nodiscard]] ACTIVA_LOOP simd::Lanes<V> counted() const {
    return of_each([](auto /*at*/) ACTIVA_LOOP { return One(1); });
  }

  // The element at each line's label, or 0.
  template <class Operand>
  [[nodiscard]] ACTIVA_LOOP simd::Lanes<V> pick(Operand operand) const {
    return of_each([&](auto at) ACTIVA_LOOP { return at.load(operand); });
  }

  // The same for a mask, as a cursor would load it.
  template <class Operand>
  [[nodiscard]] ACTIVA_LOOP auto pick_mask(Operand mask) const {
    if constexpr (simd::is_flag<Stored<Operand>>) {
      return of_each([&](auto at) ACTIVA_LOOP { return select(at.load(mask), 1, 0); }).get() > 0;
    } else {
      return pick(mask).get();
    }
  }

  template <class Output>
  ACTIVA_LOOP void put(Output output, const simd::Lanes<V>& values) const {
    each([&](std::size_t line, auto at) ACTIVA_LOOP { at.store(output, One(values.at[line])); });
  }

 private:
  template <class Visit>
  ACTIVA_LOOP void each(const Visit& visit) const {
    for (std::size_t line = 0; line < tile_.per_line().count; ++line) {
      if (!list_.counts(line)) continue;
      const Place place = tile_.place(line, static_cast<std::size_t>(list_.labels[line]));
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
  LabelList<Label> list_;
};

}  // namespace activa::detail
