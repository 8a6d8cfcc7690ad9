// The tile of a single row, and the loop that runs its passes one after another.
#pragma once

#include "../limits.hpp"
#include "../passes.hpp"

namespace activa::detail {

// The per_line() of a single row, which has its values in every lane.
template <class V>
struct SingleRowCursor {
  using Vector = V;
  static constexpr std::size_t count = 1;

  std::size_t column;

  template <class T>
  ACTIVA_LOOP V load(const T* data) const {
    return element_at(data + column);
  }

  template <class T>
  ACTIVA_LOOP void store(T* data, V values) const {
    set_element(data + column, Lanes<V>(values).at[0]);
  }
};

// A row is steps of `Width` vectors, and then a rest of no more than that. The rest is kept on the
// stack, because loading a partial vector back from the output would stall. A row that `IsShort` is
// known to be all rest.
template <class V, std::size_t Width, class Limit, bool IsShort = false>
class RowTile : public KeepsValues {
 public:
  using Vector = V;
  static constexpr bool is_single_row = true;
  static constexpr std::size_t step = Width * V::lanes;
  static_assert(Width <= Sum<V>::block, "the rest is summed plainly");

  ACTIVA_LOOP RowTile(std::size_t row, std::size_t size, Columns visible, Lanes<V>* scratch)
      : row_(row), size_(size), visible_(visible), scratch_(scratch) {}

  // A row of just one step is all rest, so that its bits do not depend on IsShort.
  [[nodiscard]] ACTIVA_LOOP std::size_t steps() const {
    const std::size_t length = end() - begin();
    return !IsShort && length > step ? length / step : 0;
  }

  [[nodiscard]] ACTIVA_LOOP auto at(std::size_t index) const {
    return vectors_at<V, Width>(row_, begin() + index * step);
  }

  // Whether any of these columns is visible, if steps are counted from the start of the row.
  [[nodiscard]] ACTIVA_LOOP bool sees_step(std::size_t index) const {
    return index * step <= end() && (index + 1) * step > begin();
  }

  // Calls visit(cursor) for each vector of a step, in order.
  template <class Visit>
  ACTIVA_LOOP void each_of_step(std::size_t index, const Visit& visit) const {
    [&]<std::size_t... I>(std::index_sequence<I...>) ACTIVA_LOOP {
      (visit(vectors_at<V, 1>(row_, begin() + index * step + I * V::lanes)), ...);
    }(std::make_index_sequence<Width>());
  }

  template <class Visit>
  ACTIVA_LOOP void each_of_rest(const Visit& visit) const {
    if (!has_rest()) return;
    before_last(visit);
    visit(last());
  }

  // The running total of the steps with the terms of the rest. Its lanes are yet to be folded.
  template <class Reduction, class Term>
  ACTIVA_LOOP V with_rest(const RunningTotal<Reduction, V>& running, const Term& term) const {
    V total = Reduction::identity();
    if (has_rest()) {
      total = last().padded(term(last()), total);
      before_last([&](auto here) ACTIVA_LOOP { total = Reduction::combine(total, term(here)); });
    }
    return steps() > 0 ? running.total(total) : total;
  }

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce_by_lane(const Term& term, const Values&... values) const {
    const auto term_at = [&]<class At>(At here) ACTIVA_LOOP {
      return term(here, simd::repeated<typename At::Vector>(values)...);
    };
    RunningTotal<Reduction, V> running(Width);
    if constexpr (!IsShort) {
      for (std::size_t i = 0; i < steps(); ++i) running.add(term_at(at(i)));
    }
    return with_rest(running, term_at);
  }

  template <class Reduction, class Term, class... Values>
  ACTIVA_LOOP V reduce(const Term& term, const Values&... values) const {
    return fold_lanes<Reduction>(reduce_by_lane<Reduction>(term, values...));
  }

  template <class Action, class... Values>
  ACTIVA_LOOP void each(const Action& action, Values... values) const {
    const auto visit = [&](auto here) ACTIVA_LOOP { action(here, values...); };
    if constexpr (!IsShort) {
      for (std::size_t i = 0; i < steps(); ++i) each_of_step(i, visit);
    }
    each_of_rest(visit);
  }

  template <class Action>
  ACTIVA_LOOP void each_hidden(const Action& action) const {
    if constexpr (has_window<Limit>) along_row<V>(row_, 0, begin(), action);
    if constexpr (is_given<Limit>) along_row<V>(row_, end(), size_, action);
  }

