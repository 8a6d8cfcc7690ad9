// An output may be the very same buffer as an input, but must share no other bytes with anything.
#pragma once

#include "buffer.hpp"

namespace activa::detail {

// A buffer in bytes.
struct Footprint {
  std::uintptr_t start;
  std::size_t rows;
  std::size_t width;
  std::size_t stride;

  [[nodiscard]] ACTIVA_HOST_INLINE std::uintptr_t end() const {
    return start + (rows - 1) * stride + width;
  }

  [[nodiscard]] ACTIVA_HOST_INLINE bool touches(std::uintptr_t from, std::size_t bytes) const {
    const std::size_t next_row = from < start + width ? 0 : (from - start - width) / stride + 1;
    return next_row < rows && start + next_row * stride < from + bytes;
  }
};

inline namespace ACTIVA_BUILD {

// Rows may interleave, as the two halves of one matrix do.
ACTIVA_HIDDEN ACTIVA_NOINLINE inline bool rows_collide(Footprint a, Footprint b) {
  if (a.stride == b.stride) return a.touches(b.start, b.width) || b.touches(a.start, a.width);
  for (std::size_t row = 0; row < a.rows; ++row) {
    if (b.touches(a.start + row * a.stride, a.width)) return true;
  }
  return false;
}

}  // namespace ACTIVA_BUILD

template <class B>
ACTIVA_HOST_INLINE Footprint footprint(const B& buffer) {
  constexpr std::size_t bytes = sizeof(typename B::Element);
  return {reinterpret_cast<std::uintptr_t>(buffer.data), buffer.rows, buffer.columns * bytes,
          buffer.stride * bytes};
}

template <class A, class B>
ACTIVA_HOST_INLINE bool overlap(const A& a, const B& b) {
  constexpr bool may_be_same = A::is_tensor && B::is_tensor && A::written != B::written;
  // Two std::arrays are one object, or else have nothing in common.
  constexpr bool whole_objects = A::form == Form::std_array && B::form == Form::std_array;
  if constexpr ((A::written || B::written) && !(may_be_same && whole_objects)) {
    const Footprint first = footprint(a);
    const Footprint second = footprint(b);
    if (first.start >= second.end() || second.start >= first.end()) return false;
    if (may_be_same && first.start == second.start && first.width == second.width &&
        first.end() == second.end())
      return false;
    if (a.size() == 0 || b.size() == 0) return false;
    return !(has_rows(A::form) || has_rows(B::form)) || rows_collide(first, second);
  } else {
    return false;
  }
}

struct RefuseOverlap {
  template <class A, class B>
  ACTIVA_HOST_INLINE bool operator()(const A& a, const B& b) const {
    if constexpr (is_given<A> && is_given<B>) {
      if (overlap(a, b)) refuse("%s (%zu elements) overlaps %s", a.name, a.size(), b.name);
    }
    return false;
  }
};

template <class Test, class First, class... Rest>
ACTIVA_HOST_INLINE bool any_pair(Test test, const First& first, const Rest&... rest) {
  if constexpr (sizeof...(Rest) > 1) {
    return (test(first, rest) || ...) || any_pair(test, rest...);
  } else {
    return test(first, rest...);
  }
}

}  // namespace activa::detail
