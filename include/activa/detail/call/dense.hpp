// Most tensors have no gaps, and all have one shape. Such a call needs no plan: its tensors are
// flat buffers with a layout.
#pragma once

#include "flat.hpp"

namespace activa::detail {

template <class B>
constexpr bool is_element_tensor =
    requires { requires B::role == Role::element&& is_tensor(B::form); };

template <class First, class... Rest>
ACTIVA_HOST_INLINE const auto& first_tensor(const First& first, const Rest&... rest) {
  if constexpr (is_element_tensor<First>) {
    return first;
  } else {
    return first_tensor(rest...);
  }
}

// Whether a buffer has the shape of the `model`, and no gaps in that storage order.
template <bool ColumnMajor, class B, class Model>
ACTIVA_HOST_INLINE bool is_dense_like(const B& buffer, const Model& model) {
  if constexpr (is_element_tensor<B>) {
    if (buffer.rank != model.rank) return false;
    bool dense = true;
    std::size_t stride = 1;
    for_each_dimension(buffer, [&](std::size_t i) ACTIVA_FORCED {
      const std::size_t d = ColumnMajor ? i : buffer.rank - 1 - i;
      dense = dense && buffer.extents[d] == model.extents[d] &&
              (buffer.strides[d] == times(stride, 1) || buffer.extents[d] == 1);
      stride *= buffer.extents[d];
    });
    return dense;
  } else {
    return true;
  }
}

template <Arrangement A, class Model>
ACTIVA_HOST_INLINE Layout<A> layout_around(std::size_t axis, const Model& tensor) {
  Layout<A> layout{1, 1, 1};
  for_each_dimension(tensor, [&](std::size_t d) ACTIVA_FORCED {
    std::size_t& part = d < axis ? layout.outer : d == axis ? layout.size : layout.inner;
    part = checked_product(part, tensor.extents[d], tensor.name);
    if (d + 2 == tensor.rank && d > 0) layout.queries = tensor.extents[d];
  });
  return layout;
}

template <class B, class Layout>
ACTIVA_HOST_INLINE auto flattened(const B& buffer, Layout layout) {
  if constexpr (is_element_tensor<B>) {
    return Flat<typename B::Pointee, Form::range>{
        {}, buffer.data, layout.outer * layout.size * layout.inner, buffer.name};
  } else {
    return buffer;
  }
}

}  // namespace activa::detail
