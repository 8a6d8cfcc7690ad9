// The attribute that each kind of function takes. docs/architecture.md says why they differ.
//
//   ACTIVA_INLINE        formulas: always inlined, and also compiled for CUDA devices
//   ACTIVA_HOST_INLINE   the front end: always inlined, for the host alone
//   ACTIVA_FORCED        the same for a lambda
//   ACTIVA_LOOP          loops and their lambdas: inlined into an entry point
//   ACTIVA_ENTRY_POINT   a loop for one instruction set, into which all that it calls is inlined
//   ACTIVA_NOINLINE      what a program or shared library holds one copy of
#pragma once

#include "workarounds.hpp"

#if defined(ACTIVA_GNU)
#define ACTIVA_FORCED __attribute__((always_inline))
#define ACTIVA_FLATTEN __attribute__((flatten))
#define ACTIVA_NOINLINE __attribute__((noinline)) ACTIVA_NO_CLONE
#define ACTIVA_LIKELY(condition) __builtin_expect(static_cast<bool>(condition), true)
#define ACTIVA_PREFETCH(address) __builtin_prefetch(address)
#else
#define ACTIVA_FORCED
#define ACTIVA_FLATTEN
#define ACTIVA_NOINLINE
#define ACTIVA_LIKELY(condition) (condition)
#define ACTIVA_PREFETCH(address) static_cast<void>(address)
#endif

#define ACTIVA_HOST_INLINE ACTIVA_FORCED inline

// What is in an unnamed namespace is hidden already, and GCC warns if a member of it says so.
#if defined(ACTIVA_BUILD_IS_UNNAMED)
#define ACTIVA_ENTRY_POINT ACTIVA_FLATTEN ACTIVA_NOINLINE
#else
#define ACTIVA_ENTRY_POINT ACTIVA_HIDDEN ACTIVA_FLATTEN ACTIVA_NOINLINE
#endif

#if defined(__CUDACC__)
#define ACTIVA_INLINE __host__ __device__ ACTIVA_HOST_INLINE
#else
#define ACTIVA_INLINE ACTIVA_HOST_INLINE
#endif

// Lets a function use instructions beyond those of the compiler's flags.
#if defined(ACTIVA_NATIVE)
#define ACTIVA_TARGET(features)
#else
#define ACTIVA_TARGET(features) __attribute__((target(features))) ACTIVA_NO_CLONE
#endif

// A functor object at namespace scope. Device code cannot refer to the host's.
#if defined(__CUDA_ARCH__) && defined(__NVCC__)
#define ACTIVA_CONSTANT [[maybe_unused]] static __device__ constexpr
#else
#define ACTIVA_CONSTANT ACTIVA_HIDDEN inline constexpr
#endif
