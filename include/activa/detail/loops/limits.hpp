// Which columns of each row take part. The others are not read.
//
//   causal, 4 queries and 6 keys      with a window of 2      with a length of 4
//   x x x . . .                       . x x . . .             . x x . . .
//   x x x x . .                       . . x x . .             . . x x . .
//   x x x x x .                       . . . x x .             . . . x . .
//   x x x x x x                       . . . . x x             . . . . . .
#pragma once

#include "cursor.hpp"

namespace activa::detail {

struct Columns {
  std::size_t begin;
  std::size_t end;
};

template <class Window>
struct Causal {
  static constexpr bool has_window = is_given<Window>;

  std::size_t queries;
  Window window;
};

template <class Causal, class Lengths>
struct Limit {
  Causal causal;
  Lengths lengths;

  // Whether any row may begin after its first column.
  ACTIVA_HOST_INLINE static constexpr bool has_window() {
    if constexpr (is_given<Causal>) {
      return Causal::has_window;
    } else {
      return false;
    }
  }

  // For `count` rows of `size` columns, from row `first`.
  ACTIVA_HOST_INLINE void fill(Columns* visible, std::size_t first, std::size_t count,
                               std::size_t size) const {
    std::size_t later_queries = 0;
    if constexpr (is_given<Causal>) later_queries = causal.queries - 1 - first % causal.queries;
    for (std::size_t i = 0; i < count; ++i) {
      std::size_t begin = 0;
      std::size_t end = size;
      if constexpr (is_given<Causal>) {
        end -= smaller(later_queries, size);
        if constexpr (has_window()) begin = end - smaller(causal.window, end);
        later_queries = (later_queries == 0 ? causal.queries : later_queries) - 1;
      }
      if constexpr (is_given<Lengths>)
        end = smaller(end, static_cast<std::size_t>(*lengths.row(first + i)));
      visible[i] = {smaller(begin, end), end};
    }
  }
};

template <class Causal, class Lengths>
ACTIVA_HOST_INLINE auto make_limit(Causal causal, Lengths lengths) {
  if constexpr (is_given<Causal> || is_given<Lengths>) {
    return Limit<Causal, Lengths>{causal, lengths};
  } else {
    return Absent{};
  }
}

}  // namespace activa::detail
