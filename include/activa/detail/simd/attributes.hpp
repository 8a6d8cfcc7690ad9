// Compiler attributes. docs/architecture.md says why each kind of function needs its own.
//
//   ACTIVA_INLINE     formulas: always inlined, and also compiled for CUDA devices
//   ACTIVA_HOST_INLINE       the front end: always inlined, for the host alone
//   ACTIVA_LOOP       loops and their lambdas: inlined into an entry point
//   ACTIVA_FLATTEN    entry points: everything that they call is inlined into them
//   ACTIVA_NOINLINE   what a program or shared library holds one copy of
#pragma once

#include "target.hpp"

// Keeps a symbol within its shared library. GCC makes a visible inline variable "unique", and the
// library can then never be unloaded. nvcc refuses the attribute on anything with internal linkage.
#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__) && !defined(__NVCC__)
#define ACTIVA_HIDDEN __attribute__((visibility("hidden")))
#else
#define ACTIVA_HIDDEN
#endif

#if defined(ACTIVA_GNU)
#define ACTIVA_HOST_INLINE __attribute__((always_inline)) inline
#define ACTIVA_FLATTEN __attribute__((flatten))
#if defined(__clang__)
#define ACTIVA_NOINLINE __attribute__((noinline))
#else
#define ACTIVA_NOINLINE __attribute__((noinline, noclone))  // each file would keep its own clone
#endif
#define ACTIVA_LIKELY(condition) __builtin_expect(static_cast<bool>(condition), true)
// Hides a value from the optimiser, so that each operation rounds just as it is written, whatever
// -ffast-math and -ffp-contract allow.
#define ACTIVA_BARRIER(constraint, value) __asm__("" : constraint(value))
#else
#define ACTIVA_HOST_INLINE __forceinline
#define ACTIVA_FLATTEN [[msvc::flatten]]
#define ACTIVA_NOINLINE __declspec(noinline)
#define ACTIVA_LIKELY(condition) (condition)
#define ACTIVA_BARRIER(constraint, value) static_cast<void>(value)
#endif

#if defined(__CUDACC__)
#define ACTIVA_INLINE __host__ __device__ __forceinline__
#else
#define ACTIVA_INLINE ACTIVA_HOST_INLINE
#endif

// Clang's flatten reaches only one call deep, so each layer of a loop must be forced inline. GCC's
// reaches any depth in one go, and forcing the layers too would copy the formula once a layer.
// It is forced all the same where a small call may be inlined into its caller.
#if defined(ACTIVA_GNU) && !defined(ACTIVA_DISPATCH) && defined(__OPTIMIZE__) && \
    !defined(__OPTIMIZE_SIZE__)
#define ACTIVA_INLINES_SMALL_CALLS
#endif
#if defined(__clang__) || defined(ACTIVA_INLINES_SMALL_CALLS)
#define ACTIVA_LOOP __attribute__((always_inline))
#else
#define ACTIVA_LOOP
#endif

// Lets a function use instructions beyond those of the compiler's flags.
#if defined(ACTIVA_NATIVE) || !defined(ACTIVA_GNU)
#define ACTIVA_TARGET(features)
#elif defined(__clang__)
#define ACTIVA_TARGET(features) __attribute__((target(features)))
#else
// A clone could take its vector in a register that a caller without the target does not have.
#define ACTIVA_TARGET(features) __attribute__((target(features), noclone))
#endif

// A functor object at namespace scope.
#if defined(__CUDA_ARCH__)
#define ACTIVA_CONSTANT [[maybe_unused]] static __device__ constexpr
#else
#define ACTIVA_CONSTANT ACTIVA_HIDDEN inline constexpr
#endif
