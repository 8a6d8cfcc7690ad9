// AVX-512 F, BW, DQ and VL, with BMI2. scalar.hpp defines the operations.
#pragma once

#include "isa.hpp"
#include "x86.hpp"

#define ACTIVA_AVX512 ACTIVA_TARGET("avx2,bmi2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl") inline

// GCC's own intrinsics read undefined registers on purpose, and some are macros that pass -1
// as a mask. The compilers disagree on the sign of a shift count.
#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion"
#pragma GCC diagnostic ignored "-Wuninitialized"
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#endif

namespace activa::simd::avx512 {
namespace {

constexpr int smaller_with_sign = 0b0010;
constexpr int smaller_without_sign = 0b1010;
constexpr int a_or_b_and_c = 0xf8;

template <class Bits>
struct BitMask {
  Bits raw;

  ACTIVA_AVX512 static Bits first(std::size_t n) {
    return static_cast<Bits>(_bzhi_u32(~0U, static_cast<unsigned>(n)));
  }
  friend ACTIVA_AVX512 BitMask operator&(BitMask a, BitMask b) {
    return {static_cast<Bits>(a.raw & b.raw)};
  }
  friend ACTIVA_AVX512 BitMask operator|(BitMask a, BitMask b) {
    return {static_cast<Bits>(a.raw | b.raw)};
  }
  friend ACTIVA_AVX512 bool all(BitMask a) { return a.raw == static_cast<Bits>(~0U); }
  friend ACTIVA_AVX512 bool any(BitMask a) { return a.raw != 0; }
  friend ACTIVA_AVX512 std::size_t lanes_set(BitMask a) {
    return static_cast<std::size_t>(_mm_popcnt_u64(a.raw));
  }
  friend ACTIVA_AVX512 std::size_t first_lane(BitMask a) {
    return lowest_bit(a.raw | 1U << 8 * sizeof(Bits));
  }
};
using Mask32 = BitMask<__mmask16>;
using Mask64 = BitMask<__mmask8>;

ACTIVA_AVX512 __m256i load_words(const void* from, std::size_t n) {
  return n == 16 ? _mm256_loadu_si256(static_cast<const __m256i*>(from))
                 : _mm256_maskz_loadu_epi16(Mask32::first(n), from);
}

ACTIVA_AVX512 void store_words(void* to, __m256i words, std::size_t n) {
  if (n == 16) return _mm256_storeu_si256(static_cast<__m256i*>(to), words);
  _mm256_mask_storeu_epi16(to, Mask32::first(n), words);
}

// Declaring a second copy constructor makes a vector travel by address, so that callers with and
// without the instruction set agree on how to pass it when a call is not inlined.
struct F32 {
  using Element = float;
  using Mask = Mask32;
  static constexpr std::size_t lanes = 16;
  static constexpr Lookup lookup_kind = Lookup::wide;
  static constexpr bool has_fma = true;
  static constexpr bool has_ldexp = true;
  static constexpr bool has_masked_memory = true;
  static constexpr bool has_float16 = true;

  __m512 raw;

