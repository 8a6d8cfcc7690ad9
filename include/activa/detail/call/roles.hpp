// Buffers whose shape is not the input's. Each knows how to fit itself to the call's layout.
#pragma once

#include "../simd/memory.hpp"
#include "broadcast.hpp"
#include "buffer.hpp"

namespace activa::detail {

// One contiguous element for each of `count` things.
template <class B>
ACTIVA_HOST_INLINE void fit_vector(B& buffer, std::size_t count) {
  static_assert(B::form != Form::rows,
                "activa: a value for each row or column is a pointer or a range, not rows(...)");
  if (B::form == Form::column_major && !buffer.is_vector())
    refuse("%s is a column-major matrix, where a vector is needed", buffer.name);
  buffer.take_shape(1, count, true);
}

// An element for each line. Labels are integers, and the rest are real.
template <class B, bool Reals = true>
struct PerLine : B {
  static constexpr bool is_tensor = false;
  static constexpr bool holds_reals = Reals;

  template <class Layout>
  ACTIVA_HOST_INLINE void fit(Layout layout, bool /*counted*/) {
    fit_vector(*this, checked_product(layout.outer, layout.inner, "the axis"));
  }
};

template <bool Reals = true, class B>
ACTIVA_HOST_INLINE PerLine<B, Reals> per_line(B buffer) {
  return {buffer};
}

// An element for each position along a line, or else one that all share.
template <class B>
struct PerChannel : B {
  static constexpr bool is_tensor = false;

  bool shared;

  template <class Layout>
  ACTIVA_HOST_INLINE void fit(Layout layout, bool /*counted*/) {
    fit_vector(*this, shared ? 1 : layout.size);
  }
};

template <class B>
ACTIVA_HOST_INLINE auto per_channel(B buffer, bool shared = false) {
  if constexpr (is_given<B>) {
    return PerChannel<B>{buffer, shared};
  } else {
    return buffer;
  }
}

enum class RowValue { mask_row, length, sink };

// A value for each row of the input, with `RowMapping` to say which rows share one.
template <class B, class RowMapping, RowValue Value>
struct PerRow : B {
  using T = typename B::Element;
  static constexpr bool is_tensor = false;
  static constexpr bool holds_reals =
      Value == RowValue::sink || (Value == RowValue::mask_row && !simd::is_flag<T>);

  RowMapping row_mapping;

  template <class Layout>
  ACTIVA_HOST_INLINE void fit(Layout layout, bool /*counted*/) {
    constexpr bool column_major = Layout::arrangement == Arrangement::column_major;
    const std::size_t input_rows = column_major ? layout.inner : layout.outer;
    if constexpr (Value == RowValue::mask_row) {
      fit_mask<column_major>(input_rows, column_major ? layout.size : layout.size * layout.inner,
                             Layout::arrangement == Arrangement::axis);
    } else {
      const std::size_t count = B::form == Form::pointer ? input_rows : this->size();
      fit_vector(*this, row_mapping.own_rows(this->name, count, input_rows));
    }
  }

  // The operand for the run of rows from `row`. It brings `end` down to where that run ends.
  ACTIVA_HOST_INLINE Broadcast<T> run_from(std::size_t row, std::size_t& end) const {
    const Run run = row_mapping.run_from(row);
    if (run.length < end - row) end = row + run.length;
    const bool whole_rows = Value == RowValue::mask_row && B::form != Form::column_major;
    const std::size_t own_stride = whole_rows ? this->stride : 1;
    const std::size_t step = run.advances ? own_stride : 0;
    return {this->data, step, run.own_row * own_stride - row * step};
  }

 private:
  template <bool ColumnMajor>
  ACTIVA_HOST_INLINE void fit_mask(std::size_t input_rows, std::size_t width, bool has_axis) {
    static_assert(!has_rows(B::form) || (B::form == Form::column_major) == ColumnMajor,
                  "activa: the mask's storage order differs from the input's");
    // Only an Axis may see a matrix as flat memory.
    const bool keeps_shape = this->columns == width || (!has_axis && !this->is_vector());
    std::size_t count = input_rows;
    if (B::form == Form::column_major) {
      count = this->columns;
    } else if (B::form == Form::rows || (B::form == Form::matrix && keeps_shape)) {
      count = this->rows;
    } else if (B::form != Form::pointer && width > 0) {
      count = (this->size() + width - 1) / width;
    }
    count = row_mapping.own_rows(this->name, count, input_rows);
    if constexpr (B::form == Form::column_major) {
      this->take_shape(width, count);
    } else {
      if (ColumnMajor && count > 1)
        refuse("a column-major input needs a mask that is a matrix like it, or a single row");
      this->take_shape(count, width, has_axis && count == input_rows);
    }
  }
};

}  // namespace activa::detail
