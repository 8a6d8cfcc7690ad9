// A call on tensors, without its types: one shape, and each buffer's strides along it. Whatever
// lacks a dimension has a stride of 0 there, be it a number, a bias or a label for each line.
//
// fit.hpp makes a plan from the caller's buffers, arrange.hpp reorders it to suit a loop, and
// walk.hpp hands that loop its blocks. A program holds one copy of them, for all its calls.
#pragma once

#include "../call/extent.hpp"
#include "../call/kinds.hpp"

namespace activa::detail {

class LeadingShapes;

constexpr std::size_t max_rank = 16;

ACTIVA_HOST_INLINE constexpr std::size_t magnitude(std::ptrdiff_t stride) {
  return stride < 0 ? 0 - static_cast<std::size_t>(stride) : static_cast<std::size_t>(stride);
}

// Some of the dimensions of a shape.
struct Dimensions {
  unsigned bits;

  ACTIVA_HOST_INLINE static Dimensions between(std::size_t first, std::size_t last) {
    return {(1U << last) - (1U << first)};
  }
  [[nodiscard]] ACTIVA_HOST_INLINE bool has(std::size_t dimension) const {
    return (bits >> dimension & 1) != 0;
  }
  ACTIVA_HOST_INLINE friend Dimensions operator|(Dimensions a, Dimensions b) {
    return {a.bits | b.bits};
  }
};

inline namespace ACTIVA_BUILD {

// A buffer as the caller gave it. Strides are in elements. A range has rank 1, and a number rank 0.
struct View {
  Role role;
  Form form;
  bool written;
  bool shared;  // for a channel, whether all have one value
  const char* name;
  const void* data;
  std::size_t element_size;
  std::size_t rank;
  const std::size_t* extents;
  const std::ptrdiff_t* strides;
  const LeadingShapes* leading_shapes;
  std::size_t input;  // for a gradient, the operand that it is the gradient of
};

struct Operand {
  View view;
  std::size_t size = 0;              // how many elements the view has
  std::ptrdiff_t strides[max_rank];  // along the plan's dimensions
  std::ptrdiff_t offset = 0;         // of its first element, in a plan for part of a call
  std::ptrdiff_t along_line = 0;     // once the axis has been taken out of those
  std::size_t term_size = 0;  // for a gradient that is summed, of each term that the loop writes
  bool fitted = false;
  bool staged = false;  // whether the loop works on a dense copy of each block

  [[nodiscard]] bool has_values() const { return view.data != nullptr && size > 0; }
  [[nodiscard]] std::size_t staged_size() const {
    return term_size > 0 ? term_size : view.element_size;
  }
  [[nodiscard]] bool is(Role role) const { return view.role == role; }

  // Whether it has a value at each position of each line, if only by broadcasting.
  [[nodiscard]] bool spans_lines() const { return is(Role::element) || is(Role::mask); }
};

struct Plan {
  Operand* operands;
  std::size_t count;
  std::size_t rank = 0;
  std::size_t axis = 0;
  std::size_t queries = 0;  // the last extent but one, of a tensor of rank 3 or more
  std::size_t extents[max_rank];

  Plan(Operand* first, std::size_t how_many) : operands(first), count(how_many) {}

  [[nodiscard]] Operand* begin() const { return operands; }
  [[nodiscard]] Operand* end() const { return operands + count; }

  [[nodiscard]] Dimensions all() const { return Dimensions::between(0, rank); }
  [[nodiscard]] Dimensions before_axis() const { return Dimensions::between(0, axis); }
  [[nodiscard]] Dimensions only_axis() const { return Dimensions::between(axis, axis + 1); }
  [[nodiscard]] Dimensions after_axis() const { return Dimensions::between(axis + 1, rank); }
  [[nodiscard]] Dimensions beside_axis() const { return before_axis() | after_axis(); }

  [[nodiscard]] std::size_t size(Dimensions dimensions) const {
    std::size_t product = 1;
    for (std::size_t d = 0; d < rank; ++d) {
      if (dimensions.has(d)) product = checked_product(product, extents[d], "the shape");
    }
    return product;
  }

  // Makes room for a new dimension, which no operand moves along.
  void insert(std::size_t dimension, std::size_t extent) {
    if (rank == max_rank) refuse("the shape has more than %zu dimensions", max_rank);
    for (std::size_t d = rank++; d > dimension; --d) move(d - 1, d);
    extents[dimension] = extent;
    for (Operand& operand : *this) operand.strides[dimension] = 0;
  }

  void move(std::size_t from, std::size_t to) {
    extents[to] = extents[from];
    for (Operand& operand : *this) operand.strides[to] = operand.strides[from];
  }

  void swap(std::size_t a, std::size_t b) {
    exchange(extents[a], extents[b]);
    for (Operand& operand : *this) exchange(operand.strides[a], operand.strides[b]);
  }

 private:
  template <class T>
  static void exchange(T& a, T& b) {
    const T kept = a;
    a = b;
    b = kept;
  }
};

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