  template <class At>
  [[nodiscard]] ACTIVA_LOOP static Firsts<V> first_in_line(At /*at*/, typename V::Mask mask) {
    return firsts_at(simd::lane_number<V>(first_lane(mask)));
  }

  [[nodiscard]] ACTIVA_LOOP SingleRowCursor<V> per_line() const { return {row_}; }

  [[nodiscard]] ACTIVA_LOOP Place place(std::size_t /*line*/, std::size_t position) const {
    return {row_, position};
  }

 private:
  [[nodiscard]] ACTIVA_LOOP std::size_t begin() const {
    return has_window<Limit> ? visible_.begin : 0;
  }
  [[nodiscard]] ACTIVA_LOOP std::size_t end() const {
    return is_given<Limit> ? visible_.end : size_;
  }
  [[nodiscard]] ACTIVA_LOOP std::size_t rest_begin() const { return begin() + steps() * step; }
  [[nodiscard]] ACTIVA_LOOP bool has_rest() const { return ACTIVA_LIKELY(rest_begin() < end()); }

  // The last vector of the rest, which may be partial.
  [[nodiscard]] ACTIVA_LOOP ScratchCursor<V, true> last() const {
    const std::size_t count = (end() - begin() - 1) % V::lanes + 1;
    return {{row_, end() - count, count}, scratch_};
  }

  template <class Visit>
  ACTIVA_LOOP void before_last(const Visit& visit) const {
    if constexpr (Width > 1) {
      Lanes<V>* place = scratch_;
      for (std::size_t column = rest_begin(); column + V::lanes < end(); column += V::lanes)
        visit(ScratchCursor<V, false>{{row_, column, V::lanes}, ++place});
    }
  }

  std::size_t row_;
  std::size_t size_;
  Columns visible_;
  Lanes<V>* scratch_;
};

// Whether a loop should prefetch each row while it sums the one before. On rows that may be in the
// second-level cache already, that would cost a tenth.
template <class V, class P>
ACTIVA_HOST_INLINE bool gains_by_prefetching(std::size_t rows, std::size_t size) {
  constexpr std::size_t cached_bytes = std::size_t{1} << 20;
  return Prefetches<P> && rows * size >= cached_bytes / sizeof(typename V::Element);
}

// The passes of one row, one after another.
template <std::size_t Width, class Limit, bool IsShort>
struct OneRow {
  template <class V, Passes P>
  ACTIVA_LOOP static void run(const P* passes, std::size_t row, std::size_t size, Columns visible,
                              bool prefetches_next) {
    using Row = RowTile<V, Width, Limit, IsShort>;
    Scratch<V, Width> scratch;
    const Row tile(row, size, visible, scratch.vectors);
    // A copy stays in registers, but does not repay its making for a short row.
    const std::conditional_t<IsShort, const P&, P> own = *passes;
    if constexpr (IsShort || Width == 1 || !Prefetches<P>) {
      run_passes(tile, own);
    } else {
      run_passes(tile, own, [&]<class At>(At at) ACTIVA_LOOP {
        if constexpr (At::Vector::lanes == Row::step) {
          if (prefetches_next) own.template prefetch<Row::step>({row + 1, at.column}, true);
        }
      });
    }
  }
};

template <std::size_t Width>
struct RowByRow {
  template <class V, Passes P, class Limit>
  ACTIVA_LOOP static void run(const Work<P, Limit>* work, std::size_t first, std::size_t last,
                              std::size_t size) {
    RowLimits<Limit> limits(work->limit, first, size);
    const bool prefetches = gains_by_prefetching<V, P>(last - first, size);
    for (; first < last; ++first) {
      const Columns visible = limits.next();
      const bool prefetches_next = prefetches && first + 1 < last;
      if constexpr (is_given<Limit> && Prefetches<P> && Width > 1) {
        // The sum does not reach the columns that a limit hides, but they are written too.
        constexpr std::size_t step = Width * V::lanes;
        for (std::size_t column = visible.end / step * step;
             prefetches_next && column + step <= size; column += step)
          work->passes.template prefetch<step>({first + 1, column}, column <= visible.end);
      }
      V::template enter<OneRow<Width, Limit, false>>(&work->passes, first, size, visible,
                                                     prefetches_next);
    }
  }
};

}  // namespace activa::detail
