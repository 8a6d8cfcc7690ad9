// A pointer, range or Rows argument in one form, and the checks that it must pass.
#pragma once

#include "../../views.hpp"
#include "../simd/half.hpp"

namespace activa::detail {

enum class Form { pointer, range, rows };

template <class T>
constexpr bool is_element =
    std::is_same_v<T, float> || std::is_same_v<T, double> || simd::is_half<T>;

// The type that arithmetic on T is done in.
template <class T>
using Working = std::conditional_t<std::is_same_v<std::remove_const_t<T>, double>, double, float>;

// T is const for an input. A pointer has no shape until fit() gives it one.
template <class T, Form F>
struct Buffer : Rows<T> {
  using Element = std::remove_const_t<T>;
  using Working = detail::Working<T>;
  static constexpr Form form = F;
  static constexpr bool written = !std::is_const_v<T>;

  const char* name;

  [[nodiscard]] ACTIVA_HOST std::size_t size() const { return this->rows * this->columns; }
};

// Whether each row of every buffer starts where the last one ended.
template <class... Buffers>
ACTIVA_HOST bool gapless(const Buffers&... buffers) {
  return ((buffers.stride == buffers.columns) && ...);
}

template <class T>
constexpr bool is_rows = false;
template <class T>
inline constexpr bool is_rows<Rows<T>> = true;

template <class Range, class = void>
constexpr bool is_range = false;
template <class Range>
inline constexpr bool is_range<
    Range, std::void_t<decltype(std::declval<Range&>().data() + std::declval<Range&>().size())>> =
    true;

// Eigen's blocks have data() and size(), but may have gaps.
template <class Range, class = void>
constexpr bool may_have_gaps = false;
template <class Range>
inline constexpr bool
    may_have_gaps<Range, std::void_t<decltype(std::declval<Range&>().outerStride())>> = true;

template <Form F, bool Written, class T>
ACTIVA_HOST auto make_buffer(const char* name, Rows<T> view) {
  static_assert(!Written || !std::is_const_v<T>, "activa: an output must not be const");
  return Buffer<std::conditional_t<Written, T, const T>, F>{
      {view.data, view.rows, view.columns, view.stride}, name};
}

template <bool Written, class Argument>
ACTIVA_HOST auto buffer(const char* name, Argument& argument) {
  using Plain = std::remove_const_t<Argument>;
  if constexpr (std::is_pointer_v<Plain>) {
    return make_buffer<Form::pointer, Written>(name, rows(argument, 0, 0));
  } else if constexpr (is_rows<Plain>) {
    return make_buffer<Form::rows, Written>(name, argument);
  } else if constexpr (std::is_array_v<Plain>) {
    return make_buffer<Form::range, Written>(name, rows(+argument, 1, std::extent_v<Plain>));
  } else {
    static_assert(is_range<Argument>,
                  "activa: expected a pointer, a contiguous range or activa::rows(...)");
    const auto size = static_cast<std::size_t>(argument.size());
    if constexpr (may_have_gaps<Argument>) {
      const bool dense_lines = argument.innerSize() <= 1 || argument.innerStride() == 1;
      const bool adjacent_lines =
          argument.outerSize() <= 1 || argument.outerStride() == argument.innerSize();
      if (size > 0 && !(dense_lines && adjacent_lines))
        refuse("%s is not contiguous; use activa::rows", name);
    }
    return make_buffer<Form::range, Written>(name, rows(argument.data(), 1, size));
  }
}

template <class Argument>
ACTIVA_HOST auto input(const char* name, const Argument& argument) {
  return buffer<false>(name, argument);
}

template <class Argument>
ACTIVA_HOST auto output(const char* name, Argument& argument) {
  return buffer<true>(name, argument);
}

template <class First, class... Rest>
ACTIVA_HOST constexpr bool check_elements() {
  constexpr bool supported = is_element<First> && (is_element<Rest> && ...);
  static_assert(supported, "activa: the element type must be float, double, float16 or bfloat16");
  constexpr bool alike = (std::is_same_v<Working<First>, Working<Rest>> && ...);
  static_assert(!supported || alike, "activa: one call cannot mix double with other element types");
  return supported && alike;
}

template <class... Buffers>
ACTIVA_HOST constexpr bool check_buffers() {
  return check_elements<typename Buffers::Element...>();
}

// Gives the buffer the shape that the call needs, or refuses it.
template <class T, Form F>
ACTIVA_HOST void fit(Buffer<T, F>& buffer, std::size_t rows, std::size_t columns) {
  constexpr std::size_t most = PTRDIFF_MAX / sizeof(T);
  const std::size_t count = checked_product(rows, columns, buffer.name);
  std::size_t span = count;
  if constexpr (F == Form::rows) {
    if (buffer.rows != rows || buffer.columns != columns) {
      refuse("%s is %zu by %zu, but must be %zu by %zu", buffer.name, buffer.rows, buffer.columns,
             rows, columns);
    }
    if (buffer.stride < columns)
      refuse("%s has stride %zu, less than its %zu columns", buffer.name, buffer.stride, columns);
    span = checked_product(rows, buffer.stride, buffer.name);
  } else {
    if (F == Form::range && buffer.size() != count)
      refuse("%s has %zu elements, but must have %zu", buffer.name, buffer.size(), count);
    buffer.rows = rows;
    buffer.columns = buffer.stride = columns;
  }
  if (span > most) refuse("%s spans %zu elements, more than memory can hold", buffer.name, span);
  if (buffer.data == nullptr && count != 0)
    refuse("%s is null, but must have %zu elements", buffer.name, count);
}

// A count beside a range means its first elements, as it does beside a pointer.
template <class T, Form F>
ACTIVA_HOST void shorten(Buffer<T, F>& buffer, std::size_t count) {
  if (F == Form::range && count < buffer.columns) buffer.columns = count;
}

}  // namespace activa::detail
