// The argument and the result of a call on one number, which a formula sees as a vector of one
// lane. The vector of another formula passes straight through.
#pragma once

#include "../simd/memory.hpp"
#include "adaptors.hpp"
#include "types.hpp"

namespace activa::detail {

// What a call with one argument accepts. A number of the wrong type and a buffer get in too, so
// that a static_assert can say what is wrong with them.
template <class T>
concept ScalarArgument = simd::Vector<T> || is_element<T> || std::is_arithmetic_v<T> || Mdspan<T> ||
                         is_element<std::remove_cvref_t<std::remove_pointer_t<std::decay_t<T>>>> ||
                         requires(const T& buffer) {
                           requires is_element<std::remove_cvref_t<decltype(*buffer.data())>>;
                         };

template <class T>
ACTIVA_INLINE constexpr bool check_number() {
  constexpr bool is_number = is_element<T> || std::is_arithmetic_v<T>;
  if constexpr (require_every_buffer<is_number>()) {
    return check_elements<typename Canonical<T>::type>();
  } else {
    return false;
  }
}

template <class T>
ACTIVA_INLINE auto to_vector(const T& x) {
  if constexpr (simd::Vector<T>) {
    return x;
  } else if constexpr (check_number<T>()) {
    using Element = Canonical<T>::type;
    const auto element = static_cast<Element>(x);
    return simd::load<simd::Scalar<Working<Element>>>(&element);
  } else {
    return simd::Scalar<float>(0);
  }
}

template <class T, class V>
ACTIVA_INLINE std::decay_t<const T> from_vector(V value) {
  if constexpr (simd::Vector<T>) {
    return value;
  } else if constexpr (is_element<typename Canonical<T>::type>) {
    typename Canonical<T>::type result{};
    simd::save(&result, value);
    return static_cast<T>(result);
  } else {
    return std::decay_t<const T>{};
  }
}

}  // namespace activa::detail
