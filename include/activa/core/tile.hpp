// A tile is up to a vector's worth of the lines along an axis, worked on together. A value for
// each line, such as its maximum, is a vector with one lane a line. An algorithm is written once
// against these members, and serves every layout:
//
//   reduce<R>(term, values...)   for each line, the reduction of term(cursor, its values...)
//   each(step, values...)        step(cursor, its values...) all along every line
//   each_hidden(step)            step(cursor) over what a line's limit leaves out
//   keep, kept                   park a vector in the output, and fetch it back
//   per_line()                   a cursor into a buffer with one element a line
#pragma once

#include "cursor.hpp"
#include "reduction.hpp"

namespace activa::detail {

struct NoLimit {};

// Lines that are contiguous in memory. Folding the lanes of several rows together is what makes
// short ones fast. A `Short` row fits one vector, and needs no loop.
template <class V, class Limit, bool Short>
class RowTile {
 public:
  using Vector = V;
  static constexpr bool lanes_share_a_line = true;

  ACTIVA_LOOP RowTile(std::size_t first, std::size_t count, std::size_t size,
                      [[maybe_unused]] Limit limit, V* tails)
      : first_(first), count_(count), size_(size), tails_(tails) {
    if constexpr (limited) {
      for (std::size_t i = 0; i < count; ++i) lengths_[i] = limit(first + i, size);
    }
  }

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, Values... values) const {
    V partial[V::lanes];
    for_rows([&](std::size_t row, auto... own)
                 ACTIVA_STEP { partial[row - first_] = reduce_row<Reduction>(row, term, own...); },
             Lanes<V>(values)...);
    if (count_ == 1) return fold_lanes<Reduction>(partial[0]);
    for (std::size_t i = count_; i < V::lanes; ++i) partial[i] = partial[0];
    return fold_groups<Reduction, V::lanes>([&](std::size_t i) ACTIVA_STEP { return partial[i]; });
  }

  template <class Step, class... Values>
  ACTIVA_LOOP void each(const Step& step, Values... values) const {
    for_rows(
        [&](std::size_t row, auto... own) ACTIVA_STEP {
          if constexpr (Short) {
            step(Cursor<V, true>{row, 0, length_of(row)}, own...);
          } else {
            along_row<V>(row, length_of(row), [&](auto at) ACTIVA_STEP { step(at, own...); });
          }
        },
        Lanes<V>(values)...);
  }

  template <class Step>
  ACTIVA_LOOP void each_hidden([[maybe_unused]] const Step& step) const {
    if constexpr (limited) {
      for_rows([&](std::size_t row) ACTIVA_STEP {
        const std::size_t length = length_of(row);
        along_row<V>(row, size_ - length, [&](auto at) ACTIVA_STEP {
          at.column += length;
          step(at);
        });
      });
    }
  }

  // A row's partial vector stays on the stack: loading it back from the output would stall.
  template <class At, class Target>
  ACTIVA_LOOP void keep(At at, Target target, typename At::Vector values) const {
    if constexpr (At::partial) {
      tails_[at.row - first_] = values;
    } else {
      at.store(target, values);
    }
  }

  template <class At, class Target>
  [[nodiscard]] ACTIVA_LOOP V kept(At at, Target target) const {
    if constexpr (At::partial) {
      return tails_[at.row - first_];
    } else {
      return at.load(target);
    }
  }

  [[nodiscard]] ACTIVA_LOOP Cursor<V, true> per_line() const { return {0, first_, count_}; }

 private:
  static constexpr bool limited = !std::is_same_v<Limit, NoLimit>;

  [[nodiscard]] ACTIVA_LOOP std::size_t length_of(std::size_t row) const {
    return limited ? lengths_[row - first_] : size_;
  }

  // One row, down to a vector.
  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce_row(std::size_t row, const Term& term, Values... own) const {
    const std::size_t length = length_of(row);
    const auto partial_term = [&](std::size_t column) ACTIVA_STEP {
      const Cursor<V, true> at{row, column, length - column};
      return at.padded(term(at, own...), Reduction::identity());
    };
    if constexpr (Short) {
      return partial_term(0);
    } else {
      using Two = simd::Twin<V>;
      const std::size_t paired = length - length % Two::lanes;
      const std::size_t whole = length - length % V::lanes;
      V rest = Reduction::identity();
      if (paired < whole) rest = term(Cursor<V, false>{row, paired, V::lanes}, own...);
      if (whole < length) rest = Reduction::combine(rest, partial_term(whole));
      return reduce_in_blocks<Reduction>(
          paired / Two::lanes, Two(Reduction::identity()), rest, [&](std::size_t i) ACTIVA_STEP {
            return term(twin_at<V>(row, i * Two::lanes, i * Two::lanes + V::lanes), Two(own)...);
          });
    }
  }

  // Last row first: a load stalls if it overlaps the unused lanes of a store just before it.
  template <class Visit, class... Spilled>
  ACTIVA_LOOP void for_rows(const Visit& visit, const Spilled&... values) const {
    for (std::size_t i = count_; i-- > 0;) visit(first_ + i, V(values.at[i])...);
  }

  std::size_t first_;
  std::size_t count_;
  std::size_t size_;
  V* tails_;
  std::size_t lengths_[limited ? V::lanes : 1] = {};
};

// For tiles with no limit, and nowhere but the output to keep a vector.
struct KeepsInOutput {
  template <class Step>
  ACTIVA_LOOP void each_hidden(const Step& /*step*/) const {}

  template <class At, class Target>
  ACTIVA_LOOP void keep(At here, Target target, typename At::Vector values) const {
    here.store(target, values);
  }

  template <class At, class Target>
  [[nodiscard]] ACTIVA_LOOP auto kept(At here, Target target) const {
    return here.load(target);
  }
};

// Lines that lie side by side, so that each has a lane to itself.
template <class V>
class ColumnTile : public KeepsInOutput {
 public:
  using Vector = V;
  static constexpr bool lanes_share_a_line = false;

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
