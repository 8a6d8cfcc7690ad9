// What the three x86-64 instruction sets share.
#pragma once

#include "vector.hpp"

#if defined(ACTIVA_X86)
#include <immintrin.h>

// Returns name_ps arguments, or name_pd arguments, as suits the element type T. A template cannot
// paste a name. A third argument is a function to pass the result through.
#define ACTIVA_RETURN_PS_OR_PD(name, arguments, ...) \
  if constexpr (sizeof(T) == 4) {                    \
    return __VA_ARGS__(name##_ps arguments);         \
  } else {                                           \
    return __VA_ARGS__(name##_pd arguments);         \
  }

namespace activa::detail::simd {

// The index of the lowest bit that is set, or `none`.
ACTIVA_HOST_INLINE std::size_t lowest_bit(unsigned bits, std::size_t none) {
  return static_cast<std::size_t>(__builtin_ctz(bits | 1U << none));
}

}  // namespace activa::detail::simd
#endif
