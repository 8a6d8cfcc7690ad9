// Defines the functions that activa.h declares. ACTIVA_C_PART, from 1 to 6, chooses only some of
// them, so that a build can compile the parts side by side.
#pragma once

#include <cstdio>
#include <cstdlib>

// No refusal can be reached from here. With no exception to throw, the object needs no C++ runtime.
#if !defined(ACTIVA_ON_MISUSE)
#define ACTIVA_ON_MISUSE(message) (std::fputs(message, stderr), std::abort())
#define ACTIVA_ABORTS_ON_MISUSE
#endif

#include "../../catalog.hpp"
#include "../../clamped_swiglu.hpp"
#include "../../isa.hpp"
#include "calls.hpp"

#if defined(ACTIVA_C_PART)
#define ACTIVA_HAS_PART(number) (ACTIVA_C_PART == (number))
#else
#define ACTIVA_HAS_PART(number) 1
#endif

// NOLINTBEGIN(misc-definitions-in-headers): one file of a program asks for them

#if ACTIVA_HAS_PART(1)
const char* activa_error_message(int error) {
  switch (error) {
    case 0:
      return "no error";
    case ACTIVA_ERROR_NULL:
      return "a pointer is null, but its size is not 0";
    case ACTIVA_ERROR_SIZE:
      return "the sizes give more elements than memory can hold";
    case ACTIVA_ERROR_OVERLAP:
      return "an output overlaps a buffer other than the very same input";
    case ACTIVA_ERROR_SCALE:
      return "the scale must be finite and not negative";
    case ACTIVA_ERROR_QUERIES:
      return "the rows must be whole groups of queries; 1 sets no limit";
    case ACTIVA_ERROR_LABEL:
      return "a label must be less than the number of columns";
    case ACTIVA_ERROR_WEIGHT:
      return "the weight must be finite";
    default:
      return "not an error code of activa";
  }
}

const char* activa_isa_name() { return activa::isa_name(); }
#endif

#define ACTIVA_DEFINE_ACTIVATION(name, f)                                          \
  int name(const float* x, float* y, size_t n) { return elementwise(f, n, x, y); } \
  int name##_backward(const float* x, const float* dy, float* dx, size_t n) {      \
    return elementwise(backward_of(f), n, x, dy, dx);                              \
  }

#define ACTIVA_DEFINE_GATE(name, f)                                                      \
  int name(const float* gate, const float* up, float* y, size_t n) {                     \
    return elementwise(f, n, gate, up, y);                                               \
  }                                                                                      \
  int name##_backward(const float* gate, const float* up, const float* dy, float* dgate, \
                      float* dup, size_t n) {                                            \
    return elementwise(backward_of(f), n, gate, up, dy, dgate, dup);                     \
  }

#define ACTIVA_DEFINE_NORMALISER(name, f)                                                        \
  int name(const float* x, float* y, size_t rows, size_t columns) {                              \
    return by_rows(f, rows, columns, x, y);                                                      \
  }                                                                                              \
  int name##_backward(const float* y, const float* dy, float* dx, size_t rows, size_t columns) { \
    return by_rows(backward_from_output_of(f), rows, columns, y, dy, dx);                        \
  }

#define ACTIVA_DEFINE_ATTENTION(name, f)                                                         \
  int name(const float* x, float* y, size_t rows, size_t columns, float scale, size_t queries) { \
    return attention(f, rows, columns, scale, queries, x, y);                                    \
  }                                                                                              \
  int name##_backward(const float* y, const float* dy, float* dx, size_t rows, size_t columns,   \
                      float scale, size_t queries) {                                             \
    return attention(backward_from_output_of(f), rows, columns, scale, queries, y, dy, dx);      \
  }

#define ACTIVA_DEFINE_LOSS(name, f)                                                         \
  int name(const float* x, const int* labels, float* losses, size_t rows, size_t columns) { \
    return loss(f, rows, columns, 1, x, labels, losses);                                    \
  }                                                                                         \
  int name##_with_gradient(const float* x, const int* labels, float* losses, float* dx,     \
                           size_t rows, size_t columns, float weight) {                     \
    return loss(f, rows, columns, weight, x, labels, losses, dx);                           \
  }

#define ACTIVA_DEFINE_TIERS(DEFINE, name, functor) \
  DEFINE(activa_##name, activa::functor) DEFINE(activa_fast_##name, activa::fast::functor)
#define ACTIVA_EACH_ACTIVATION(name, ...) ACTIVA_DEFINE_TIERS(ACTIVA_DEFINE_ACTIVATION, name, name)
#define ACTIVA_EACH_GATE(name) ACTIVA_DEFINE_TIERS(ACTIVA_DEFINE_GATE, name, name)

// A function with C linkage is the same one in any namespace.
namespace activa::detail::c {
extern "C" {
#if ACTIVA_HAS_PART(1)
ACTIVA_ACTIVATIONS(ACTIVA_EACH_ACTIVATION)
ACTIVA_DEFINE_TIERS(ACTIVA_DEFINE_ACTIVATION, silu, silu)
#endif
#if ACTIVA_HAS_PART(2)
ACTIVA_GATES(ACTIVA_EACH_GATE)
#endif
#if ACTIVA_HAS_PART(3)
ACTIVA_DEFINE_TIERS(ACTIVA_DEFINE_LOSS, cross_entropy, cross_entropy)
#endif
#if ACTIVA_HAS_PART(4)
ACTIVA_DEFINE_TIERS(ACTIVA_DEFINE_NORMALISER, log_softmax, log_softmax)
#endif
#if ACTIVA_HAS_PART(5)
ACTIVA_DEFINE_TIERS(ACTIVA_DEFINE_NORMALISER, softmax, softmax)
#endif
#if ACTIVA_HAS_PART(6)
ACTIVA_DEFINE_TIERS(ACTIVA_DEFINE_ATTENTION, attention_softmax, softmax)
#endif
}
}  // namespace activa::detail::c

// NOLINTEND(misc-definitions-in-headers)
