// activa for C, on floats. Link activa::c, or compile the definitions, in a file of their own:
//
//   c++ -std=c++23 -O2 -Iinclude -DACTIVA_IMPLEMENTATION -xc++ -c include/activa/activa.h
//
// Each function returns 0, or an activa_error with nothing written. An output may be the very same
// buffer as an input. Each activa_NAME has a twin in the fast tier, activa_fast_NAME.
#ifndef ACTIVA_H
#define ACTIVA_H

#include <stddef.h>

#include "detail/catalog.h"

#ifdef __cplusplus
extern "C" {
#endif

enum activa_error {
  ACTIVA_ERROR_NULL = 1,
  ACTIVA_ERROR_SIZE,
  ACTIVA_ERROR_OVERLAP,
  ACTIVA_ERROR_SCALE,
  ACTIVA_ERROR_QUERIES,
  ACTIVA_ERROR_LABEL,
  ACTIVA_ERROR_WEIGHT
};

// What a function's result means, in words. Never null.
const char* activa_error_message(int error);

// "avx512", "avx2", "sse2", "neon", "portable" or "scalar".
const char* activa_isa_name(void);

// activa_gelu, activa_gelu_backward and so on, with default parameters. dx = dy f'(x).
#define ACTIVA_DECLARE_ACTIVATION(name)         \
  int name(const float* x, float* y, size_t n); \
  int name##_backward(const float* x, const float* dy, float* dx, size_t n);

// activa_swiglu and so on: y = f(gate) up.
#define ACTIVA_DECLARE_GATE(name)                                                        \
  int name(const float* gate, const float* up, float* y, size_t n);                      \
  int name##_backward(const float* gate, const float* up, const float* dy, float* dgate, \
                      float* dup, size_t n);

// These work on each row. Their backward passes start from the output y.
//
// attention_softmax multiplies x by `scale` first. Its rows come in groups of `queries`: the last
// of a group sees every column, and each before it one fewer. So 1 sets no limit.
//
// cross_entropy has a label and a loss for each row. A negative label is ignored, with a loss and a
// gradient of 0. dx = weight (softmax - one-hot).
#define ACTIVA_DECLARE_ROW_CALLS(prefix)                                                          \
  int prefix##softmax(const float* x, float* y, size_t rows, size_t columns);                     \
  int prefix##softmax_backward(const float* y, const float* dy, float* dx, size_t rows,           \
                               size_t columns);                                                   \
  int prefix##log_softmax(const float* x, float* y, size_t rows, size_t columns);                 \
  int prefix##log_softmax_backward(const float* y, const float* dy, float* dx, size_t rows,       \
                                   size_t columns);                                               \
  int prefix##attention_softmax(const float* x, float* y, size_t rows, size_t columns,            \
                                float scale, size_t queries);                                     \
  int prefix##attention_softmax_backward(const float* y, const float* dy, float* dx, size_t rows, \
                                         size_t columns, float scale, size_t queries);            \
  int prefix##cross_entropy(const float* x, const int* labels, float* losses, size_t rows,        \
                            size_t columns);                                                      \
  int prefix##cross_entropy_with_gradient(const float* x, const int* labels, float* losses,       \
                                          float* dx, size_t rows, size_t columns, float weight);

#define ACTIVA_BOTH_TIERS(name, ...) \
  ACTIVA_DECLARE_ACTIVATION(activa_##name) ACTIVA_DECLARE_ACTIVATION(activa_fast_##name)
ACTIVA_ACTIVATIONS(ACTIVA_BOTH_TIERS)
ACTIVA_BOTH_TIERS(silu, "silu")
#undef ACTIVA_BOTH_TIERS

#define ACTIVA_BOTH_TIERS(name) \
  ACTIVA_DECLARE_GATE(activa_##name) ACTIVA_DECLARE_GATE(activa_fast_##name)
ACTIVA_GATES(ACTIVA_BOTH_TIERS)
#undef ACTIVA_BOTH_TIERS

ACTIVA_DECLARE_ROW_CALLS(activa_)
ACTIVA_DECLARE_ROW_CALLS(activa_fast_)

#undef ACTIVA_DECLARE_ACTIVATION
#undef ACTIVA_DECLARE_GATE
#undef ACTIVA_DECLARE_ROW_CALLS

#ifdef __cplusplus
}
#endif

#endif

// Outside the guard, as a precompiled header may have had the declarations already.
#if defined(ACTIVA_IMPLEMENTATION)
#if !defined(__cplusplus)
#error "activa: compile the file that has ACTIVA_IMPLEMENTATION as C++"
#endif
#include "detail/c/definitions.hpp"
#endif
