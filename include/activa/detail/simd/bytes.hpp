// Replaces each byte by its entry in a table of 256.
#pragma once

#include "dispatch.hpp"

namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {

using Byte = unsigned char;

// Each of these does whole vectors only, and returns how many bytes that was.

#if defined(ACTIVA_X86)
// They are templates so that only those that are built are compiled.

template <class = void>
ACTIVA_TARGET("avx512f,avx512bw,avx512vbmi")
std::size_t translate_vbmi(const Byte* table, const Byte* in, Byte* out, std::size_t count) {
  const __m512i quarter[] = {_mm512_loadu_si512(table), _mm512_loadu_si512(table + 64),
                             _mm512_loadu_si512(table + 128), _mm512_loadu_si512(table + 192)};
  std::size_t i = 0;
  for (; i + 64 <= count; i += 64) {
    const __m512i index = _mm512_loadu_si512(in + i);
    const __m512i low = _mm512_permutex2var_epi8(quarter[0], index, quarter[1]);
    const __m512i high = _mm512_permutex2var_epi8(quarter[2], index, quarter[3]);
    _mm512_storeu_si512(out + i, _mm512_mask_blend_epi8(_mm512_movepi8_mask(index), low, high));
  }
  return i;
}

// A shuffle reads 16 entries by the low four bits. Each higher bit then chooses between two halves.
template <int Size>
ACTIVA_AVX2 __m256i translate_part(const Byte* table, __m256i low_bits, __m256i index) {
  if constexpr (Size == 16) {
    const __m128i entries = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table));
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(entries), low_bits);
  } else {
    return _mm256_blendv_epi8(
        translate_part<Size / 2>(table, low_bits, _mm256_add_epi8(index, index)),
        translate_part<Size / 2>(table + Size / 2, low_bits, _mm256_add_epi8(index, index)), index);
  }
}

template <class = void>
ACTIVA_FLATTEN ACTIVA_AVX2 std::size_t translate_avx2(const Byte* table, const Byte* in, Byte* out,
                                                      std::size_t count) {
  std::size_t i = 0;
  for (; i + 32 <= count; i += 32) {
    __m256i bytes;
    std::memcpy(&bytes, in + i, sizeof bytes);
    bytes = translate_part<256>(table, _mm256_and_si256(bytes, _mm256_set1_epi8(15)), bytes);
    std::memcpy(out + i, &bytes, sizeof bytes);
  }
  return i;
}
#elif defined(ACTIVA_NEON)
inline std::size_t translate_neon(const Byte* table, const Byte* in, Byte* out, std::size_t count) {
  const uint8x16x4_t quarter[] = {vld1q_u8_x4(table), vld1q_u8_x4(table + 64),
                                  vld1q_u8_x4(table + 128), vld1q_u8_x4(table + 192)};
  std::size_t i = 0;
  for (; i + 16 <= count; i += 16) {
    // An index outside a quarter leaves the lane as it was.
    const uint8x16_t index = vld1q_u8(in + i);
    uint8x16_t result = vqtbl4q_u8(quarter[0], index);
    result = vqtbx4q_u8(result, quarter[1], vsubq_u8(index, vdupq_n_u8(64)));
    result = vqtbx4q_u8(result, quarter[2], vsubq_u8(index, vdupq_n_u8(128)));
    vst1q_u8(out + i, vqtbx4q_u8(result, quarter[3], vsubq_u8(index, vdupq_n_u8(192))));
  }
  return i;
}
#endif

ACTIVA_HIDDEN inline void translate(const Byte* table, const Byte* in, Byte* out,
                                    std::size_t count) {
  std::size_t i = 0;
#if defined(ACTIVA_X86)
  const Isa isa = current_isa();
#if defined(ACTIVA_DISPATCH) || defined(__AVX512VBMI__)
  if (isa == Isa::avx512 && has(byte_permutes)) i = translate_vbmi(table, in, out, count);
#endif
  if constexpr (highest_built_isa >= Isa::avx2) {
    if (isa >= Isa::avx2) i += translate_avx2(table, in + i, out + i, count - i);
  }
#elif defined(ACTIVA_NEON)
  if (current_isa() == Isa::neon) i = translate_neon(table, in, out, count);
#endif
  for (; i < count; ++i) out[i] = table[in[i]];
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd
