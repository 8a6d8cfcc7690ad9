// Included before every file of the `emulated` preset. It makes the library take its AVX-512 path,
// and that alone, on a processor that has only AVX2.
#pragma once

#include "intrinsics.hpp"

// Only now, or SIMDe and the compiler's headers would use the real instructions.
// NOLINTBEGIN(bugprone-reserved-identifier)
#define __AVX512F__ 1
#define __AVX512BW__ 1
#define __AVX512DQ__ 1
#define __AVX512VL__ 1
#define __AVX512VBMI__ 1
#define __AVX512BF16__ 1
// NOLINTEND(bugprone-reserved-identifier)
#define EIGEN_DONT_VECTORIZE  // or it would believe those too
#define ACTIVA_NATIVE 1
#define ACTIVA_TEST_EMULATED

#include <activa/detail/simd/workarounds.hpp>

// No register holds 512 bits.
#undef ACTIVA_VECTOR_BARRIER
#define ACTIVA_VECTOR_BARRIER(value) __asm__("" : "+m"(value))
#undef ACTIVA_DIVIDE
#define ACTIVA_DIVIDE(type, a, b) a /= b
#undef ACTIVA_LOAD_TABLE
#define ACTIVA_LOAD_TABLE(to, from) std::memcpy(&to, from, sizeof to)
#undef ACTIVA_ROUND_TO_BFLOAT16
#define ACTIVA_ROUND_TO_BFLOAT16(to, from) to = emulation::to_bfloat16(from)
