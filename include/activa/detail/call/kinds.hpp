// The two things that a call knows of each buffer: how it was given, and what it is for.
#pragma once

#include "../simd/attributes.hpp"

namespace activa::detail {

enum class Form {
  // These are flat: one contiguous sequence of elements.
  pointer,
  c_array,
  std_array,
  range,

  strided_range,  // a sequence with gaps, such as one row of a column-major Eigen matrix
  number,

  // These are tensors, whose indices give their meaning.
  rows,
  nested_c_array,
  tensor
};

ACTIVA_HOST_INLINE constexpr bool is_flat(Form form) { return form <= Form::range; }
ACTIVA_HOST_INLINE constexpr bool is_tensor(Form form) { return form >= Form::rows; }

// A line is the elements along the call's axis. For an element-wise call, that is the last one.
enum class Role {
  absent,       // an option that was not given
  element,      // a value for each element
  gradient,     // of an input that broadcasts: a sum for each of that input's own elements
  mask,         // a value for each element, or one row of values for all rows
  line,         // a value for each line, such as a label or a loss
  line_option,  // the same, or one for all lines, such as a length
  line_factor,  // a line_option that a loop takes as one number: a scale or a temperature
  bias,         // a value for each position along a line
  channel,      // the same, or one for all positions: prelu's slopes

  // These hold no values. Their offsets count the lines, or the positions along one.
  line_number,
  position_number
};

}  // namespace activa::detail
