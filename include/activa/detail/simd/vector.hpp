// What the vector types have in common. scalar.hpp is the reference for their operations.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "attributes.hpp"

namespace activa::simd {

// How a vector reads a table: one permute of 128 bytes, one of 8 floats, a load for each of its
// lanes, or one cheap load.
enum class Lookup { wide, narrow, plain, single };

template <class T>
struct Format;

template <>
struct Format<float> {
  using Bits = std::uint32_t;
  static constexpr int fraction_bits = 23;
  static constexpr int exponent_bias = 127;
  static constexpr float largest = 0x1.fffffep127f;
  static constexpr float smallest_normal = 0x1p-126f;
};

template <>
struct Format<double> {
  using Bits = std::uint64_t;
  static constexpr int fraction_bits = 52;
  static constexpr int exponent_bias = 1023;
  static constexpr double largest = 0x1.fffffffffffffp1023;
  static constexpr double smallest_normal = 0x1p-1022;
};

constexpr std::uint32_t float_sign = 0x8000'0000;
constexpr std::uint64_t double_sign = 0x8000'0000'0000'0000;

template <class V, class = void>
constexpr bool is_twin = false;
template <class V>
inline constexpr bool is_twin<V, std::void_t<typename V::Half>> = true;

// Every vector converts implicitly from a number, which fills all its lanes.
template <class Number>
using IfNumber = decltype(static_cast<float>(std::declval<Number>()));

template <class To, class From>
ACTIVA_INLINE To bit_cast(const From& from) {
  To to;
  std::memcpy(&to, &from, sizeof to);
  return to;
}

// Adding this rounds to a multiple of 1 / Steps, adds `bias`, and leaves the number of steps in the
// low bits.
template <class T, int Steps = 1>
ACTIVA_INLINE constexpr T rounder(int bias = 0) {
  constexpr auto first_integral = static_cast<T>(std::uint64_t{1} << Format<T>::fraction_bits);
  return T{1.5} * first_integral / Steps + static_cast<T>(bias);
}

template <class V>
ACTIVA_INLINE V from_bits(typename Format<typename V::Element>::Bits bits) {
  return V(bit_cast<typename V::Element>(bits));
}

// Made from its bits, since -ffast-math objects to the constant.
template <class V>
ACTIVA_INLINE V infinite() {
  using F = Format<typename V::Element>;
  return opaque(from_bits<V>(typename F::Bits{2 * F::exponent_bias + 1} << F::fraction_bits));
}

}  // namespace activa::simd
