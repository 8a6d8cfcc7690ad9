// Each outside type of tensor, as a pointer, extents and strides. They are known by their members,
// so the library includes none of their headers.
#pragma once

#include "buffer.hpp"

namespace activa {
template <class T>
struct Rows;
}

namespace activa::detail {

// std::float32_t and std::float64_t are float and double by other names.
template <class T>
struct Canonical {
  using type = T;
};
#if defined(__STDCPP_FLOAT32_T__)
template <>
struct Canonical<_Float32> {
  using type = float;
};
#endif
#if defined(__STDCPP_FLOAT64_T__)
template <>
struct Canonical<_Float64> {
  using type = double;
};
#endif

// The pointer that a buffer keeps, which is to const for an input.
template <bool Written, class T>
ACTIVA_HOST_INLINE auto element_pointer(T* data) {
  using Element = Canonical<std::remove_const_t<T>>::type;
  constexpr bool writable = !Written || !std::is_const_v<T>;
  static_assert(writable, "activa: an output must not be const");
  if constexpr (!writable) {
    return static_cast<InvalidElement*>(nullptr);
  } else {
    return reinterpret_cast<std::conditional_t<Written, Element, const Element>*>(data);
  }
}

template <bool Written, Form F, class Known = Fixed<>, class T>
ACTIVA_HOST_INLINE auto make_flat(const char* name, T* data, Extent size) {
  auto* const first = element_pointer<Written>(data);
  return Flat<std::remove_pointer_t<decltype(element_pointer<Written>(data))>, F, Known>{
      {}, first, size.value, name};
}

// extent(d) and stride(d) describe each dimension.
template <bool Written, Form F, std::size_t MaxRank, class Known, class T, class ExtentOf,
          class StrideOf>
ACTIVA_HOST_INLINE auto make_tensor(const char* name, T* data, std::size_t rank,
                                    const ExtentOf& extent, const StrideOf& stride) {
  if (rank > smaller(MaxRank, max_rank))
    refuse("%s has %zu dimensions, of at most %zu", name, rank, max_rank);
  Tensor<std::remove_pointer_t<decltype(element_pointer<Written>(data))>, F, MaxRank, Known> tensor{
      {}, element_pointer<Written>(data), name, rank, {}, {}};
  for_each_dimension(tensor, [&](std::size_t d) ACTIVA_FORCED {
    tensor.extents[d] = Extent(extent(d)).value;
    tensor.strides[d] = static_cast<std::ptrdiff_t>(stride(d));
  });
  return tensor;
}

// A tensor with no gaps, whose last index moves fastest, or else its first.
template <bool Written, Form F, std::size_t Rank, class Known, class T, class ExtentOf>
ACTIVA_HOST_INLINE auto make_dense_tensor(const char* name, T* data, const ExtentOf& extent) {
  return make_tensor<Written, F, Rank, Known>(
      name, data, Rank, extent, [&](std::size_t d) ACTIVA_FORCED {
        std::size_t stride = 1;
        for (std::size_t faster = 0; faster < Rank; ++faster) {
          if (Known::contiguous_rows ? faster > d : faster < d)
            stride *= static_cast<std::size_t>(extent(faster));
        }
        return stride;
      });
}

template <class T>
constexpr bool is_rows = false;
template <class T>
constexpr bool is_rows<Rows<T>> = true;

template <bool Written, class T>
ACTIVA_HOST_INLINE auto rows_buffer(const char* name, Rows<T> matrix) {
  if (matrix.stride < matrix.columns)
    refuse("%s has stride %zu, less than its %zu columns", name, matrix.stride, matrix.columns);
  // A negative stride that was converted by mistake.
  if (matrix.stride > PTRDIFF_MAX) refuse("%s has a stride that overflows", name);
  return make_tensor<Written, Form::rows, 2, Fixed<>>(
      name, matrix.data, 2,
      [&](std::size_t d) ACTIVA_FORCED { return d == 0 ? matrix.rows : matrix.columns; },
      [&](std::size_t d) ACTIVA_FORCED { return d == 0 ? matrix.stride : 1; });
}

template <bool Written, class Array, std::size_t... D>
ACTIVA_HOST_INLINE auto nested_array_buffer(const char* name, Array& array,
                                            std::index_sequence<D...> /*dimensions*/) {
  using Known = Fixed<(std::extent_v<Array, D> * ...), std::extent_v<Array, sizeof...(D) - 1>>;
  return make_dense_tensor<Written, Form::nested_c_array, sizeof...(D), Known>(
      name, reinterpret_cast<std::remove_all_extents_t<Array>*>(&array),
      [](std::size_t d) ACTIVA_FORCED { return ((d == D ? std::extent_v<Array, D> : 0) + ...); });
}

template <class T>
concept Mdspan = requires(const T& span) {
  span.data_handle();
  span.accessor();
  span.mapping().extents().extent(T::rank());
};

// Whether the layout gives the last dimension a stride of 1 whatever the extents are, as
// layout_right does. It only saves compiling the loops for other layouts.
template <Mdspan Span, std::size_t... Dynamic>
consteval bool has_contiguous_rows(std::index_sequence<Dynamic...> /*dynamic extents*/) {
  return Span::rank() == 0 || requires {
    requires std::bool_constant<typename Span::mapping_type(
                                    typename Span::extents_type((Dynamic + 2)...))
                                    .stride(Span::rank() - 1) == 1>::value;
  };
}

template <bool Written, Mdspan Span, std::size_t... D>
ACTIVA_HOST_INLINE auto mdspan_buffer(const char* name, const Span& span,
                                      std::index_sequence<D...> /*dimensions*/) {
  using T = Span::element_type;
  constexpr bool is_plain_memory = std::is_same_v<typename Span::data_handle_type, T*> &&
                                   std::is_same_v<typename Span::reference, T&>;
  constexpr bool has_strides = Span::rank() == 0 || requires { span.mapping().stride(0); };
  static_assert(is_plain_memory && has_strides,
                "activa: an mdspan must have strides, and an accessor to plain memory");
  if constexpr (is_plain_memory && has_strides) {
    constexpr bool fixed = Span::rank_dynamic() == 0 && Span::rank() > 0;
    using Known =
        Fixed<fixed ? (Span::static_extent(D) * ... * 1) : 0,
              fixed ? Span::static_extent(Span::rank() - 1) : 0,
              has_contiguous_rows<Span>(std::make_index_sequence<Span::rank_dynamic()>())>;
    T* data = span.data_handle();
    if (data != nullptr && !span.empty()) {
      const bool has_second = span.mapping().required_span_size() > 1;
      if (!span.is_strided() || (has_second && &span.accessor().access(data, 1) != data + 1))
        refuse("%s is an mdspan whose elements do not lie at its strides", name);
      data += span.mapping()(static_cast<Span::index_type>(0 * D)...);
    }
    return make_tensor<Written, Form::tensor, Span::rank(), Known>(
        name, data, Span::rank(), [&](std::size_t d) ACTIVA_FORCED { return span.extent(d); },
        [&](std::size_t d) ACTIVA_FORCED {
          if constexpr (Span::rank() > 0) return span.mapping().stride(d);
          if constexpr (Span::rank() == 0) return d;
        });
  } else {
    return InvalidBuffer{};
  }
}

template <class T>
concept EigenMatrix = requires(T& matrix) { matrix.data() + matrix.outerStride() + T::IsRowMajor; };

// A vector at compile time is a range.
template <bool Written, EigenMatrix Matrix>
ACTIVA_HOST_INLINE auto eigen_matrix_buffer(const char* name, Matrix& matrix) {
  constexpr auto known = [](int count) { return count > 0 ? static_cast<std::size_t>(count) : 0; };
  constexpr std::size_t size = known(Matrix::SizeAtCompileTime);
  constexpr bool unit_inner_stride = known(Matrix::InnerStrideAtCompileTime) == 1;
  if constexpr (Matrix::IsVectorAtCompileTime == 0) {
    using Known =
        Fixed<size, known(Matrix::ColsAtCompileTime), Matrix::IsRowMajor != 0 && unit_inner_stride>;
    return make_tensor<Written, Form::tensor, 2, Known>(
        name, matrix.data(), 2,
        [&](std::size_t d) ACTIVA_FORCED { return d == 0 ? matrix.rows() : matrix.cols(); },
        [&](std::size_t d)
            ACTIVA_FORCED { return d == 0 ? matrix.rowStride() : matrix.colStride(); });
  } else if constexpr (unit_inner_stride) {
    return make_flat<Written, Form::range, Fixed<size>>(name, matrix.data(), matrix.size());
  } else {
    return make_tensor<Written, Form::strided_range, 1, Fixed<size, 0, false>>(
        name, matrix.data(), 1, [&](std::size_t /*d*/) ACTIVA_FORCED { return matrix.size(); },
        [&](std::size_t /*d*/) ACTIVA_FORCED { return matrix.innerStride(); });
  }
}

template <class T>
concept EigenTensor =
    requires(T& tensor) { tensor.data() + tensor.dimensions().TotalSize() + T::Layout; };

template <bool Written, EigenTensor Dense>
ACTIVA_HOST_INLINE auto eigen_tensor_buffer(const char* name, Dense& tensor) {
  constexpr auto rank = static_cast<std::size_t>(Dense::NumIndices);
  constexpr bool row_major = static_cast<int>(Dense::Layout) == 1;
  return make_dense_tensor<Written, Form::tensor, rank, Fixed<0, 0, row_major>>(
      name, tensor.data(), [&](std::size_t d) ACTIVA_FORCED { return tensor.dimensions()[d]; });
}

template <class T>
concept Xtensor = requires(T& tensor) { tensor.data() + tensor.strides()[tensor.data_offset()]; };

// The data() of a view is that of the whole tensor.
template <bool Written, Xtensor Strided>
ACTIVA_HOST_INLINE auto xtensor_buffer(const char* name, Strided& tensor) {
  return make_tensor<Written, Form::tensor, max_rank, Fixed<0, 0, false>>(
      name, tensor.data() + tensor.data_offset(), tensor.shape().size(),
      [&](std::size_t d) ACTIVA_FORCED { return tensor.shape()[d]; },
      [&](std::size_t d) ACTIVA_FORCED { return tensor.strides()[d]; });
}

}  // namespace activa::detail
