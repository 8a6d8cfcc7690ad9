// AVX2 with FMA and F16C. scalar.hpp defines the operations.
#pragma once

#include "x86.hpp"

#define ACTIVA_AVX2 ACTIVA_TARGET("avx2,fma,f16c") inline

// Given the intrinsic, GCC 12 compares the mask with zero before every blend.
#if defined(__GNUC__) && !defined(__clang__)
#define ACTIVA_BLEND(instruction, intrinsic, b, a, mask) \
  __asm__(instruction " {%3, %2, %1, %0|%0, %1, %2, %3}" : "=x"(b) : "x"(b), "x"(a), "x"(mask))
#else
#define ACTIVA_BLEND(instruction, intrinsic, b, a, mask) (b) = intrinsic(b, a, mask)
#endif

namespace activa::simd::avx2 {
namespace {

template <class V>
struct LaneMask {
  V lanes;
};
using Mask32 = LaneMask<struct F32>;
using Mask64 = LaneMask<struct F64>;

// All ones in the first n of the eight 32-bit lanes.
ACTIVA_AVX2 __m256i first_words(std::size_t n) {
  return _mm256_cmpgt_epi32(_mm256_set1_epi32(static_cast<int>(n)),
                            _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
}

// Declaring a second copy constructor makes a vector travel by address, so that callers with and
// without the instruction set agree on how to pass it when a call is not inlined.
struct F32 {
  using Element = float;
  using Mask = Mask32;
  static constexpr std::size_t lanes = 8;
  static constexpr Lookup lookup_kind = Lookup::narrow;
  static constexpr bool has_fma = true;
  static constexpr bool has_ldexp = false;
  static constexpr bool has_masked_memory = false;
  static constexpr bool has_float16 = true;

  __m256 raw;

  F32() = default;
  ACTIVA_AVX2 F32(__m256 value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  ACTIVA_AVX2 F32(Number value) : raw(_mm256_set1_ps(static_cast<float>(value))) {}
  F32(const F32&) = default;
  F32(const volatile F32&);
  F32& operator=(const F32&) = default;

  ACTIVA_AVX2 static F32 load(const float* from) { return _mm256_loadu_ps(from); }
  ACTIVA_AVX2 static F32 load(const float* from, std::size_t n) {
    return _mm256_maskload_ps(from, first_words(n));
  }
  template <class... Count>
  ACTIVA_AVX2 static auto load_flags(const void* from, Count... n) {
    const __m256i flags = _mm256_cvtepu8_epi32(load_low<1, lanes>(from, n...));
    return LaneMask<F32>{_mm256_castsi256_ps(_mm256_cmpgt_epi32(flags, _mm256_setzero_si256()))};
  }
  template <class... Count>
  ACTIVA_AVX2 static F32 load_halves(const void* from, Count... n) {
    return _mm256_castsi256_ps(
        _mm256_slli_epi32(_mm256_cvtepu16_epi32(load_low<2, lanes>(from, n...)), 16));
  }
  template <class... Count>
  ACTIVA_AVX2 static F32 load_float16(const void* from, Count... n) {
    return _mm256_cvtph_ps(load_low<2, lanes>(from, n...));
  }
};

struct F64 {
  using Element = double;
  using Mask = Mask64;
  static constexpr std::size_t lanes = 4;
  static constexpr Lookup lookup_kind = Lookup::plain;
  static constexpr bool has_fma = true;
  static constexpr bool has_ldexp = false;
  static constexpr bool has_masked_memory = false;
  static constexpr bool has_float16 = false;

  __m256d raw;

  F64() = default;
  ACTIVA_AVX2 F64(__m256d value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  ACTIVA_AVX2 F64(Number value) : raw(_mm256_set1_pd(static_cast<double>(value))) {}
  F64(const F64&) = default;
  F64(const volatile F64&);
  F64& operator=(const F64&) = default;

  ACTIVA_AVX2 static F64 load(const double* from) { return _mm256_loadu_pd(from); }
  ACTIVA_AVX2 static F64 load(const double* from, std::size_t n) {
    return _mm256_maskload_pd(from, first_words(2 * n));
  }
  template <class... Count>
  ACTIVA_AVX2 static auto load_flags(const void* from, Count... n) {
    const __m256i flags = _mm256_cvtepu8_epi64(load_low<1, lanes>(from, n...));
    return LaneMask<F64>{_mm256_castsi256_pd(_mm256_cmpgt_epi64(flags, _mm256_setzero_si256()))};
  }
};

// Shuffles work within each half of a register; this puts their four quarters in order.
ACTIVA_AVX2 __m256d in_order(__m256d quarters) {
  return _mm256_permute4x64_pd(quarters, 0b11'01'10'00);
}
ACTIVA_AVX2 __m256 in_order(__m256 quarters) {
  return _mm256_castpd_ps(in_order(_mm256_castps_pd(quarters)));
}

// float

ACTIVA_AVX2 void store(float* to, F32 a) { _mm256_storeu_ps(to, a.raw); }
ACTIVA_AVX2 F32 opaque(F32 a) {
  ACTIVA_HIDE("+v", a.raw);
  return a;
}
ACTIVA_AVX2 F32 operator+(F32 a, F32 b) { return opaque(F32(_mm256_add_ps(a.raw, b.raw))); }
ACTIVA_AVX2 F32 operator-(F32 a, F32 b) { return opaque(F32(_mm256_sub_ps(a.raw, b.raw))); }
ACTIVA_AVX2 F32 operator*(F32 a, F32 b) { return opaque(F32(_mm256_mul_ps(a.raw, b.raw))); }
ACTIVA_AVX2 F32 operator/(F32 a, F32 b) {
  ACTIVA_DIVIDE("vdivps", _mm256_div_ps, a.raw, b.raw);
  return a;
}
ACTIVA_AVX2 F32 operator&(F32 a, F32 b) { return _mm256_and_ps(a.raw, b.raw); }
ACTIVA_AVX2 F32 operator|(F32 a, F32 b) { return _mm256_or_ps(a.raw, b.raw); }
ACTIVA_AVX2 F32 operator-(F32 a) { return _mm256_sub_ps(from_bits<F32>(float_sign).raw, a.raw); }
ACTIVA_AVX2 F32 abs(F32 a) { return a & from_bits<F32>(~float_sign); }
ACTIVA_AVX2 F32 sqrt(F32 a) { return _mm256_sqrt_ps(a.raw); }
ACTIVA_AVX2 F32 at_most(F32 x, F32 limit) { return _mm256_min_ps(limit.raw, x.raw); }
ACTIVA_AVX2 F32 at_least(F32 x, F32 limit) { return _mm256_max_ps(limit.raw, x.raw); }
ACTIVA_AVX2 F32 fma(F32 a, F32 b, F32 c) {
  return opaque(F32(_mm256_fmadd_ps(a.raw, b.raw, c.raw)));
}
ACTIVA_AVX2 F32 fnma(F32 a, F32 b, F32 c) {
  return opaque(F32(_mm256_fnmadd_ps(a.raw, b.raw, c.raw)));
}
ACTIVA_AVX2 F32 capped_abs(F32 x, F32 limit) { return at_most(abs(x), limit); }
ACTIVA_AVX2 F32 with_sign_of(F32 magnitude, F32 x) {
  return magnitude | (x & from_bits<F32>(float_sign));
}
ACTIVA_AVX2 __m256i bits(F32 a) { return _mm256_castps_si256(a.raw); }
ACTIVA_AVX2 F32 shift_left(F32 a, int n) {
  return _mm256_castsi256_ps(_mm256_slli_epi32(bits(a), n));
}
ACTIVA_AVX2 F32 shift_right(F32 a, int n) {
  return _mm256_castsi256_ps(_mm256_srli_epi32(bits(a), n));
}
ACTIVA_AVX2 Mask32 operator<(F32 a, F32 b) { return {_mm256_cmp_ps(a.raw, b.raw, _CMP_LT_OQ)}; }
ACTIVA_AVX2 Mask32 operator<=(F32 a, F32 b) { return {_mm256_cmp_ps(a.raw, b.raw, _CMP_LE_OQ)}; }
ACTIVA_AVX2 Mask32 operator>(F32 a, F32 b) { return b < a; }
ACTIVA_AVX2 Mask32 operator>=(F32 a, F32 b) { return b <= a; }
ACTIVA_AVX2 Mask32 operator==(F32 a, F32 b) { return {_mm256_cmp_ps(a.raw, b.raw, _CMP_EQ_OQ)}; }
ACTIVA_AVX2 Mask32 is_nan(F32 a) { return {_mm256_cmp_ps(a.raw, a.raw, _CMP_UNORD_Q)}; }
ACTIVA_AVX2 Mask32 operator&(Mask32 a, Mask32 b) { return {a.lanes & b.lanes}; }
ACTIVA_AVX2 Mask32 operator|(Mask32 a, Mask32 b) { return {a.lanes | b.lanes}; }
ACTIVA_AVX2 bool any(Mask32 a) { return _mm256_movemask_ps(a.lanes.raw) != 0; }
ACTIVA_AVX2 std::size_t lanes_set(Mask32 a) {
  return static_cast<std::size_t>(
      _mm_popcnt_u64(static_cast<unsigned>(_mm256_movemask_ps(a.lanes.raw))));
}
ACTIVA_AVX2 std::size_t first_lane(Mask32 a) {
  return lowest_bit(static_cast<unsigned>(_mm256_movemask_ps(a.lanes.raw)) | 1U << F32::lanes);
}
ACTIVA_AVX2 F32 select(Mask32 mask, F32 a, F32 b) {
  ACTIVA_BLEND("vblendvps", _mm256_blendv_ps, b.raw, a.raw, mask.lanes.raw);
  return b;
}
ACTIVA_AVX2 F32 lookup(const float (&table)[8], F32 index) {
  return _mm256_permutevar8x32_ps(_mm256_loadu_ps(table), bits(index));
}
ACTIVA_AVX2 F32 permute(F32 a, F32 index) { return _mm256_permutevar8x32_ps(a.raw, bits(index)); }
ACTIVA_AVX2 F32 evens(F32 a, F32 b) {
  return in_order(_mm256_shuffle_ps(a.raw, b.raw, 0b10'00'10'00));
}
ACTIVA_AVX2 F32 odds(F32 a, F32 b) {
  return in_order(_mm256_shuffle_ps(a.raw, b.raw, 0b11'01'11'01));
}
ACTIVA_AVX2 F32 add_bits(F32 a, F32 b) {
  return _mm256_castsi256_ps(_mm256_add_epi32(bits(a), bits(b)));
}
ACTIVA_AVX2 void store_halves(void* to, F32 a) {
  const __m256i words = bits(shift_right(a, 16));
  const __m128i packed =
      _mm_packus_epi32(_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1));
  std::memcpy(to, &packed, sizeof packed);
}
ACTIVA_AVX2 void store_float16(void* to, F32 a) {
  const __m128i packed = _mm256_cvtps_ph(a.raw, _MM_FROUND_TO_NEAREST_INT);
  std::memcpy(to, &packed, sizeof packed);
}

// double

ACTIVA_AVX2 void store(double* to, F64 a) { _mm256_storeu_pd(to, a.raw); }
ACTIVA_AVX2 F64 opaque(F64 a) {
  ACTIVA_HIDE("+v", a.raw);
  return a;
}
ACTIVA_AVX2 F64 operator+(F64 a, F64 b) { return opaque(F64(_mm256_add_pd(a.raw, b.raw))); }
ACTIVA_AVX2 F64 operator-(F64 a, F64 b) { return opaque(F64(_mm256_sub_pd(a.raw, b.raw))); }
ACTIVA_AVX2 F64 operator*(F64 a, F64 b) { return opaque(F64(_mm256_mul_pd(a.raw, b.raw))); }
ACTIVA_AVX2 F64 operator/(F64 a, F64 b) {
  ACTIVA_DIVIDE("vdivpd", _mm256_div_pd, a.raw, b.raw);
  return a;
}
ACTIVA_AVX2 F64 operator&(F64 a, F64 b) { return _mm256_and_pd(a.raw, b.raw); }
ACTIVA_AVX2 F64 operator|(F64 a, F64 b) { return _mm256_or_pd(a.raw, b.raw); }
ACTIVA_AVX2 F64 operator-(F64 a) { return _mm256_sub_pd(from_bits<F64>(double_sign).raw, a.raw); }
ACTIVA_AVX2 F64 abs(F64 a) { return a & from_bits<F64>(~double_sign); }
ACTIVA_AVX2 F64 sqrt(F64 a) { return _mm256_sqrt_pd(a.raw); }
ACTIVA_AVX2 F64 at_most(F64 x, F64 limit) { return _mm256_min_pd(limit.raw, x.raw); }
ACTIVA_AVX2 F64 at_least(F64 x, F64 limit) { return _mm256_max_pd(limit.raw, x.raw); }
ACTIVA_AVX2 F64 fma(F64 a, F64 b, F64 c) {
  return opaque(F64(_mm256_fmadd_pd(a.raw, b.raw, c.raw)));
}
ACTIVA_AVX2 F64 fnma(F64 a, F64 b, F64 c) {
  return opaque(F64(_mm256_fnmadd_pd(a.raw, b.raw, c.raw)));
}
ACTIVA_AVX2 F64 capped_abs(F64 x, F64 limit) { return at_most(abs(x), limit); }
ACTIVA_AVX2 F64 with_sign_of(F64 magnitude, F64 x) {
  return magnitude | (x & from_bits<F64>(double_sign));
}
ACTIVA_AVX2 __m256i bits(F64 a) { return _mm256_castpd_si256(a.raw); }
ACTIVA_AVX2 F64 shift_left(F64 a, int n) {
  return _mm256_castsi256_pd(_mm256_slli_epi64(bits(a), n));
}
ACTIVA_AVX2 F64 shift_right(F64 a, int n) {
  return _mm256_castsi256_pd(_mm256_srli_epi64(bits(a), n));
}
ACTIVA_AVX2 Mask64 operator<(F64 a, F64 b) { return {_mm256_cmp_pd(a.raw, b.raw, _CMP_LT_OQ)}; }
ACTIVA_AVX2 Mask64 operator<=(F64 a, F64 b) { return {_mm256_cmp_pd(a.raw, b.raw, _CMP_LE_OQ)}; }
ACTIVA_AVX2 Mask64 operator>(F64 a, F64 b) { return b < a; }
ACTIVA_AVX2 Mask64 operator>=(F64 a, F64 b) { return b <= a; }
ACTIVA_AVX2 Mask64 operator==(F64 a, F64 b) { return {_mm256_cmp_pd(a.raw, b.raw, _CMP_EQ_OQ)}; }
ACTIVA_AVX2 Mask64 is_nan(F64 a) { return {_mm256_cmp_pd(a.raw, a.raw, _CMP_UNORD_Q)}; }
ACTIVA_AVX2 Mask64 operator&(Mask64 a, Mask64 b) { return {a.lanes & b.lanes}; }
ACTIVA_AVX2 Mask64 operator|(Mask64 a, Mask64 b) { return {a.lanes | b.lanes}; }
ACTIVA_AVX2 bool any(Mask64 a) { return _mm256_movemask_pd(a.lanes.raw) != 0; }
ACTIVA_AVX2 std::size_t lanes_set(Mask64 a) {
  return static_cast<std::size_t>(
      _mm_popcnt_u64(static_cast<unsigned>(_mm256_movemask_pd(a.lanes.raw))));
}
ACTIVA_AVX2 std::size_t first_lane(Mask64 a) {
  return lowest_bit(static_cast<unsigned>(_mm256_movemask_pd(a.lanes.raw)) | 1U << F64::lanes);
}
ACTIVA_AVX2 F64 select(Mask64 mask, F64 a, F64 b) {
  ACTIVA_BLEND("vblendvpd", _mm256_blendv_pd, b.raw, a.raw, mask.lanes.raw);
  return b;
}
template <std::size_t Size>
ACTIVA_AVX2 F64 lookup(const double (&table)[Size], F64 index) {
  std::uint64_t at[4];
  std::memcpy(at, &index.raw, sizeof at);
  return _mm256_setr_pd(table[at[0] % Size], table[at[1] % Size], table[at[2] % Size],
                        table[at[3] % Size]);
}
ACTIVA_AVX2 F64 permute(F64 a, F64 index) {
  // Lane i is the 32-bit words 2 i and 2 i + 1.
  const __m256i even_words = _mm256_shuffle_epi32(bits(shift_left(index, 1)), 0b10'10'00'00);
  const __m256i words = _mm256_or_si256(even_words, _mm256_set1_epi64x(1LL << 32));
  return _mm256_castsi256_pd(_mm256_permutevar8x32_epi32(bits(a), words));
}
ACTIVA_AVX2 F64 evens(F64 a, F64 b) { return in_order(_mm256_unpacklo_pd(a.raw, b.raw)); }
ACTIVA_AVX2 F64 odds(F64 a, F64 b) { return in_order(_mm256_unpackhi_pd(a.raw, b.raw)); }

template <class T>
using Vector = std::conditional_t<std::is_same_v<T, float>, F32, F64>;

template <class T, class Kernel, class... Arguments>
ACTIVA_FLATTEN ACTIVA_AVX2 void run(Arguments... arguments) {
  Kernel::template run<Vector<T>>(arguments...);
}

}  // namespace
}  // namespace activa::simd::avx2
