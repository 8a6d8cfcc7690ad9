// The shape of a call on tensors, and its axis.
#pragma once

#include "plan.hpp"

namespace activa::detail {

// What the caller said of the shape, besides the buffers.
struct ShapeRequest {
  bool works_along_axis = false;
  bool has_count = false;
  bool has_along = false;
  bool has_axis = false;
  int along = -1;
  std::size_t count = 0;
  std::size_t axis[3] = {};  // outer, size and inner
};

inline namespace ACTIVA_BUILD {

// "2 by 3 by 4", for a message.
class ShapeText {
 public:
  ShapeText(std::size_t rank, const std::size_t* extents, Dimensions dimensions = {~0U}) {
    for (std::size_t d = rank; d-- > 0 && start_ > room_for_one;) {
      if (!dimensions.has(d)) continue;
      if (text_[start_] != 0) prepend(" by ");
      std::size_t rest = extents[d];
      do {
        text_[--start_] = static_cast<char>('0' + rest % 10);
      } while ((rest /= 10) != 0);
    }
    if (text_[start_] == 0) prepend("one value");
  }

  [[nodiscard]] const char* text() const { return text_ + start_; }

 private:
  static constexpr std::size_t room_for_one = 24;

  template <std::size_t Size>
  void prepend(const char (&words)[Size]) {
    for (std::size_t i = Size - 1; i-- > 0;) text_[--start_] = words[i];
  }

  char text_[96] = {};
  std::size_t start_ = sizeof text_ - 1;
};

// A matrix of one row or one column may stand wherever a range may.
inline bool is_vector(const View& view) {
  return view.rank < 2 || (view.rank == 2 && (view.extents[0] == 1 || view.extents[1] == 1));
}

// Which index moves fastest through memory. With one dimension or none, both hold.
struct StorageOrder {
  bool row_major = true;
  bool column_major = true;

  void observe(std::size_t rank, const std::size_t* extents, const std::ptrdiff_t* strides,
               Dimensions dimensions = {~0U}) {
    std::ptrdiff_t previous = 0;
    for (std::size_t d = 0; d < rank; ++d) {
      if (!dimensions.has(d) || extents[d] <= 1 || strides[d] == 0) continue;
      if (previous != 0) {
        row_major = row_major && previous >= strides[d] && strides[d] > 0;
        column_major = column_major && strides[d] >= previous && previous > 0;
      }
      previous = strides[d];
    }
  }
};

// Counts a buffer's elements, and refuses one that no memory could hold. A pointer has none yet.
inline void measure(Operand& operand) {
  const View& view = operand.view;
  std::size_t size = 1;
  std::size_t span = 1;
  for (std::size_t d = 0; d < view.rank; ++d) {
    size = checked_product(size, view.extents[d], view.name);
    if (size == 0) break;
    const std::size_t reach =
        checked_product(view.extents[d] - 1, magnitude(view.strides[d]), view.name);
    span = reach > SIZE_MAX - span ? SIZE_MAX : span + reach;
  }
  operand.size = size;
  if (size > 0) require_memory(view.name, view.data, size, span, view.element_size);
}

// The tensor that gives a call its shape: an output, or else the largest input. Of those with one
// size, it is the first that is not a vector.
inline const Operand* shape_giver(const Plan& plan) {
  const Operand* best = nullptr;
  for (const Operand& next : plan) {
    if (!next.is(Role::element) || !is_tensor(next.view.form)) continue;
    if (best == nullptr) {
      best = &next;
    } else if (next.size == best->size && next.size > 0) {
      if (is_vector(best->view) && !is_vector(next.view)) best = &next;
    } else if (!best->view.written) {
      // Broadcasting stretches 1 to 0 too, so an empty tensor counts as the largest.
      if (next.view.written || next.size - 1 > best->size - 1) best = &next;
    }
  }
  return best;
}

// The dimension of a tensor that an Axis describes, or its rank if there is none.
inline std::size_t dimension_of(const std::size_t (&axis)[3], const Operand& tensor) {
  std::size_t outer = 1;
  std::size_t d = 0;
  for (; d < tensor.view.rank; outer *= tensor.view.extents[d++]) {
    if (outer == axis[0] && tensor.view.extents[d] == axis[1] &&
        !product_overflows(outer * axis[1], axis[2]) && outer * axis[1] * axis[2] == tensor.size)
      break;
  }
  return tensor.size == 0 ? tensor.view.rank : d;
}

// Gives the plan its shape and axis. It returns whether they are those of the `giver`. If not, they
// come from an Axis, a count or a range, which see every buffer as a sequence of elements.
inline bool choose_shape(Plan& plan, const ShapeRequest& request, const Operand* giver) {
  const auto take = [&](std::size_t rank, const std::size_t* extents, std::size_t axis) {
    for (plan.rank = 0; plan.rank < rank; ++plan.rank) plan.extents[plan.rank] = extents[plan.rank];
    plan.axis = axis;
  };
  if (request.has_axis) {
    const std::size_t axis = giver != nullptr ? dimension_of(request.axis, *giver) : 0;
    if (giver == nullptr || axis == giver->view.rank) {
      take(3, request.axis, 1);
      return false;
    }
    take(giver->view.rank, giver->view.extents, axis);
  } else if (giver != nullptr && giver->view.rank > 0) {
    take(giver->view.rank, giver->view.extents, axis_index(request.along, giver->view.rank));
  } else {
    const Operand* first = plan.begin();
    while (first != plan.end() && (!first->is(Role::element) || first->view.form == Form::number))
      ++first;
    const std::size_t size = giver != nullptr || first == plan.end() ? 1
                             : request.has_count                     ? request.count
                                                                     : first->size;
    take(1, &size, axis_index(request.along, 1));
  }
  if (giver == nullptr) return false;
  if (request.has_count && request.count != giver->size)
    refuse("the count is %zu, but the tensor has %zu elements", request.count, giver->size);
  if (plan.rank >= 3) plan.queries = plan.extents[plan.rank - 2];
  return true;
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
