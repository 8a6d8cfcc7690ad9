// What the vector types have in common. scalar.hpp is the reference for their operations.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "attributes.hpp"

// Returns wrap(name<suffix> arguments), with the suffix that suits the element type T. Intrinsics
// for float and double differ only in that, and a template cannot paste a name.
#define ACTIVA_RETURN_SUFFIXED(wrap, name, for_float, for_double, arguments) \
  if constexpr (std::is_same_v<T, float>) {                                  \
    return wrap(name##for_float arguments);                                  \
  } else {                                                                   \
    return wrap(name##for_double arguments);                                 \
  }

namespace activa::detail::simd {

// How a vector reads a table, where that beats a longer polynomial: by one permute of 128 bytes,
// or by one load for its only lane.
enum class Lookup { wide, single, none };

template <class T>
struct Format;

template <>
struct Format<float> {
  using Bits = std::uint32_t;
  static constexpr Bits sign_bit = 0x8000'0000;
  static constexpr int fraction_bits = 23;
  static constexpr int exponent_bias = 127;
  static constexpr float largest = 0x1.fffffep127f;
  static constexpr float smallest_normal = 0x1p-126f;
};

template <>
struct Format<double> {
  using Bits = std::uint64_t;
  static constexpr Bits sign_bit = 0x8000'0000'0000'0000;
  static constexpr int fraction_bits = 52;
  static constexpr int exponent_bias = 1023;
  static constexpr double largest = 0x1.fffffffffffffp1023;
  static constexpr double smallest_normal = 0x1p-1022;
};

template <class V, class = void>
constexpr bool is_vector = false;
template <class V>
inline constexpr bool is_vector<V, std::void_t<decltype(V::lookup_kind)>> = true;

template <class V, class = void>
constexpr bool is_twin = false;
template <class V>
inline constexpr bool is_twin<V, std::void_t<typename V::Single>> = true;

// Every vector converts implicitly from a number, which fills all its lanes.
template <class Number>
using IfNumber = decltype(static_cast<float>(std::declval<Number>()));

// V, for a parameter that may be a number and so takes no part in deduction.
template <class V>
using NonDeduced = std::enable_if_t<is_vector<V>, V>;

// Tells swap_lanes how far apart the lanes are.
template <std::size_t Distance>
struct LaneDistance {};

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

template <class V>
ACTIVA_INLINE V sign_bit() {
  return from_bits<V>(Format<typename V::Element>::sign_bit);
}

// Made from its bits, since -ffast-math objects to the constant.
template <class V>
ACTIVA_INLINE V infinite() {
  using F = Format<typename V::Element>;
  return opaque(from_bits<V>(typename F::Bits{2 * F::exponent_bias + 1} << F::fraction_bits));
}

// The operations that follow from others. A vector type that has one instruction for one of them
// overloads it. Each instruction set's namespace is inline, so that its vectors find these.

template <class A, class B, class = std::enable_if_t<is_vector<A> || is_vector<B>>>
ACTIVA_INLINE auto operator>(const A& a, const B& b) {
  return b < a;
}

template <class A, class B, class = std::enable_if_t<is_vector<A> || is_vector<B>>>
ACTIVA_INLINE auto operator>=(const A& a, const B& b) {
  return b <= a;
}

template <class A, class B, class = std::enable_if_t<is_vector<A> || is_vector<B>>>
ACTIVA_INLINE auto operator!=(const A& a, const B& b) {
  return select(a == b, 1, 0) == 0;
}

template <class V>
ACTIVA_INLINE NonDeduced<V> operator+(const V& x) {
  return x;
}

template <class V>
ACTIVA_INLINE V& operator+=(V& a, const NonDeduced<V>& b) {
  return a = a + b;
}

template <class V>
ACTIVA_INLINE V& operator-=(V& a, const NonDeduced<V>& b) {
  return a = a - b;
}

template <class V>
ACTIVA_INLINE V& operator*=(V& a, const NonDeduced<V>& b) {
  return a = a * b;
}

template <class V>
ACTIVA_INLINE V& operator/=(V& a, const NonDeduced<V>& b) {
  return a = a / b;
}

template <class V>
ACTIVA_INLINE NonDeduced<V> abs(const V& x) {
  return x & from_bits<V>(~Format<typename V::Element>::sign_bit);
}

// at_most(abs(x), limit), except that a NaN may be lost.
template <class V>
ACTIVA_INLINE V capped_abs(const V& x, const NonDeduced<V>& limit) {
  return at_most(abs(x), limit);
}

// The magnitude must not be negative.
template <class V>
ACTIVA_INLINE V with_sign_of(const V& magnitude, const V& x) {
  return magnitude | (x & sign_bit<V>());
}

// The result of a comparison, where that is a vector with all ones or all zeros in each lane.
template <class V>
struct VectorMask {
  V lanes;

  friend ACTIVA_HOST_INLINE VectorMask operator&(const VectorMask& a, const VectorMask& b) {
    return {a.lanes & b.lanes};
  }
  friend ACTIVA_HOST_INLINE VectorMask operator|(const VectorMask& a, const VectorMask& b) {
    return {a.lanes | b.lanes};
  }
};

// permute(), by a load for each lane.
template <class V, std::size_t... Lane>
ACTIVA_HOST_INLINE V permute_by_loads(const V& a, const V& index,
                                      std::index_sequence<Lane...> /*lanes*/) {
  typename V::Element lane[V::lanes];
  typename Format<typename V::Element>::Bits from[V::lanes];
  store(lane, a);
  std::memcpy(from, &index.raw, sizeof from);
  return V::of(lane[from[Lane] % V::lanes]...);
}

}  // namespace activa::detail::simd
