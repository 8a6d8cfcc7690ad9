// What is special to AVX-512, with its F, BW, DQ and VL parts.
#pragma once

#include "isa.hpp"
#include "x86.hpp"

#if defined(ACTIVA_X86)
#define ACTIVA_AVX512 ACTIVA_TARGET("avx2,bmi2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl") inline

// Unoptimised, some of GCC's intrinsics are macros that pass -1 as a mask.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion"

namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {
namespace avx512 {

using simd::operator&&, simd::operator||;  // for the masks, which have no base class

template <class T>
struct Vec : DefaultFeatures {
  static constexpr std::size_t lanes = 64 / sizeof(T);
  static constexpr Lookup lookup_kind = Lookup::wide;
  static constexpr bool has_fma = true;
  static constexpr bool has_ldexp = true;
  static constexpr bool has_masked_memory = true;
  static constexpr bool has_float16 = lanes == 16;

  // A bit for each lane.
  struct Mask {
    using Set = std::conditional_t<lanes == 16, std::uint16_t, std::uint8_t>;
    Set raw;

    ACTIVA_AVX512 static Set first(std::size_t count) {
      return static_cast<Set>((1U << count) - 1);
    }
    template <class Never = void>
    ACTIVA_HOST_INLINE explicit operator bool() const {
      return refuse_branch<Never>();
    }
    friend ACTIVA_AVX512 Mask operator&(Mask a, Mask b) {
      return {static_cast<Set>(a.raw & b.raw)};
    }
    friend ACTIVA_AVX512 Mask operator|(Mask a, Mask b) {
      return {static_cast<Set>(a.raw | b.raw)};
    }
    friend ACTIVA_AVX512 Mask operator!(Mask a) { return {static_cast<Set>(~a.raw)}; }
    friend ACTIVA_AVX512 bool all(Mask a) { return a.raw == static_cast<Set>(~0U); }
    friend ACTIVA_AVX512 bool any(Mask a) { return a.raw != 0; }
    friend ACTIVA_AVX512 std::size_t first_lane(Mask a) { return lowest_bit(a.raw, lanes); }
    friend ACTIVA_AVX512 std::size_t lanes_set(Mask a) {
      return static_cast<std::size_t>(_mm_popcnt_u64(a.raw));
    }
  };

#define ACTIVA_OPERATION ACTIVA_AVX512
#include "shared_operations.inc"
  ACTIVA_PASS_BY_ADDRESS(Vec);

  ACTIVA_AVX512 static Vec load(const T* from, std::size_t count) {
    ACTIVA_RETURN_PS_OR_PD(_mm512_maskz_loadu, (Mask::first(count), from));
  }
  ACTIVA_AVX512 static Mask load_flags(const void* from, std::size_t count = lanes) {
    const __m128i bytes = _mm_maskz_loadu_epi8(Mask::first(count), from);
    return {static_cast<Mask::Set>(_mm_test_epi8_mask(bytes, bytes))};
  }
  ACTIVA_AVX512 static Vec load_16bit(const void* from, std::size_t count = lanes) {
    const Words upward = Words{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} << 16;
    const __m512i packed = _mm512_castsi256_si512(load_packed(from, count));
    return from_words(
        _mm512_maskz_permutexvar_epi16(0xaaaa'aaaa, reinterpret_cast<__m512i>(upward), packed));
  }
  ACTIVA_AVX512 static Vec load_float16(const void* from, std::size_t count = lanes) {
    return _mm512_cvtph_ps(load_packed(from, count));
  }
  friend ACTIVA_AVX512 void store(T* to, Vec a, std::size_t count) {
    ACTIVA_RETURN_PS_OR_PD(_mm512_mask_storeu, (to, Mask::first(count), a.raw));
  }
  friend ACTIVA_AVX512 void store_16bit(void* to, Vec a, std::size_t count = lanes) {
    const __m256i upper =
        _mm256_setr_epi16(1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
    const __m512i packed = _mm512_permutexvar_epi16(_mm512_castsi256_si512(upper), a.integers());
    store_packed(to, _mm512_castsi512_si256(packed), count);
  }
  friend ACTIVA_AVX512 void store_float16(void* to, Vec a, std::size_t count = lanes) {
    store_packed(to, _mm512_cvtps_ph(a.raw, _MM_FROUND_TO_NEAREST_INT), count);
  }
  // False if the processor lacks the instruction, which flushes subnormal numbers to zero.
  friend ACTIVA_AVX512 bool try_store_bfloat16(void* to, [[maybe_unused]] Vec a,
                                               std::size_t count = lanes) {
    if (!ACTIVA_LIKELY(has(bfloat16_rounding))) return false;
    __m256i packed;
    ACTIVA_ROUND_TO_BFLOAT16(packed, a.raw);
    store_packed(to, packed, count);
    return true;
  }

  friend ACTIVA_AVX512 Vec fma(Vec a, Vec b, Vec c) {
    ACTIVA_RETURN_PS_OR_PD(_mm512_fmadd, (a.raw, b.raw, c.raw), rounded);
  }
  friend ACTIVA_AVX512 Vec fnma(Vec a, Vec b, Vec c) {
    ACTIVA_RETURN_PS_OR_PD(_mm512_fnmadd, (a.raw, b.raw, c.raw), rounded);
  }
  // Given these masks as constants, GCC would build them anew in each turn of a loop. It would also
  // merge abs into a minimum that follows, which then takes three instructions.
  friend ACTIVA_AVX512 Vec abs(Vec x) {
    return opaque(x & opaque(from_bits<Vec>(~Format<T>::sign_bit)));
  }
  friend ACTIVA_AVX512 Vec with_sign_of(Vec magnitude, Vec x) {
    return magnitude | (x & opaque(from_bits<Vec>(Format<T>::sign_bit)));
  }
  friend ACTIVA_AVX512 Vec sqrt(Vec a) { ACTIVA_RETURN_PS_OR_PD(_mm512_sqrt, (a.raw)); }
  friend ACTIVA_AVX512 Vec nearest_integer(Vec a) {
    ACTIVA_RETURN_PS_OR_PD(_mm512_roundscale,
                           (a.raw, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC));
  }
  friend ACTIVA_AVX512 Vec at_most(Vec x, Vec top) {
    ACTIVA_RETURN_PS_OR_PD(_mm512_min, (top.raw, x.raw));
  }
  friend ACTIVA_AVX512 Vec at_least(Vec x, Vec bottom) {
    ACTIVA_RETURN_PS_OR_PD(_mm512_max, (bottom.raw, x.raw));
  }
  friend ACTIVA_AVX512 Vec capped_abs(Vec x, Vec limit) {
    constexpr int smaller_without_sign = 0b1010;
    ACTIVA_RETURN_PS_OR_PD(_mm512_range, (x.raw, limit.raw, smaller_without_sign));
  }
  friend ACTIVA_AVX512 Vec ldexp(Vec x, Vec n) {
    ACTIVA_RETURN_PS_OR_PD(_mm512_scalef, (x.raw, n.raw));
  }
  friend ACTIVA_AVX512 Vec ldexp_from(Vec x, Vec n, Vec lowest) {
    const Mask in_range = compare<_CMP_NLT_UQ>(n, lowest);
    ACTIVA_RETURN_PS_OR_PD(_mm512_maskz_scalef, (in_range.raw, x.raw, n.raw));
  }

  friend ACTIVA_AVX512 Mask operator<(Vec a, Vec b) { return compare<_CMP_LT_OQ>(a, b); }
  friend ACTIVA_AVX512 Mask operator<=(Vec a, Vec b) { return compare<_CMP_LE_OQ>(a, b); }
  friend ACTIVA_AVX512 Mask operator==(Vec a, Vec b) { return compare<_CMP_EQ_OQ>(a, b); }
  friend ACTIVA_AVX512 Mask is_nan(Vec a) { return compare<_CMP_UNORD_Q>(a, a); }
  friend ACTIVA_AVX512 Vec select(Mask where, Vec a, Vec b) {
    ACTIVA_RETURN_PS_OR_PD(_mm512_mask_blend, (where.raw, b.raw, a.raw));
  }

  template <std::size_t Size>
  friend ACTIVA_AVX512 Vec lookup(const T (&table)[Size], Vec index) {
    Vec low;
    ACTIVA_LOAD_TABLE(low.raw, +table);
    if constexpr (Size == lanes) {
      return permute(low, index);
    } else {
      static_assert(Size == 2 * lanes);
      Vec high;
      ACTIVA_LOAD_TABLE(high.raw, table + lanes);
      ACTIVA_RETURN_PS_OR_PD(_mm512_permutex2var, (low.raw, index.integers(), high.raw));
    }
  }
  friend ACTIVA_AVX512 Vec permute(Vec a, Vec index) {
    ACTIVA_RETURN_PS_OR_PD(_mm512_permutexvar, (index.integers(), a.raw));
  }

 private:
  [[nodiscard]] ACTIVA_AVX512 __m512i integers() const { return reinterpret_cast<__m512i>(raw); }

  template <int Predicate>
  ACTIVA_AVX512 static Mask compare(Vec a, Vec b) {
    if constexpr (lanes == 16) {
      return {static_cast<Mask::Set>(_mm512_cmp_ps_mask(a.raw, b.raw, Predicate))};
    } else {
      return {static_cast<Mask::Set>(_mm512_cmp_pd_mask(a.raw, b.raw, Predicate))};
    }
  }

  // Sixteen 16-bit elements, or the first `count`.
  ACTIVA_AVX512 static __m256i load_packed(const void* from, std::size_t count) {
    return count == lanes ? _mm256_loadu_si256(static_cast<const __m256i*>(from))
                          : _mm256_maskz_loadu_epi16(Mask::first(count), from);
  }
  ACTIVA_AVX512 static void store_packed(void* to, __m256i packed, std::size_t count) {
    if (count == lanes) return _mm256_storeu_si256(static_cast<__m256i*>(to), packed);
    _mm256_mask_storeu_epi16(to, Mask::first(count), packed);
  }
};

}  // namespace avx512
}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd

#pragma GCC diagnostic pop
#endif
