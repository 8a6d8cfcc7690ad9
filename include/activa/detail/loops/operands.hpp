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

// How the lines of a call lie in its buffers, as far as the types tell.
enum class Arrangement {
  one_row,      // pointers and ranges
  rows,         // a line in each row
  axis,         // inner lines side by side in each row
  column_major  // the lines side by side, with a row of the buffer for each position along them
};

struct Place {
  std::size_t row;
  std::size_t column;
};

// A tensor seen as [outer][size][inner], which is outer * inner lines of `size` elements.
template <Arrangement A>
struct Layout {
  static constexpr Arrangement arrangement = A;

  std::size_t outer;
  std::size_t size;
  std::size_t inner;

  // Where in a buffer the `inner` elements at [index][position] start.
  [[nodiscard]] ACTIVA_HOST_INLINE Place place(std::size_t index, std::size_t position) const {
    return A == Arrangement::column_major ? Place{position, 0} : Place{index, position * inner};
  }
};

template <class T>
struct Strided {
  using Element = T;

  T* data;
  std::size_t stride;

  [[nodiscard]] ACTIVA_HOST_INLINE T* row(std::size_t index) const { return data + index * stride; }
};

// A buffer with fewer rows than the input, over a run of the input's rows that either share one of
// its rows (a stride of 0) or take one each. The offset may have wrapped around below zero.
template <class T>
struct Broadcast {
  using Element = const T;

  const T* data;
  std::size_t stride;
  std::size_t offset;

  [[nodiscard]] ACTIVA_HOST_INLINE const T* row(std::size_t index) const {
    return data + (offset + index * stride);
  }
};

// Rows whose elements are `step` apart, as those of a column-major matrix are.
template <class Rows>
struct Stepped {
  using Element = typename Rows::Element;

  Rows starts;
  std::size_t step;
};

// The c of c tanh(z / c).
template <class Real>
struct Cap {
  Real limit;
  Real reciprocal;
};

// An input with a value added to each logical column, which is a row of a column-major buffer.
template <class T, class B, bool ColumnMajor>
struct Biased {
  using Element = Working<T>;  // of the sum

  Strided<const T> values;
  const B* bias;
};

template <class Operand>
constexpr bool is_biased = false;
template <class T, class B, bool ColumnMajor>
constexpr bool is_biased<Biased<T, B, ColumnMajor>> = true;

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
