// Sizes, as a caller gives them.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <type_traits>

#include "../loops/operands.hpp"
#include "misuse.hpp"

namespace activa::detail {

template <class T>
constexpr bool is_integer = std::is_integral_v<T> && !std::is_same_v<T, bool>;

// A count of any integer type, so that braces accept an int.
struct Extent {
  std::size_t value;

  template <class Integer>
    requires is_integer<Integer> || std::is_enum_v<Integer>
  ACTIVA_HOST_INLINE constexpr Extent(Integer count) : value(static_cast<std::size_t>(count)) {
    if constexpr (std::is_signed_v<Integer>) {
      if (count < 0) refuse("a size is negative: -%zu", 0 - value);
    }
  }
};

// A shape is any range of integers, or this when it is written in braces.
using BracedShape = std::initializer_list<Extent>;

template <class Shape>
ACTIVA_HOST_INLINE constexpr std::size_t rank_of(const Shape& shape) {
  std::size_t rank = 0;
  for ([[maybe_unused]] const auto& extent : shape) ++rank;
  return rank;
}

ACTIVA_HOST_INLINE constexpr bool product_overflows(std::size_t a, std::size_t b) {
#if defined(ACTIVA_GNU)
  return __builtin_mul_overflow(a, b, &a);
#else
  return a > 1 && b > SIZE_MAX / a;
#endif
}

ACTIVA_HOST_INLINE constexpr std::size_t checked_product(std::size_t a, std::size_t b,
                                                         const char* what) {
  if (product_overflows(a, b)) refuse("%s overflows: %zu times %zu", what, a, b);
  return a * b;
}

ACTIVA_HOST_INLINE constexpr bool fits_in_memory(std::size_t count, std::size_t element_size) {
  return count <= PTRDIFF_MAX / element_size;
}

// For a buffer of `size` elements, which lie within `span`.
ACTIVA_HOST_INLINE void require_memory(const char* name, const void* data, std::size_t size,
                                       std::size_t span, std::size_t element_size) {
  if (!fits_in_memory(span, element_size))
    refuse("%s spans %zu elements, more than memory can hold", name, span);
  if (ACTIVA_LIKELY(data != nullptr)) return;
  if (size != 0) refuse("%s is null, but must have %zu elements", name, size);
}

ACTIVA_HOST_INLINE void require_size(const char* name, std::size_t size, std::size_t wanted) {
  if (size != wanted) refuse("%s has %zu elements, but must have %zu", name, size, wanted);
}

[[noreturn]] ACTIVA_HOST_INLINE void refuse_overlap(const char* name, std::size_t size,
                                                    const char* other) {
  refuse("%s (%zu elements) overlaps %s", name, size, other);
}

// A negative axis counts from the end.
ACTIVA_HOST_INLINE constexpr std::size_t axis_index(int axis, std::size_t rank) {
  const auto bits = static_cast<std::size_t>(axis);
  const std::size_t index = axis < 0 ? bits + rank : bits;
  if (index >= rank) {
    refuse("axis %s%zu is not among %zu dimensions", axis < 0 ? "-" : "",
           axis < 0 ? 0 - bits : bits, rank);
  }
  return index;
}

}  // namespace activa::detail
