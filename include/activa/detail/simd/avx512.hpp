// AVX-512 F, BW, DQ and VL. scalar.hpp defines the operations.
#pragma once

#include "isa.hpp"
#include "x86.hpp"

#define ACTIVA_AVX512_FEATURES "avx2,bmi2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl"
#define ACTIVA_AVX512 ACTIVA_TARGET(ACTIVA_AVX512_FEATURES) inline

// GCC's own intrinsics read undefined registers on purpose, and some are macros that pass -1
// as a mask. The compilers disagree on the sign of a shift count.
#if defined(ACTIVA_GNU)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"
#pragma GCC diagnostic ignored "-Wuninitialized"
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#endif

namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {
inline namespace avx512 {

template <class = void>
__m512 register_of(float);
template <class = void>
__m512d register_of(double);

template <class T>
struct Vector;

// A bit for each lane of a Vector<T>.
template <class T>
struct BitMask {
  using Bits = std::conditional_t<std::is_same_v<T, float>, std::uint16_t, std::uint8_t>;
  Bits raw;

  ACTIVA_AVX512 static Bits first(std::size_t n) { return static_cast<Bits>((1U << n) - 1); }
  friend ACTIVA_AVX512 BitMask operator&(BitMask a, BitMask b) {
    return {static_cast<Bits>(a.raw & b.raw)};
  }
  friend ACTIVA_AVX512 BitMask operator|(BitMask a, BitMask b) {
    return {static_cast<Bits>(a.raw | b.raw)};
  }
  friend ACTIVA_AVX512 bool all(BitMask a) { return a.raw == static_cast<Bits>(~0U); }
  friend ACTIVA_AVX512 bool any(BitMask a) { return a.raw != 0; }
  friend ACTIVA_AVX512 std::size_t first_lane(BitMask a) {
    return lowest_bit(a.raw, 8 * sizeof(Bits));
  }
  friend ACTIVA_AVX512 std::size_t lanes_set(BitMask a) {
    return static_cast<std::size_t>(_mm_popcnt_u64(a.raw));
  }
  friend ACTIVA_AVX512 Vector<T> select(BitMask where, Vector<T> a, Vector<T> b) {
    ACTIVA_PS_OR_PD(Vector<T>, _mm512_mask_blend, (where.raw, b.raw, a.raw));
  }
};

template <class T>
struct Vector {
  static constexpr std::size_t lanes = 64 / sizeof(T);
  using Element = T;
  using Mask = BitMask<T>;
  using Register = decltype(register_of(T{}));
  static constexpr Lookup lookup_kind = Lookup::wide;
  static constexpr bool has_fma = true;
  static constexpr bool has_ldexp = true;
  static constexpr bool has_masked_memory = true;
  static constexpr bool has_float16 = lanes == 16;

  Register raw;

  Vector() = default;
  ACTIVA_AVX512 Vector(Register value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  ACTIVA_AVX512 Vector(Number value) : raw(filled(static_cast<T>(value)).raw) {}
  // The second copy constructor is there for the reason given in avx2.hpp.
  Vector(const Vector&) = default;
  Vector(const volatile Vector&);
  Vector& operator=(const Vector&) = default;

  ACTIVA_AVX512 static Vector load(const T* from) { ACTIVA_PS_OR_PD(Vector, _mm512_loadu, (from)); }
  ACTIVA_AVX512 static Vector load(const T* from, std::size_t n) {
    ACTIVA_PS_OR_PD(Vector, _mm512_maskz_loadu, (Mask::first(n), from));
  }
  ACTIVA_AVX512 static Mask load_flags(const void* from, std::size_t n = lanes) {
    const __m128i bytes = _mm_maskz_loadu_epi8(Mask::first(n), from);
    return mask(_mm_test_epi8_mask(bytes, bytes));
  }
  ACTIVA_AVX512 static Vector load_16bit(const void* from, std::size_t n = lanes) {
    const __m512i upward = _mm512_slli_epi32(lane_words(), 16);
    const __m512i halves = _mm512_castsi256_si512(load_packed(from, n));
    return from_words(_mm512_maskz_permutexvar_epi16(0xaaaa'aaaa, upward, halves));
  }
  ACTIVA_AVX512 static Vector load_float16(const void* from, std::size_t n = lanes) {
    return _mm512_cvtph_ps(load_packed(from, n));
  }
  friend ACTIVA_AVX512 void store(T* to, Vector a) {
    ACTIVA_PS_OR_PD(void, _mm512_storeu, (to, a.raw));
  }
  friend ACTIVA_AVX512 void store(T* to, Vector a, std::size_t n) {
    ACTIVA_PS_OR_PD(void, _mm512_mask_storeu, (to, Mask::first(n), a.raw));
  }
  friend ACTIVA_AVX512 void store_16bit(void* to, Vector a, std::size_t n = lanes) {
    const __m256i upper =
        _mm256_setr_epi16(1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
    const __m512i packed = _mm512_permutexvar_epi16(_mm512_castsi256_si512(upper), a.words());
    store_packed(to, _mm512_castsi512_si256(packed), n);
  }
  friend ACTIVA_AVX512 void store_float16(void* to, Vector a, std::size_t n = lanes) {
    store_packed(to, _mm512_cvtps_ph(a.raw, _MM_FROUND_TO_NEAREST_INT), n);
  }
  // False if the processor cannot. The instruction is spelled out because its intrinsic would need
  // a target of its own, and so a second copy of every loop. It flushes subnormals to zero.
  friend ACTIVA_AVX512 bool try_store_bfloat16([[maybe_unused]] void* to, [[maybe_unused]] Vector a,
                                               [[maybe_unused]] std::size_t n = lanes) {
#if defined(ACTIVA_GNU)
    if (ACTIVA_LIKELY(has(bfloat16_rounding))) {
      __m256i packed;
      ACTIVA_VCVTNEPS2BF16(packed, a.raw);
      store_packed(to, packed, n);
      return true;
    }
#endif
    return false;
  }

  friend ACTIVA_AVX512 Vector opaque(Vector a) {
    ACTIVA_BARRIER("+v", a.raw);
    return a;
  }
  friend ACTIVA_AVX512 Vector operator+(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(rounded, _mm512_add, (a.raw, b.raw));
  }
  friend ACTIVA_AVX512 Vector operator-(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(rounded, _mm512_sub, (a.raw, b.raw));
  }
  friend ACTIVA_AVX512 Vector operator*(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(rounded, _mm512_mul, (a.raw, b.raw));
  }
  friend ACTIVA_AVX512 Vector operator/(Vector a, Vector b) {
    ACTIVA_RETURN_QUOTIENT(_mm512_div, ACTIVA_VDIV, a.raw, b.raw);
  }
  friend ACTIVA_AVX512 Vector operator-(Vector a) { return sign_bit<Vector>() - a; }
  friend ACTIVA_AVX512 Vector fma(Vector a, Vector b, Vector c) {
    ACTIVA_PS_OR_PD(rounded, _mm512_fmadd, (a.raw, b.raw, c.raw));
  }
  friend ACTIVA_AVX512 Vector fnma(Vector a, Vector b, Vector c) {
    ACTIVA_PS_OR_PD(rounded, _mm512_fnmadd, (a.raw, b.raw, c.raw));
  }
  friend ACTIVA_AVX512 Vector sqrt(Vector a) { ACTIVA_PS_OR_PD(Vector, _mm512_sqrt, (a.raw)); }
  friend ACTIVA_AVX512 Vector at_most(Vector x, Vector top) {
    ACTIVA_PS_OR_PD(Vector, _mm512_min, (top.raw, x.raw));
  }
  friend ACTIVA_AVX512 Vector at_least(Vector x, Vector bottom) {
    ACTIVA_PS_OR_PD(Vector, _mm512_max, (bottom.raw, x.raw));
  }
  friend ACTIVA_AVX512 Vector capped_abs(Vector x, Vector limit) {
    ACTIVA_PS_OR_PD(Vector, _mm512_range, (x.raw, limit.raw, smaller_without_sign));
  }
  friend ACTIVA_AVX512 Vector ldexp(Vector x, Vector n) {
    ACTIVA_PS_OR_PD(Vector, _mm512_scalef, (x.raw, n.raw));
  }
  friend ACTIVA_AVX512 Vector ldexp_from(Vector x, Vector n, Vector lowest) {
    const Mask in_range = compare<_CMP_NLT_UQ>(n, lowest);
    ACTIVA_PS_OR_PD(Vector, _mm512_maskz_scalef, (in_range.raw, x.raw, n.raw));
  }

  friend ACTIVA_AVX512 Mask operator<(Vector a, Vector b) { return compare<_CMP_LT_OQ>(a, b); }
  friend ACTIVA_AVX512 Mask operator<=(Vector a, Vector b) { return compare<_CMP_LE_OQ>(a, b); }
  friend ACTIVA_AVX512 Mask operator==(Vector a, Vector b) { return compare<_CMP_EQ_OQ>(a, b); }
  friend ACTIVA_AVX512 Mask is_nan(Vector a) { return compare<_CMP_UNORD_Q>(a, a); }

  friend ACTIVA_AVX512 Vector operator&(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(Vector, _mm512_and, (a.raw, b.raw));
  }
  friend ACTIVA_AVX512 Vector operator|(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(Vector, _mm512_or, (a.raw, b.raw));
  }
  friend ACTIVA_AVX512 Vector with_sign_of(Vector magnitude, Vector x) {
    const __m512i sign = sign_bit<Vector>().words();
    return from_words(_mm512_ternarylogic_epi32(magnitude.words(), x.words(), sign, a_or_b_and_c));
  }
  friend ACTIVA_AVX512 Vector add_bits(Vector a, Vector b) {
    ACTIVA_EPI32_OR_64(from_words, _mm512_add, (a.words(), b.words()));
  }
  friend ACTIVA_AVX512 Vector shift_left(Vector a, int n) {
    ACTIVA_EPI32_OR_64(from_words, _mm512_slli, (a.words(), n));
  }
  friend ACTIVA_AVX512 Vector shift_right(Vector a, int n) {
    ACTIVA_EPI32_OR_64(from_words, _mm512_srli, (a.words(), n));
  }

  template <std::size_t Size>
  friend ACTIVA_AVX512 Vector lookup(const T (&table)[Size], Vector index) {
    if constexpr (Size == lanes) {
      return permute(load_table(table), index);
    } else {
      static_assert(Size == 2 * lanes);
      return permute_two(load_table(table), load_table(table + lanes), index.words());
    }
  }
  friend ACTIVA_AVX512 Vector permute(Vector a, Vector index) {
    ACTIVA_PS_OR_PD(Vector, _mm512_permutexvar, (index.words(), a.raw));
  }
  friend ACTIVA_AVX512 Vector evens(Vector a, Vector b) {
    return permute_two(a, b, every_other<0>());
  }
  friend ACTIVA_AVX512 Vector odds(Vector a, Vector b) {
    return permute_two(a, b, every_other<1>());
  }
  template <std::size_t Distance>
  friend ACTIVA_AVX512 Vector swap_lanes(Vector a, LaneDistance<Distance> /*distance*/) {
    constexpr std::size_t bytes = Distance * sizeof(T);
    constexpr int order = bytes == 4 || bytes == 16 ? 0b10'11'00'01 : 0b01'00'11'10;
    if constexpr (bytes < 16) {
      const __m512 words = _mm512_castsi512_ps(a.words());
      return from_words(_mm512_castps_si512(_mm512_shuffle_ps(words, words, order)));
    } else {
      return from_words(_mm512_shuffle_i32x4(a.words(), a.words(), order));
    }
  }

 private:
  static constexpr int smaller_without_sign = 0b1010;
  static constexpr int a_or_b_and_c = 0xf8;

  ACTIVA_AVX512 static Vector filled(T value) { ACTIVA_PS_OR_PD(Vector, _mm512_set1, (value)); }
  ACTIVA_AVX512 static Vector rounded(Register value) { return opaque(Vector(value)); }
  ACTIVA_AVX512 static Vector from_words(__m512i words) {
    ACTIVA_PS_OR_PD(Vector, _mm512_castsi512, (words));
  }
  ACTIVA_AVX512 static Mask mask(unsigned set) { return {static_cast<typename Mask::Bits>(set)}; }

  template <int Predicate>
  ACTIVA_AVX512 static Mask compare(Vector a, Vector b) {
    ACTIVA_RETURN_SUFFIXED(mask, _mm512_cmp, _ps_mask, _pd_mask, (a.raw, b.raw, Predicate));
  }

  ACTIVA_AVX512 static Vector permute_two(Vector a, Vector b, __m512i index) {
    ACTIVA_PS_OR_PD(Vector, _mm512_permutex2var, (a.raw, index, b.raw));
  }

  ACTIVA_AVX512 static __m512i lane_words() {
    return _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  }

  template <int First>
  ACTIVA_AVX512 static __m512i every_other() {
    const __m512i even = lanes == 16 ? _mm512_add_epi32(lane_words(), lane_words()) : lane_words();
    return _mm512_add_epi32(even, _mm512_set1_epi32(First));  // a double reads its lower word
  }

  // Given a plain load, GCC copies the table into the constants of each file that uses it. A table
  // never changes, so the statement need not say that it reads memory, and can leave a loop.
  ACTIVA_AVX512 static Vector load_table(const T* table) {
#if defined(ACTIVA_GNU)
    Vector entries;
    ACTIVA_VMOVUPS(entries.raw, table);
    return entries;
#else
    return load(table);
#endif
  }

  // Sixteen 16-bit elements, or the first n.
  ACTIVA_AVX512 static __m256i load_packed(const void* from, std::size_t n) {
    return n == lanes ? _mm256_loadu_si256(static_cast<const __m256i*>(from))
                      : _mm256_maskz_loadu_epi16(Mask::first(n), from);
  }
  ACTIVA_AVX512 static void store_packed(void* to, __m256i packed, std::size_t n) {
    if (n == lanes) return _mm256_storeu_si256(static_cast<__m256i*>(to), packed);
    _mm256_mask_storeu_epi16(to, Mask::first(n), packed);
  }

  [[nodiscard]] ACTIVA_AVX512 __m512i words() const {
    if constexpr (lanes == 16) {
      return _mm512_castps_si512(raw);
    } else {
      return _mm512_castpd_si512(raw);
    }
  }
};

struct ACTIVA_HIDDEN Path {
  static constexpr Isa isa = Isa::avx512;
  template <class T>
  using Of = Vector<T>;

  template <class T, class Kernel, class... Arguments>
  ACTIVA_FLATTEN ACTIVA_NOINLINE
  ACTIVA_TARGET(ACTIVA_AVX512_FEATURES) static void run(Arguments... arguments) {
    Kernel::template run<Vector<T>>(arguments...);
  }
};

}  // namespace avx512
}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd

#if defined(ACTIVA_GNU)
#pragma GCC diagnostic pop
#endif
