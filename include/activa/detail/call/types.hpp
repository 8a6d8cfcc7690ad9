// The checks that need only the types of a call's arguments. Each mistake gives one error, so each
// check returns whether the next may go on.
#pragma once

#include "buffer.hpp"
#include "options.hpp"

namespace activa::detail {

// What a call does once its buffers have passed the checks. It has the options that it `takes`, and
// its `Element` is the only element type that it was compiled for, or void. It runs in two ways:
//
//   run(options, layout, buffers...)           on flat buffers
//   run_planned<Buffers...>(options, plan)     on a plan, which ends with its Counter<Options>, if
//   any
template <class J>
concept Job = requires {
  typename J::Element;

  { J::takes } -> std::convertible_to<unsigned>;
};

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

// Whether the shapes that are fixed in some types can belong to one call.
class FixedShapes {
 public:
  // `columns` is 0 unless the buffer is a matrix of several rows and columns.
  consteval void add(std::size_t size, std::size_t columns, bool may_broadcast) {
    if (size == 0) return;
    if (!may_broadcast) settle(size_, size);
    if (size > largest_) largest_ = size, columns_ = 0;
    if (size == largest_ && columns != 0) settle(columns_, columns);
  }

  // The call's size, or 0 if it is not known.
  [[nodiscard]] consteval std::size_t size() const { return size_; }
  [[nodiscard]] consteval bool agree() const { return agree_ && (size_ == 0 || largest_ == size_); }

 private:
  consteval void settle(std::size_t& known, std::size_t next) {
    if (known != 0 && known != next) agree_ = false;
    known = next;
  }

  std::size_t size_ = 0;
  std::size_t largest_ = 0;
  std::size_t columns_ = 0;  // of the largest
  bool agree_ = true;
};

// What the types say of the buffers that have an element for each of the call's.
struct ElementTypes {
  unsigned forms = 0;  // a bit for each
  bool contiguous_rows = true;
  FixedShapes fixed;

  template <class... Forms>
  [[nodiscard]] consteval bool has(Forms... any_of) const {
    return (((forms >> static_cast<unsigned>(any_of) & 1) != 0) || ...);
  }
  [[nodiscard]] consteval bool has_tensor() const {
    return has(Form::rows, Form::nested_c_array, Form::tensor);
  }

  template <class B>
  consteval void add() {
    if constexpr (role_of<B> == Role::element && !may_be_summed<B>) {
      using Known = B::FixedShape;
      forms |= 1U << static_cast<unsigned>(B::form);
      contiguous_rows = contiguous_rows && Known::contiguous_rows;
      const bool is_matrix = Known::columns > 1 && Known::columns < Known::size;
      fixed.add(Known::size, is_matrix ? Known::columns : 0, is_tensor(B::form) && !B::written);
    }
  }
};

template <class... Buffers>
consteval ElementTypes element_types() {
  ElementTypes types;
  (types.add<Buffers>(), ...);
  return types;
}

template <class Options, bool AlongAxis, class... Buffers>
ACTIVA_HOST_INLINE constexpr bool check_shapes() {
  constexpr ElementTypes types = element_types<Buffers...>();
  constexpr bool counted = Options::template has<option::count>;
  constexpr bool has_axis = Options::template has<option::axis>;
  constexpr bool shaped = has_axis || types.has_tensor();
  constexpr bool countable = types.has(Form::pointer, Form::c_array, Form::nested_c_array);
  if constexpr (!counted && !types.fixed.agree()) {
    static_assert(false, "activa: the sizes of the buffers differ");
  } else if constexpr (has_axis && Options::template has<option::along>) {
    static_assert(false, "activa: give either an Axis or along()");
  } else if constexpr (counted && (has_axis || types.has(Form::rows))) {
    static_assert(false, "activa: an Axis or rows(...) needs no count");
  } else if constexpr (counted && AlongAxis && (shaped || !countable)) {
    static_assert(false,
                  "activa: these buffers know their size, and a number after them is not an axis; "
                  "leave it out, or pass activa::along(axis) for a tensor");
  } else if constexpr (counted && !countable) {
    static_assert(false,
                  "activa: these buffers know their size, and a number after them is not a "
                  "parameter; write it in the functor, as in Softplus{2}(x, y), or pass a pointer "
                  "to work on the first elements");
  } else if constexpr (!counted && !shaped && types.has(Form::pointer)) {
    static_assert(false, "activa: pointers need a count");
  } else {
    return true;
  }
  return false;
}

// The element type of B if it holds real numbers, and otherwise one that agrees with the first's.
template <class B, class First>
struct RealOf {
  using type = First::Element;
};
template <class B, class First>
  requires B::holds_reals || std::is_same_v<typename B::Element, InvalidElement>
struct RealOf<B, First> {
  using type = B::Element;
};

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
