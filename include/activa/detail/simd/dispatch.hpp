// Runs a kernel on the chosen instruction set. The entry points have internal linkage, so that
// the linker cannot hand one file a copy that another compiled with wider -m flags.
#pragma once

#include "isa.hpp"
#include "scalar.hpp"

#if defined(ACTIVA_X86)
#include "avx2.hpp"
#include "avx512.hpp"
#include "sse2.hpp"
#elif defined(ACTIVA_NEON)
#include "neon.hpp"
#endif

namespace activa::simd {
namespace {

template <class T, class Kernel, class... Arguments>
ACTIVA_FLATTEN ACTIVA_NOINLINE void run_scalar(Arguments... arguments) {
  Kernel::template run<Scalar<T>>(arguments...);
}

template <class T, class Kernel, class... Arguments>
ACTIVA_NOINLINE void choose_and_run(Arguments... arguments);

// Calls Kernel::run<V>(arguments...), where V is a vector of T. Every path is a tail call, so that
// a short call saves no registers.
template <class T, class Kernel, class... Arguments>
ACTIVA_HOST void dispatch(Arguments... arguments) {
  const Isa isa = chosen_isa.load(std::memory_order_acquire);
#if defined(ACTIVA_X86)
  if (ACTIVA_LIKELY(isa == Isa::avx512)) return avx512::run<T, Kernel>(arguments...);
  if (isa == Isa::avx2) return avx2::run<T, Kernel>(arguments...);
  if (isa == Isa::sse2) return sse2::run<T, Kernel>(arguments...);
#elif defined(ACTIVA_NEON)
  if (ACTIVA_LIKELY(isa == Isa::neon)) return neon::run<T, Kernel>(arguments...);
#endif
  if (isa == Isa::scalar) return run_scalar<T, Kernel>(arguments...);
  choose_and_run<T, Kernel>(arguments...);
}

template <class T, class Kernel, class... Arguments>
ACTIVA_NOINLINE void choose_and_run(Arguments... arguments) {
  choose_isa();
  dispatch<T, Kernel>(arguments...);
}

}  // namespace
}  // namespace activa::simd
