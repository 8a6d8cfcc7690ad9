// Which instruction set the array calls use: the best that the processor and ACTIVA_MAX_ISA allow.
#pragma once

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#include "attributes.hpp"

#if defined(ACTIVA_X86) && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace activa::simd {

// NEON ranks with SSE2, so one ACTIVA_MAX_ISA can serve a mixed fleet.
enum class Isa { unknown, scalar, neon, sse2, avx2, avx512 };

inline constexpr const char* isa_names[] = {"", "scalar", "neon", "sse2", "avx2", "avx512"};

// Instructions that only some processors with AVX-512 have.
enum Extension : unsigned { byte_permutes = 1, bfloat16_rounding = 2 };

// Threads that race to fill these in all write the same values.
inline std::atomic<unsigned> extensions{0};
inline std::atomic<Isa> chosen_isa{Isa::unknown};

namespace {

#if defined(ACTIVA_X86) && defined(_MSC_VER)
inline bool cpu_reports(int leaf, int word, unsigned wanted) {
  int words[4];
  __cpuid(words, 0);
  if (words[0] < leaf) return false;
  __cpuidex(words, leaf, 0);
  return (static_cast<unsigned>(words[word]) & wanted) == wanted;
}

ACTIVA_TARGET("xsave") inline Isa best_isa() {
  constexpr unsigned fma_osxsave_avx_f16c = 1U << 12 | 1U << 27 | 1U << 28 | 1U << 29;
  constexpr unsigned avx2 = 1U << 5;
  constexpr unsigned bmi2_avx512_f_dq_bw_vl = 1U << 8 | 1U << 16 | 1U << 17 | 1U << 30 | 1U << 31;
  if (!cpu_reports(1, 2, fma_osxsave_avx_f16c) || !cpu_reports(7, 1, avx2)) return Isa::sse2;
  const auto saved_registers = _xgetbv(0);
  if ((saved_registers & 0x06) != 0x06) return Isa::sse2;
  const bool avx512 = (saved_registers & 0xe0) == 0xe0 && cpu_reports(7, 1, bmi2_avx512_f_dq_bw_vl);
  return avx512 ? Isa::avx512 : Isa::avx2;
}

inline unsigned best_extensions() { return cpu_reports(7, 2, 1U << 1) ? byte_permutes : 0U; }
#elif defined(ACTIVA_X86)
// Every processor with AVX2 and FMA has F16C, which Clang 14 cannot ask about.
inline Isa best_isa() {
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) return Isa::sse2;
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("bmi2");
  return avx512 ? Isa::avx512 : Isa::avx2;
}

inline unsigned best_extensions() {
  return (__builtin_cpu_supports("avx512vbmi") ? byte_permutes : 0U) |
         (__builtin_cpu_supports("avx512bf16") ? bfloat16_rounding : 0U);
}
#elif defined(ACTIVA_NEON)
inline Isa best_isa() { return Isa::neon; }
#else
inline Isa best_isa() { return Isa::scalar; }
#endif

inline bool spells(const char* text, const char* lower_case) {
  for (; *lower_case != 0; ++text, ++lower_case) {
    if (*text != *lower_case && (*lower_case < 'a' || *text != *lower_case - 'a' + 'A'))
      return false;
  }
  return *text == 0;
}

inline Isa allowed_isa() {
#if defined(_MSC_VER)
#pragma warning(suppress : 4996)
#endif
  const char* cap = std::getenv("ACTIVA_MAX_ISA");
  if (cap == nullptr || *cap == 0) return Isa::avx512;
  for (const Isa isa : {Isa::scalar, Isa::neon, Isa::sse2, Isa::avx2, Isa::avx512}) {
    if (spells(cap, isa_names[static_cast<int>(isa)])) return isa == Isa::neon ? Isa::sse2 : isa;
  }
  std::fprintf(stderr,
               "activa: ignoring ACTIVA_MAX_ISA=%s; use avx512, avx2, sse2, neon or scalar\n", cap);
  return Isa::avx512;
}

ACTIVA_NOINLINE inline Isa choose_isa() {
  const Isa best = best_isa();
  const Isa allowed = allowed_isa();
  const Isa isa = allowed < best ? allowed : best;
#if defined(ACTIVA_X86)
  extensions.store(best_extensions(), std::memory_order_relaxed);
#endif
  chosen_isa.store(isa, std::memory_order_release);
  return isa;
}

ACTIVA_HOST bool has(Extension extension) {
  return (extensions.load(std::memory_order_relaxed) & extension) != 0;
}

ACTIVA_HOST Isa current_isa() {
  const Isa isa = chosen_isa.load(std::memory_order_acquire);
  return isa != Isa::unknown ? isa : choose_isa();
}

}  // namespace
}  // namespace activa::simd

namespace activa {

// "avx512", "avx2", "sse2", "neon" or "scalar".
ACTIVA_HOST const char* isa_name() {
  return simd::isa_names[static_cast<int>(simd::current_isa())];
}

}  // namespace activa
