// Runs a kernel on the chosen instruction set. Each set has a Path, whose run() is the entry point
// that the kernel, its formula and the vector operations are all inlined into.
#pragma once

#include "isa.hpp"
#include "scalar.hpp"

#if defined(ACTIVA_X86)
#include "avx2.hpp"
#include "avx512.hpp"
#include "sse2.hpp"
#elif defined(ACTIVA_NEON)
#include "neon.hpp"
#elif defined(ACTIVA_PORTABLE)
#include "portable.hpp"
#endif

namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {

// The Path of a set that the compiler's flags always allow.
template <Isa Set, template <class> class Vector>
struct ACTIVA_HIDDEN PlainPath {
  static constexpr Isa isa = Set;
  template <class T>
  using Of = Vector<T>;

  template <class T, class Kernel, class... Arguments>
  ACTIVA_FLATTEN ACTIVA_NOINLINE static void run(Arguments... arguments) {
    Kernel::template run<Vector<T>>(arguments...);
  }
};

ACTIVA_HOST_INLINE constexpr std::size_t rank_among_built(Isa isa) {
  return static_cast<std::size_t>(isa) - static_cast<std::size_t>(lowest_built_isa);
}

template <class Entry>
struct Entries {
  Entry on[rank_among_built(highest_built_isa) + 1];
};

// From the best down. Only those that are built are ever compiled.
template <class Best, class... Rest>
struct Paths {
  template <class T, class Kernel, class... Arguments>
  ACTIVA_HOST_INLINE static void run([[maybe_unused]] Isa allowed, Arguments... arguments) {
    if constexpr (Best::isa == lowest_built_isa) {
      Best::template run<T, Kernel>(arguments...);
    } else {
      if constexpr (Best::isa <= highest_built_isa) {
        if (allowed >= Best::isa) return Best::template run<T, Kernel>(arguments...);
      }
      Paths<Rest...>::template run<T, Kernel>(allowed, arguments...);
    }
  }

  // Pointers to the entry points, by rank.
  template <class Entry, class T, class Kernel>
  ACTIVA_HOST_INLINE static constexpr Entries<Entry> entries() {
    Entries<Entry> table{};
    if constexpr (Best::isa > lowest_built_isa)
      table = Paths<Rest...>::template entries<Entry, T, Kernel>();
    if constexpr (Best::isa <= highest_built_isa)
      table.on[rank_among_built(Best::isa)] = &Best::template run<T, Kernel>;
    return table;
  }
};

using ScalarPath = PlainPath<Isa::scalar, Scalar>;

#if defined(ACTIVA_X86)
using Sse2Path = PlainPath<Isa::sse2, sse2::Vector>;
using AllPaths = Paths<avx512::Path, avx2::Path, Sse2Path, ScalarPath>;
using BaselinePath =
    std::conditional_t<baseline_isa == Isa::avx512, avx512::Path,
                       std::conditional_t<baseline_isa == Isa::avx2, avx2::Path, Sse2Path>>;
#else
#if defined(ACTIVA_NEON)
using BaselinePath = PlainPath<Isa::neon, neon::Vector>;
#elif defined(ACTIVA_PORTABLE)
using BaselinePath = PlainPath<Isa::portable, portable::Vector>;
#else
using BaselinePath = ScalarPath;
#endif
using AllPaths = Paths<BaselinePath, ScalarPath>;
#endif

#if defined(ACTIVA_DISPATCH)
template <class T, class Kernel, class... Arguments>
ACTIVA_HIDDEN ACTIVA_NOINLINE void choose_and_run(Arguments... arguments) {
  AllPaths::run<T, Kernel>(choose_isa(), arguments...);
}

// Every way out is a tail call, so that a short call saves no registers.
template <class T, class Kernel, class... Arguments>
ACTIVA_HIDDEN ACTIVA_NOINLINE void run_chosen(Arguments... arguments) {
  const Isa isa = chosen_isa.load(std::memory_order_acquire);
  if (ACTIVA_LIKELY(isa != Isa::unknown)) return AllPaths::run<T, Kernel>(isa, arguments...);
  choose_and_run<T, Kernel>(arguments...);
}
#endif

// Calls Kernel::run<V>(arguments...), where V is a vector of T.
template <class T, class Kernel, class... Arguments>
ACTIVA_HOST_INLINE void dispatch(Arguments... arguments) {
#if defined(ACTIVA_DISPATCH)
  run_chosen<T, Kernel>(arguments...);
#else
  BaselinePath::run<T, Kernel>(arguments...);
#endif
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd
