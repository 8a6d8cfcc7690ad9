// The buffer of an option. An option may outlive the statement that made it, so it keeps a
// temporary alive, and refers to anything else.
#pragma once

#include "arguments.hpp"
#include "leading_shapes.hpp"

namespace activa::detail {

// Each has view<T>(), which is its buffer in a call whose arithmetic is in T. So has RealNumber.

template <class B>
struct Borrowed {
  B buffer;

  template <class T>
  [[nodiscard]] ACTIVA_HOST_INLINE B view() const {
    return buffer;
  }
};

template <class Values>
struct Owned {
  const char* name;
  Values values;

  template <class T>
  [[nodiscard]] ACTIVA_HOST_INLINE auto view() const {
    return detail::input(name, values);
  }
};

template <class Values>
ACTIVA_HOST_INLINE auto hold(const char* name, Values&& values) {
  using Plain = std::remove_cvref_t<Values>;
  if constexpr (std::is_floating_point_v<Plain>) {
    return RealNumber(name, values);
  } else if constexpr (std::is_integral_v<Plain>) {
    return Owned<Plain[1]>{name, {values}};
  } else if constexpr (std::is_lvalue_reference_v<Values>) {
    return Borrowed<decltype(detail::input(name, values))>{detail::input(name, values)};
  } else if constexpr (std::is_array_v<Plain>) {
    Owned<Plain> copy{name, {}};
    std::memcpy(copy.values, values, sizeof values);
    return copy;
  } else {
    return Owned<Plain>{name, std::forward<Values>(values)};
  }
}

// As the input of an element-wise call, where a number stands for every element.
template <class Held>
ACTIVA_HOST_INLINE auto as_input(const Held& held) {
  if constexpr (std::is_same_v<Held, RealNumber>) {
    return held;
  } else {
    return held.template view<float>();
  }
}

// The values of a mask, or of an option that has one for each line.
template <class Held, class Leading>
struct OptionValues {
  using Element = decltype(std::declval<Held>().template view<float>())::Element;

  Held held;
  Leading leading;

  template <class T, Role R, bool Reals>
  [[nodiscard]] ACTIVA_HOST_INLINE auto buffer() const {
    return InRole<decltype(held.template view<T>()), R, Reals, Leading>{held.template view<T>(),
                                                                        false, &leading};
  }
};

// An option made of values, given with the two leading shapes or with neither.
template <unsigned Kind, class Values, class... Shapes>
ACTIVA_HOST_INLINE auto values_option(const char* name, Values&& values, const Shapes&... shapes) {
  using Held = decltype(detail::hold(name, std::forward<Values>(values)));
  static_assert((Kind != option::lengths && Kind != option::filled) ||
                    is_integer<typename OptionValues<Held, Absent>::Element>,
                "activa: lengths and filled must be integers");
  if constexpr (sizeof...(Shapes) == 0) {
    return Option<Kind, OptionValues<Held, Absent>>{
        {detail::hold(name, std::forward<Values>(values)), {}}};
  } else {
    return Option<Kind, OptionValues<Held, LeadingShapes>>{
        {detail::hold(name, std::forward<Values>(values)), {name, shapes...}}};
  }
}

// The same for real numbers, where a single one may be written as an integer.
template <unsigned Kind, class Values>
ACTIVA_HOST_INLINE auto reals_option(const char* name, Values&& values) {
  if constexpr (is_integer<std::decay_t<Values>>) {
    return values_option<Kind>(name, static_cast<double>(values));
  } else {
    return values_option<Kind>(name, std::forward<Values>(values));
  }
}

}  // namespace activa::detail
