// A thread's rounding and flush-to-zero settings.
#pragma once

#include "attributes.hpp"

#if defined(ACTIVA_X86)
#include <xmmintrin.h>
#else
#include <cfenv>
#endif

namespace activa::detail::simd {

// On x86 it is the control register itself, which MinGW's fesetenv does not fully restore.
class FloatMode {
 public:
#if defined(ACTIVA_X86)
  ACTIVA_HOST_INLINE FloatMode() : saved_(_mm_getcsr()) {}
  ACTIVA_HOST_INLINE void apply() const { _mm_setcsr(saved_); }

 private:
  unsigned saved_;
#else
  ACTIVA_HOST_INLINE FloatMode() : saved_() { std::fegetenv(&saved_); }
  ACTIVA_HOST_INLINE void apply() const { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_;
#endif
};

}  // namespace activa::detail::simd
