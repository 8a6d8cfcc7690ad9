// The checks that need only the types of a call's arguments. Each mistake gives one error, so each
// check returns whether the next may go on.
#pragma once

#include "buffer.hpp"
#include "options.hpp"

namespace activa::detail {

template <class T>
constexpr bool is_element =
    std::is_same_v<T, float> || std::is_same_v<T, double> || simd::is_half<T>;

template <class... T>
ACTIVA_INLINE constexpr bool check_elements() {
  constexpr bool raw_bits = (std::is_same_v<T, std::uint16_t> || ...);
  static_assert(!raw_bits,
                "activa: uint16_t does not say which format it holds; use activa::float16 or "
                "activa::bfloat16");
  constexpr bool supported = (is_element<T> && ...);
  static_assert(supported || raw_bits,
                "activa: the element type must be float, double, float16 or bfloat16");
  constexpr std::size_t doubles = (std::size_t{std::is_same_v<T, double>} + ...);
  constexpr bool alike = doubles == 0 || doubles == sizeof...(T);
  require_one_working_type<!supported || alike>();
  return supported && alike;
}

// What the types say of the buffers that have an element for each of the call's.
struct TensorTypes {
  unsigned forms = 0;  // a bit for each
  std::size_t fixed_size = 0;
  std::size_t fixed_columns = 0;
  bool fixed_shapes_agree = true;

  template <class... Forms>
  [[nodiscard]] ACTIVA_HOST_INLINE constexpr bool has(Forms... any_of) const {
    return (((forms >> static_cast<unsigned>(any_of) & 1) != 0) || ...);
  }

  template <class B>
  ACTIVA_HOST_INLINE constexpr void add() {
    if constexpr (is_tensor<B>) {
      forms |= 1U << static_cast<unsigned>(B::form);
      agree(fixed_size, B::FixedShape::size);
      agree(fixed_columns, B::FixedShape::columns);
    }
  }

  ACTIVA_HOST_INLINE constexpr void agree(std::size_t& known, std::size_t next) {
    if (known != 0 && next != 0 && known != next) fixed_shapes_agree = false;
    if (next != 0) known = next;
  }
};

template <class... Buffers>
ACTIVA_HOST_INLINE constexpr TensorTypes tensor_types() {
  TensorTypes types;
  (types.add<Buffers>(), ...);
  return types;
}

template <class Options, bool AlongAxis, class... Buffers>
ACTIVA_HOST_INLINE constexpr bool check_shapes() {
  constexpr TensorTypes types = tensor_types<Buffers...>();
  constexpr bool counted = Options::template has<option::count>;
  constexpr bool has_axis = Options::template has<option::axis>;
  constexpr bool shaped = has_axis || types.has(Form::rows, Form::matrix, Form::column_major);
  if constexpr (types.has(Form::column_major) && types.has(Form::rows, Form::matrix)) {
    static_assert(sizeof(Options) == 0, "activa: the storage orders of the matrices differ");
  } else if constexpr (!counted && !types.fixed_shapes_agree) {
    static_assert(sizeof(Options) == 0, "activa: the sizes of the buffers differ");
  } else if constexpr (counted && (has_axis || types.has(Form::rows))) {
    static_assert(sizeof(Options) == 0, "activa: an Axis or rows(...) needs no count");
  } else if constexpr (counted && AlongAxis &&
                       (shaped || !types.has(Form::pointer, Form::c_array))) {
    static_assert(sizeof(Options) == 0,
                  "activa: these buffers know their size, and a number after them is not an axis; "
                  "leave it out, or pass activa::Axis::of(shape, axis)");
  } else if constexpr (!counted && !shaped && types.has(Form::pointer)) {
    static_assert(sizeof(Options) == 0, "activa: pointers need a count");
  } else {
    return true;
  }
  return false;
}

// The element type of B if it holds real numbers, and otherwise one that agrees with the first's.
template <class B, class First, class = void>
struct RealOf {
  using type = typename First::Element;
};
template <class B, class First>
struct RealOf<
    B, First,
    std::enable_if_t<B::holds_reals || std::is_same_v<typename B::Element, InvalidElement>>> {
  using type = typename B::Element;
};

// A Job has the options that it `takes`. Its `Element` is the only element type that it was
// compiled for, or void.
template <class Job, class Options, class First, class... Rest>
ACTIVA_HOST_INLINE constexpr bool check_types() {
  using Element = typename First::Element;
  // NOLINTBEGIN(bugprone-branch-clone): each check is made only if those before it pass
  if constexpr ((std::is_same_v<Element, InvalidElement> || ... ||
                 std::is_same_v<typename RealOf<Rest, First>::type, InvalidElement>)) {
    return false;
  } else if constexpr (!Options::template check<Job::takes>()) {
    return false;
  } else if constexpr (!check_shapes<Options, (Job::takes & option::axis) != 0, First, Rest...>()) {
    return false;
  } else if constexpr (std::is_void_v<typename Job::Element>) {
    return check_elements<Element, typename RealOf<Rest, First>::type...>();
  } else {
    constexpr bool exact = (std::is_same_v<typename Job::Element, Element> && ... &&
                            std::is_same_v<typename Job::Element, typename Rest::Element>);
    static_assert(exact,
                  "activa: the buffers must hold the element type that this function was made for, "
                  "such as the T of find<T>");
    return exact;
  }
  // NOLINTEND(bugprone-branch-clone)
}

}  // namespace activa::detail
