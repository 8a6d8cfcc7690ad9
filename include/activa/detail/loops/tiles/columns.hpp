// The tile for lines that lie side by side, so that each has a lane to itself. With 4 lanes:
//
//   position 0    a b c d | e f . .
//   position 1    a b c d | e f . .
//                 a tile    the next
#pragma once

#include "../passes.hpp"

namespace activa::detail {

template <class V>
class ColumnTile : public Unlimited, public KeepsValues {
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

  [[nodiscard]] ACTIVA_LOOP Cursor<V, true> at(std::size_t position) const {
    const auto [row, column] = place(0, position);
    return {row, column, count_};
  }

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, Values... values) const {
    return reduce_in_blocks<Reduction>(
        shape_.size, [&](std::size_t i) ACTIVA_LOOP { return term(at(i), values...); });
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
  LineShape shape_;
  std::size_t rows_per_position_;
  std::size_t columns_per_position_;
  std::size_t index_;
  std::size_t line_;
  std::size_t count_;
};

// Each pass goes over a strip of neighbouring tiles, a few positions at a time. One tile alone
// would use a single cache line of each position, and where `inner` is a power of two, those all
// compete for one set of the cache.
struct ColumnStrips {
  static constexpr std::size_t most_tiles = 16;

  template <class V, Passes P>
  ACTIVA_LOOP static void run(const Work<P, Absent>* shared, std::size_t first, std::size_t last,
                              std::size_t size, std::size_t inner, Gaps gaps) {
    const P passes = shared->passes;
    for (std::size_t index = first; index < last; ++index) {
      for (std::size_t line = 0; line < inner; line += most_tiles * V::lanes)
        run_strip<V>(passes, {size, inner, gaps}, index, line);
    }
  }

 private:
  template <class V, Passes P>
  ACTIVA_LOOP static void run_strip(const P& passes, LineShape shape, std::size_t index,
                                    std::size_t line) {
    const std::size_t tiles = smaller(most_tiles, (shape.inner - line + V::lanes - 1) / V::lanes);
    const auto tile = [&](std::size_t i)
                          ACTIVA_LOOP { return ColumnTile<V>(shape, index, line + i * V::lanes); };
    typename P::template State<V> states[most_tiles];

    reduce<typename P::template Scan<V>, V>(
        shape.size, tiles,
        [&](std::size_t i, std::size_t position)
            ACTIVA_LOOP { return passes.scan(tile(i), tile(i).at(position)); },
        [&](std::size_t i, V result)
            ACTIVA_LOOP { passes.after_scan(tile(i), states[i], result); });
    if constexpr (Sums<P>) {
      reduce<typename P::template Total<V>, V>(
          shape.size, tiles,
          [&](std::size_t i, std::size_t position)
              ACTIVA_LOOP { return sum_at(tile(i), passes, states[i], tile(i).at(position)); },
          [&](std::size_t i, V result)
              ACTIVA_LOOP { passes.after_sum(tile(i), states[i], result); });
    }
    if constexpr (Writes<P>) {
      in_bands(shape.size, tiles,
               [&](std::size_t i, std::size_t position, std::size_t end) ACTIVA_LOOP {
                 for (; position < end; ++position)
                   write_at(tile(i), passes, states[i], tile(i).at(position));
               });
    }
    for (std::size_t i = 0; i < tiles; ++i) finish(tile(i), passes, states[i]);
  }

  static constexpr std::size_t band = 4;

  // Calls visit(tile, first position, end) at least once for each tile.
  template <class Visit>
  ACTIVA_LOOP static void in_bands(std::size_t size, std::size_t tiles, const Visit& visit) {
    std::size_t position = 0;
    do {
      for (std::size_t i = 0; i < tiles; ++i) visit(i, position, smaller(position + band, size));
    } while ((position += band) < size);
  }

  template <class Reduction, class V, class Term, class Done>
  ACTIVA_LOOP static void reduce(std::size_t size, std::size_t tiles, const Term& term,
                                 const Done& done) {
    static_assert(band <= Reduction::block);
    Reduction running[most_tiles];
    in_bands(size, tiles, [&](std::size_t i, std::size_t position, std::size_t end) ACTIVA_LOOP {
      V of_band = Reduction::identity();
      for (; position < end; ++position) of_band = Reduction::combine(of_band, term(i, position));
      if (end < size) return running[i].add(of_band);
      done(i, running[i].total(of_band));
    });
  }
};

}  // namespace activa::detail
