// What is special to AVX2, with FMA and F16C.
#pragma once

#include "fragment.hpp"
#include "x86.hpp"

#if defined(ACTIVA_X86)
#define ACTIVA_AVX2 ACTIVA_TARGET("avx2,fma,f16c") inline

namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {
namespace avx2 {

template <class T>
struct Vec : DefaultFeatures {
  static constexpr std::size_t lanes = 32 / sizeof(T);
  static constexpr bool has_fma = true;
#if !defined(ACTIVA_NATIVE) || defined(__F16C__)
  static constexpr bool has_float16 = lanes == 8;
#endif
  using Mask = VectorMask<Vec>;

#define ACTIVA_OPERATION ACTIVA_AVX2
#include "shared_operations.inc"
  ACTIVA_PASS_BY_ADDRESS(Vec);

  ACTIVA_AVX2 static Vec load(const T* from, std::size_t count) {
    const __m256i word = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    const int wanted = static_cast<int>(count * sizeof(T) / 4);
    const auto address = reinterpret_cast<std::uintptr_t>(from);
    if (ACTIVA_LIKELY(address % smallest_page <= smallest_page - sizeof(Register)))
      return masked_load(address, _mm256_cmpgt_epi32(_mm256_set1_epi32(wanted), word));
    // Under qemu, lanes that are masked off still fault. So at the end of a page the load ends at
    // the last element, and its words are rotated into place.
    const int spare = 8 - wanted;
    const Vec early = masked_load(address + count * sizeof(T) - sizeof(Register),
                                  _mm256_cmpgt_epi32(word, _mm256_set1_epi32(spare - 1)));
    const __m256i rotation = _mm256_add_epi32(word, _mm256_set1_epi32(spare));
    return from_words(_mm256_permutevar8x32_epi32(early.integers(), rotation));
  }
  ACTIVA_AVX2 static Mask load_flags(const void* from, std::size_t count = lanes) {
    const __m128i bytes = load_low<1>(from, count);
    const Vec flags =
        from_words(lanes == 8 ? _mm256_cvtepu8_epi32(bytes) : _mm256_cvtepu8_epi64(bytes));
    using Signed = Extended<std::make_signed_t<Bits>, lanes>::type;
    return {from_words(reinterpret_cast<Signed>(flags.raw) > 0)};
  }
  ACTIVA_AVX2 static Vec load_16bit(const void* from, std::size_t count = lanes) {
    // Each half of the register takes its four from a copy of all eight. -1 gives a zero byte.
    const __m256i upward =
        _mm256_setr_epi8(-1, -1, 0, 1, -1, -1, 2, 3, -1, -1, 4, 5, -1, -1, 6, 7,  //
                         -1, -1, 8, 9, -1, -1, 10, 11, -1, -1, 12, 13, -1, -1, 14, 15);
    const __m256i twice = _mm256_broadcastsi128_si256(load_low<2>(from, count));
    return from_words(_mm256_shuffle_epi8(twice, upward));
  }
  ACTIVA_AVX2 static Vec load_float16(const void* from, std::size_t count = lanes) {
    return _mm256_cvtph_ps(load_low<2>(from, count));
  }
  friend ACTIVA_AVX2 void store_16bit(void* to, Vec a) {
    const __m256i upper_bytes = _mm256_set1_epi64x(0x0f0e'0b0a'0706'0302);
    const Vec upper = from_words(_mm256_shuffle_epi8(a.integers(), upper_bytes));
    const __m128i packed = _mm256_castsi256_si128(quarters_in_order(upper).integers());
    std::memcpy(to, &packed, sizeof packed);
  }
  friend ACTIVA_AVX2 void store_float16(void* to, Vec a) {
    const __m128i packed = _mm256_cvtps_ph(a.raw, _MM_FROUND_TO_NEAREST_INT);
    std::memcpy(to, &packed, sizeof packed);
  }

  friend ACTIVA_AVX2 Vec fma(Vec a, Vec b, Vec c) {
    ACTIVA_RETURN_PS_OR_PD(_mm256_fmadd, (a.raw, b.raw, c.raw), rounded);
  }
  friend ACTIVA_AVX2 Vec fnma(Vec a, Vec b, Vec c) {
    ACTIVA_RETURN_PS_OR_PD(_mm256_fnmadd, (a.raw, b.raw, c.raw), rounded);
  }
  // As integer operations, these cost GCC extra moves between registers.
  friend ACTIVA_AVX2 Vec operator&(Vec a, Vec b) {
    ACTIVA_RETURN_PS_OR_PD(_mm256_and, (a.raw, b.raw));
  }
  friend ACTIVA_AVX2 Vec operator|(Vec a, Vec b) {
    ACTIVA_RETURN_PS_OR_PD(_mm256_or, (a.raw, b.raw));
  }
  friend ACTIVA_AVX2 Vec sqrt(Vec a) { ACTIVA_RETURN_PS_OR_PD(_mm256_sqrt, (a.raw)); }
  friend ACTIVA_AVX2 Vec nearest_integer(Vec a) {
    ACTIVA_RETURN_PS_OR_PD(_mm256_round, (a.raw, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC));
  }
  friend ACTIVA_AVX2 Vec at_most(Vec x, Vec top) {
    ACTIVA_RETURN_PS_OR_PD(_mm256_min, (top.raw, x.raw));
  }
  friend ACTIVA_AVX2 Vec at_least(Vec x, Vec bottom) {
    ACTIVA_RETURN_PS_OR_PD(_mm256_max, (bottom.raw, x.raw));
  }

  friend ACTIVA_AVX2 bool any(Mask a) { return a.lanes.signs() != 0; }
  friend ACTIVA_AVX2 std::size_t first_lane(Mask a) {
    return lowest_bit(static_cast<unsigned>(a.lanes.signs()), lanes);
  }
  friend ACTIVA_AVX2 std::size_t lanes_set(Mask a) {
    return static_cast<std::size_t>(_mm_popcnt_u64(static_cast<unsigned>(a.lanes.signs())));
  }
  friend ACTIVA_AVX2 Vec select(Mask where, Vec a, Vec b) {
    ACTIVA_RETURN_PS_OR_PD(_mm256_blendv, (b.raw, a.raw, where.lanes.raw));
  }

  friend ACTIVA_AVX2 Vec permute(Vec a, Vec index) {
    __m256i from = index.integers();
    if constexpr (lanes == 4) {  // lane i is the words 2 i and 2 i + 1
      from = _mm256_shuffle_epi32(shift_left(index, 1).integers(), 0b10'10'00'00);
      from = _mm256_or_si256(from, _mm256_set1_epi64x(1LL << 32));
    }
    return from_words(_mm256_permutevar8x32_epi32(a.integers(), from));
  }
  friend ACTIVA_AVX2 Vec evens(Vec a, Vec b) { return quarters_in_order(evens_by_half(a, b)); }
  friend ACTIVA_AVX2 Vec odds(Vec a, Vec b) { return quarters_in_order(odds_by_half(a, b)); }
  // Crossing from one half of a register to the other is slow, so folds put that off with these.
  friend ACTIVA_AVX2 Vec evens_by_half(Vec a, Vec b) {
    ACTIVA_RETURN_PS_OR_PD(_mm256_shuffle, (a.raw, b.raw, lanes == 8 ? 0b10'00'10'00 : 0b0000));
  }
  friend ACTIVA_AVX2 Vec odds_by_half(Vec a, Vec b) {
    ACTIVA_RETURN_PS_OR_PD(_mm256_shuffle, (a.raw, b.raw, lanes == 8 ? 0b11'01'11'01 : 0b1111));
  }
  friend ACTIVA_AVX2 Vec low_halves(Vec a, Vec b) {
    ACTIVA_RETURN_PS_OR_PD(_mm256_permute2f128, (a.raw, b.raw, 0x20));
  }
  friend ACTIVA_AVX2 Vec high_halves(Vec a, Vec b) {
    ACTIVA_RETURN_PS_OR_PD(_mm256_permute2f128, (a.raw, b.raw, 0x31));
  }

 private:
  static constexpr std::uintptr_t smallest_page = 4096;

  [[nodiscard]] ACTIVA_AVX2 __m256i integers() const { return reinterpret_cast<__m256i>(raw); }
  [[nodiscard]] ACTIVA_AVX2 int signs() const { ACTIVA_RETURN_PS_OR_PD(_mm256_movemask, (raw)); }

  // A shuffle works within each half of a register, and leaves its quarters as a, b, a, b.
  ACTIVA_AVX2 static Vec quarters_in_order(Vec shuffled) {
    return from_words(_mm256_permute4x64_epi64(shuffled.integers(), 0b11'01'10'00));
  }

  ACTIVA_AVX2 static Vec masked_load(std::uintptr_t address, __m256i wanted) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie before the array
    return from_words(_mm256_maskload_epi32(reinterpret_cast<const int*>(address), wanted));
  }

  // `count` elements of `Size` bytes, in the low end of a register.
  template <std::size_t Size>
  ACTIVA_AVX2 static __m128i load_low(const void* from, std::size_t count) {
    if (count < lanes) {
      const Fragment bytes = read_fragment(from, Size * count);
      return _mm_set_epi64x(static_cast<long long>(bytes.high), static_cast<long long>(bytes.low));
    }
    if constexpr (Size * lanes == 16) {
      return _mm_loadu_si128(static_cast<const __m128i*>(from));
    } else {
      long long bytes = 0;
      std::memcpy(&bytes, from, Size * lanes);
      return _mm_cvtsi64_si128(bytes);
    }
  }
};

}  // namespace avx2
}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd
#endif
