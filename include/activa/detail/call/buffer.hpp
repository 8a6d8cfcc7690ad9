// Every buffer argument becomes one of two types, Flat or Tensor, and is then given its role.
#pragma once

#include "../loops/operands.hpp"
#include "../tensor/plan.hpp"

namespace activa::detail {

// What a buffer's type says of its shape. A size of 0 is unknown.
template <std::size_t Size = 0, std::size_t Columns = 0, bool ContiguousRows = true>
struct Fixed {
  static constexpr std::size_t size = Size;
  static constexpr std::size_t columns = Columns;
  static constexpr bool contiguous_rows = ContiguousRows;
};

// The element type of an argument that has had its compile error already.
struct InvalidElement {};

// T is const for an input.
template <class T, Form F, class Known>
struct BufferType {
  using Pointee = T;
  using Element = std::remove_const_t<T>;
  using FixedShape = Known;
  static constexpr Form form = F;
  static constexpr bool written = !std::is_const_v<T>;
  static constexpr Role role = Role::element;
  static constexpr bool holds_reals = true;  // of the call's own precision
};

// A pointer has a size of 0 until it is fitted to a call.
template <class T, Form F, class Known = Fixed<>>
struct Flat : BufferType<T, F, Known> {
  T* data;
  std::size_t size;
  const char* name;
};

using InvalidBuffer = Flat<InvalidElement, Form::range>;

// Its strides are in elements, and may be zero or negative.
template <class T, Form F, std::size_t MaxRank, class Known>
struct Tensor : BufferType<T, F, Known> {
  static constexpr std::size_t most_dimensions = MaxRank;

  T* data;
  const char* name;
  std::size_t rank;
  std::size_t extents[MaxRank > 0 ? MaxRank : 1];
  std::ptrdiff_t strides[MaxRank > 0 ? MaxRank : 1];
};

// Calls visit(d) for each dimension. Written out, the steps fold away for a known layout at -O2.
template <class AnyTensor, class Visit>
ACTIVA_HOST_INLINE void for_each_dimension(const AnyTensor& tensor, const Visit& visit) {
  if constexpr (AnyTensor::most_dimensions < max_rank) {
    [&]<std::size_t... D>(std::index_sequence<D...>)
        ACTIVA_FORCED { (visit(D), ...); }(std::make_index_sequence<AnyTensor::most_dimensions>());
  } else {
    for (std::size_t d = 0; d < tensor.rank; ++d) visit(d);
  }
}

// One real number, which suits a call in either type.
struct RealNumber {
  using Element = float;

  const char* name;
  float as_float[1];
  double as_double[1];

  template <class Number>
  ACTIVA_HOST_INLINE RealNumber(const char* label, Number value)
      : name(label), as_float{static_cast<float>(value)}, as_double{static_cast<double>(value)} {}

  template <class T>
  [[nodiscard]] ACTIVA_HOST_INLINE Flat<const T, Form::c_array> view() const {
    if constexpr (std::is_same_v<T, float>) {
      return {{}, as_float, 1, name};
    } else {
      return {{}, as_double, 1, name};
    }
  }
};

template <class B>
concept HoldsDoubles = B::holds_reals && std::is_same_v<typename B::Element, double>;

// The type that a call on these buffers computes in.
template <class... Buffers>
using WorkingOf = std::conditional_t<(HoldsDoubles<Buffers> || ...), double, float>;

// A number among the inputs is a tensor of rank 0. Any other buffer stays as it is.
template <class T, class B>
ACTIVA_HOST_INLINE auto with_precision(const B& buffer) {
  if constexpr (std::is_same_v<B, RealNumber>) {
    return Tensor<const T, Form::number, 0, Fixed<>>{
        {}, buffer.template view<T>().data, buffer.name, 0, {}, {}};
  } else {
    return buffer;
  }
}

template <class B, Role R, bool Reals, class Leading = Absent>
struct InRole : B {
  static constexpr Role role = R;
  static constexpr bool holds_reals = Reals;

  bool shared = false;               // for a channel: whether one value serves them all
  const Leading* leading = nullptr;  // the LeadingShapes of an option that was given them
};

template <Role R, bool Reals = true, class B>
ACTIVA_HOST_INLINE auto in_role(const B& buffer, bool shared = false) {
  if constexpr (is_given<B>) {
    return InRole<B, R, Reals>{buffer, shared};
  } else {
    return buffer;
  }
}

template <class B>
ACTIVA_HOST_INLINE auto per_line(const B& buffer) {
  return in_role<Role::line>(buffer);
}

// The gradient of an input that may broadcast. It counts as an element, unless the plan finds that
// the input does.
template <class B>
struct Summable : B {
  std::size_t input;  // its place among the call's buffers
};

// Stands for the input of a gradient that is one number, where that input is not among the buffers.
constexpr std::size_t no_input = SIZE_MAX;

template <class B>
constexpr bool may_be_summed = false;
template <class B>
constexpr bool may_be_summed<Summable<B>> = true;

template <class B>
ACTIVA_HOST_INLINE bool is_always_summed(const B& buffer) {
  if constexpr (may_be_summed<B>) {
    return buffer.input == no_input;
  } else {
    return false;
  }
}

// Ranges and pointers never broadcast.
template <class Input, class B>
ACTIVA_HOST_INLINE auto as_gradient(const B& buffer, std::size_t input) {
  if constexpr (requires { requires !is_tensor(Input::form); }) {
    return buffer;
  } else {
    return Summable<B>{buffer, input};
  }
}

template <class B>
constexpr Role role_of = B::role;
template <>
ACTIVA_HIDDEN inline constexpr Role role_of<Absent> = Role::absent;

template <class B>
constexpr bool has_leading_shapes = requires(const B& buffer) { buffer.leading->own_rows(); };

// A pointer has none yet.
template <class B>
ACTIVA_HOST_INLINE std::size_t size_of(const B& buffer) {
  if constexpr (is_flat(B::form)) {
    return buffer.size;
  } else {
    std::size_t size = 1;
    for (std::size_t d = 0; d < buffer.rank; ++d)
      size = checked_product(size, buffer.extents[d], buffer.name);
    return size;
  }
}

}  // namespace activa::detail
