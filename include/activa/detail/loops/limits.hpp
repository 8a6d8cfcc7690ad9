// Which columns of each row take part. The others are not read.
//
//   causal, 3 queries and 6 keys     with a window of 2     with 4 filled     with a length of 5
//   x x x x . .                      . . x x . .            x x . . . .       x x x x . .
//   x x x x x .                      . . . x x .            x x x . . .       x x x x x .
//   x x x x x x                      . . . . x x            x x x x . .       x x x x x .
#pragma once

#include "cursor.hpp"

namespace activa::detail {

struct Columns {
  std::size_t begin;
  std::size_t end;
};

// The rows of a call take turns at being each query. A loop may have only every so many of them.
template <class Window>
struct Causal {
  static constexpr bool has_window = is_given<Window>;

  std::size_t queries;
  std::size_t first_row;
  std::size_t row_step;
  Window window;

  [[nodiscard]] ACTIVA_HOST_INLINE std::size_t query_of(std::size_t row) const {
    return wrapped(first_row + row * row_step);
  }
  [[nodiscard]] ACTIVA_HOST_INLINE std::size_t next(std::size_t query) const {
    return wrapped(query + row_step);
  }

 private:
  // It seldom needs the division.
  [[nodiscard]] ACTIVA_HOST_INLINE std::size_t wrapped(std::size_t number) const {
    return number < queries ? number : number == queries ? 0 : number % queries;
  }
};

// Lengths and Filled have an integer for each row.
template <class Causal, class Lengths, class Filled>
struct Limit {
  Causal causal;
  Lengths lengths;
  Filled filled;

  [[nodiscard]] ACTIVA_HOST_INLINE Columns visible(std::size_t row, std::size_t query,
                                                   std::size_t size) const {
    std::size_t begin = 0;
    std::size_t end = size;
    if constexpr (is_given<Filled>) end = static_cast<std::size_t>(*filled.row(row));
    if constexpr (is_given<Causal>) end -= smaller(causal.queries - 1 - query, end);
    if constexpr (requires { requires Causal::has_window; })
      begin = end - smaller(causal.window, end);
    if constexpr (is_given<Lengths>)
      end = smaller(end, static_cast<std::size_t>(*lengths.row(row)));
    return {smaller(begin, end), end};
  }
};

// Whether any row may begin after its first column.
template <class Limit>
constexpr bool has_window = requires { requires decltype(Limit::causal)::has_window; };

// The visible columns of one row after another. The Limit may be Absent.
template <class Limit>
class RowLimits {
 public:
  ACTIVA_HOST_INLINE RowLimits(const Limit& limit, std::size_t first, std::size_t size)
      : limit_(limit), row_(first), size_(size) {
    if constexpr (is_causal) query_ = limit.causal.query_of(first);
  }

  ACTIVA_HOST_INLINE Columns next() {
    Columns visible{0, size_};
    if constexpr (is_given<Limit>) visible = limit_.visible(row_++, query_, size_);
    if constexpr (is_causal) query_ = limit_.causal.next(query_);
    return visible;
  }

 private:
  static constexpr bool is_causal = requires(Limit limit) { limit.causal.queries; };

  const Limit& limit_;
  std::size_t row_;
  std::size_t size_;
  std::size_t query_ = 0;
};

}  // namespace activa::detail
