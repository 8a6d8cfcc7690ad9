// Tiles of lines that are contiguous in memory. Each row is reduced to a vector, and the lanes of
// all those fold together, which costs far less than folding them one by one.
#pragma once

#include "tile.hpp"

namespace activa::detail {

template <class V, class Limit>
class RowTile {
 public:
  using Vector = V;

  ACTIVA_LOOP RowTile(std::size_t first, std::size_t count, std::size_t size,
                      [[maybe_unused]] Limit limit, Lanes<V>* slots)
      : first_(first), count_(count), size_(size), slots_(slots) {
    if constexpr (limited) limit.fill(lengths_, first, count, size);
  }

  template <class Step>
  ACTIVA_LOOP void each_hidden([[maybe_unused]] const Step& step) const {
    if constexpr (limited) {
      for_rows([&](std::size_t i) ACTIVA_STEP {
        along_row<V>(first_ + i, size_ - length_of(i), [&](auto at) ACTIVA_STEP {
          at.column += length_of(i);
          step(at);
        });
      });
    }
  }

  [[nodiscard]] ACTIVA_LOOP Firsts<V> first_in_line(typename V::Mask mask) const {
    return firsts_at(simd::lane_number<V>(first_lane(mask)));
  }

  [[nodiscard]] ACTIVA_LOOP Cursor<V, true> per_line() const { return {0, first_, count_}; }

 protected:
  static constexpr bool limited = !std::is_same_v<Limit, NoLimit>;

  [[nodiscard]] ACTIVA_LOOP std::size_t length_of(std::size_t i) const {
    return limited ? lengths_[i] : size_;
  }

  template <class Visit, class... Spilled>
  ACTIVA_LOOP void for_rows(const Visit& visit, const Spilled&... values) const {
    std::size_t i = 0;
    do {
      visit(i, V(values.at[i])...);
    } while (++i < count_);
  }

  template <class Reduction>
  ACTIVA_LOOP V fold(Lanes<V> (&partial)[V::lanes]) const {
    if (count_ == 1) return fold_lanes<Reduction>(partial[0].get());
    for (std::size_t i = count_; i < V::lanes; ++i) partial[i].set(partial[0].get());
    return fold_groups<Reduction, V::lanes>([&](std::size_t i)
                                                ACTIVA_STEP { return partial[i].get(); });
  }

  std::size_t first_;
  std::size_t count_;
  std::size_t size_;
  Lanes<V>* slots_;
  std::size_t lengths_[limited ? V::lanes : 1] = {};
};

// Rows of at most a few `Vectors`, which need none of the bookkeeping of a long sum.
template <class V, class Limit, std::size_t Vectors = Sum<V>::block>
class ShortRowTile : public RowTile<V, Limit>, public KeepsOnStack {
 public:
  static constexpr std::size_t longest = Vectors * V::lanes;
  static_assert(longest <= stack_slots);

  using RowTile<V, Limit>::RowTile;

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, Values... values) const {
    Lanes<V> partial[V::lanes];
    this->for_rows(
        [&](std::size_t i, auto... own) ACTIVA_STEP {
          const auto last = last_place(i);
          V total = last.padded(term(last, own...), Reduction::identity());
          before(last,
                 [&](auto at) ACTIVA_STEP { total = Reduction::combine(total, term(at, own...)); });
          partial[i].set(total);
        },
        Lanes<V>(values)...);
    return this->template fold<Reduction>(partial);
  }

  template <class Step, class... Values>
  ACTIVA_LOOP void each(const Step& step, Values... values) const {
    this->for_rows(
        [&](std::size_t i, auto... own) ACTIVA_STEP {
          const auto last = last_place(i);
          before(last, [&](auto at) ACTIVA_STEP { step(at, own...); });
          step(last, own...);
        },
        Lanes<V>(values)...);
  }

 private:
  [[nodiscard]] ACTIVA_LOOP Slotted<V, true> last_place(std::size_t i) const {
    const std::size_t length = this->length_of(i);
    const std::size_t column = Vectors == 1 || length == 0 ? 0 : (length - 1) / V::lanes * V::lanes;
    return {{this->first_ + i, column, length - column}, this->slots_ + i};
  }

  template <class Visit>
  ACTIVA_LOOP static void before(Slotted<V, true> last, const Visit& visit) {
    for (std::size_t column = 0; column < last.column; column += V::lanes)
      visit(Slotted<V, false>{{last.row, column, V::lanes}, last.slot + V::lanes + column});
  }
};

template <class V, class Limit>
class LongRowTile : public RowTile<V, Limit> {
 public:
  using RowTile<V, Limit>::RowTile;

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, Values... values) const {
    Lanes<V> partial[V::lanes];
    this->for_rows([&](std::size_t i, auto... own)
                       ACTIVA_STEP { partial[i].set(reduce_row<Reduction>(i, term, own...)); },
                   Lanes<V>(values)...);
    return this->template fold<Reduction>(partial);
  }

  template <class Step, class... Values>
  ACTIVA_LOOP void each(const Step& step, Values... values) const {
    this->for_rows(
        [&](std::size_t i, auto... own) ACTIVA_STEP {
          along_row<V>(this->first_ + i, this->length_of(i),
                       [&](auto at) ACTIVA_STEP { step(at, own...); });
        },
        Lanes<V>(values)...);
  }

  // A row's partial vector stays on the stack: loading it back from the output would stall.
  template <class At, class Target>
  ACTIVA_LOOP void keep(At at, Target target, typename At::Vector values) const {
    if constexpr (At::partial) {
      this->slots_[at.row - this->first_].set(values);
    } else {
      at.store(target, values);
    }
  }

  template <class At, class Target>
  [[nodiscard]] ACTIVA_LOOP V kept(At at, Target target) const {
    if constexpr (At::partial) {
      return this->slots_[at.row - this->first_].get();
    } else {
      return at.load(target);
    }
  }

 private:
  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce_row(std::size_t i, const Term& term, Values... own) const {
    using Two = simd::Twin<V>;
    const std::size_t row = this->first_ + i;
    const std::size_t length = this->length_of(i);
    const std::size_t paired = length - length % Two::lanes;
    const std::size_t whole = length - length % V::lanes;
    V rest = Reduction::identity();
    if (paired < whole) rest = term(Cursor<V, false>{row, paired, V::lanes}, own...);
    if (whole < length) {
      const Cursor<V, true> at{row, whole, length - whole};
      rest = at.padded(Reduction::combine(rest, term(at, own...)), rest);
    }
    return reduce_in_blocks<Reduction>(
        paired / Two::lanes, Two(Reduction::identity()), rest, [&](std::size_t pair) ACTIVA_STEP {
          const std::size_t column = pair * Two::lanes;
          return term(twin_at<V>(row, column, column + V::lanes), Two(own)...);
        });
  }
};

}  // namespace activa::detail
