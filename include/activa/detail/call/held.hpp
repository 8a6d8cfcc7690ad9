// The buffer of an option. An option may outlive the statement that made it, so it keeps a
// temporary alive, and refers to anything else.
#pragma once

#include "arguments.hpp"
#include "broadcast.hpp"

namespace activa::detail {

// Each has view<T>(), which is its Buffer in a call whose arithmetic is in T.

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

// One real number, which suits a call in either type.
struct OwnedReal {
  const char* name;
  float as_float[1];
  double as_double[1];

  template <class T>
  [[nodiscard]] ACTIVA_HOST_INLINE auto view() const {
    if constexpr (std::is_same_v<T, float>) {
      return detail::input(name, as_float);
    } else {
      return detail::input(name, as_double);
    }
  }
};

template <class Values>
ACTIVA_HOST_INLINE auto hold(const char* name, Values&& values) {
  using Plain = std::remove_cv_t<std::remove_reference_t<Values>>;
  if constexpr (std::is_floating_point_v<Plain>) {
    return OwnedReal{name, {static_cast<float>(values)}, {static_cast<double>(values)}};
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

template <class Held, class RowMapping>
struct RowValues {
  Held held;
  RowMapping row_mapping;
};

// An option with a value for each row, given with the two leading shapes or with neither.
template <unsigned Kind, class Values, class... Shapes>
ACTIVA_HOST_INLINE auto row_option(const char* name, Values&& values, const Shapes&... shapes) {
  using Held = decltype(detail::hold(name, std::forward<Values>(values)));
  using Element = typename decltype(std::declval<Held>().template view<float>())::Element;
  static_assert(Kind != option::lengths || is_integer<Element>, "activa: lengths must be integers");
  if constexpr (sizeof...(Shapes) == 0) {
    return Option<Kind, RowValues<Held, EveryRowOrAll>>{
        {detail::hold(name, std::forward<Values>(values)), {}}};
  } else {
    return Option<Kind, RowValues<Held, LeadingShapes>>{
        {detail::hold(name, std::forward<Values>(values)), {name, shapes...}}};
  }
}

}  // namespace activa::detail
