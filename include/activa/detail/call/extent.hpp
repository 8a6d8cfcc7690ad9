// Sizes, as a caller gives them.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <type_traits>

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
  constexpr std::size_t half_width = sizeof(std::size_t) * 4;
  return ((a | b) >> half_width) != 0 && a > 1 && b > SIZE_MAX / a;
}

ACTIVA_HOST_INLINE constexpr std::size_t checked_product(std::size_t a, std::size_t b,
                                                         const char* what) {
  if (product_overflows(a, b)) refuse("%s overflows: %zu times %zu", what, a, b);
  return a * b;
}

template <class T>
ACTIVA_HOST_INLINE constexpr bool fits_in_memory(std::size_t count) {
  return count <= PTRDIFF_MAX / sizeof(T);
}

}  // namespace activa::detail
