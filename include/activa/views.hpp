// The shapes that a call can give its buffers.
#pragma once

#include "detail/call/extent.hpp"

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
ACTIVA_HOST_INLINE Rows<T> rows(T* data, std::size_t count, std::size_t columns,
                                std::size_t stride) {
  return {data, count, columns, stride};
}

template <class T>
ACTIVA_HOST_INLINE Rows<T> rows(T* data, std::size_t count, std::size_t columns) {
  return {data, count, columns, columns};
}

// A dense tensor seen as [outer][size][inner]. Functions work along `size`.
struct Axis {
  std::size_t outer;
  std::size_t size;
  std::size_t inner;

  ACTIVA_HOST_INLINE constexpr Axis(detail::Extent outer_count, detail::Extent length,
                                    detail::Extent inner_count = 1)
      : outer(outer_count.value), size(length.value), inner(inner_count.value) {}

  // One dimension of a shape. A negative `axis` counts from the end.
  template <class Shape = detail::BracedShape>
  ACTIVA_HOST_INLINE static constexpr Axis of(const Shape& shape, int axis) {
    Axis result{1, 1, 1};
    auto ahead = static_cast<int>(detail::axis_index(axis, detail::rank_of(shape)));
    for (const detail::Extent extent : shape) {
      std::size_t& part = ahead > 0 ? result.outer : ahead == 0 ? result.size : result.inner;
      part = detail::checked_product(part, extent.value, "the shape");
      --ahead;
    }
    return result;
  }

  [[nodiscard]] ACTIVA_HOST_INLINE constexpr std::size_t elements() const {
    return detail::checked_product(outer, detail::checked_product(size, inner, "the axis"),
                                   "the axis");
  }
};

}  // namespace activa
