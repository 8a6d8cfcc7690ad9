// What the three x86-64 instruction sets share.
#pragma once

#include <immintrin.h>

#include "fragment.hpp"

#if defined(__GNUC__) || defined(__clang__)
// Under -ffast-math a compiler would swap the division for an estimate, which is less accurate
// and gives NaN for 1 / inf.
#define ACTIVA_DIVIDE(instruction, intrinsic, a, b) \
  __asm__(instruction " {%2, %1, %0|%0, %1, %2}" : "=v"(a) : "v"(a), "v"(b))
#define ACTIVA_DIVIDE_SSE(instruction, intrinsic, a, b) \
  __asm__(instruction " {%1, %0|%0, %1}" : "+x"(a) : "x"(b))
#else
#include <intrin.h>
#define ACTIVA_DIVIDE(instruction, intrinsic, a, b) (a) = intrinsic(a, b)
#define ACTIVA_DIVIDE_SSE ACTIVA_DIVIDE
#endif

namespace activa::simd {

// `Lanes` elements of `Size` bytes, in the low end of a register.
template <std::size_t Size, std::size_t Lanes>
ACTIVA_HOST __m128i load_low(const void* from) {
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
ACTIVA_HOST __m128i load_low(const void* from, std::size_t count) {
  const Fragment bytes = read_fragment(from, Size * (count % Lanes));
  return _mm_set_epi64x(static_cast<long long>(bytes.high), static_cast<long long>(bytes.low));
}

// The bits must not be zero.
ACTIVA_HOST std::size_t lowest_bit(unsigned bits) {
#if defined(__GNUC__) || defined(__clang__)
  return static_cast<std::size_t>(__builtin_ctz(bits));
#else
  unsigned long index = 0;
  _BitScanForward(&index, bits);
  return index;
#endif
}

}  // namespace activa::simd
