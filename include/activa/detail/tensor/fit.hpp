// Fits each buffer of a call to the call's shape, by the rule for its role, or refuses it.
#pragma once

#include "../call/leading_shapes.hpp"
#include "overlap.hpp"
#include "strides.hpp"

namespace activa::detail {
inline namespace ACTIVA_BUILD {

class Fitter {
 public:
  Fitter(Plan& plan, const ShapeRequest& request)
      : plan_(plan),
        request_(request),
        giver_(shape_giver(plan)),
        by_index_(choose_shape(plan, request, giver_)) {}

  void fit_all() {
    // Tensors come first, since a range takes their order.
    for (Operand& operand : plan_) {
      if (operand.is(Role::gradient) && !is_sum(operand)) operand.view.role = Role::element;
      if (!operand.is(Role::element)) continue;
      if (request_.has_axis && is_tensor(operand.view.form)) check_suits_axis(operand);
      operand.fitted = has_indices(operand) && try_broadcast(plan_, operand, plan_.all());
    }
    for (Operand& operand : plan_) {
      if (!operand.fitted) fit(operand);
    }
    for (Operand& operand : plan_) {
      if (operand.view.leading_shapes != nullptr) fit_leading_shapes(operand);
    }
  }

 private:
  void fit(Operand& operand) {
    if (operand.view.leading_shapes != nullptr) return fit_nowhere(operand);
    switch (operand.view.role) {
      case Role::element:
        return fit_elements(operand);
      case Role::gradient:
        return fit_sums(operand);
      case Role::mask:
        return fit_mask(operand);
      case Role::line:
      case Role::line_option:
      case Role::line_factor:
        return fit_lines(operand);
      case Role::bias:
        return fit_bias(operand);
      case Role::channel:
        return fit_channels(operand);
      case Role::line_number:
        return number(operand, plan_.beside_axis());
      case Role::position_number:
        return number(operand, plan_.only_axis());
      case Role::absent:
        return;
    }
  }

  // What is left after broadcasting: a range, a vector, or a matrix that flattens a tensor.
  void fit_elements(Operand& operand) const {
    const std::size_t size = plan_.size(plan_.all());
    if (is_tensor(operand.view.form)) {
      const bool is_sequence = is_vector(operand.view) || has_rows(operand);
      if (by_index_ && (operand.size != size || !is_sequence)) refuse_shape(operand, plan_.all());
    } else if (giver_ == nullptr) {
      if (request_.has_count && size < operand.size) operand.size = size;
    } else if (request_.works_along_axis && operand.view.form != Form::pointer) {
      check_lines_are_clear();
    }
    lay_out(operand, plan_.all());
  }

  [[nodiscard]] bool is_sum(const Operand& gradient) const {
    if (gradient.view.input >= plan_.count) return true;
    const Operand& input = plan_.operands[gradient.view.input];
    return input.view.form == Form::number || input.size == 0 ||
           input.size != plan_.size(plan_.all());
  }

  // It has the dimensions that its input has.
  void fit_sums(Operand& gradient) const {
    Dimensions kept{0};
    if (gradient.view.input < plan_.count) {
      const Operand& input = plan_.operands[gradient.view.input];
      if (input.size == 0 && gradient.size == 0) return fit_nowhere(gradient);
      for (std::size_t back = 1; back <= smaller(input.view.rank, plan_.rank); ++back) {
        if (input.view.extents[input.view.rank - back] != 1) kept.bits |= 1U << (plan_.rank - back);
      }
    }
    if (has_indices(gradient) && try_broadcast(plan_, gradient, kept, true)) return;
    if (!is_vector(gradient.view) && (kept.bits != 0 || gradient.size != 1))
      refuse_shape(gradient, kept);
    lay_out(gradient, kept);
  }

  void fit_mask(Operand& mask) const {
    if (has_indices(mask)) {
      if (try_broadcast(plan_, mask, plan_.all())) return;
      if (!is_vector(mask.view) && !has_rows(mask) && !request_.has_axis)
        refuse_shape(mask, plan_.all());
    }
    if (request_.has_axis && giver_ != nullptr && mask.size == giver_->size) check_same_shape(mask);
    const Dimensions one_row = plan_.only_axis() | plan_.after_axis();
    const std::size_t rows = plan_.size(plan_.before_axis());
    const std::size_t count = mask_rows(mask.view.name, mask.view.form == Form::pointer, mask.size,
                                        rows, plan_.size(one_row));
    if (!request_.has_axis && count > 1 && !is_vector(mask.view) && !has_rows(mask))
      refuse_shape(mask, plan_.all());
    lay_out(mask, count == rows ? plan_.all() : one_row);
  }

  void fit_lines(Operand& operand) const {
    const Dimensions others = plan_.beside_axis();
    const std::size_t lines = plan_.size(others);
    const bool is_one_for_all =
        !operand.is(Role::line) && operand.view.form != Form::pointer && operand.size == 1;
    if (is_one_for_all) return fit_nowhere(operand);
    if (has_indices(operand)) {
      // NumPy would put a lower rank's dimensions last, where the caller may well mean the first.
      const bool keeps_axis = operand.view.rank == plan_.rank;
      if (operand.view.rank + 1 >= plan_.rank && try_broadcast(plan_, operand, others, keeps_axis))
        return;
      if (operand.size != lines || (!is_vector(operand.view) && !request_.has_axis))
        refuse_shape(operand, others);
    } else if (!operand.is(Role::line) && operand.view.form != Form::pointer) {
      require_every_row_or_one(operand.view.name, operand.size, lines);
    }
    lay_out(operand, others);
  }

  void fit_bias(Operand& bias) const {
    const View& view = bias.view;
    if (has_indices(bias)) {
      if (plan_.rank == 2 && view.rank == 2 && view.extents[1] == 1 && bias.size > 1 &&
          bias.size == plan_.extents[0] && bias.size == plan_.extents[1]) {
        refuse("%s is one column, beside a square matrix; for each column's value, pass a row",
               view.name);
      }
      if (try_broadcast(plan_, bias, plan_.all())) return;
      if (!is_vector(view)) refuse_shape(bias, plan_.all());
    }
    fit_positions(bias);
  }

  void fit_channels(Operand& operand) const {
    if (operand.view.shared) return lay_out(operand, {0});
    if (has_indices(operand) && !is_vector(operand.view)) {
      if (try_broadcast(plan_, operand, plan_.only_axis(), true)) return;
      if (!request_.has_axis) {
        refuse(
            "%s is %s, but must have a value for each of %zu channels; along() chooses their axis",
            operand.view.name, shape_of(operand).text(), plan_.extents[plan_.axis]);
      }
    }
    fit_positions(operand);
  }

  // One of each pair in an interleaved buffer is a column with gaps. A pointer beside it would be
  // read as a single value, where the caller has one for each element.
  void fit_positions(Operand& operand) const {
    if (operand.view.form == Form::pointer && by_index_ && plan_.extents[plan_.axis] == 1 &&
        !request_.has_axis && !request_.has_along && has_gaps()) {
      refuse(
          "%s is a pointer beside one column with gaps, so only its first value would be used; "
          "pass a range of one, or describe the buffers as strided mdspans",
          operand.view.name);
    }
    lay_out(operand, plan_.only_axis());
  }

  void fit_leading_shapes(Operand& operand) {
    const LeadingShapes& shapes = *operand.view.leading_shapes;
    const char* const name = operand.view.name;
    std::size_t rows = plan_.size(plan_.before_axis());
    if (shapes.input_rows() != rows)
      refuse("%s takes the input to have %zu rows, but it has %zu", name, shapes.input_rows(),
             rows);
    Dimensions own{0};
    for (std::size_t first = 0; const LeadingShapes::Group& group : shapes) {
      if (rows == 0) break;
      const std::size_t last = split_off_rows(plan_, rows /= group.extent);
      if (last == max_rank) refuse("the leading shapes of %s cut across the input's own", name);
      if (group.own) own = own | Dimensions::between(first, last);
      first = last;
    }
    const Dimensions one_row =
        operand.is(Role::mask) ? plan_.only_axis() | plan_.after_axis() : plan_.after_axis();
    if (rows == 0)
      return take_size(operand, checked_product(shapes.own_rows(), plan_.size(one_row), name));
    if (operand.is(Role::mask) && !request_.has_axis && !is_vector(operand.view) &&
        operand.view.extents[operand.view.rank - 1] != plan_.size(one_row))
      refuse_shape(operand, own | one_row);
    lay_out(operand, own | one_row);
  }

  void fit_nowhere(Operand& operand) const {
    for (std::size_t d = 0; d < plan_.rank; ++d) operand.strides[d] = 0;
  }

  void number(Operand& counter, Dimensions dimensions) const {
    counter.size = plan_.size(dimensions);
    try_reshape(plan_, counter, dimensions);
  }

  // Lays a sequence over some dimensions. A pointer, a range or a vector takes the tensors' order.
  void lay_out(Operand& operand, Dimensions dimensions) const {
    take_size(operand, plan_.size(dimensions));
    StorageOrder order;
    for (const Operand& other : plan_) {
      if (other.fitted && is_vector(operand.view))
        order.observe(plan_.rank, plan_.extents, other.strides, dimensions);
    }
    if (!order.row_major && (!order.column_major || plan_.rank != 2)) {
      refuse(
          "%s has no shape, and the tensors beside it %s, so its order would be a guess; "
          "pass it as a std::mdspan",
          operand.view.name, order.column_major ? "are not row-major" : "share no storage order");
    }
    if (try_reshape(plan_, operand, dimensions, !order.row_major)) return;
    if (!request_.has_axis) refuse_shape(operand, dimensions);
    refuse("the Axis would run over the gaps in %s; use along()", operand.view.name);
  }

  static void take_size(Operand& operand, std::size_t size) {
    const View& view = operand.view;
    if (view.form != Form::pointer) return require_size(view.name, operand.size, size);
    require_memory(view.name, view.data, size, size, view.element_size);
    operand.size = size;
  }

  [[nodiscard]] bool has_indices(const Operand& operand) const {
    return operand.view.form == Form::number || (by_index_ && is_tensor(operand.view.form));
  }

  // Whether a tensor's rows are as long as the call's, and one of the two is a matrix.
  [[nodiscard]] bool has_rows(const Operand& tensor) const {
    return (tensor.view.rank <= 2 || plan_.rank <= 2) &&
           tensor.view.extents[tensor.view.rank - 1] == plan_.extents[plan_.rank - 1];
  }

  [[nodiscard]] bool has_gaps() const {
    for (const Operand& operand : plan_) {
      if (!operand.is(Role::element) || !operand.fitted || operand.size <= 1) continue;
      bool has_neighbours = false;
      for (std::size_t d = 0; d < plan_.rank; ++d)
        has_neighbours = has_neighbours || operand.strides[d] == 1;
      if (!has_neighbours) return true;
    }
    return false;
  }

  void check_suits_axis(const Operand& tensor) const {
    StorageOrder order;
    order.observe(tensor.view.rank, tensor.view.extents, tensor.view.strides);
    if (!order.row_major && tensor.size > 0) {
      refuse(
          "%s is not row-major, as an Axis needs; use along(), or pass its data() for its memory",
          tensor.view.name);
    }
    if (!by_index_) check_same_shape(tensor);
  }

  // Tensors must agree with each other even where an Axis sees them as sequences.
  void check_same_shape(const Operand& tensor) const {
    const View& own = tensor.view;
    const View& given = giver_->view;
    if (is_vector(own) || is_vector(given)) return;
    bool same = own.rank == given.rank || own.rank == 2 || given.rank == 2;
    for (std::size_t back = 1; same && back <= (own.rank == given.rank ? own.rank : 1); ++back)
      same = own.extents[own.rank - back] == given.extents[given.rank - back];
    if (same) return;
    refuse("%s is %s, but must be %s", own.name, shape_of(tensor).text(), shape_of(*giver_).text());
  }

  // A range is one line, but a matrix of one column has a line for each element.
  void check_lines_are_clear() const {
    if (!request_.has_axis && !request_.has_along && giver_->view.form != Form::rows &&
        plan_.extents[plan_.axis] == 1 && giver_->size > 1)
      refuse("a vector beside a matrix of one column needs along(), to say what a line is");
  }

  static ShapeText shape_of(const Operand& tensor) {
    return {tensor.view.rank, tensor.view.extents};
  }

  [[noreturn]] void refuse_shape(const Operand& operand, Dimensions dimensions) const {
    refuse("%s is %s, but must be %s%s", operand.view.name, shape_of(operand).text(),
           ShapeText(plan_.rank, plan_.extents, dimensions).text(),
           operand.view.written ? "" : ", or have 1 in place of any of those");
  }

  Plan& plan_;
  const ShapeRequest& request_;
  const Operand* giver_;
  bool by_index_;  // whether the shape is the giver's, and not that of an Axis, a count or a range
};

// Completes a plan that has only its views, or refuses the call.
ACTIVA_HIDDEN ACTIVA_NOINLINE inline void fit_plan(Plan& plan, const ShapeRequest& request) {
  for (Operand& operand : plan) measure(operand);
  Fitter(plan, request).fit_all();
  refuse_overlaps(plan);
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
