// SSE2, which every x86-64 processor has. scalar.hpp defines the operations.
#pragma once

#include "x86.hpp"

namespace activa::simd::sse2 {
namespace {

template <class V>
struct LaneMask {
  V lanes;
};
using Mask32 = LaneMask<struct F32>;
using Mask64 = LaneMask<struct F64>;

constexpr std::uint8_t bits_set[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

// All ones in each 32-bit lane whose byte, of the first four, is not zero.
inline __m128i widen_flags(__m128i bytes) {
  const __m128i zero = _mm_setzero_si128();
  return _mm_cmpgt_epi32(_mm_unpacklo_epi16(_mm_unpacklo_epi8(bytes, zero), zero), zero);
}

struct F32 {
  using Element = float;
  using Mask = Mask32;
  static constexpr std::size_t lanes = 4;
  static constexpr Lookup lookup_kind = Lookup::plain;
  static constexpr bool has_fma = false;
  static constexpr bool has_ldexp = false;
  static constexpr bool has_masked_memory = false;
  static constexpr bool has_float16 = false;

  __m128 raw;

  F32() = default;
  F32(__m128 value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  F32(Number value) : raw(_mm_set1_ps(static_cast<float>(value))) {}

  template <class... Count>
  static F32 load(const float* from, Count... n) {
    return _mm_castsi128_ps(load_low<4, lanes>(from, n...));
  }
  template <class... Count>
  static auto load_flags(const void* from, Count... n) {
    return LaneMask<F32>{_mm_castsi128_ps(widen_flags(load_low<1, lanes>(from, n...)))};
  }
  template <class... Count>
  static F32 load_halves(const void* from, Count... n) {
    return _mm_castsi128_ps(
        _mm_unpacklo_epi16(_mm_setzero_si128(), load_low<2, lanes>(from, n...)));
  }
};

struct F64 {
  using Element = double;
  using Mask = Mask64;
  static constexpr std::size_t lanes = 2;
  static constexpr Lookup lookup_kind = Lookup::plain;
  static constexpr bool has_fma = false;
  static constexpr bool has_ldexp = false;
  static constexpr bool has_masked_memory = false;
  static constexpr bool has_float16 = false;

  __m128d raw;

  F64() = default;
  F64(__m128d value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  F64(Number value) : raw(_mm_set1_pd(static_cast<double>(value))) {}

  template <class... Count>
  static F64 load(const double* from, Count... n) {
    return _mm_castsi128_pd(load_low<8, lanes>(from, n...));
  }
  template <class... Count>
  static auto load_flags(const void* from, Count... n) {
    const __m128i flags = widen_flags(load_low<1, lanes>(from, n...));
    return LaneMask<F64>{_mm_castsi128_pd(_mm_unpacklo_epi32(flags, flags))};
  }
};

// float

inline void store(float* to, F32 a) { _mm_storeu_ps(to, a.raw); }
inline F32 opaque(F32 a) {
  ACTIVA_HIDE("+x", a.raw);
  return a;
}
inline F32 operator+(F32 a, F32 b) { return opaque(F32(_mm_add_ps(a.raw, b.raw))); }
inline F32 operator-(F32 a, F32 b) { return opaque(F32(_mm_sub_ps(a.raw, b.raw))); }
inline F32 operator*(F32 a, F32 b) { return opaque(F32(_mm_mul_ps(a.raw, b.raw))); }
inline F32 operator/(F32 a, F32 b) {
  ACTIVA_DIVIDE_SSE("divps", _mm_div_ps, a.raw, b.raw);
  return a;
}
inline F32 operator&(F32 a, F32 b) { return _mm_and_ps(a.raw, b.raw); }
inline F32 operator|(F32 a, F32 b) { return _mm_or_ps(a.raw, b.raw); }
inline F32 operator-(F32 a) { return _mm_sub_ps(from_bits<F32>(float_sign).raw, a.raw); }
inline F32 abs(F32 a) { return a & from_bits<F32>(~float_sign); }
inline F32 sqrt(F32 a) { return _mm_sqrt_ps(a.raw); }
inline F32 at_most(F32 x, F32 limit) { return _mm_min_ps(limit.raw, x.raw); }
inline F32 at_least(F32 x, F32 limit) { return _mm_max_ps(limit.raw, x.raw); }
inline F32 fma(F32 a, F32 b, F32 c) { return a * b + c; }
inline F32 fnma(F32 a, F32 b, F32 c) { return c - a * b; }
inline F32 capped_abs(F32 x, F32 limit) { return at_most(abs(x), limit); }
inline F32 with_sign_of(F32 magnitude, F32 x) {
  return magnitude | (x & from_bits<F32>(float_sign));
}
inline __m128i bits(F32 a) { return _mm_castps_si128(a.raw); }
inline F32 shift_left(F32 a, int n) { return _mm_castsi128_ps(_mm_slli_epi32(bits(a), n)); }
inline F32 shift_right(F32 a, int n) { return _mm_castsi128_ps(_mm_srli_epi32(bits(a), n)); }
inline Mask32 operator<(F32 a, F32 b) { return {_mm_cmplt_ps(a.raw, b.raw)}; }
inline Mask32 operator<=(F32 a, F32 b) { return {_mm_cmple_ps(a.raw, b.raw)}; }
inline Mask32 operator>(F32 a, F32 b) { return b < a; }
inline Mask32 operator>=(F32 a, F32 b) { return b <= a; }
inline Mask32 operator==(F32 a, F32 b) { return {_mm_cmpeq_ps(a.raw, b.raw)}; }
inline Mask32 is_nan(F32 a) { return {_mm_cmpunord_ps(a.raw, a.raw)}; }
inline Mask32 operator&(Mask32 a, Mask32 b) { return {a.lanes & b.lanes}; }
inline Mask32 operator|(Mask32 a, Mask32 b) { return {a.lanes | b.lanes}; }
inline bool any(Mask32 a) { return _mm_movemask_ps(a.lanes.raw) != 0; }
inline std::size_t lanes_set(Mask32 a) { return bits_set[_mm_movemask_ps(a.lanes.raw)]; }
inline std::size_t first_lane(Mask32 a) {
  return lowest_bit(static_cast<unsigned>(_mm_movemask_ps(a.lanes.raw)) | 1U << F32::lanes);
}
inline F32 select(Mask32 mask, F32 a, F32 b) {
  return (mask.lanes & a) | _mm_andnot_ps(mask.lanes.raw, b.raw);
}
template <std::size_t Size>
inline F32 lookup(const float (&table)[Size], F32 index) {
  std::uint32_t at[4];
  std::memcpy(at, &index.raw, sizeof at);
  return _mm_setr_ps(table[at[0] % Size], table[at[1] % Size], table[at[2] % Size],
                     table[at[3] % Size]);
}
inline F32 permute(F32 a, F32 index) {
  float lanes[4];
  store(lanes, a);
  return lookup(lanes, index);
}
inline F32 evens(F32 a, F32 b) { return _mm_shuffle_ps(a.raw, b.raw, 0b10'00'10'00); }
inline F32 odds(F32 a, F32 b) { return _mm_shuffle_ps(a.raw, b.raw, 0b11'01'11'01); }
inline F32 add_bits(F32 a, F32 b) { return _mm_castsi128_ps(_mm_add_epi32(bits(a), bits(b))); }
inline void store_halves(void* to, F32 a) {
  // Only the signed pack exists, so extend the sign.
  const __m128i words = _mm_srai_epi32(bits(a), 16);
  const __m128i packed = _mm_packs_epi32(words, words);
  std::memcpy(to, &packed, 8);
}

// double

inline void store(double* to, F64 a) { _mm_storeu_pd(to, a.raw); }
inline F64 opaque(F64 a) {
  ACTIVA_HIDE("+x", a.raw);
  return a;
}
inline F64 operator+(F64 a, F64 b) { return opaque(F64(_mm_add_pd(a.raw, b.raw))); }
inline F64 operator-(F64 a, F64 b) { return opaque(F64(_mm_sub_pd(a.raw, b.raw))); }
inline F64 operator*(F64 a, F64 b) { return opaque(F64(_mm_mul_pd(a.raw, b.raw))); }
inline F64 operator/(F64 a, F64 b) {
  ACTIVA_DIVIDE_SSE("divpd", _mm_div_pd, a.raw, b.raw);
  return a;
}
inline F64 operator&(F64 a, F64 b) { return _mm_and_pd(a.raw, b.raw); }
inline F64 operator|(F64 a, F64 b) { return _mm_or_pd(a.raw, b.raw); }
inline F64 operator-(F64 a) { return _mm_sub_pd(from_bits<F64>(double_sign).raw, a.raw); }
inline F64 abs(F64 a) { return a & from_bits<F64>(~double_sign); }
inline F64 sqrt(F64 a) { return _mm_sqrt_pd(a.raw); }
inline F64 at_most(F64 x, F64 limit) { return _mm_min_pd(limit.raw, x.raw); }
inline F64 at_least(F64 x, F64 limit) { return _mm_max_pd(limit.raw, x.raw); }
inline F64 fma(F64 a, F64 b, F64 c) { return a * b + c; }
inline F64 fnma(F64 a, F64 b, F64 c) { return c - a * b; }
inline F64 capped_abs(F64 x, F64 limit) { return at_most(abs(x), limit); }
inline F64 with_sign_of(F64 magnitude, F64 x) {
  return magnitude | (x & from_bits<F64>(double_sign));
}
inline __m128i bits(F64 a) { return _mm_castpd_si128(a.raw); }
inline F64 shift_left(F64 a, int n) { return _mm_castsi128_pd(_mm_slli_epi64(bits(a), n)); }
inline F64 shift_right(F64 a, int n) { return _mm_castsi128_pd(_mm_srli_epi64(bits(a), n)); }
inline Mask64 operator<(F64 a, F64 b) { return {_mm_cmplt_pd(a.raw, b.raw)}; }
inline Mask64 operator<=(F64 a, F64 b) { return {_mm_cmple_pd(a.raw, b.raw)}; }
inline Mask64 operator>(F64 a, F64 b) { return b < a; }
inline Mask64 operator>=(F64 a, F64 b) { return b <= a; }
inline Mask64 operator==(F64 a, F64 b) { return {_mm_cmpeq_pd(a.raw, b.raw)}; }
inline Mask64 is_nan(F64 a) { return {_mm_cmpunord_pd(a.raw, a.raw)}; }
inline Mask64 operator&(Mask64 a, Mask64 b) { return {a.lanes & b.lanes}; }
inline Mask64 operator|(Mask64 a, Mask64 b) { return {a.lanes | b.lanes}; }
inline bool any(Mask64 a) { return _mm_movemask_pd(a.lanes.raw) != 0; }
inline std::size_t lanes_set(Mask64 a) { return bits_set[_mm_movemask_pd(a.lanes.raw)]; }
inline std::size_t first_lane(Mask64 a) {
  return lowest_bit(static_cast<unsigned>(_mm_movemask_pd(a.lanes.raw)) | 1U << F64::lanes);
}
inline F64 select(Mask64 mask, F64 a, F64 b) {
  return (mask.lanes & a) | _mm_andnot_pd(mask.lanes.raw, b.raw);
}
template <std::size_t Size>
inline F64 lookup(const double (&table)[Size], F64 index) {
  std::uint64_t at[2];
  std::memcpy(at, &index.raw, sizeof at);
  return _mm_setr_pd(table[at[0] % Size], table[at[1] % Size]);
}
inline F64 evens(F64 a, F64 b) { return _mm_unpacklo_pd(a.raw, b.raw); }
inline F64 odds(F64 a, F64 b) { return _mm_unpackhi_pd(a.raw, b.raw); }

template <class T>
using Vector = std::conditional_t<std::is_same_v<T, float>, F32, F64>;

template <class T, class Kernel, class... Arguments>
ACTIVA_FLATTEN ACTIVA_NOINLINE void run(Arguments... arguments) {
  Kernel::template run<Vector<T>>(arguments...);
}

}  // namespace
}  // namespace activa::simd::sse2
