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
#define ACTIVA_NATIVE
#define ACTIVA_TEST_EMULATED

#include <activa/detail/simd/attributes.hpp>

// No register holds 512 bits.
#undef ACTIVA_BARRIER
#define ACTIVA_BARRIER(constraint, value) __asm__("" : "+m"(value))

#include <activa/detail/simd/x86.hpp>

#undef ACTIVA_VDIV
#define ACTIVA_VDIV(suffix, a, b) a = a / b
#undef ACTIVA_VMOVUPS
#define ACTIVA_VMOVUPS(to, from) std::memcpy(&to, from, sizeof to)
#undef ACTIVA_VCVTNEPS2BF16
#define ACTIVA_VCVTNEPS2BF16(to, from) to = emulation::to_bfloat16(from)
