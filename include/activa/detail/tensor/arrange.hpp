// Reorders a plan's dimensions to suit a loop. Afterwards the last two are the rows and columns of
// a plane, which the loop takes a block at a time, and the others count the planes.
#pragma once

#include "plan.hpp"

namespace activa::detail {

// Beyond this, copying a row to fill a loop's vectors costs more than its idle lanes.
constexpr std::size_t longest_short_row = 4;

struct Blocks {
  std::size_t height;
  std::size_t width;
  std::size_t capacity;  // the elements that each staged operand has room for
  bool dense;            // whether every row of a block starts where the last one ended
};

// How the lines of a block lie.
enum class LineOrder {
  rows,          // each is contiguous
  side_by_side,  // as [outer][size][inner]
  across_gaps,   // the same with one outer index, and gaps between the positions
  stepped        // each has a stride of its own
};

struct LineBlocks : Blocks {
  std::size_t size;
  LineOrder order;
};

inline namespace ACTIVA_BUILD {

// Drops the extents of 1, puts the dimensions in the order of an output's memory or else the
// largest input's, and merges those that every operand runs straight through.
inline void simplify(Plan& plan) {
  const Operand* lead = plan.begin();
  for (const Operand& operand : plan) {
    if (operand.is(Role::element) && (operand.view.written || operand.size > lead->size))
      lead = &operand;
  }
  std::size_t kept = 0;
  for (std::size_t d = 0; d < plan.rank; ++d) {
    if (plan.extents[d] == 1) continue;
    if (kept < d) plan.move(d, kept);
    for (std::size_t i = kept++;
         i > 0 && magnitude(lead->strides[i - 1]) < magnitude(lead->strides[i]); --i)
      plan.swap(i - 1, i);
  }
  plan.rank = 0;
  for (std::size_t d = 0; d < kept; ++d) {
    bool merges = plan.rank > 0;
    for (const Operand& operand : plan) {
      merges =
          merges && operand.strides[plan.rank - 1] == times(plan.extents[d], operand.strides[d]);
    }
    if (merges) plan.extents[d] *= plan.extents[--plan.rank];
    if (plan.rank < d) plan.move(d, plan.rank);
    ++plan.rank;
  }
}

// The largest blocks whose staged operands fit in the scratch space.
inline Blocks cut_into_blocks(const Plan& plan, std::size_t scratch_size, std::size_t widest,
                              bool dense) {
  const std::size_t rows = plan.extents[plan.rank - 2];
  const std::size_t columns = plan.extents[plan.rank - 1];
  std::size_t bytes = 0;
  bool rows_are_alike = !dense;
  for (const Operand& operand : plan) {
    if (!operand.staged) continue;
    bytes += operand.staged_size();
    rows_are_alike = rows_are_alike && operand.strides[plan.rank - 2] == 0;
  }
  if (bytes == 0) return {rows, columns, 0, dense};
  const std::size_t capacity = scratch_size / bytes / 16 * 16;  // so that copies stay aligned
  const std::size_t width = smaller(smaller(columns, widest), capacity);
  return {rows_are_alike ? rows : capacity / width, width, capacity, dense};
}

// For an element-wise loop, which needs each row contiguous. Rows shorter than `shortest` are also
// made to follow each other, so that the loop can take a block as one row.
ACTIVA_HIDDEN ACTIVA_NOINLINE inline Blocks arrange_elements(Plan& plan, std::size_t scratch_size,
                                                             std::size_t shortest) {
  simplify(plan);
  while (plan.rank < 2) plan.insert(0, 1);
  const std::size_t row = plan.rank - 2;
  const std::size_t column = plan.rank - 1;
  // A transposed operand is copied in squares, which use whole cache lines on both sides.
  std::size_t widest = SIZE_MAX;
  for (const Operand& operand : plan) {
    for (std::size_t d = 0; d < column && widest == SIZE_MAX; ++d) {
      if (magnitude(operand.strides[column]) <= 1 || magnitude(operand.strides[d]) != 1) continue;
      plan.swap(d, row);
      widest = 64;
    }
  }
  const std::size_t columns = plan.extents[column];
  const bool dense = columns < shortest && columns <= widest && plan.extents[row] >= 8 &&
                     columns * plan.count * sizeof(double) <= scratch_size / 2;
  for (Operand& operand : plan) {
    const bool is_scattered = (columns > 1 && operand.strides[column] != 1) ||
                              (dense && operand.strides[row] != times(columns, 1));
    operand.staged = operand.is(Role::gradient) || (operand.has_values() && is_scattered);
  }
  return cut_into_blocks(plan, scratch_size, widest, dense);
}

// Whether the lines lie side by side along the last dimension, with one scale for them all.
inline bool are_side_by_side(const Plan& plan) {
  bool are = plan.rank > 0;
  for (const Operand& operand : plan) {
    if (are && operand.spans_lines()) are = operand.strides[plan.rank - 1] == 1;
    if (are && operand.is(Role::line_factor)) are = operand.strides[plan.rank - 1] == 0;
  }
  return are;
}

// For a loop along the axis, which leaves the plan: each element of a plane is then a line. The
// loop needs the values for the lines of a block to be contiguous, or one for all.
ACTIVA_HIDDEN ACTIVA_NOINLINE inline LineBlocks arrange_lines(Plan& plan, std::size_t scratch_size,
                                                              bool takes_side_by_side) {
  const std::size_t size = plan.extents[plan.axis];
  LineOrder order = LineOrder::rows;
  for (Operand& operand : plan) {
    operand.along_line = operand.strides[plan.axis];
    if (operand.spans_lines() && size > 1 && operand.along_line != 1) order = LineOrder::stepped;
  }
  plan.extents[plan.axis] = 1;
  simplify(plan);
  if (order == LineOrder::stepped && takes_side_by_side && are_side_by_side(plan)) {
    order = LineOrder::side_by_side;
  } else {
    plan.insert(plan.rank, 1);
  }

  const std::size_t inner = plan.extents[plan.rank - 1];
  bool needs_one_row = plan.rank < 2;
  for (const Operand& operand : plan) {
    if (order == LineOrder::side_by_side && operand.spans_lines() &&
        operand.along_line != times(inner, 1))
      order = LineOrder::across_gaps;
    if (plan.rank >= 2 && operand.is(Role::line_factor) && operand.strides[plan.rank - 2] != 0)
      needs_one_row = true;
  }
  const auto stage = [&] {
    for (Operand& operand : plan) {
      const std::ptrdiff_t stride = operand.strides[plan.rank - 2];
      const std::ptrdiff_t step = operand.strides[plan.rank - 1];
      const bool contiguous = (inner == 1 || step == 1) &&
                              (plan.extents[plan.rank - 2] == 1 || stride == times(inner, 1));
      operand.staged = !contiguous && (operand.is(Role::line) ||
                                       (operand.is(Role::line_option) && (stride | step) != 0));
    }
    return cut_into_blocks(plan, scratch_size, SIZE_MAX, true);
  };
  if (needs_one_row || order == LineOrder::across_gaps) plan.insert(plan.rank - 1, 1);
  Blocks blocks = stage();
  if (blocks.width < inner && order == LineOrder::side_by_side) {
    order = LineOrder::across_gaps;
    blocks.height = 1;
  }
  return {blocks, size, order};
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
