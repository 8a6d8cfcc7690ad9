// How a loop sees a call: the shape of its lines, and each buffer as a plain pointer or as one of
// the operands here.
#pragma once

#include "../simd/half.hpp"

namespace activa::detail {

// The type that arithmetic on T is done in.
template <class T>
using Working = std::conditional_t<std::is_same_v<std::remove_const_t<T>, double>, double, float>;

template <bool Alike>
ACTIVA_INLINE constexpr void require_one_working_type() {
  static_assert(Alike, "activa: one call cannot mix double with other element types");
}

// Stands for an option that was not given.
struct Absent {};

template <class T>
constexpr bool is_given = !std::is_same_v<T, Absent>;

ACTIVA_HOST_INLINE constexpr std::size_t smaller(std::size_t a, std::size_t b) {
  return a < b ? a : b;
}

ACTIVA_HOST_INLINE constexpr std::size_t larger(std::size_t a, std::size_t b) {
  return a > b ? a : b;
}

ACTIVA_HOST_INLINE constexpr std::ptrdiff_t times(std::size_t index, std::ptrdiff_t stride) {
  return static_cast<std::ptrdiff_t>(index * static_cast<std::size_t>(stride));
}

// How the lines of a call lie in its buffers, as far as the types tell.
enum class Arrangement {
  one_row,  // pointers and ranges
  rows,     // a line in each row
  axis,     // one line in each row, or several side by side
  stepped   // a line in each row, whose elements are not neighbours
};

struct Place {
  std::size_t row;
  std::size_t column;
};

// Contiguous rows. A stride of 0 gives every row the same one.
template <class T>
struct Strided {
  using Element = T;

  T* data;
  std::ptrdiff_t stride;

  [[nodiscard]] ACTIVA_HOST_INLINE T* row(std::size_t index) const {
    return data + times(index, stride);
  }
};

// Rows whose elements are `step` apart, as those of a column-major matrix are.
template <class T>
struct Stepped {
  using Element = T;

  Strided<T> starts;
  std::ptrdiff_t step;

  [[nodiscard]] ACTIVA_HOST_INLINE T* at(std::size_t row, std::size_t column) const {
    return starts.row(row) + times(column, step);
  }
};

// An input with a value added to each element.
template <class T, class B>
struct Biased {
  using Element = Working<T>;  // of the sum

  Strided<const T> values;
  Strided<const B> bias;
};

// An input with its sign changed.
template <class Operand>
struct Negated {
  Operand values;
};

// A 16-bit gradient that may turn out to be a sum. Its terms are then floats, in place of its rows.
template <class T>
struct GradientOrTerms {
  Strided<T> gradient;
  bool are_terms;

  [[nodiscard]] ACTIVA_HOST_INLINE Strided<float> terms() const {
    return {reinterpret_cast<float*>(gradient.data), gradient.stride};
  }
};

template <class Operand>
struct ElementIn {
  using type = typename Operand::Element;
};
template <class T>
struct ElementIn<T*> {
  using type = T;
};

// The type that an operand's values have before they are widened.
template <class Operand>
using Stored = std::remove_const_t<typename ElementIn<Operand>::type>;

// The same memory, for a type with the same bits.
template <class To, class T>
ACTIVA_HOST_INLINE To* stored_as(T* data) {
  return reinterpret_cast<To*>(data);
}

template <class To, class T>
ACTIVA_HOST_INLINE Strided<To> stored_as(Strided<T> operand) {
  return {stored_as<To>(operand.data), operand.stride};
}

}  // namespace activa::detail
