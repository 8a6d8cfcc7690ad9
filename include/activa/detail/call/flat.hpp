// The checks of a call whose buffers are all contiguous. They are few, and inline into the caller.
#pragma once

#include "buffer.hpp"
#include "leading_shapes.hpp"

namespace activa::detail {

// Dense buffers seen as [outer][size][inner], which is outer * inner lines of `size` elements.
template <Arrangement A>
struct Layout {
  static constexpr Arrangement arrangement = A;

  std::size_t outer;
  std::size_t size;
  std::size_t inner;
  std::size_t queries = 0;  // the last extent but one, of a tensor of rank 3 or more

  [[nodiscard]] ACTIVA_HOST_INLINE std::size_t row_length() const {
    return checked_product(size, inner, "the axis");
  }
  [[nodiscard]] ACTIVA_HOST_INLINE std::size_t lines() const {
    return checked_product(outer, inner, "the axis");
  }
};

// How many elements a buffer must have in its role.
template <class B, class Layout>
ACTIVA_HOST_INLINE std::size_t size_in_role(const B& buffer, Layout layout) {
  constexpr bool is_pointer = B::form == Form::pointer;
  if constexpr (B::role == Role::element) {
    return checked_product(layout.outer, layout.row_length(), buffer.name);
  } else if constexpr (B::role == Role::mask) {
    const std::size_t width = layout.row_length();
    return checked_product(mask_rows(buffer.name, is_pointer, buffer.size, layout.outer, width),
                           width, buffer.name);
  } else if constexpr (B::role == Role::bias || B::role == Role::channel) {
    return buffer.shared ? 1 : layout.size;
  } else if constexpr (B::role == Role::line || is_pointer) {
    return layout.lines();
  } else {
    require_every_row_or_one(buffer.name, buffer.size, layout.lines());
    return buffer.size;
  }
}

// `counted` says that the call has a count, which beside a range means its first elements.
template <class B, class Layout>
ACTIVA_HOST_INLINE void fit(B& buffer, Layout layout, bool counted) {
  if constexpr (is_given<B>) {
    const std::size_t size = size_in_role(buffer, layout);
    if (B::form != Form::pointer && !(counted && B::role == Role::element && size < buffer.size))
      require_size(buffer.name, buffer.size, size);
    buffer.size = size;
    if constexpr (B::form == Form::pointer || B::form == Form::range)
      require_memory(buffer.name, buffer.data, size, size, sizeof *buffer.data);
  }
}

// An output may be the very same buffer as an input, but must share no other bytes with anything.
template <class A, class B>
ACTIVA_HOST_INLINE bool overlap(const A& a, const B& b) {
  constexpr bool may_be_same =
      A::role == Role::element && B::role == Role::element && A::written != B::written;
  // Two std::arrays are one object, or else have nothing in common.
  constexpr bool whole_objects = A::form == Form::std_array && B::form == Form::std_array;
  if constexpr ((A::written || B::written) && !(may_be_same && whole_objects)) {
    const auto a_begin = reinterpret_cast<std::uintptr_t>(a.data);
    const auto b_begin = reinterpret_cast<std::uintptr_t>(b.data);
    const std::uintptr_t a_end = a_begin + a.size * sizeof *a.data;
    const std::uintptr_t b_end = b_begin + b.size * sizeof *b.data;
    if (ACTIVA_LIKELY(a_begin >= b_end) || ACTIVA_LIKELY(b_begin >= a_end)) return false;
    if (may_be_same && a_begin == b_begin && a_end == b_end) return false;
    return a.size > 0 && b.size > 0;
  } else {
    return false;
  }
}

struct RefuseOverlap {
  template <class A, class B>
  ACTIVA_HOST_INLINE bool operator()(const A& a, const B& b) const {
    if constexpr (is_given<A> && is_given<B>) {
      if (overlap(a, b)) refuse_overlap(a.name, a.size, b.name);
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
