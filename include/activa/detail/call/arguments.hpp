// Turns what a caller passes into a buffer, or says at compile time why it is none.
#pragma once

#include "adaptors.hpp"
#include "options.hpp"

namespace activa::detail {

// The default for an output, so that leaving it out gets a clear error.
struct Missing {};

[[noreturn]] ACTIVA_HOST_INLINE void refuse_scattered(const char* name) {
  refuse("%s is not contiguous; copy it, or describe it with a std::mdspan", name);
}

// Refuses a range whose data() is not its elements, as that of a view may not be. For a standard
// container, the compiler can see that it is.
template <class Range>
ACTIVA_HOST_INLINE void check_data_is_elements(const char* name, Range& range) {
  if constexpr (requires { &*(range.begin() + 1) == range.data(); }) {
    const auto size = static_cast<std::ptrdiff_t>(range.size());
    if (size > 0 && &*range.begin() != range.data()) refuse_scattered(name);
    if (size > 1 && (&*(range.begin() + 1) != range.data() + 1 ||
                     &*(range.begin() + (size - 1)) != range.data() + (size - 1)))
      refuse_scattered(name);
  } else {
    static_assert(std::is_lvalue_reference_v<decltype(*range.begin())>,
                  "activa: this range's elements are not those at its data(); pass a pointer");
    auto* expected = range.data();
    for (auto&& element : range) {
      if (&element != expected++) refuse_scattered(name);
    }
  }
}

template <bool Written, class Argument>
ACTIVA_HOST_INLINE auto buffer(const char* name, Argument& argument) {
  using Plain = std::remove_const_t<Argument>;
  if constexpr (std::is_pointer_v<Plain>) {
    return make_flat<Written, Form::pointer>(name, argument, 0);
  } else if constexpr (std::rank_v<Plain> == 1) {
    constexpr std::size_t size = std::extent_v<Plain>;
    return make_flat<Written, Form::c_array, Fixed<size>>(name, +argument, size);
  } else if constexpr (std::rank_v<Plain> > 1) {
    return nested_array_buffer<Written>(name, argument,
                                        std::make_index_sequence<std::rank_v<Plain>>());
  } else if constexpr (is_rows<Plain>) {
    return rows_buffer<Written>(name, argument);
  } else if constexpr (Mdspan<Plain>) {
    return mdspan_buffer<Written>(name, argument, std::make_index_sequence<Plain::rank()>());
  } else if constexpr (EigenMatrix<Argument>) {
    return eigen_matrix_buffer<Written>(name, argument);
  } else if constexpr (EigenTensor<Argument>) {
    return eigen_tensor_buffer<Written>(name, argument);
  } else if constexpr (Xtensor<Argument>) {
    return xtensor_buffer<Written>(name, argument);
  } else if constexpr (!requires { argument.data() + argument.size(); }) {
    constexpr bool missing = std::is_same_v<Plain, Missing> || kind_of<Plain> != 0;
    require_every_buffer<!missing>();
    static_assert(missing,
                  "activa: expected a pointer, a contiguous range or a tensor such as a "
                  "std::mdspan; evaluate an expression first, and hold flags as uint8_t, since "
                  "std::vector<bool> is packed");
    return InvalidBuffer{};
  } else if constexpr (!requires { *argument.begin(); }) {
    static_assert(false,
                  "activa: this type is not a range, so its data() and size() do not say how it is "
                  "laid out; wrap it, as in std::mdspan(m.data(), rows, columns)");
    return InvalidBuffer{};
  } else if constexpr (requires { std::tuple_size<Plain>::value; } && std::is_aggregate_v<Plain>) {
    constexpr std::size_t size = std::tuple_size<Plain>::value;
    return make_flat<Written, Form::std_array, Fixed<size>>(name, argument.data(), size);
  } else {
    check_data_is_elements(name, argument);
    return make_flat<Written, Form::range>(name, argument.data(), argument.size());
  }
}

template <class Argument>
ACTIVA_HOST_INLINE auto input(const char* name, const Argument& argument) {
  return detail::buffer<false>(name, argument);
}

// The input of an element-wise call, where one number may stand for every element.
template <class Argument>
ACTIVA_HOST_INLINE auto input_or_number(const char* name, const Argument& argument) {
  if constexpr (std::is_arithmetic_v<Argument> || simd::is_half<Argument>) {
    return RealNumber(
        name, static_cast<std::conditional_t<simd::is_half<Argument>, float, double>>(argument));
  } else {
    return detail::input(name, argument);
  }
}

// Whether a type holds its elements itself, where a view refers to them. A const container gives
// no way to write, and it can be made from nothing; it then has memory to free, or room inside.
template <class T>
concept OwnsElements = std::is_array_v<T> || requires(T& own, const T& constant) {
  requires !std::is_same_v<decltype(own.data()), decltype(constant.data())>;
  requires std::is_default_constructible_v<T>;
  requires !std::is_trivially_destructible_v<T> ||
               decltype(detail::input("", constant))::FixedShape::size > 0;
};

// `Given` is the type that a forwarding reference deduced for it.
template <class Given>
ACTIVA_HOST_INLINE auto output(const char* name, std::remove_reference_t<Given>& argument) {
  if constexpr (!std::is_reference_v<Given> && OwnsElements<std::remove_reference_t<Given>>) {
    static_assert(false,
                  "activa: this output is a temporary container, so the result would be lost; pass "
                  "a variable, or a view of one");
    return InvalidBuffer{};
  } else {
    return detail::buffer<true>(name, argument);
  }
}

// A gradient, which for one number may be a variable.
template <class Given>
ACTIVA_HOST_INLINE auto output_or_number(const char* name,
                                         std::remove_reference_t<Given>& argument) {
  using Plain = std::remove_cvref_t<Given>;
  if constexpr (std::is_lvalue_reference_v<Given> &&
                (std::is_floating_point_v<Plain> || simd::is_half<Plain>)) {
    return make_flat<true, Form::c_array, Fixed<1>>(name, &argument, 1);
  } else {
    return detail::output<Given>(name, argument);
  }
}

}  // namespace activa::detail
