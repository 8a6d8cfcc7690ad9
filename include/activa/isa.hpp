// The instruction set that array calls use.
#pragma once

#include "detail/simd/isa.hpp"

#if defined(ACTIVA_DISPATCH) && !defined(ACTIVA_ON_MISUSE)
#include <cstdio>
#endif

namespace activa {

// "avx512", "avx2", "sse2", "neon", "portable" or "scalar". Calling this at start-up gets the
// processor's detection done, which the first array call would do otherwise. It is the only
// function that reports an ACTIVA_MAX_ISA that means nothing, since an array call may be on an
// audio thread.
ACTIVA_HOST_INLINE const char* isa_name() {
  namespace simd = detail::simd;
#if defined(ACTIVA_DISPATCH) && !defined(ACTIVA_ON_MISUSE)
  const char* const setting = simd::isa_cap_setting();
  if (simd::isa_cap(setting) == simd::Isa::unknown && !simd::cap_reported.exchange(true)) {
    std::fprintf(stderr,
                 "activa: ignoring ACTIVA_MAX_ISA=%s; use avx512, avx2, sse2, neon or scalar\n",
                 setting);
  }
#endif
  return simd::name_of(simd::current_isa());
}

}  // namespace activa
