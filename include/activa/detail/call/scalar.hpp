// The argument and the result of a call on one number, which a formula sees as a vector of one
// lane. The vector of another formula passes straight through.
#pragma once

#include "../simd/memory.hpp"
#include "types.hpp"

namespace activa::detail {

template <class T>
ACTIVA_INLINE constexpr bool check_number() {
  constexpr bool is_number = is_element<T> || std::is_arithmetic_v<T>;
  if constexpr (require_every_buffer<is_number>()) {
    return check_elements<T>();
  } else {
    return false;
  }
}

template <class T>
ACTIVA_INLINE auto to_vector([[maybe_unused]] const T& x) {
  if constexpr (simd::is_vector<T>) {
    return x;
  } else if constexpr (check_number<T>()) {
    return simd::load<simd::Scalar<Working<T>>>(&x);
  } else {
    return simd::Scalar<float>(0);
  }
}

template <class T, class V>
ACTIVA_INLINE auto from_vector([[maybe_unused]] V value) {
  if constexpr (simd::is_vector<T>) {
    return value;
  } else if constexpr (is_element<T>) {
    T result{};
    simd::save(&result, value);
    return result;
  } else {
    return 0;
  }
}

}  // namespace activa::detail
