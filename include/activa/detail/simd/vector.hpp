// What a Vector is, and the operations that follow from the basic ones. scalar.hpp is the reference
// for what each operation means.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "attributes.hpp"

namespace activa::detail::simd {

constexpr std::size_t cache_line = 64;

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

// Every vector converts implicitly from a number, which fills all its lanes.
template <class N>
concept Number = requires(N number) { static_cast<float>(number); };

// What a formula computes with: some lanes of float or double, and the features that its
// instruction set has. It is a Scalar, an instruction set's Vec, or a Twin of two vectors.
template <class V>
concept Vector = requires(V a, V::Mask mask) {
  requires std::floating_point<typename V::Element>;
  { V::lanes } -> std::convertible_to<std::size_t>;
  { V::lookup_kind } -> std::convertible_to<Lookup>;
  { V::has_fma } -> std::convertible_to<bool>;
  { a * a + a } -> std::same_as<V>;
  { a < a } -> std::same_as<typename V::Mask>;
  { select(mask, a, a) } -> std::same_as<V>;
};

// What an instruction set lacks, unless its vector says otherwise.
struct DefaultFeatures {
  static constexpr Lookup lookup_kind = Lookup::none;
  static constexpr bool has_fma = false;            // fma and fnma round only once
  static constexpr bool has_ldexp = false;          // ldexp and ldexp_from
  static constexpr bool has_masked_memory = false;  // a store can take a count
  static constexpr bool has_float16 = false;        // load_float16 and store_float16
};

#if defined(ACTIVA_GNU)
// A type of the compiler's vector extensions, and the same for memory of any alignment and type.
template <class T, std::size_t Lanes>
struct Extended {
  // NOLINTBEGIN(modernize-use-using): an alias would drop the attributes
  typedef T type __attribute__((vector_size(Lanes * sizeof(T))));
  typedef T unaligned __attribute__((vector_size(Lanes * sizeof(T)), aligned(1), may_alias));
  // NOLINTEND(modernize-use-using)
};
#endif

// What a comparison gives where a bool is wanted. Every mask comes here, so there is one error.
template <class = void>
ACTIVA_INLINE bool refuse_branch() {
  static_assert(
      false,
      "activa: a comparison in a formula has an answer for each lane, so ?: and if cannot "
      "use it; write select(x > 0, a, b)");
  return false;
}

// Tells swap_lanes how far apart the lanes are.
template <std::size_t Distance>
struct LaneDistance {};

// Adding this rounds to a multiple of 1 / Steps, adds `bias`, and leaves the number of steps in the
// low bits.
template <class T, int Steps = 1>
consteval T rounder(int bias = 0) {
  constexpr auto first_integral = static_cast<T>(std::uint64_t{1} << Format<T>::fraction_bits);
  return T{1.5} * first_integral / Steps + static_cast<T>(bias);
}

template <class V>
ACTIVA_INLINE V from_bits(typename Format<typename V::Element>::Bits bits) {
  return V(__builtin_bit_cast(typename V::Element, bits));
}

// Made from its bits, since -ffast-math objects to the constant.
template <class V>
ACTIVA_INLINE V infinite() {
  using F = Format<typename V::Element>;
  return opaque(from_bits<V>(typename F::Bits{2 * F::exponent_bias + 1} << F::fraction_bits));
}

template <class V>
ACTIVA_INLINE V minus_infinite() {
  using F = Format<typename V::Element>;
  return opaque(from_bits<V>(~typename F::Bits{} << F::fraction_bits));
}

// The operations that follow from others. A vector type that has one instruction for one of them
// overloads it. Argument-dependent look-up finds these, as every vector has a base class from here.

template <class A, class B>
  requires Vector<A> || Vector<B>
ACTIVA_INLINE auto operator>(const A& a, const B& b) {
  return b < a;
}

template <class A, class B>
  requires Vector<A> || Vector<B>
ACTIVA_INLINE auto operator>=(const A& a, const B& b) {
  return b <= a;
}

template <Vector V>
ACTIVA_INLINE V operator+(const V& x) {
  return x;
}

template <Vector V>
ACTIVA_INLINE V& operator+=(V& a, const std::type_identity_t<V>& b) {
  return a = a + b;
}

template <Vector V>
ACTIVA_INLINE V& operator-=(V& a, const std::type_identity_t<V>& b) {
  return a = a - b;
}

template <Vector V>
ACTIVA_INLINE V& operator*=(V& a, const std::type_identity_t<V>& b) {
  return a = a * b;
}

template <Vector V>
ACTIVA_INLINE V& operator/=(V& a, const std::type_identity_t<V>& b) {
  return a = a / b;
}

template <Vector V>
ACTIVA_INLINE V abs(const V& x) {
  return x & from_bits<V>(~Format<typename V::Element>::sign_bit);
}

// at_most(abs(x), limit), except that a NaN may be lost.
template <Vector V>
ACTIVA_INLINE V capped_abs(const V& x, const std::type_identity_t<V>& limit) {
  return at_most(abs(x), limit);
}

// The magnitude must not be negative.
template <Vector V>
ACTIVA_INLINE V with_sign_of(const V& magnitude, const V& x) {
  return magnitude | (x & from_bits<V>(Format<typename V::Element>::sign_bit));
}

// With ties to even. Beyond `whole`, every number is an integer.
template <Vector V>
ACTIVA_INLINE V nearest_integer(const V& x) {
  constexpr auto whole =
      static_cast<V::Element>(std::uint64_t{1} << Format<typename V::Element>::fraction_bits);
  return select(abs(x) < whole, with_sign_of((abs(x) + whole) - whole, x), x);
}

// What a comparison of vectors gives. Both sides of && and || are always evaluated.
template <class M>
concept Comparison = requires(const M& mask) { any(mask & !mask); };

template <Comparison M>
ACTIVA_INLINE M operator&&(const M& a, const M& b) {
  return a & b;
}

template <Comparison M>
ACTIVA_INLINE M operator||(const M& a, const M& b) {
  return a | b;
}

// The result of a comparison, where that is a vector with all ones or all zeros in each lane.
template <class V>
struct VectorMask {
  V lanes;

  template <class Never = void>
  ACTIVA_HOST_INLINE explicit operator bool() const {
    return refuse_branch<Never>();
  }
  friend ACTIVA_HOST_INLINE VectorMask operator&(const VectorMask& a, const VectorMask& b) {
    return {a.lanes & b.lanes};
  }
  friend ACTIVA_HOST_INLINE VectorMask operator|(const VectorMask& a, const VectorMask& b) {
    return {a.lanes | b.lanes};
  }
  friend ACTIVA_HOST_INLINE VectorMask operator!(const VectorMask& a) { return {~a.lanes}; }
};

}  // namespace activa::detail::simd
