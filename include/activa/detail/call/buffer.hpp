// Every kind of buffer argument in one form, and how it takes the shape that a call needs.
#pragma once

#include "../loops/operands.hpp"
#include "extent.hpp"

namespace activa::detail {

enum class Form {
  pointer,
  c_array,
  std_array,
  range,
  rows,         // rows(...)
  matrix,       // row-major, from a library
  column_major  // the same, whose columns are the buffer's rows
};

ACTIVA_HOST_INLINE constexpr bool is_matrix(Form form) { return form >= Form::matrix; }
ACTIVA_HOST_INLINE constexpr bool has_rows(Form form) { return form >= Form::rows; }

// What a type says of a buffer's size. 0 is unknown.
template <std::size_t Size, std::size_t Columns = 0>
struct Fixed {
  static constexpr std::size_t size = Size;
  static constexpr std::size_t columns = Columns;
};

// The element type of an argument that has had its compile error already.
struct InvalidElement {};

// A buffer with an element for each of the call's. T is const for an input. A pointer has no shape
// until it is given one. roles.hpp has the buffers of other shapes.
template <class T, Form F, class Known = Fixed<0>>
struct Buffer {
  using Element = std::remove_const_t<T>;
  using FixedShape = Known;
  static constexpr Form form = F;
  static constexpr bool written = !std::is_const_v<T>;
  static constexpr bool is_tensor = true;
  static constexpr bool holds_reals = true;  // and not flags or integers

  T* data;
  std::size_t rows;
  std::size_t columns;
  std::size_t stride;
  const char* name;

  [[nodiscard]] ACTIVA_HOST_INLINE std::size_t size() const { return rows * columns; }
  [[nodiscard]] ACTIVA_HOST_INLINE bool is_gapless() const {
    return rows <= 1 || stride == columns;
  }
  [[nodiscard]] ACTIVA_HOST_INLINE bool is_vector() const { return rows == 1 || columns == 1; }
  [[nodiscard]] ACTIVA_HOST_INLINE Strided<T> strided() const { return {data, stride}; }

  // Takes that shape in memory, or refuses it. A `flexible` matrix may be reshaped as a range is.
  ACTIVA_HOST_INLINE void take_shape(std::size_t height, std::size_t width, bool flexible = false) {
    const std::size_t count = checked_product(height, width, name);
    std::size_t span = count;
    const bool same_shape = rows == height && columns == width;
    const bool reshapes = is_matrix(F) && !same_shape && is_gapless() &&
                          (flexible || is_vector() || height == 1 || width == 1);
    if (has_rows(F) && !reshapes) {
      if (!same_shape) refuse_shape(height, width);
      if (stride < columns)
        refuse("%s has stride %zu, less than its %zu columns", name, stride, columns);
      span = checked_product(rows, stride, name);
      if (count == 0) stride = 0;  // so that no loop offsets a null pointer
    } else {
      if (F != Form::pointer && size() != count)
        refuse("%s has %zu elements, but must have %zu", name, size(), count);
      rows = height;
      columns = stride = width;
    }
    if constexpr (F == Form::pointer || F >= Form::range) {
      if (!fits_in_memory<T>(span))
        refuse("%s spans %zu elements, more than memory can hold", name, span);
      if (data == nullptr && count != 0)
        refuse("%s is null, but must have %zu elements", name, count);
    }
  }

  // `counted` says that the call has a count, which beside a range means its first elements.
  template <Arrangement A>
  ACTIVA_HOST_INLINE void fit(Layout<A> layout, bool counted) {
    if constexpr (A == Arrangement::column_major) {
      take_shape(layout.size, layout.inner);
    } else {
      if (!has_rows(F) && counted && layout.size < columns) columns = layout.size;
      if (F == Form::column_major && A == Arrangement::axis && !is_vector()) {
        refuse(
            "%s is a column-major matrix; drop the Axis to work along its rows, or pass its "
            "data() to mean its memory",
            name);
      }
      take_shape(layout.outer, checked_product(layout.size, layout.inner, "the axis"),
                 A == Arrangement::axis);
    }
  }

 private:
  [[noreturn]] ACTIVA_HOST_INLINE void refuse_shape(std::size_t height, std::size_t width) const {
    const char* const format = "%s is %zu by %zu, but must be %zu by %zu";
    if (F == Form::column_major) refuse(format, name, columns, rows, width, height);
    refuse(format, name, rows, columns, height, width);
  }
};

template <class B>
constexpr bool is_tensor = B::is_tensor;
template <>
ACTIVA_HIDDEN inline constexpr bool is_tensor<Absent> = false;

// Whether each row of every buffer starts where the last one ended.
template <class... Buffers>
ACTIVA_HOST_INLINE bool gapless(const Buffers&... buffers) {
  return ((buffers.stride == buffers.columns) && ...);
}

}  // namespace activa::detail
