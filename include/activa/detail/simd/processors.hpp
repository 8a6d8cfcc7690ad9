// Which processor this file is being compiled for, and so which vector back end it gets.
//
//   ACTIVA_X86, ACTIVA_NEON, ACTIVA_PORTABLE   the back end; with none, arrays take the scalar path
//   ACTIVA_FLOAT_REGISTER                      the asm constraint for a float or a double
//   ACTIVA_VECTOR_REGISTER                     that for a vector, if there is one
#pragma once

// The back ends need the vector extensions of GCC or Clang, which CUDA's device pass rejects.
#if defined(__CUDA_ARCH__) || !(defined(__GNUC__) || defined(__clang__))

#elif defined(__x86_64__) && !defined(_M_ARM64EC)
#define ACTIVA_X86
#define ACTIVA_FLOAT_REGISTER "x"
#define ACTIVA_VECTOR_REGISTER "v"

#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)
#define ACTIVA_NEON
#define ACTIVA_FLOAT_REGISTER "w"
#define ACTIVA_VECTOR_REGISTER "w"

// The NEON of 32-bit Arm cannot divide, and always flushes subnormal numbers to zero.
#elif defined(__ARM_FP)
#define ACTIVA_FLOAT_REGISTER "w"

#elif defined(__wasm__)
#define ACTIVA_FLOAT_REGISTER "r"
#if defined(__wasm_simd128__)
#define ACTIVA_PORTABLE
#endif

#elif defined(__riscv_flen) && __riscv_flen >= 64
#define ACTIVA_FLOAT_REGISTER "f"
#if defined(__riscv_v) && defined(__clang__)
#define ACTIVA_PORTABLE
#endif

#elif defined(__VSX__)
#define ACTIVA_PORTABLE
#define ACTIVA_FLOAT_REGISTER "wa"
#define ACTIVA_VECTOR_REGISTER "wa"

#elif defined(__s390x__) && defined(__VX__) && __ARCH__ >= 12
#define ACTIVA_PORTABLE
#define ACTIVA_FLOAT_REGISTER "f"
#define ACTIVA_VECTOR_REGISTER "v"

#elif defined(__loongarch_sx) || defined(__mips_msa)
#define ACTIVA_PORTABLE
#define ACTIVA_FLOAT_REGISTER "f"
#define ACTIVA_VECTOR_REGISTER "f"

#elif defined(__i386__) && defined(__SSE2_MATH__)
#define ACTIVA_PORTABLE
#define ACTIVA_FLOAT_REGISTER "x"
#define ACTIVA_VECTOR_REGISTER "x"
#endif
