// How this file is being compiled: the compiler and its flags.
#pragma once

// #error would let the compiler go on to hundreds more. A missing file stops it at this one.
#if __cplusplus < 202302L && !(defined(_MSVC_LANG) && _MSVC_LANG > 202002L)
#include "activa needs C++23: compile with -std=c++23, or use the C interface in activa.h"
#endif

#include "processors.hpp"

#if defined(__GNUC__) || defined(__clang__)
#define ACTIVA_GNU  // attributes, builtins, vector extensions and asm statements
#if !defined(__clang__)
#define ACTIVA_GCC
#endif
#endif

// Whether the instruction set is chosen at run time. The tests ask for the scalar path as well.
#if !defined(ACTIVA_NATIVE) && (defined(ACTIVA_X86) || defined(ACTIVA_TEST_SCALAR_PATH))
#define ACTIVA_DISPATCH
#elif defined(ACTIVA_GNU) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define ACTIVA_INLINES_SMALL_CALLS
#endif

// ACTIVA_BUILD names the inline namespace of all code that may be compiled out of line. The name
// has a digit for each flag that changes such code. So files with the same flags share one copy,
// and the linker cannot hand a file a copy that needs a newer processor. Where no list of flags is
// known, or each file may have its own handler, the namespace is unnamed and nothing is shared.

// ACTIVA_DIGIT(flag) is 1 if the flag is defined as 1, and otherwise 0.
#define ACTIVA_SECOND(first, second, ...) second
#define ACTIVA_SECOND_OF(...) ACTIVA_SECOND(__VA_ARGS__)
#define ACTIVA_SHIFT_1 ~, 1
#define ACTIVA_DIGIT(flag) ACTIVA_SECOND_OF(ACTIVA_SHIFT_##flag, 0, ~)
#define ACTIVA_IS_SET(flag) ACTIVA_DIGIT(flag)
#define ACTIVA_PASTE(a, b, c, d, e, f, g, h) a##b##c##d##e##f##g##h
#define ACTIVA_JOIN(a, b, c, d, e, f, g, h) ACTIVA_PASTE(a, b, c, d, e, f, g, h)
#define ACTIVA_DIGITS(a, b, c, d, e, f, g, h)                                                      \
  ACTIVA_JOIN(ACTIVA_DIGIT(a), ACTIVA_DIGIT(b), ACTIVA_DIGIT(c), ACTIVA_DIGIT(d), ACTIVA_DIGIT(e), \
              ACTIVA_DIGIT(f), ACTIVA_DIGIT(g), ACTIVA_DIGIT(h))

#if defined(ACTIVA_DISPATCH)
#define ACTIVA_MODE dispatch_
#else
#define ACTIVA_MODE native_
#endif

#define ACTIVA_COMPILER_DIGITS                                                                   \
  ACTIVA_DIGITS(__clang__, __OPTIMIZE__, __OPTIMIZE_SIZE__, __FAST_MATH__, __FINITE_MATH_ONLY__, \
                __EXCEPTIONS, _CPPUNWIND, ACTIVA_TEST_SCALAR_PATH)

#if defined(ACTIVA_ON_MISUSE) || !(defined(ACTIVA_X86) || defined(ACTIVA_NEON) || defined(__wasm__))
#define ACTIVA_BUILD
#define ACTIVA_BUILD_IS_UNNAMED
#elif defined(__wasm__)
#define ACTIVA_BUILD \
  ACTIVA_JOIN(ACTIVA_MODE, ACTIVA_COMPILER_DIGITS, _, ACTIVA_DIGIT(__wasm_simd128__), , , , )
#elif defined(ACTIVA_X86)
#define ACTIVA_BUILD                                                                               \
  ACTIVA_JOIN(                                                                                     \
      ACTIVA_MODE, ACTIVA_COMPILER_DIGITS, _,                                                      \
      ACTIVA_DIGITS(__SSE3__, __SSSE3__, __SSE4_1__, __SSE4_2__, __SSE4A__, __POPCNT__, __LZCNT__, \
                    __MOVBE__),                                                                    \
      ACTIVA_DIGITS(__BMI__, __BMI2__, __TBM__, __AVX__, __AVX2__, __FMA__, __F16C__, __FMA4__),   \
      ACTIVA_DIGITS(__XOP__, __GFNI__, __AVXVNNI__, __AVXIFMA__, __AVXNECONVERT__, __APX_F__,      \
                    __AVX10_2__, __AVX512F__),                                                     \
      ACTIVA_DIGITS(__AVX512CD__, __AVX512BW__, __AVX512DQ__, __AVX512VL__, __AVX512VBMI__,        \
                    __AVX512VBMI2__, __AVX512BF16__, __AVX512FP16__),                              \
      ACTIVA_DIGITS(__AVX512IFMA__, __AVX512VNNI__, __AVX512BITALG__, __AVX512VPOPCNTDQ__,         \
                    __AVX10_1__, __PRFCHW__, __ADX__, __AVXVNNIINT8__))
#else
#define ACTIVA_BUILD                                                                          \
  ACTIVA_JOIN(ACTIVA_MODE, ACTIVA_COMPILER_DIGITS, _,                                         \
              ACTIVA_DIGITS(__ARM_FEATURE_SVE, __ARM_FEATURE_SVE2, __ARM_FEATURE_SHA3,        \
                            __ARM_FEATURE_RCPC, __ARM_FEATURE_ATOMICS, __ARM_FEATURE_DOTPROD, \
                            __ARM_FEATURE_MOPS, __ARM_FEATURE_CSSC),                          \
              ACTIVA_DIGITS(__ARM_FEATURE_FP16_SCALAR_ARITHMETIC, __ARM_FEATURE_FP16_FML,     \
                            __ARM_FEATURE_BF16_SCALAR_ARITHMETIC, __ARM_FEATURE_FRINT,        \
                            __ARM_FEATURE_COMPLEX, __ARM_FEATURE_PAUTH, __ARM_FEATURE_QRDMX,  \
                            __ARM_FEATURE_FAMINMAX),                                          \
              , , )
#endif
