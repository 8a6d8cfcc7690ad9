// What the three x86-64 instruction sets share.
#pragma once

#include <immintrin.h>

#include "fragment.hpp"

// In clang-cl 14 to 18, that header leaves out whatever the flags do not enable.
#if defined(_MSC_VER) && defined(__clang__)
// clang-format off
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#include <f16cintrin.h>
#include <fmaintrin.h>
#include <avx512fintrin.h>
#include <avx512vlintrin.h>
#include <avx512bwintrin.h>
#include <avx512dqintrin.h>
#include <avx512vlbwintrin.h>
#include <avx512vbmiintrin.h>
// clang-format on
#elif defined(_MSC_VER)
#include <intrin.h>
#endif

#define ACTIVA_PS_OR_PD(wrap, name, arguments) \
  ACTIVA_RETURN_SUFFIXED(wrap, name, _ps, _pd, arguments)
#define ACTIVA_EPI32_OR_64(wrap, name, arguments) \
  ACTIVA_RETURN_SUFFIXED(wrap, name, _epi32, _epi64, arguments)

// Returns a / b. The instruction is spelled out, or -ffast-math would swap it for an estimate,
// which is less accurate and gives NaN for 1 / inf.
#if defined(ACTIVA_GNU)
#define ACTIVA_RETURN_QUOTIENT(intrinsic, INSTRUCTION, a, b) \
  if constexpr (std::is_same_v<T, float>) {                  \
    INSTRUCTION("ps", a, b);                                 \
  } else {                                                   \
    INSTRUCTION("pd", a, b);                                 \
  }                                                          \
  return a
#define ACTIVA_DIV(suffix, a, b) __asm__("div" suffix " {%1, %0|%0, %1}" : "+x"(a) : "x"(b))
#define ACTIVA_VDIV(suffix, a, b) \
  __asm__("vdiv" suffix " {%2, %1, %0|%0, %1, %2}" : "=v"(a) : "v"(a), "v"(b))
#if defined(ACTIVA_NATIVE) && !defined(__AVX512BF16__)
// It is never reached, but Clang would still refuse a register wider than the flags allow.
#define ACTIVA_VMOVUPS(to, from) __asm__("vmovups {(%1), %0|%0, [%1]}" : "=v"(to) : "r"(from))
#define ACTIVA_VCVTNEPS2BF16(to, from) to = __m256i()
#else
#define ACTIVA_VMOVUPS(to, from) __asm__("vmovups {(%1), %0|%0, [%1]}" : "=v"(to) : "r"(from))
#define ACTIVA_VCVTNEPS2BF16(to, from) \
  __asm__ volatile("vcvtneps2bf16 {%1, %0|%0, %1}" : "=v"(to) : "v"(from))
#endif
#else
#define ACTIVA_RETURN_QUOTIENT(intrinsic, INSTRUCTION, a, b) ACTIVA_PS_OR_PD(, intrinsic, (a, b))
#endif

namespace activa::detail::simd {

// `Lanes` elements of `Size` bytes, in the low end of a register.
template <std::size_t Size, std::size_t Lanes>
ACTIVA_HOST_INLINE __m128i load_low(const void* from) {
  if constexpr (Size * Lanes == 16) {
    return _mm_loadu_si128(static_cast<const __m128i*>(from));
  } else {
    long long bytes = 0;
    std::memcpy(&bytes, from, Size * Lanes);
    return _mm_cvtsi64_si128(bytes);
  }
}

// The same for fewer of them.
template <std::size_t Size, std::size_t Lanes>
ACTIVA_HOST_INLINE __m128i load_low(const void* from, std::size_t count) {
  const Fragment bytes = read_fragment(from, Size * (count % Lanes));
  return _mm_set_epi64x(static_cast<long long>(bytes.high), static_cast<long long>(bytes.low));
}

// The index of the lowest bit that is set, or `none`.
ACTIVA_HOST_INLINE std::size_t lowest_bit(unsigned bits, std::size_t none) {
#if defined(ACTIVA_GNU)
  return static_cast<std::size_t>(__builtin_ctz(bits | 1U << none));
#else
  unsigned long index = 0;
  _BitScanForward(&index, bits | 1U << none);
  return index;
#endif
}

}  // namespace activa::detail::simd
