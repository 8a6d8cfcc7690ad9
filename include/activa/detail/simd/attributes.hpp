// Compiler attributes. docs/architecture.md says why each kind of function needs its own.
//   formulas            ACTIVA_INLINE, or ACTIVA_LAMBDA: no target, always inlined, also for CUDA
//   argument checks     ACTIVA_HOST, or ACTIVA_LAMBDA: the same, for the host alone
//   loops               ACTIVA_LOOP, or ACTIVA_STEP: no target, inlined into an entry point
//   vector operations   ACTIVA_TARGET: never forced inline
//   entry points        ACTIVA_TARGET and ACTIVA_FLATTEN: where the others meet
#pragma once

#if defined(__GNUC__) || defined(__clang__)
#define ACTIVA_LAMBDA __attribute__((always_inline))
#define ACTIVA_HOST __attribute__((always_inline)) inline
#define ACTIVA_FLATTEN __attribute__((flatten))
#define ACTIVA_NOINLINE __attribute__((noinline))
#define ACTIVA_BUILTIN(name) __builtin_##name
#define ACTIVA_LIKELY(condition) __builtin_expect(static_cast<bool>(condition), true)
// Hides a value from the optimiser, so that each operation rounds just as it is written, whatever
// -ffast-math and -ffp-contract allow.
#define ACTIVA_HIDE(constraint, value) __asm__("" : constraint(value))
#else
#define ACTIVA_LAMBDA
#define ACTIVA_HOST __forceinline
#define ACTIVA_FLATTEN [[msvc::flatten]]
#define ACTIVA_NOINLINE __declspec(noinline)
#define ACTIVA_BUILTIN(name) std::name
#define ACTIVA_LIKELY(condition) (condition)
#define ACTIVA_HIDE(constraint, value) static_cast<void>(value)
#endif

#if defined(__clang__)
#define ACTIVA_TARGET(features) __attribute__((target(features)))
#elif defined(__GNUC__)
// A clone could take its vector in a register that a caller without the target does not have.
#define ACTIVA_TARGET(features) __attribute__((target(features), noclone))
#else
#define ACTIVA_TARGET(features)
#endif

// GCC's flatten inlines to any depth in one go. Forcing each layer of a loop inline as well would
// copy the formula once a layer, and double the compile time.
#if defined(__GNUC__) && !defined(__clang__) && !defined(__NO_INLINE__)
#define ACTIVA_LOOP inline
#define ACTIVA_STEP
#else
#define ACTIVA_LOOP ACTIVA_HOST
#define ACTIVA_STEP ACTIVA_LAMBDA
#endif

#if defined(__CUDACC__)
#define ACTIVA_INLINE __host__ __device__ __forceinline__
#else
#define ACTIVA_INLINE ACTIVA_HOST
#endif

// The function that calls a formula, which a user may have left unmarked. Clang's flatten reaches
// only one call deep, and GCC's misses an unmarked function that a forced one calls.
#if defined(__CUDACC__)
#define ACTIVA_CALLS_FORMULA __host__ __device__ inline
#elif defined(__clang__)
#define ACTIVA_CALLS_FORMULA ACTIVA_FLATTEN ACTIVA_HOST
#else
#define ACTIVA_CALLS_FORMULA ACTIVA_LOOP
#endif

// A functor object at namespace scope.
#if defined(__CUDA_ARCH__)
#define ACTIVA_CONSTANT [[maybe_unused]] static __device__ constexpr
#else
#define ACTIVA_CONSTANT inline constexpr
#endif

// nvcc's device pass rejects host vector types.
#if defined(__CUDA_ARCH__)
#elif (defined(__x86_64__) || defined(_M_X64)) && !defined(_M_ARM64EC)
#define ACTIVA_X86
#elif (defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)) || defined(_M_ARM64)
#define ACTIVA_NEON
#endif
