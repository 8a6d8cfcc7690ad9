// What the compilers would get wrong or slow, and how each is prevented. Every entry gives its
// reason, so that it can be tried again with a new compiler.
#pragma once

#include "target.hpp"

// GCC makes a visible inline variable a "unique" symbol, and a plug-in that has one can never be
// unloaded. nvcc refuses the attribute on anything with internal linkage.
#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__) && !defined(__NVCC__)
#define ACTIVA_HIDDEN __attribute__((visibility("hidden")))
#else
#define ACTIVA_HIDDEN
#endif

// GCC clones a function to pass its arguments more cheaply. Each file would keep its own clone of
// a loop, and a clone could take its vector in a register that its caller does not have.
#if defined(ACTIVA_GCC)
#define ACTIVA_NO_CLONE __attribute__((noclone))
#else
#define ACTIVA_NO_CLONE
#endif

// Clang's flatten reaches only one call deep, so each layer of a loop must be forced inline. GCC's
// reaches any depth, and forcing the layers too would copy the formula once a layer. They are
// forced all the same where a small call may be inlined into its caller.
#if defined(__clang__) || defined(ACTIVA_INLINES_SMALL_CALLS)
#define ACTIVA_LOOP __attribute__((always_inline))
#else
#define ACTIVA_LOOP
#endif

// For a function that calls a formula, which a user may have left unmarked. Clang must be asked to
// flatten again, or the formula runs 60 times slower. Such a function must call no vector operation
// itself.
#if defined(__clang__)
#define ACTIVA_CALLS_FORMULA __attribute__((flatten))
#else
#define ACTIVA_CALLS_FORMULA
#endif

// Callers with and without AVX pass a wide vector differently, when a call is not inlined. A copy
// constructor that is not trivial makes both pass it by address. It is never called.
#define ACTIVA_PASS_BY_ADDRESS(Type) \
  Type(const Type&) = default;       \
  Type(const volatile Type&);        \
  Type& operator=(const Type&) = default

// Hides a value from the optimiser. Otherwise -ffast-math would undo the rounding tricks, and
// fusing products with sums would make an element's bits depend on its position.
#if defined(ACTIVA_GNU)
#define ACTIVA_BARRIER(constraint, value) __asm__("" : constraint(value))
#else
#define ACTIVA_BARRIER(constraint, value) static_cast<void>(value)
#endif

// The same for a vector. In WebAssembly and on RISC-V, Clang has no asm constraint for one, but it
// can be told to leave a function's arithmetic as it is written.
#if defined(ACTIVA_VECTOR_REGISTER)
#define ACTIVA_VECTOR_BARRIER(value) ACTIVA_BARRIER("+" ACTIVA_VECTOR_REGISTER, value)
#define ACTIVA_AS_WRITTEN
#else
#define ACTIVA_VECTOR_BARRIER(value) static_cast<void>(value)
#define ACTIVA_AS_WRITTEN _Pragma("clang fp reassociate(off) contract(off) reciprocal(off)")
#endif

// a /= b on vectors, where `type` is "s" for float and "d" for double. On these processors
// -ffast-math would use an estimate, which is less accurate and gives NaN for 1 / inf.
#if defined(ACTIVA_X86) || defined(__i386__)
#define ACTIVA_DIVIDE(type, a, b)                                                \
  if constexpr (sizeof(a) == 16) {                                               \
    __asm__("divp" type " {%1, %0|%0, %1}" : "+x"(a) : "x"(b));                  \
  } else {                                                                       \
    __asm__("vdivp" type " {%2, %1, %0|%0, %1, %2}" : "=v"(a) : "v"(a), "v"(b)); \
  }
#elif defined(__VSX__)
#define ACTIVA_DIVIDE(type, a, b) __asm__("xvdiv" type "p %x0, %x0, %x1" : "+wa"(a) : "wa"(b))
#else
#define ACTIVA_DIVIDE(type, a, b) \
  a /= b;                         \
  ACTIVA_VECTOR_BARRIER(a)
#endif

// Given a plain load, GCC copies an AVX-512 table into the constants of each file that uses it. A
// table never changes, so the statement need not say that it reads memory, and can leave a loop.
#define ACTIVA_LOAD_TABLE(to, from) __asm__("vmovups {(%1), %0|%0, [%1]}" : "=v"(to) : "r"(from))

// The intrinsic would need a target of its own, and so a second copy of every loop. Where the flags
// rule the instruction out it is never reached, but Clang would refuse so wide a register.
#if defined(ACTIVA_NATIVE) && !defined(__AVX512BF16__)
#define ACTIVA_ROUND_TO_BFLOAT16(to, from) \
  to = __m256i {}
#else
#define ACTIVA_ROUND_TO_BFLOAT16(to, from) \
  __asm__ volatile("vcvtneps2bf16 {%1, %0|%0, %1}" : "=v"(to) : "v"(from))
#endif

// Unless it inlines, MinGW's GCC puts AVX vectors on a stack that is not aligned (GCC bug 54412).
#if defined(ACTIVA_GCC) && defined(_WIN32) && defined(__NO_INLINE__)
#define ACTIVA_MISALIGNS_AVX
#endif

// No barrier stops a CUDA compiler from fusing a product with a sum, or --use_fast_math from
// estimating a quotient. An instruction that names its rounding does. This returns a op b in T.
#if defined(__CUDA_ARCH__)
#define ACTIVA_RETURN_ROUNDED(a, op, b, name)                             \
  T result;                                                               \
  if constexpr (sizeof(T) == 4) {                                         \
    __asm__(#name ".rn.f32 %0, %1, %2;" : "=f"(result) : "f"(a), "f"(b)); \
  } else {                                                                \
    __asm__(#name ".rn.f64 %0, %1, %2;" : "=d"(result) : "d"(a), "d"(b)); \
  }                                                                       \
  return result
#else
#define ACTIVA_RETURN_ROUNDED(a, op, b, name) return opaque(Scalar((a)op(b)))
#endif

// The same for a b + c. Under -ffast-math, Clang would make a plain product of one whose c is 0.
#if defined(__CUDA_ARCH__)
#define ACTIVA_RETURN_FUSED(function, type, constraint, a, b, c)                                 \
  __asm__("fma.rn." type " %0, %0, %1, %2;" : "+" constraint(a) : constraint(b), constraint(c)); \
  return a
#else
#define ACTIVA_RETURN_FUSED(function, type, constraint, a, b, c) return function(a, b, c)
#endif
