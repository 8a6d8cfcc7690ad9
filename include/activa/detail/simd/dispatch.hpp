// Runs a kernel on the chosen instruction set. A kernel is a type with a static member template
// run<V>(arguments...), where V is a Vector.
#pragma once

#include "avx2.hpp"
#include "avx512.hpp"
#include "isa.hpp"
#include "neon.hpp"
#include "portable.hpp"
#include "scalar.hpp"
#include "sse2.hpp"

namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {

#if defined(ACTIVA_X86)
template <Isa Set, class T>
using SimdVector =
    std::conditional_t<Set == Isa::avx512, avx512::Vec<T>,
                       std::conditional_t<Set == Isa::avx2, avx2::Vec<T>, sse2::Vec<T>>>;
#elif defined(ACTIVA_NEON)
template <Isa Set, class T>
using SimdVector = neon::Vec<T>;
#elif defined(ACTIVA_PORTABLE)
template <Isa Set, class T>
using SimdVector = portable::Vec<T>;
#else
template <Isa Set, class T>
using SimdVector = Scalar<T>;
#endif

// The vector of T on an instruction set.
template <Isa Set, class T>
using VectorOn = std::conditional_t<Set == Isa::scalar, Scalar<T>, SimdVector<Set, T>>;

consteval Isa next_below(Isa isa) {
  return isa == Isa::avx512 ? Isa::avx2 : isa == Isa::avx2 ? Isa::sse2 : Isa::scalar;
}

// Enters the kernel on the best instruction set that is both built and allowed.
template <class T, class Kernel, Isa Set = highest_built_isa, class... Arguments>
ACTIVA_HOST_INLINE void enter_best(Isa allowed, Arguments... arguments) {
  if constexpr (Set != lowest_built_isa) {
    if (allowed < Set) return enter_best<T, Kernel, next_below(Set)>(allowed, arguments...);
  }
  VectorOn<Set, T>::template enter<Kernel>(arguments...);
}

ACTIVA_HOST_INLINE constexpr std::size_t rank_among_built(Isa isa) {
  return static_cast<std::size_t>(isa) - static_cast<std::size_t>(lowest_built_isa);
}

// Pointers to a kernel's entry points, by the rank of their instruction sets.
template <class Entry>
struct Entries {
  Entry on[rank_among_built(highest_built_isa) + 1];
};

template <class Entry, class T, class Kernel, Isa Set = highest_built_isa>
consteval Entries<Entry> entries() {
  Entries<Entry> table{};
  if constexpr (Set != lowest_built_isa) table = entries<Entry, T, Kernel, next_below(Set)>();
  table.on[rank_among_built(Set)] = &VectorOn<Set, T>::template enter<Kernel>;
  return table;
}

#if defined(ACTIVA_DISPATCH)
template <class T, class Kernel, class... Arguments>
ACTIVA_HIDDEN ACTIVA_NOINLINE void choose_and_run(Arguments... arguments) {
  enter_best<T, Kernel>(choose_isa(), arguments...);
}

// Every way out is a tail call, so that a short call saves no registers.
template <class T, class Kernel, class... Arguments>
ACTIVA_HIDDEN ACTIVA_NOINLINE void dispatch(Arguments... arguments) {
  const Isa isa = chosen_isa.load(std::memory_order_acquire);
  if (ACTIVA_LIKELY(isa != Isa::unknown)) return enter_best<T, Kernel>(isa, arguments...);
  choose_and_run<T, Kernel>(arguments...);
}
#else
template <class T, class Kernel, class... Arguments>
ACTIVA_HOST_INLINE void dispatch(Arguments... arguments) {
  VectorOn<baseline_isa, T>::template enter<Kernel>(arguments...);
}
#endif

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd
