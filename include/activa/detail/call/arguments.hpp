// Turns what a caller passes into a Buffer. Other libraries' types are known by their members.
#pragma once

#include "buffer.hpp"
#include "options.hpp"

namespace activa {
template <class T>
struct Rows;
}

namespace activa::detail {

// The default for an output, so that leaving it out gets a clear error.
struct Missing {};

template <class T>
constexpr bool is_rows = false;
template <class T>
constexpr bool is_rows<Rows<T>> = true;

template <bool Written, Form F, class Known = Fixed<0>, class T>
ACTIVA_HOST_INLINE auto make_buffer(const char* name, T* data, Extent rows, Extent columns,
                                    Extent stride) {
  constexpr bool writable = !Written || !std::is_const_v<T>;
  static_assert(writable, "activa: an output must not be const");
  if constexpr (writable) {
    return Buffer<std::conditional_t<Written, T, const T>, F, Known>{
        data, rows.value, columns.value, stride.value, name};
  } else {
    return Buffer<InvalidElement, Form::range>{};
  }
}

[[noreturn]] ACTIVA_HOST_INLINE void refuse_scattered(const char* name) {
  refuse("%s is not contiguous; copy it, or describe it with activa::rows", name);
}

template <bool Written, class Dense>
ACTIVA_HOST_INLINE auto eigen_buffer(const char* name, Dense& dense) {
  constexpr auto fixed_size = static_cast<int>(Dense::SizeAtCompileTime);
  constexpr auto fixed_columns = static_cast<int>(Dense::ColsAtCompileTime);
  constexpr auto size = static_cast<std::size_t>(fixed_size > 0 ? fixed_size : 0);
  if (dense.size() > 0 && dense.innerSize() > 1 && dense.innerStride() != 1) refuse_scattered(name);
  if constexpr (Dense::IsVectorAtCompileTime != 0) {
    return make_buffer<Written, Form::range, Fixed<size>>(name, dense.data(), 1, dense.size(),
                                                          dense.size());
  } else {
    constexpr Form form = Dense::IsRowMajor != 0 ? Form::matrix : Form::column_major;
    using Known = Fixed<size, static_cast<std::size_t>(fixed_columns > 0 ? fixed_columns : 0)>;
    const bool has_stride = dense.outerSize() > 1 && dense.innerSize() > 0;
    return make_buffer<Written, form, Known>(name, dense.data(), dense.outerSize(),
                                             dense.innerSize(),
                                             has_stride ? dense.outerStride() : dense.innerSize());
  }
}

// Its last dimension is the columns. The data() of a view is that of the whole tensor.
template <bool Written, class Tensor>
ACTIVA_HOST_INLINE auto xtensor_buffer(const char* name, Tensor& tensor) {
  const std::size_t rank = tensor.shape().size();
  const std::size_t columns = rank == 0 ? 1 : tensor.shape()[rank - 1];
  std::size_t rows = 1;
  for (std::size_t i = rank; i-- > 0;) {
    const std::size_t dense_stride = i + 1 == rank ? 1 : rows * columns;
    if (tensor.size() > 0 && tensor.shape()[i] > 1 &&
        static_cast<std::size_t>(tensor.strides()[i]) != dense_stride)
      refuse_scattered(name);
    if (i + 1 < rank) rows *= tensor.shape()[i];
  }
  return make_buffer<Written, Form::matrix>(name, tensor.data() + tensor.data_offset(), rows,
                                            columns, columns);
}

// Refuses a range whose data() is not its elements, as that of a view may not be. For a standard
// container, the compiler can see that it is.
template <class Range>
ACTIVA_HOST_INLINE void check_data_is_elements(const char* name, Range& range) {
  if constexpr (requires { &*(range.begin() + 1) == range.data(); }) {
    const auto size = static_cast<std::ptrdiff_t>(range.size());
    if (size > 0 && &*range.begin() != range.data()) refuse_scattered(name);
    if (size > 1 && (&*(range.begin() + 1) != range.data() + 1 ||
                     &*(range.begin() + (size - 1)) != range.data() + (size - 1)))
      refuse_scattered(name);
  } else if constexpr (requires { *range.begin(); }) {
    static_assert(std::is_lvalue_reference_v<decltype(*range.begin())>,
                  "activa: this range's elements are not those at its data(); pass a pointer");
    auto* expected = range.data();
    for (auto&& element : range) {
      if (&element != expected++) refuse_scattered(name);
    }
  }
}

template <bool Written, class Argument>
ACTIVA_HOST_INLINE auto buffer(const char* name, Argument& argument) {
  using Plain = std::remove_const_t<Argument>;
  if constexpr (std::is_pointer_v<Plain>) {
    return make_buffer<Written, Form::pointer>(name, argument, 0, 0, 0);
  } else if constexpr (is_rows<Plain>) {
    return make_buffer<Written, Form::rows>(name, argument.data, argument.rows, argument.columns,
                                            argument.stride);
  } else if constexpr (std::is_array_v<Plain>) {
    constexpr std::size_t size = std::extent_v<Plain>;
    return make_buffer<Written, Form::c_array, Fixed<size>>(name, +argument, 1, size, size);
  } else if constexpr (!requires { argument.data() + argument.size(); }) {
    constexpr bool missing = std::is_same_v<Plain, Missing> || kind_of<Plain> != 0;
    require_every_buffer<!missing>();
    static_assert(
        missing,
        "activa: expected a pointer, a contiguous range, a matrix or activa::rows(...); evaluate "
        "an expression first, and hold flags as uint8_t, since std::vector<bool> is packed");
    return Buffer<InvalidElement, Form::range>{};
  } else if constexpr (requires { argument.outerStride() + Plain::IsVectorAtCompileTime; }) {
    return eigen_buffer<Written>(name, argument);
  } else if constexpr (requires { argument.strides()[argument.data_offset()]; }) {
    return xtensor_buffer<Written>(name, argument);
  } else if constexpr (requires { std::tuple_size<Plain>::value; } && std::is_aggregate_v<Plain>) {
    constexpr std::size_t size = std::tuple_size<Plain>::value;
    return make_buffer<Written, Form::std_array, Fixed<size>>(name, argument.data(), 1, size, size);
  } else {
    check_data_is_elements(name, argument);
    return make_buffer<Written, Form::range>(name, argument.data(), 1, argument.size(),
                                             argument.size());
  }
}

template <class Argument>
ACTIVA_HOST_INLINE auto input(const char* name, const Argument& argument) {
  return detail::buffer<false>(name, argument);
}

template <class Argument>
ACTIVA_HOST_INLINE auto output(const char* name, Argument& argument) {
  return detail::buffer<true>(name, argument);
}

}  // namespace activa::detail
