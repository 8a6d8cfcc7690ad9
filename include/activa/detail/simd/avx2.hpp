// AVX2 with FMA and F16C. scalar.hpp defines the operations.
#pragma once

#include "isa.hpp"
#include "x86.hpp"

#define ACTIVA_AVX2 ACTIVA_TARGET("avx2,fma,f16c") inline

namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {
inline namespace avx2 {

template <class = void>
__m256 register_of(float);
template <class = void>
__m256d register_of(double);

template <class T>
struct Vector {
  using Element = T;
  using Mask = VectorMask<Vector>;
  using Register = decltype(register_of(T{}));
  static constexpr std::size_t lanes = 32 / sizeof(T);
  static constexpr Lookup lookup_kind = Lookup::none;
  static constexpr bool has_fma = true;
  static constexpr bool has_ldexp = false;
  static constexpr bool has_masked_memory = false;
#if defined(ACTIVA_NATIVE) && defined(ACTIVA_GNU) && !defined(__F16C__)
  static constexpr bool has_float16 = false;
#else
  static constexpr bool has_float16 = lanes == 8;
#endif

  Register raw;

  Vector() = default;
  ACTIVA_AVX2 Vector(Register value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  ACTIVA_AVX2 Vector(Number value) : raw(filled(static_cast<T>(value)).raw) {}
  // A second copy constructor makes a vector travel by address, so that callers with and without
  // the instruction set agree on how to pass it when a call is not inlined.
  Vector(const Vector&) = default;
  Vector(const volatile Vector&);
  Vector& operator=(const Vector&) = default;

  ACTIVA_AVX2 static Vector load(const T* from) { ACTIVA_PS_OR_PD(Vector, _mm256_loadu, (from)); }
  ACTIVA_AVX2 static Vector load(const T* from, std::size_t n) {
    const __m256i word = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    const int wanted = static_cast<int>(n * sizeof(T) / 4);
    const auto address = reinterpret_cast<std::uintptr_t>(from);
    if (ACTIVA_LIKELY(address % smallest_page <= smallest_page - sizeof(Register)))
      return masked_load(address, _mm256_cmpgt_epi32(_mm256_set1_epi32(wanted), word));
    // Under qemu, lanes that are masked off still fault. So at the end of a page the load ends at
    // the last element, and its words are rotated into place.
    const int spare = 8 - wanted;
    const Vector early = masked_load(address + n * sizeof(T) - sizeof(Register),
                                     _mm256_cmpgt_epi32(word, _mm256_set1_epi32(spare - 1)));
    const __m256i rotation = _mm256_add_epi32(word, _mm256_set1_epi32(spare));
    return from_words(_mm256_permutevar8x32_epi32(early.words(), rotation));
  }
  template <class... Count>
  ACTIVA_AVX2 static Mask load_flags(const void* from, Count... n) {
    const __m128i bytes = load_low<1, lanes>(from, n...);
    const __m256i flags = lanes == 8 ? _mm256_cvtepu8_epi32(bytes) : _mm256_cvtepu8_epi64(bytes);
    ACTIVA_EPI32_OR_64(mask_from_words, _mm256_cmpgt, (flags, _mm256_setzero_si256()));
  }
  template <class... Count>
  ACTIVA_AVX2 static Vector load_16bit(const void* from, Count... n) {
    // Each half of the register takes its four from a copy of all eight. -1 gives a zero byte.
    const __m256i upward =
        _mm256_setr_epi8(-1, -1, 0, 1, -1, -1, 2, 3, -1, -1, 4, 5, -1, -1, 6, 7,  //
                         -1, -1, 8, 9, -1, -1, 10, 11, -1, -1, 12, 13, -1, -1, 14, 15);
    const __m128i halves = load_low<2, lanes>(from, n...);
    return from_words(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(halves), upward));
  }
  template <class... Count>
  ACTIVA_AVX2 static Vector load_float16(const void* from, Count... n) {
    return _mm256_cvtph_ps(load_low<2, lanes>(from, n...));
  }
  friend ACTIVA_AVX2 void store(T* to, Vector a) {
    ACTIVA_PS_OR_PD(void, _mm256_storeu, (to, a.raw));
  }
  friend ACTIVA_AVX2 void store_16bit(void* to, Vector a) {
    const __m256i upper_bytes = _mm256_set1_epi64x(0x0f0e'0b0a'0706'0302);
    const Vector halves = from_words(_mm256_shuffle_epi8(a.words(), upper_bytes));
    const __m128i packed = _mm256_castsi256_si128(quarters_in_order(halves).words());
    std::memcpy(to, &packed, sizeof packed);
  }
  friend ACTIVA_AVX2 void store_float16(void* to, Vector a) {
    const __m128i packed = _mm256_cvtps_ph(a.raw, _MM_FROUND_TO_NEAREST_INT);
    std::memcpy(to, &packed, sizeof packed);
  }

  friend ACTIVA_AVX2 Vector opaque(Vector a) {
    ACTIVA_BARRIER("+v", a.raw);
    return a;
  }
  friend ACTIVA_AVX2 Vector operator+(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(rounded, _mm256_add, (a.raw, b.raw));
  }
  friend ACTIVA_AVX2 Vector operator-(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(rounded, _mm256_sub, (a.raw, b.raw));
  }
  friend ACTIVA_AVX2 Vector operator*(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(rounded, _mm256_mul, (a.raw, b.raw));
  }
  friend ACTIVA_AVX2 Vector operator/(Vector a, Vector b) {
    ACTIVA_RETURN_QUOTIENT(_mm256_div, ACTIVA_VDIV, a.raw, b.raw);
  }
  friend ACTIVA_AVX2 Vector operator-(Vector a) { return sign_bit<Vector>() - a; }
  friend ACTIVA_AVX2 Vector fma(Vector a, Vector b, Vector c) {
    ACTIVA_PS_OR_PD(rounded, _mm256_fmadd, (a.raw, b.raw, c.raw));
  }
  friend ACTIVA_AVX2 Vector fnma(Vector a, Vector b, Vector c) {
    ACTIVA_PS_OR_PD(rounded, _mm256_fnmadd, (a.raw, b.raw, c.raw));
  }
  friend ACTIVA_AVX2 Vector sqrt(Vector a) { ACTIVA_PS_OR_PD(Vector, _mm256_sqrt, (a.raw)); }
  friend ACTIVA_AVX2 Vector at_most(Vector x, Vector top) {
    ACTIVA_PS_OR_PD(Vector, _mm256_min, (top.raw, x.raw));
  }
  friend ACTIVA_AVX2 Vector at_least(Vector x, Vector bottom) {
    ACTIVA_PS_OR_PD(Vector, _mm256_max, (bottom.raw, x.raw));
  }

  friend ACTIVA_AVX2 Mask operator<(Vector a, Vector b) { return compare<_CMP_LT_OQ>(a, b); }
  friend ACTIVA_AVX2 Mask operator<=(Vector a, Vector b) { return compare<_CMP_LE_OQ>(a, b); }
  friend ACTIVA_AVX2 Mask operator==(Vector a, Vector b) { return compare<_CMP_EQ_OQ>(a, b); }
  friend ACTIVA_AVX2 Mask is_nan(Vector a) { return compare<_CMP_UNORD_Q>(a, a); }
  friend ACTIVA_AVX2 bool any(Mask a) { return a.lanes.signs() != 0; }
  friend ACTIVA_AVX2 std::size_t first_lane(Mask a) { return lowest_bit(a.lanes.signs(), lanes); }
  friend ACTIVA_AVX2 std::size_t lanes_set(Mask a) {
    return static_cast<std::size_t>(_mm_popcnt_u64(a.lanes.signs()));
  }
  friend ACTIVA_AVX2 Vector select(Mask where, Vector a, Vector b) {
#if defined(__GNUC__) && !defined(__clang__)
    // Given the intrinsic, GCC 12 first compares the mask with zero. The instruction for floats
    // serves doubles too, as a mask has the same bits all through a lane.
    __asm__("vblendvps {%3, %2, %1, %0|%0, %1, %2, %3}"
            : "=x"(b.raw)
            : "x"(b.raw), "x"(a.raw), "x"(where.lanes.raw));
    return b;
#else
    ACTIVA_PS_OR_PD(Vector, _mm256_blendv, (b.raw, a.raw, where.lanes.raw));
#endif
  }

  friend ACTIVA_AVX2 Vector operator&(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(Vector, _mm256_and, (a.raw, b.raw));
  }
  friend ACTIVA_AVX2 Vector operator|(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(Vector, _mm256_or, (a.raw, b.raw));
  }
  friend ACTIVA_AVX2 Vector add_bits(Vector a, Vector b) {
    ACTIVA_EPI32_OR_64(from_words, _mm256_add, (a.words(), b.words()));
  }
  friend ACTIVA_AVX2 Vector shift_left(Vector a, int n) {
    ACTIVA_EPI32_OR_64(from_words, _mm256_slli, (a.words(), n));
  }
  friend ACTIVA_AVX2 Vector shift_right(Vector a, int n) {
    ACTIVA_EPI32_OR_64(from_words, _mm256_srli, (a.words(), n));
  }

  friend ACTIVA_AVX2 Vector permute(Vector a, Vector index) {
    __m256i from = index.words();
    if constexpr (lanes == 4) {  // lane i is the words 2 i and 2 i + 1
      from = _mm256_shuffle_epi32(shift_left(index, 1).words(), 0b10'10'00'00);
      from = _mm256_or_si256(from, _mm256_set1_epi64x(1LL << 32));
    }
    return from_words(_mm256_permutevar8x32_epi32(a.words(), from));
  }
  friend ACTIVA_AVX2 Vector evens(Vector a, Vector b) {
    return quarters_in_order(evens_by_half(a, b));
  }
  friend ACTIVA_AVX2 Vector odds(Vector a, Vector b) {
    return quarters_in_order(odds_by_half(a, b));
  }
  // Crossing from one half of a register to the other is slow, so folds put that off with these.
  friend ACTIVA_AVX2 Vector evens_by_half(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(Vector, _mm256_shuffle, (a.raw, b.raw, lanes == 8 ? 0b10'00'10'00 : 0b0000));
  }
  friend ACTIVA_AVX2 Vector odds_by_half(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(Vector, _mm256_shuffle, (a.raw, b.raw, lanes == 8 ? 0b11'01'11'01 : 0b1111));
  }
  friend ACTIVA_AVX2 Vector low_halves(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(Vector, _mm256_permute2f128, (a.raw, b.raw, 0x20));
  }
  friend ACTIVA_AVX2 Vector high_halves(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(Vector, _mm256_permute2f128, (a.raw, b.raw, 0x31));
  }
  template <std::size_t Distance>
  friend ACTIVA_AVX2 Vector swap_lanes(Vector a, LaneDistance<Distance> /*distance*/) {
    [[maybe_unused]] constexpr int order = lanes == 4      ? 0b0101
                                           : Distance == 1 ? 0b10'11'00'01
                                                           : 0b01'00'11'10;
    if constexpr (Distance == lanes / 2) {
      ACTIVA_PS_OR_PD(Vector, _mm256_permute2f128, (a.raw, a.raw, 1));
    } else {
      ACTIVA_PS_OR_PD(Vector, _mm256_shuffle, (a.raw, a.raw, order));
    }
  }

 private:
  static constexpr std::uintptr_t smallest_page = 4096;

  ACTIVA_AVX2 static Vector filled(T value) { ACTIVA_PS_OR_PD(Vector, _mm256_set1, (value)); }
  ACTIVA_AVX2 static Vector rounded(Register value) { return opaque(Vector(value)); }
  ACTIVA_AVX2 static Vector from_words(__m256i words) {
    ACTIVA_PS_OR_PD(Vector, _mm256_castsi256, (words));
  }
  ACTIVA_AVX2 static Mask mask_from_words(__m256i words) { return {from_words(words)}; }
  ACTIVA_AVX2 static Mask mask(Register set) { return {set}; }

  template <int Predicate>
  ACTIVA_AVX2 static Mask compare(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(mask, _mm256_cmp, (a.raw, b.raw, Predicate));
  }

  // A shuffle works within each half of a register, and leaves its quarters as a, b, a, b.
  ACTIVA_AVX2 static Vector quarters_in_order(Vector shuffled) {
    return from_words(_mm256_permute4x64_epi64(shuffled.words(), 0b11'01'10'00));
  }

  ACTIVA_AVX2 static Vector masked_load(std::uintptr_t address, __m256i wanted) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie before the array
    return from_words(_mm256_maskload_epi32(reinterpret_cast<const int*>(address), wanted));
  }

  [[nodiscard]] ACTIVA_AVX2 unsigned signs() const {
    ACTIVA_PS_OR_PD(unsigned, _mm256_movemask, (raw));
  }
  [[nodiscard]] ACTIVA_AVX2 __m256i words() const {
    if constexpr (lanes == 8) {
      return _mm256_castps_si256(raw);
    } else {
      return _mm256_castpd_si256(raw);
    }
  }
};

struct ACTIVA_HIDDEN Path {
  static constexpr Isa isa = Isa::avx2;
  template <class T>
  using Of = Vector<T>;

  template <class T, class Kernel, class... Arguments>
  ACTIVA_FLATTEN ACTIVA_NOINLINE
  ACTIVA_TARGET("avx2,fma,f16c") static void run(Arguments... arguments) {
    Kernel::template run<Vector<T>>(arguments...);
  }
};

}  // namespace avx2
}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd
