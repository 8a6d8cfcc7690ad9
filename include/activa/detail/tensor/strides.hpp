// The two ways in which a buffer gets its strides along some of a plan's dimensions. Each says
// whether it could, and leaves the other strides at 0.
#pragma once

#include "shape.hpp"

namespace activa::detail {
inline namespace ACTIVA_BUILD {

// By its indices, as NumPy does: from the last dimension back, and an input's extent of 1
// stretches. With `keeps_others`, the buffer has an extent of 1 for each dimension that is not
// chosen.
inline bool try_broadcast(const Plan& plan, Operand& operand, Dimensions dimensions,
                          bool keeps_others = false) {
  const View& view = operand.view;
  std::size_t own = view.rank;
  for (std::size_t d = plan.rank; d-- > 0;) {
    operand.strides[d] = 0;
    if (!dimensions.has(d) && !keeps_others) continue;
    const std::size_t extent = own > 0 ? view.extents[--own] : 1;
    const std::size_t wanted = dimensions.has(d) ? plan.extents[d] : 1;
    if (extent != wanted && (extent != 1 || view.written)) return false;
    if (extent > 1 && operand.size > 0) operand.strides[d] = view.strides[own];
  }
  while (own > 0) {
    if (view.extents[--own] != 1) return false;
  }
  return true;
}

// As a sequence of the right length, with the last of the dimensions moving fastest, or with
// `column_major` the first. This fails if a dimension would have to step over a gap in the buffer.
inline bool try_reshape(const Plan& plan, Operand& operand, Dimensions dimensions,
                        bool column_major = false) {
  const View& view = operand.view;
  // `left` elements lie `stride` apart, and belong to no dimension yet.
  std::size_t own = is_flat(view.form) ? 0 : view.rank;
  std::size_t left = is_flat(view.form) ? operand.size : 1;
  std::ptrdiff_t stride = 1;
  for (std::size_t i = 0; i < plan.rank; ++i) {
    const std::size_t d = column_major ? i : plan.rank - 1 - i;
    const std::size_t extent = plan.extents[d];
    operand.strides[d] = 0;
    if (!dimensions.has(d) || extent == 1 || operand.size == 0) continue;
    while (own > 0 && left % extent != 0) {
      if (view.extents[--own] == 1) continue;
      if (left == 1) stride = view.strides[own];
      if (view.strides[own] != times(left, stride)) return false;
      left *= view.extents[own];
    }
    operand.strides[d] = stride;
    stride = times(extent, stride);
    if (own > 0) left /= extent;
  }
  return true;
}

// Splits a dimension before the axis, if need be, so that those from the one that it returns up to
// the axis hold exactly `rows` rows. It returns max_rank if the extents cannot be factored so.
inline std::size_t split_off_rows(Plan& plan, std::size_t rows) {
  std::size_t d = plan.axis;
  for (; rows > 1 && rows % plan.extents[d - 1] == 0; --d) rows /= plan.extents[d - 1];
  if (rows == 1) return d;
  if (plan.extents[d - 1] % rows != 0) return max_rank;
  plan.insert(d, rows);
  ++plan.axis;
  plan.extents[d - 1] /= rows;
  for (Operand& operand : plan) {
    operand.strides[d] = operand.strides[d - 1];
    operand.strides[d - 1] = times(rows, operand.strides[d]);
  }
  return d;
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