  F32() = default;
  ACTIVA_AVX512 F32(__m512 value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  ACTIVA_AVX512 F32(Number value) : raw(_mm512_set1_ps(static_cast<float>(value))) {}
  F32(const F32&) = default;
  F32(const volatile F32&);
  F32& operator=(const F32&) = default;

  ACTIVA_AVX512 static F32 load(const float* from) { return _mm512_loadu_ps(from); }
  ACTIVA_AVX512 static F32 load(const float* from, std::size_t n) {
    return _mm512_maskz_loadu_ps(Mask32::first(n), from);
  }
  ACTIVA_AVX512 static Mask32 load_flags(const void* from, std::size_t n = lanes) {
    const __m128i bytes = _mm_maskz_loadu_epi8(Mask32::first(n), from);
    return {static_cast<__mmask16>(_mm_test_epi8_mask(bytes, bytes))};
  }
  ACTIVA_AVX512 static F32 load_halves(const void* from, std::size_t n = lanes) {
    const __m512i upward = _mm512_slli_epi32(
        _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), 16);
    const __m512i words = _mm512_castsi256_si512(load_words(from, n));
    return _mm512_castsi512_ps(_mm512_maskz_permutexvar_epi16(0xaaaa'aaaa, upward, words));
  }
  ACTIVA_AVX512 static F32 load_float16(const void* from, std::size_t n = lanes) {
    return _mm512_cvtph_ps(load_words(from, n));
  }
};

struct F64 {
  using Element = double;
  using Mask = Mask64;
  static constexpr std::size_t lanes = 8;
  static constexpr Lookup lookup_kind = Lookup::wide;
  static constexpr bool has_fma = true;
  static constexpr bool has_ldexp = true;
  static constexpr bool has_masked_memory = true;
  static constexpr bool has_float16 = false;

  __m512d raw;

  F64() = default;
  ACTIVA_AVX512 F64(__m512d value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  ACTIVA_AVX512 F64(Number value) : raw(_mm512_set1_pd(static_cast<double>(value))) {}
  F64(const F64&) = default;
  F64(const volatile F64&);
  F64& operator=(const F64&) = default;

  ACTIVA_AVX512 static F64 load(const double* from) { return _mm512_loadu_pd(from); }
  ACTIVA_AVX512 static F64 load(const double* from, std::size_t n) {
    return _mm512_maskz_loadu_pd(Mask64::first(n), from);
  }
  ACTIVA_AVX512 static Mask64 load_flags(const void* from, std::size_t n = lanes) {
    const __m128i bytes = _mm_maskz_loadu_epi8(Mask64::first(n), from);
    return {static_cast<__mmask8>(_mm_test_epi8_mask(bytes, bytes))};
  }
};

// float

ACTIVA_AVX512 void store(float* to, F32 a) { _mm512_storeu_ps(to, a.raw); }
ACTIVA_AVX512 void store(float* to, F32 a, std::size_t n) {
  _mm512_mask_storeu_ps(to, Mask32::first(n), a.raw);
}
ACTIVA_AVX512 F32 opaque(F32 a) {
  ACTIVA_HIDE("+v", a.raw);
  return a;
}
ACTIVA_AVX512 F32 operator+(F32 a, F32 b) { return opaque(F32(_mm512_add_ps(a.raw, b.raw))); }
ACTIVA_AVX512 F32 operator-(F32 a, F32 b) { return opaque(F32(_mm512_sub_ps(a.raw, b.raw))); }
ACTIVA_AVX512 F32 operator*(F32 a, F32 b) { return opaque(F32(_mm512_mul_ps(a.raw, b.raw))); }
ACTIVA_AVX512 F32 operator/(F32 a, F32 b) {
  ACTIVA_DIVIDE("vdivps", _mm512_div_ps, a.raw, b.raw);
  return a;
}
ACTIVA_AVX512 F32 operator&(F32 a, F32 b) { return _mm512_and_ps(a.raw, b.raw); }
ACTIVA_AVX512 F32 operator|(F32 a, F32 b) { return _mm512_or_ps(a.raw, b.raw); }
ACTIVA_AVX512 F32 operator-(F32 a) { return _mm512_sub_ps(from_bits<F32>(float_sign).raw, a.raw); }
ACTIVA_AVX512 F32 abs(F32 a) { return a & from_bits<F32>(~float_sign); }
ACTIVA_AVX512 F32 sqrt(F32 a) { return _mm512_sqrt_ps(a.raw); }
ACTIVA_AVX512 F32 at_most(F32 x, F32 limit) { return _mm512_min_ps(limit.raw, x.raw); }
ACTIVA_AVX512 F32 at_least(F32 x, F32 limit) { return _mm512_max_ps(limit.raw, x.raw); }
ACTIVA_AVX512 F32 fma(F32 a, F32 b, F32 c) {
  return opaque(F32(_mm512_fmadd_ps(a.raw, b.raw, c.raw)));
}
ACTIVA_AVX512 F32 fnma(F32 a, F32 b, F32 c) {
  return opaque(F32(_mm512_fnmadd_ps(a.raw, b.raw, c.raw)));
}
ACTIVA_AVX512 F32 ldexp(F32 x, F32 n) { return _mm512_scalef_ps(x.raw, n.raw); }  // x 2^floor(n)
// The same, but zero where n is below `lowest`.
ACTIVA_AVX512 F32 ldexp_from(F32 x, F32 n, F32 lowest) {
  return _mm512_maskz_scalef_ps(_mm512_cmp_ps_mask(n.raw, lowest.raw, _CMP_NLT_UQ), x.raw, n.raw);
}
ACTIVA_AVX512 F32 capped(F32 x, F32 limit) {
  return _mm512_range_ps(x.raw, limit.raw, smaller_with_sign);
}
ACTIVA_AVX512 F32 capped_abs(F32 x, F32 limit) {
  return _mm512_range_ps(x.raw, limit.raw, smaller_without_sign);
}
ACTIVA_AVX512 __m512i bits(F32 a) { return _mm512_castps_si512(a.raw); }
ACTIVA_AVX512 F32 shift_left(F32 a, int n) {
  return _mm512_castsi512_ps(_mm512_slli_epi32(bits(a), n));
}
ACTIVA_AVX512 F32 shift_right(F32 a, int n) {
  return _mm512_castsi512_ps(_mm512_srli_epi32(bits(a), n));
}
ACTIVA_AVX512 F32 with_sign_of(F32 magnitude, F32 x) {
  const __m512i sign = bits(from_bits<F32>(float_sign));
  return _mm512_castsi512_ps(
      _mm512_ternarylogic_epi32(bits(magnitude), bits(x), sign, a_or_b_and_c));
}
ACTIVA_AVX512 Mask32 operator<(F32 a, F32 b) {
  return {_mm512_cmp_ps_mask(a.raw, b.raw, _CMP_LT_OQ)};
}
ACTIVA_AVX512 Mask32 operator<=(F32 a, F32 b) {
  return {_mm512_cmp_ps_mask(a.raw, b.raw, _CMP_LE_OQ)};
}
ACTIVA_AVX512 Mask32 operator>(F32 a, F32 b) { return b < a; }
ACTIVA_AVX512 Mask32 operator>=(F32 a, F32 b) { return b <= a; }
ACTIVA_AVX512 Mask32 operator==(F32 a, F32 b) {
  return {_mm512_cmp_ps_mask(a.raw, b.raw, _CMP_EQ_OQ)};
}
ACTIVA_AVX512 Mask32 is_nan(F32 a) { return {_mm512_cmp_ps_mask(a.raw, a.raw, _CMP_UNORD_Q)}; }
ACTIVA_AVX512 F32 select(Mask32 mask, F32 a, F32 b) {
  return _mm512_mask_blend_ps(mask.raw, b.raw, a.raw);
}
ACTIVA_AVX512 F32 lookup(const float (&table)[16], F32 index) {
  return _mm512_permutexvar_ps(bits(index), _mm512_loadu_ps(table));
}
ACTIVA_AVX512 F32 lookup(const float (&table)[32], F32 index) {
  return _mm512_permutex2var_ps(_mm512_loadu_ps(table), bits(index), _mm512_loadu_ps(table + 16));
}
ACTIVA_AVX512 F32 permute(F32 a, F32 index) { return _mm512_permutexvar_ps(bits(index), a.raw); }
ACTIVA_AVX512 F32 evens(F32 a, F32 b) {
  return _mm512_permutex2var_ps(
      a.raw, _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30), b.raw);
}
ACTIVA_AVX512 F32 odds(F32 a, F32 b) {
  return _mm512_permutex2var_ps(
      a.raw, _mm512_setr_epi32(1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31), b.raw);
}
ACTIVA_AVX512 F32 add_bits(F32 a, F32 b) {
  return _mm512_castsi512_ps(_mm512_add_epi32(bits(a), bits(b)));
}
ACTIVA_AVX512 void store_halves(void* to, F32 a, std::size_t n = F32::lanes) {
  const __m256i odd_words =
      _mm256_setr_epi16(1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
  const __m512i packed = _mm512_permutexvar_epi16(_mm512_castsi256_si512(odd_words), bits(a));
  store_words(to, _mm512_castsi512_si256(packed), n);
}
ACTIVA_AVX512 void store_float16(void* to, F32 a, std::size_t n = F32::lanes) {
  store_words(to, _mm512_cvtps_ph(a.raw, _MM_FROUND_TO_NEAREST_INT), n);
}
// False if the processor cannot. The instruction is spelled out because its intrinsic would need
// a target of its own, and so a second copy of every loop. It flushes subnormals to zero.
ACTIVA_AVX512 bool try_store_bfloat16([[maybe_unused]] void* to, [[maybe_unused]] F32 a,
                                      [[maybe_unused]] std::size_t n = F32::lanes) {
#if defined(__GNUC__) || defined(__clang__)
  if (ACTIVA_LIKELY(has(bfloat16_rounding))) {
    __m256i words;
    __asm__ volatile("vcvtneps2bf16 {%1, %0|%0, %1}" : "=v"(words) : "v"(a.raw));
    store_words(to, words, n);
    return true;
  }
#endif
  return false;
}

// double

ACTIVA_AVX512 void store(double* to, F64 a) { _mm512_storeu_pd(to, a.raw); }
ACTIVA_AVX512 void store(double* to, F64 a, std::size_t n) {
  _mm512_mask_storeu_pd(to, Mask64::first(n), a.raw);
}
ACTIVA_AVX512 F64 opaque(F64 a) {
  ACTIVA_HIDE("+v", a.raw);
  return a;
}
ACTIVA_AVX512 F64 operator+(F64 a, F64 b) { return opaque(F64(_mm512_add_pd(a.raw, b.raw))); }
ACTIVA_AVX512 F64 operator-(F64 a, F64 b) { return opaque(F64(_mm512_sub_pd(a.raw, b.raw))); }
ACTIVA_AVX512 F64 operator*(F64 a, F64 b) { return opaque(F64(_mm512_mul_pd(a.raw, b.raw))); }
ACTIVA_AVX512 F64 operator/(F64 a, F64 b) {
  ACTIVA_DIVIDE("vdivpd", _mm512_div_pd, a.raw, b.raw);
  return a;
}
ACTIVA_AVX512 F64 operator&(F64 a, F64 b) { return _mm512_and_pd(a.raw, b.raw); }
ACTIVA_AVX512 F64 operator|(F64 a, F64 b) { return _mm512_or_pd(a.raw, b.raw); }
ACTIVA_AVX512 F64 operator-(F64 a) { return _mm512_sub_pd(from_bits<F64>(double_sign).raw, a.raw); }
ACTIVA_AVX512 F64 abs(F64 a) { return a & from_bits<F64>(~double_sign); }
ACTIVA_AVX512 F64 sqrt(F64 a) { return _mm512_sqrt_pd(a.raw); }
ACTIVA_AVX512 F64 at_most(F64 x, F64 limit) { return _mm512_min_pd(limit.raw, x.raw); }
ACTIVA_AVX512 F64 at_least(F64 x, F64 limit) { return _mm512_max_pd(limit.raw, x.raw); }
ACTIVA_AVX512 F64 fma(F64 a, F64 b, F64 c) {
  return opaque(F64(_mm512_fmadd_pd(a.raw, b.raw, c.raw)));
}
ACTIVA_AVX512 F64 fnma(F64 a, F64 b, F64 c) {
  return opaque(F64(_mm512_fnmadd_pd(a.raw, b.raw, c.raw)));
}
ACTIVA_AVX512 F64 ldexp(F64 x, F64 n) { return _mm512_scalef_pd(x.raw, n.raw); }  // x 2^floor(n)
ACTIVA_AVX512 F64 ldexp_from(F64 x, F64 n, F64 lowest) {
  return _mm512_maskz_scalef_pd(_mm512_cmp_pd_mask(n.raw, lowest.raw, _CMP_NLT_UQ), x.raw, n.raw);
}
ACTIVA_AVX512 F64 capped(F64 x, F64 limit) {
  return _mm512_range_pd(x.raw, limit.raw, smaller_with_sign);
}
ACTIVA_AVX512 F64 capped_abs(F64 x, F64 limit) {
  return _mm512_range_pd(x.raw, limit.raw, smaller_without_sign);
}
ACTIVA_AVX512 __m512i bits(F64 a) { return _mm512_castpd_si512(a.raw); }
ACTIVA_AVX512 F64 shift_left(F64 a, int n) {
  return _mm512_castsi512_pd(_mm512_slli_epi64(bits(a), n));
}
ACTIVA_AVX512 F64 shift_right(F64 a, int n) {
  return _mm512_castsi512_pd(_mm512_srli_epi64(bits(a), n));
}
ACTIVA_AVX512 F64 with_sign_of(F64 magnitude, F64 x) {
  const __m512i sign = bits(from_bits<F64>(double_sign));
  return _mm512_castsi512_pd(
      _mm512_ternarylogic_epi64(bits(magnitude), bits(x), sign, a_or_b_and_c));
}
ACTIVA_AVX512 Mask64 operator<(F64 a, F64 b) {
  return {_mm512_cmp_pd_mask(a.raw, b.raw, _CMP_LT_OQ)};
}
ACTIVA_AVX512 Mask64 operator<=(F64 a, F64 b) {
  return {_mm512_cmp_pd_mask(a.raw, b.raw, _CMP_LE_OQ)};
}
ACTIVA_AVX512 Mask64 operator>(F64 a, F64 b) { return b < a; }
ACTIVA_AVX512 Mask64 operator>=(F64 a, F64 b) { return b <= a; }
ACTIVA_AVX512 Mask64 operator==(F64 a, F64 b) {
  return {_mm512_cmp_pd_mask(a.raw, b.raw, _CMP_EQ_OQ)};
}
ACTIVA_AVX512 Mask64 is_nan(F64 a) { return {_mm512_cmp_pd_mask(a.raw, a.raw, _CMP_UNORD_Q)}; }
ACTIVA_AVX512 F64 select(Mask64 mask, F64 a, F64 b) {
  return _mm512_mask_blend_pd(mask.raw, b.raw, a.raw);
}
ACTIVA_AVX512 F64 lookup(const double (&table)[8], F64 index) {
  return _mm512_permutexvar_pd(bits(index), _mm512_loadu_pd(table));
}
ACTIVA_AVX512 F64 lookup(const double (&table)[16], F64 index) {
  return _mm512_permutex2var_pd(_mm512_loadu_pd(table), bits(index), _mm512_loadu_pd(table + 8));
}
ACTIVA_AVX512 F64 permute(F64 a, F64 index) { return _mm512_permutexvar_pd(bits(index), a.raw); }
ACTIVA_AVX512 F64 evens(F64 a, F64 b) {
  return _mm512_permutex2var_pd(a.raw, _mm512_setr_epi64(0, 2, 4, 6, 8, 10, 12, 14), b.raw);
}
ACTIVA_AVX512 F64 odds(F64 a, F64 b) {
  return _mm512_permutex2var_pd(a.raw, _mm512_setr_epi64(1, 3, 5, 7, 9, 11, 13, 15), b.raw);
}

template <class T>
using Vector = std::conditional_t<std::is_same_v<T, float>, F32, F64>;

template <class T, class Kernel, class... Arguments>
ACTIVA_FLATTEN ACTIVA_AVX512 void run(Arguments... arguments) {
  Kernel::template run<Vector<T>>(arguments...);
}

}  // namespace
}  // namespace activa::simd::avx512

#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic pop
#endif
