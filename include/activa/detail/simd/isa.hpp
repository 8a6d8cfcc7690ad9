// Which instruction sets are built, and which of them the array calls use: the best that the
// processor and ACTIVA_MAX_ISA allow.
#pragma once

#include <cstddef>

#include "attributes.hpp"

#if defined(ACTIVA_DISPATCH)
#include <atomic>
#include <cstdlib>
#endif
#include "cpuid.hpp"

namespace activa::detail::simd {

// As a cap, the three of 128 bits rank together, so one ACTIVA_MAX_ISA can serve a mixed fleet.
enum class Isa { unknown, scalar, portable, neon, sse2, avx2, avx512 };

// Instructions that only some processors with AVX-512 have.
enum Extension : unsigned { byte_permutes = 1, bfloat16_rounding = 2 };

ACTIVA_HOST_INLINE const char* name_of(Isa isa) {
  constexpr const char* names[] = {"", "scalar", "portable", "neon", "sse2", "avx2", "avx512"};
  return names[static_cast<int>(isa)];
}

ACTIVA_HOST_INLINE constexpr std::size_t vector_bytes(Isa isa) {
  return isa == Isa::avx512 ? 64 : isa == Isa::avx2 ? 32 : 16;
}

// What the compiler's flags take for granted.
#if defined(ACTIVA_NEON)
constexpr Isa baseline_isa = Isa::neon;
#elif defined(ACTIVA_PORTABLE)
constexpr Isa baseline_isa = Isa::portable;
#elif !defined(ACTIVA_X86)
constexpr Isa baseline_isa = Isa::scalar;
#elif defined(__AVX512F__) && defined(__AVX512BW__) && defined(__AVX512DQ__) && \
    defined(__AVX512VL__)
constexpr Isa baseline_isa = Isa::avx512;
#elif defined(__AVX2__) && defined(__FMA__)
constexpr Isa baseline_isa = Isa::avx2;
#else
constexpr Isa baseline_isa = Isa::sse2;
#endif

#if defined(ACTIVA_TEST_SCALAR_PATH) && defined(ACTIVA_DISPATCH)
constexpr Isa lowest_built_isa = Isa::scalar;
#else
constexpr Isa lowest_built_isa = baseline_isa;
#endif

#if defined(ACTIVA_TEST_WITHOUT_AVX512)
constexpr Isa highest_built_isa = Isa::avx2;
#elif defined(ACTIVA_DISPATCH) && defined(ACTIVA_X86) && !defined(ACTIVA_MISALIGNS_AVX)
constexpr Isa highest_built_isa = Isa::avx512;
#else
constexpr Isa highest_built_isa = baseline_isa;
#endif

#if defined(ACTIVA_DISPATCH)

// Threads that race to fill these in all write the same values. The choice serves files with any
// flags, so it may be one that a file has not built.
ACTIVA_HIDDEN inline std::atomic<unsigned> extensions{0};
ACTIVA_HIDDEN inline std::atomic<Isa> chosen_isa{Isa::unknown};
ACTIVA_HIDDEN inline std::atomic<bool> cap_reported{false};

ACTIVA_HOST_INLINE Isa best_isa() {
#if defined(ACTIVA_X86)
  const Cpuid cpu;
  return cpu.has_avx512() ? Isa::avx512 : cpu.has_avx2() ? Isa::avx2 : Isa::sse2;
#else
  return baseline_isa;
#endif
}

ACTIVA_HOST_INLINE bool spells(const char* text, const char* lower_case) {
  for (; *lower_case != 0; ++text, ++lower_case) {
    if (*text != *lower_case && (*lower_case < 'a' || *text != *lower_case - 'a' + 'A'))
      return false;
  }
  return *text == 0;
}

ACTIVA_HOST_INLINE const char* isa_cap_setting() { return std::getenv("ACTIVA_MAX_ISA"); }

// Unknown for a setting that names no instruction set.
ACTIVA_HOST_INLINE Isa isa_cap(const char* setting) {
  if (setting == nullptr || *setting == 0) return Isa::avx512;
  auto isa = Isa::avx512;
  while (isa != Isa::unknown && !spells(setting, name_of(isa)))
    isa = static_cast<Isa>(static_cast<int>(isa) - 1);
  return isa == Isa::portable || isa == Isa::neon ? Isa::sse2 : isa;
}

inline namespace ACTIVA_BUILD {

ACTIVA_HIDDEN ACTIVA_NOINLINE inline Isa choose_isa() {
  const Isa best = best_isa();
  const Isa cap = isa_cap(isa_cap_setting());
  const Isa isa = cap != Isa::unknown && cap < best ? cap : best;
#if defined(ACTIVA_X86)
  const Cpuid cpu;
  extensions.store((cpu.has_avx512_vbmi() ? byte_permutes : 0U) |
                       (cpu.has_avx512_bf16() ? bfloat16_rounding : 0U),
                   std::memory_order_relaxed);
#endif
  chosen_isa.store(isa, std::memory_order_release);
  return isa;
}

ACTIVA_HOST_INLINE bool has(Extension extension) {
  return (extensions.load(std::memory_order_relaxed) & extension) != 0;
}

ACTIVA_HOST_INLINE Isa current_isa() {
  Isa isa = chosen_isa.load(std::memory_order_acquire);
  if (isa == Isa::unknown) isa = choose_isa();
  return isa < lowest_built_isa    ? lowest_built_isa
         : isa > highest_built_isa ? highest_built_isa
                                   : isa;
}

}  // namespace ACTIVA_BUILD

#else

inline namespace ACTIVA_BUILD {

ACTIVA_HOST_INLINE constexpr bool has(Extension extension) {
  constexpr unsigned enabled = ACTIVA_IS_SET(__AVX512VBMI__) * byte_permutes |
                               ACTIVA_IS_SET(__AVX512BF16__) * bfloat16_rounding;
  return (enabled & extension) != 0;
}

ACTIVA_HOST_INLINE constexpr Isa best_isa() { return baseline_isa; }
ACTIVA_HOST_INLINE constexpr Isa current_isa() { return baseline_isa; }

}  // namespace ACTIVA_BUILD

#endif

}  // namespace activa::detail::simd
