// The shapes that a call can give its buffers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

#include "detail/call/misuse.hpp"

namespace activa {

// A matrix whose rows start `stride` elements apart. The gaps are never touched.
template <class T>
struct Rows {
  T* data;
  std::size_t rows;
  std::size_t columns;
  std::size_t stride;
};

template <class T>
ACTIVA_HOST Rows<T> rows(T* data, std::size_t count, std::size_t columns, std::size_t stride) {
  return {data, count, columns, stride};
}

template <class T>
ACTIVA_HOST Rows<T> rows(T* data, std::size_t count, std::size_t columns) {
  return {data, count, columns, columns};
}

namespace detail {

// A count of any integer type, so that braces accept an int.
struct Extent {
  std::size_t value;

  template <class Integer,
            class = std::enable_if_t<std::is_integral_v<Integer> || std::is_enum_v<Integer>>>
  ACTIVA_HOST constexpr Extent(Integer count) : value(static_cast<std::size_t>(count)) {
    if constexpr (std::is_signed_v<Integer>) {
      if (count < 0) refuse("a size is negative: %lld", static_cast<long long>(count));
    }
  }
};

ACTIVA_HOST constexpr std::size_t checked_product(std::size_t a, std::size_t b, const char* what) {
  constexpr std::size_t half_width = sizeof(std::size_t) * 4;
  if (((a | b) >> half_width) != 0 && a != 0 && b > SIZE_MAX / a) {
    refuse("%s overflows: %zu times %zu", what, a, b);
  }
  return a * b;
}

}  // namespace detail

// A dense tensor seen as [outer][size][inner]. Functions work along `size`.
struct Axis {
  std::size_t outer;
  std::size_t size;
  std::size_t inner;

  ACTIVA_HOST constexpr Axis(detail::Extent outer_count, detail::Extent length,
                             detail::Extent inner_count = 1)
      : outer(outer_count.value), size(length.value), inner(inner_count.value) {}

  // One dimension of a shape. A negative `axis` counts from the end.
  template <class Shape = std::initializer_list<detail::Extent>>
  ACTIVA_HOST static constexpr Axis of(const Shape& shape, int axis) {
    int rank = 0;
    for ([[maybe_unused]] const auto& extent : shape) ++rank;
    if (axis < -rank || axis >= rank)
      detail::refuse("axis %d is not among %d dimensions", axis, rank);

    Axis result{1, 1, 1};
    int ahead = axis < 0 ? axis + rank : axis;
    for (const detail::Extent extent : shape) {
      std::size_t& part = ahead > 0 ? result.outer : ahead == 0 ? result.size : result.inner;
      part = detail::checked_product(part, extent.value, "the shape");
      --ahead;
    }
    return result;
  }

  [[nodiscard]] ACTIVA_HOST constexpr std::size_t elements() const {
    return detail::checked_product(outer, detail::checked_product(size, inner, "the axis"),
                                   "the axis");
  }
};

}  // namespace activa
