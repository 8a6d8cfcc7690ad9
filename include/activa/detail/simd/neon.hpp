// NEON on AArch64. scalar.hpp defines the operations.
//
// For MSVC, nothing is overloaded on a register type, as they are all one type there. And no
// argument of an intrinsic has a template's comma in it, as its intrinsics are macros.
#pragma once

#include <arm_neon.h>

#include "fragment.hpp"

#define ACTIVA_F32_OR_64(wrap, name, arguments) \
  ACTIVA_RETURN_SUFFIXED(wrap, name, _f32, _f64, arguments)

namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {
inline namespace neon {

template <class = void>
float32x4_t register_of(float);
template <class = void>
float64x2_t register_of(double);

template <class T>
struct Vector {
  using Element = T;
  using Mask = VectorMask<Vector>;
  using Register = decltype(register_of(T{}));
  static constexpr std::size_t lanes = 16 / sizeof(T);
  static constexpr Lookup lookup_kind = Lookup::none;
  static constexpr bool has_fma = true;
  static constexpr bool has_ldexp = false;
  static constexpr bool has_masked_memory = false;
  static constexpr bool has_float16 = lanes == 4;

  Register raw;

  Vector() = default;
  explicit Vector(Register value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  Vector(Number value) : raw(filled(static_cast<T>(value))) {}

  template <class... Count>
  static Vector load(const T* from, Count... n) {
    return from_bytes(load_low<sizeof(T)>(from, n...));
  }
  template <class... Count>
  static Mask load_flags(const void* from, Count... n) {
    const uint8x16_t flags = load_low<1>(from, n...);
    constexpr std::uint8_t order[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const uint8x16_t lane_of_byte = vshrq_n_u8(vld1q_u8(order), lanes == 4 ? 2 : 3);
    return {from_bytes(vqtbl1q_u8(vtstq_u8(flags, flags), lane_of_byte))};
  }
  template <class... Count>
  static Vector load_16bit(const void* from, Count... n) {
    const uint8x16_t halves = load_low<2>(from, n...);
    return from_words(vshll_n_u16(vreinterpret_u16_u8(vget_low_u8(halves)), 16));
  }
  template <class... Count>
  static Vector load_float16(const void* from, Count... n) {
    const uint8x16_t halves = load_low<2>(from, n...);
    return Vector(vcvt_f32_f16(vreinterpret_f16_u8(vget_low_u8(halves))));
  }
  friend void store(T* to, Vector a) { ACTIVA_F32_OR_64(void, vst1q, (to, a.raw)); }
  friend void store_16bit(void* to, Vector a) {
    vst1_u8(static_cast<std::uint8_t*>(to), vreinterpret_u8_u16(vshrn_n_u32(a.words(), 16)));
  }
  friend void store_float16(void* to, Vector a) {
    vst1_u8(static_cast<std::uint8_t*>(to), vreinterpret_u8_f16(vcvt_f16_f32(a.raw)));
  }

  friend Vector opaque(Vector a) { return rounded(a.raw); }
  friend Vector operator+(Vector a, Vector b) { ACTIVA_F32_OR_64(rounded, vaddq, (a.raw, b.raw)); }
  friend Vector operator-(Vector a, Vector b) { ACTIVA_F32_OR_64(rounded, vsubq, (a.raw, b.raw)); }
  friend Vector operator*(Vector a, Vector b) { ACTIVA_F32_OR_64(rounded, vmulq, (a.raw, b.raw)); }
  friend Vector operator/(Vector a, Vector b) { ACTIVA_F32_OR_64(rounded, vdivq, (a.raw, b.raw)); }
  friend Vector operator-(Vector a) { ACTIVA_F32_OR_64(Vector, vnegq, (a.raw)); }
  friend Vector fma(Vector a, Vector b, Vector c) {
    ACTIVA_F32_OR_64(rounded, vfmaq, (c.raw, a.raw, b.raw));
  }
  friend Vector fnma(Vector a, Vector b, Vector c) {
    ACTIVA_F32_OR_64(rounded, vfmsq, (c.raw, a.raw, b.raw));
  }
  friend Vector abs(Vector a) { ACTIVA_F32_OR_64(Vector, vabsq, (a.raw)); }
  friend Vector sqrt(Vector a) { ACTIVA_F32_OR_64(Vector, vsqrtq, (a.raw)); }
  friend Vector at_most(Vector x, Vector top) { ACTIVA_F32_OR_64(Vector, vminq, (x.raw, top.raw)); }
  friend Vector at_least(Vector x, Vector bottom) {
    ACTIVA_F32_OR_64(Vector, vmaxq, (x.raw, bottom.raw));
  }

  friend Mask operator<(Vector a, Vector b) { ACTIVA_F32_OR_64(mask, vcltq, (a.raw, b.raw)); }
  friend Mask operator<=(Vector a, Vector b) { ACTIVA_F32_OR_64(mask, vcleq, (a.raw, b.raw)); }
  friend Mask operator==(Vector a, Vector b) { ACTIVA_F32_OR_64(mask, vceqq, (a.raw, b.raw)); }
  friend Mask is_nan(Vector a) {
    const Mask ordered = a == a;  // NOLINT(misc-redundant-expression)
    return {from_bytes(vmvnq_u8(ordered.lanes.bytes()))};
  }
  friend bool any(Mask a) { return vmaxvq_u32(a.lanes.words()) != 0; }
  friend std::size_t lanes_set(Mask a) {
    return vaddvq_u32(vshrq_n_u32(a.lanes.words(), 31)) * lanes / 4;
  }
  friend std::size_t first_lane(Mask a) {
    constexpr std::uint32_t order[] = {0, 1, 2, 3};
    return vminvq_u32(vbslq_u32(a.lanes.words(), vld1q_u32(order), vdupq_n_u32(4))) * lanes / 4;
  }
  friend Vector select(Mask where, Vector a, Vector b) {
    return from_bytes(vbslq_u8(where.lanes.bytes(), a.bytes(), b.bytes()));
  }

  friend Vector operator&(Vector a, Vector b) { return from_bytes(vandq_u8(a.bytes(), b.bytes())); }
  friend Vector operator|(Vector a, Vector b) { return from_bytes(vorrq_u8(a.bytes(), b.bytes())); }
  friend Vector add_bits(Vector a, Vector b) {
    static_assert(lanes == 4);
    return from_words(vaddq_u32(a.words(), b.words()));
  }
  friend Vector shift_left(Vector a, int n) {
    if constexpr (lanes == 4) {
      return from_words(vshlq_u32(a.words(), vdupq_n_s32(n)));
    } else {
      return Vector(vreinterpretq_f64_u64(vshlq_u64(vreinterpretq_u64_f64(a.raw), vdupq_n_s64(n))));
    }
  }
  friend Vector shift_right(Vector a, int n) { return shift_left(a, -n); }

  friend Vector permute(Vector a, Vector index) {
    // Lane i is the bytes 4 i to 4 i + 3.
    const uint32x4_t lane = vandq_u32(index.words(), vdupq_n_u32(lanes - 1));
    const uint32x4_t bytes = vmlaq_n_u32(vdupq_n_u32(0x03020100), lane, 0x04040404);
    return from_bytes(vqtbl1q_u8(a.bytes(), vreinterpretq_u8_u32(bytes)));
  }
  friend Vector evens(Vector a, Vector b) { ACTIVA_F32_OR_64(Vector, vuzp1q, (a.raw, b.raw)); }
  friend Vector odds(Vector a, Vector b) { ACTIVA_F32_OR_64(Vector, vuzp2q, (a.raw, b.raw)); }
  template <std::size_t Distance>
  friend Vector swap_lanes(Vector a, LaneDistance<Distance> /*distance*/) {
    const uint32x4_t words = a.words();
    return from_words(Distance == lanes / 2 ? vextq_u32(words, words, 2) : vrev64q_u32(words));
  }

 private:
  static Register filled(T value) { ACTIVA_F32_OR_64(, vdupq_n, (value)); }
  static Vector rounded(Register value) {
    ACTIVA_BARRIER("+w", value);
    return Vector(value);
  }
  static Vector from_bytes(uint8x16_t bytes) {
    ACTIVA_RETURN_SUFFIXED(Vector, vreinterpretq, _f32_u8, _f64_u8, (bytes));
  }
  static Vector from_words(uint32x4_t words) { return from_bytes(vreinterpretq_u8_u32(words)); }
  template <class Integers>
  static Mask mask(Integers set) {
    ACTIVA_RETURN_SUFFIXED(mask_from_bytes, vreinterpretq_u8, _u32, _u64, (set));
  }
  static Mask mask_from_bytes(uint8x16_t set) { return {from_bytes(set)}; }

  // An element of `Size` bytes for each lane, in the low end of a register.
  template <std::size_t Size>
  static uint8x16_t load_low(const void* from) {
    if constexpr (Size * lanes == 16) {
      return vld1q_u8(static_cast<const std::uint8_t*>(from));
    } else {
      std::uint64_t low = 0;
      std::memcpy(&low, from, Size * lanes);
      return vcombine_u8(vcreate_u8(low), vdup_n_u8(0));
    }
  }
  // The same for fewer of them.
  template <std::size_t Size>
  static uint8x16_t load_low(const void* from, std::size_t count) {
    const Fragment part = read_fragment(from, Size * (count % lanes));
    return vcombine_u8(vcreate_u8(part.low), vcreate_u8(part.high));
  }

  [[nodiscard]] uint8x16_t bytes() const { ACTIVA_F32_OR_64(, vreinterpretq_u8, (raw)); }
  [[nodiscard]] uint32x4_t words() const { ACTIVA_F32_OR_64(, vreinterpretq_u32, (raw)); }
};

}  // namespace neon
}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd
