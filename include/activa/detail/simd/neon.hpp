// NEON on AArch64. scalar.hpp defines the operations.
#pragma once

#include <arm_neon.h>

#include "fragment.hpp"

namespace activa::simd::neon {
namespace {

struct Mask32 {
  uint32x4_t raw;
};

struct Mask64 {
  uint64x2_t raw;
};

// `Lanes` elements of `Size` bytes, in the low end of a register.
template <std::size_t Size, std::size_t Lanes>
inline uint8x16_t load_low(const void* from) {
  if constexpr (Size * Lanes == 16) {
    return vld1q_u8(static_cast<const std::uint8_t*>(from));
  } else {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, from, Size * Lanes);
    return vcombine_u8(vcreate_u8(bytes), vdup_n_u8(0));
  }
}
// The same for fewer of them.
template <std::size_t Size, std::size_t Lanes>
inline uint8x16_t load_low(const void* from, std::size_t count) {
  const Fragment bytes = read_fragment(from, Size * (count % Lanes));
  return vcombine_u8(vcreate_u8(bytes.low), vcreate_u8(bytes.high));
}
inline uint32x4_t widen_bytes(uint8x16_t bytes) {
  return vmovl_u16(vget_low_u16(vmovl_u8(vget_low_u8(bytes))));
}
inline void store_words(void* to, uint16x4_t words) {
  vst1_u8(static_cast<std::uint8_t*>(to), vreinterpret_u8_u16(words));
}

struct F32 {
  using Element = float;
  using Mask = Mask32;
  static constexpr std::size_t lanes = 4;
  static constexpr Lookup lookup_kind = Lookup::narrow;
  static constexpr bool has_fma = true;
  static constexpr bool has_ldexp = false;
  static constexpr bool has_masked_memory = false;
  static constexpr bool has_float16 = true;

  float32x4_t raw;

  F32() = default;
  F32(float32x4_t value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  F32(Number value) : raw(vdupq_n_f32(static_cast<float>(value))) {}

  template <class... Count>
  static F32 load(const float* from, Count... n) {
    return vreinterpretq_f32_u8(load_low<4, lanes>(from, n...));
  }
  template <class... Count>
  static Mask32 load_flags(const void* from, Count... n) {
    const uint32x4_t flags = widen_bytes(load_low<1, lanes>(from, n...));
    return {vtstq_u32(flags, flags)};
  }
  template <class... Count>
  static F32 load_halves(const void* from, Count... n) {
    const uint8x8_t words = vget_low_u8(load_low<2, lanes>(from, n...));
    return vreinterpretq_f32_u32(vshll_n_u16(vreinterpret_u16_u8(words), 16));
  }
  template <class... Count>
  static F32 load_float16(const void* from, Count... n) {
    return vcvt_f32_f16(vreinterpret_f16_u8(vget_low_u8(load_low<2, lanes>(from, n...))));
  }
};

struct F64 {
  using Element = double;
  using Mask = Mask64;
  static constexpr std::size_t lanes = 2;
  static constexpr Lookup lookup_kind = Lookup::plain;
  static constexpr bool has_fma = true;
  static constexpr bool has_ldexp = false;
  static constexpr bool has_masked_memory = false;
  static constexpr bool has_float16 = false;

  float64x2_t raw;

  F64() = default;
  F64(float64x2_t value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  F64(Number value) : raw(vdupq_n_f64(static_cast<double>(value))) {}

  template <class... Count>
  static F64 load(const double* from, Count... n) {
    return vreinterpretq_f64_u8(load_low<8, lanes>(from, n...));
  }
  template <class... Count>
  static Mask64 load_flags(const void* from, Count... n) {
    const uint64x2_t flags = vmovl_u32(vget_low_u32(widen_bytes(load_low<1, lanes>(from, n...))));
    return {vtstq_u64(flags, flags)};
  }
};

// float

inline void store(float* to, F32 a) { vst1q_f32(to, a.raw); }
inline F32 opaque(F32 a) {
  ACTIVA_HIDE("+w", a.raw);
  return a;
}
inline F32 operator+(F32 a, F32 b) { return opaque(vaddq_f32(a.raw, b.raw)); }
inline F32 operator-(F32 a, F32 b) { return opaque(vsubq_f32(a.raw, b.raw)); }
inline F32 operator*(F32 a, F32 b) { return opaque(vmulq_f32(a.raw, b.raw)); }
inline F32 operator/(F32 a, F32 b) { return opaque(vdivq_f32(a.raw, b.raw)); }
inline F32 operator-(F32 a) { return vnegq_f32(a.raw); }
inline F32 abs(F32 a) { return vabsq_f32(a.raw); }
inline F32 sqrt(F32 a) { return vsqrtq_f32(a.raw); }
inline F32 at_most(F32 x, F32 limit) { return vminq_f32(x.raw, limit.raw); }
inline F32 at_least(F32 x, F32 limit) { return vmaxq_f32(x.raw, limit.raw); }
inline F32 fma(F32 a, F32 b, F32 c) { return opaque(vfmaq_f32(c.raw, a.raw, b.raw)); }
inline F32 fnma(F32 a, F32 b, F32 c) { return opaque(vfmsq_f32(c.raw, a.raw, b.raw)); }
inline uint32x4_t bits(F32 a) { return vreinterpretq_u32_f32(a.raw); }
inline F32 operator&(F32 a, F32 b) { return vreinterpretq_f32_u32(vandq_u32(bits(a), bits(b))); }
inline F32 operator|(F32 a, F32 b) { return vreinterpretq_f32_u32(vorrq_u32(bits(a), bits(b))); }
inline F32 shift_left(F32 a, int n) {
  return vreinterpretq_f32_u32(vshlq_u32(bits(a), vdupq_n_s32(n)));
}
inline F32 shift_right(F32 a, int n) { return shift_left(a, -n); }
inline F32 capped_abs(F32 x, F32 limit) { return at_most(abs(x), limit); }
inline F32 with_sign_of(F32 magnitude, F32 x) {
  return magnitude | (x & from_bits<F32>(float_sign));
}
inline Mask32 operator<(F32 a, F32 b) { return {vcltq_f32(a.raw, b.raw)}; }
inline Mask32 operator<=(F32 a, F32 b) { return {vcleq_f32(a.raw, b.raw)}; }
inline Mask32 operator>(F32 a, F32 b) { return b < a; }
inline Mask32 operator>=(F32 a, F32 b) { return b <= a; }
inline Mask32 operator==(F32 a, F32 b) { return {vceqq_f32(a.raw, b.raw)}; }
inline Mask32 is_nan(F32 a) { return {vceqzq_u32((a == a).raw)}; }
inline Mask32 operator&(Mask32 a, Mask32 b) { return {vandq_u32(a.raw, b.raw)}; }
inline Mask32 operator|(Mask32 a, Mask32 b) { return {vorrq_u32(a.raw, b.raw)}; }
inline F32 select(Mask32 mask, F32 a, F32 b) { return vbslq_f32(mask.raw, a.raw, b.raw); }
inline F32 evens(F32 a, F32 b) { return vuzp1q_f32(a.raw, b.raw); }
inline F32 odds(F32 a, F32 b) { return vuzp2q_f32(a.raw, b.raw); }
inline bool any(Mask32 a) { return vmaxvq_u32(a.raw) != 0; }
inline std::size_t lanes_set(Mask32 a) { return vaddvq_u32(vshrq_n_u32(a.raw, 31)); }
inline std::size_t first_lane(Mask32 a) {
  constexpr std::uint32_t order[] = {0, 1, 2, 3};
  return vminvq_u32(vbslq_u32(a.raw, vld1q_u32(order), vdupq_n_u32(4)));
}
// Entry i of a table is the bytes 4 i to 4 i + 3.
inline uint8x16_t bytes_of_entries(F32 index, std::uint32_t size) {
  const uint32x4_t entry = vandq_u32(bits(index), vdupq_n_u32(size - 1));
  return vreinterpretq_u8_u32(vmlaq_n_u32(vdupq_n_u32(0x03020100), entry, 0x04040404));
}
inline F32 lookup(const float (&table)[8], F32 index) {
  const uint8x16x2_t registers{
      {vreinterpretq_u8_f32(vld1q_f32(table)), vreinterpretq_u8_f32(vld1q_f32(table + 4))}};
  return vreinterpretq_f32_u8(vqtbl2q_u8(registers, bytes_of_entries(index, 8)));
}
inline F32 permute(F32 a, F32 index) {
  return vreinterpretq_f32_u8(vqtbl1q_u8(vreinterpretq_u8_f32(a.raw), bytes_of_entries(index, 4)));
}
inline F32 add_bits(F32 a, F32 b) { return vreinterpretq_f32_u32(vaddq_u32(bits(a), bits(b))); }
inline void store_halves(void* to, F32 a) { store_words(to, vshrn_n_u32(bits(a), 16)); }
inline void store_float16(void* to, F32 a) {
  store_words(to, vreinterpret_u16_f16(vcvt_f16_f32(a.raw)));
}

// double

inline void store(double* to, F64 a) { vst1q_f64(to, a.raw); }
inline F64 opaque(F64 a) {
  ACTIVA_HIDE("+w", a.raw);
  return a;
}
inline F64 operator+(F64 a, F64 b) { return opaque(vaddq_f64(a.raw, b.raw)); }
inline F64 operator-(F64 a, F64 b) { return opaque(vsubq_f64(a.raw, b.raw)); }
inline F64 operator*(F64 a, F64 b) { return opaque(vmulq_f64(a.raw, b.raw)); }
inline F64 operator/(F64 a, F64 b) { return opaque(vdivq_f64(a.raw, b.raw)); }
inline F64 operator-(F64 a) { return vnegq_f64(a.raw); }
inline F64 abs(F64 a) { return vabsq_f64(a.raw); }
inline F64 sqrt(F64 a) { return vsqrtq_f64(a.raw); }
inline F64 at_most(F64 x, F64 limit) { return vminq_f64(x.raw, limit.raw); }
inline F64 at_least(F64 x, F64 limit) { return vmaxq_f64(x.raw, limit.raw); }
inline F64 fma(F64 a, F64 b, F64 c) { return opaque(vfmaq_f64(c.raw, a.raw, b.raw)); }
inline F64 fnma(F64 a, F64 b, F64 c) { return opaque(vfmsq_f64(c.raw, a.raw, b.raw)); }
inline uint64x2_t bits(F64 a) { return vreinterpretq_u64_f64(a.raw); }
inline F64 operator&(F64 a, F64 b) { return vreinterpretq_f64_u64(vandq_u64(bits(a), bits(b))); }
inline F64 operator|(F64 a, F64 b) { return vreinterpretq_f64_u64(vorrq_u64(bits(a), bits(b))); }
inline F64 shift_left(F64 a, int n) {
  return vreinterpretq_f64_u64(vshlq_u64(bits(a), vdupq_n_s64(n)));
}
inline F64 shift_right(F64 a, int n) { return shift_left(a, -n); }
inline F64 capped_abs(F64 x, F64 limit) { return at_most(abs(x), limit); }
inline F64 with_sign_of(F64 magnitude, F64 x) {
  return magnitude | (x & from_bits<F64>(double_sign));
}
inline Mask64 operator<(F64 a, F64 b) { return {vcltq_f64(a.raw, b.raw)}; }
inline Mask64 operator<=(F64 a, F64 b) { return {vcleq_f64(a.raw, b.raw)}; }
inline Mask64 operator>(F64 a, F64 b) { return b < a; }
inline Mask64 operator>=(F64 a, F64 b) { return b <= a; }
inline Mask64 operator==(F64 a, F64 b) { return {vceqq_f64(a.raw, b.raw)}; }
inline Mask64 is_nan(F64 a) { return {vceqzq_u64((a == a).raw)}; }
inline Mask64 operator&(Mask64 a, Mask64 b) { return {vandq_u64(a.raw, b.raw)}; }
inline Mask64 operator|(Mask64 a, Mask64 b) { return {vorrq_u64(a.raw, b.raw)}; }
inline F64 select(Mask64 mask, F64 a, F64 b) { return vbslq_f64(mask.raw, a.raw, b.raw); }
inline F64 evens(F64 a, F64 b) { return vuzp1q_f64(a.raw, b.raw); }
inline F64 odds(F64 a, F64 b) { return vuzp2q_f64(a.raw, b.raw); }
inline bool any(Mask64 a) { return any(Mask32{vreinterpretq_u32_u64(a.raw)}); }
inline std::size_t lanes_set(Mask64 a) { return vaddvq_u64(vshrq_n_u64(a.raw, 63)); }
inline std::size_t first_lane(Mask64 a) {
  if (vgetq_lane_u64(a.raw, 0) != 0) return 0;
  return vgetq_lane_u64(a.raw, 1) != 0 ? 1 : 2;
}
template <std::size_t Size>
inline F64 lookup(const double (&table)[Size], F64 index) {
  return vcombine_f64(vld1_f64(table + vgetq_lane_u64(bits(index), 0) % Size),
                      vld1_f64(table + vgetq_lane_u64(bits(index), 1) % Size));
}

template <class T>
using Vector = std::conditional_t<std::is_same_v<T, float>, F32, F64>;

template <class T, class Kernel, class... Arguments>
ACTIVA_FLATTEN ACTIVA_NOINLINE void run(Arguments... arguments) {
  Kernel::template run<Vector<T>>(arguments...);
}

}  // namespace
}  // namespace activa::simd::neon
