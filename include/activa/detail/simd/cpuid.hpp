// What an x86-64 processor and its operating system can run. It asks CPUID itself:
// __builtin_cpu_supports needs a run-time library, and does not know every maker.
#pragma once

#include "attributes.hpp"

#if defined(ACTIVA_X86)
namespace activa::detail::simd {

class Cpuid {
 public:
  ACTIVA_HOST_INLINE Cpuid() : basic_(leaf(1)), extended_(leaf(0).eax >= 7 ? leaf(7) : Leaf{}) {}

  [[nodiscard]] ACTIVA_HOST_INLINE bool has_avx2() const {
    constexpr unsigned fma_osxsave_avx_f16c = 1U << 12 | 1U << 27 | 1U << 28 | 1U << 29;
    constexpr unsigned avx2 = 1U << 5;
    constexpr unsigned xmm_ymm = 0x06;
    return has_all(basic_.ecx, fma_osxsave_avx_f16c) && has_all(extended_.ebx, avx2) &&
           has_all(saved_registers(), xmm_ymm);
  }

  [[nodiscard]] ACTIVA_HOST_INLINE bool has_avx512() const {
    constexpr unsigned bmi2_f_dq_bw_vl = 1U << 8 | 1U << 16 | 1U << 17 | 1U << 30 | 1U << 31;
    constexpr unsigned masks_zmm = 0xe0;
    return has_avx2() && has_all(extended_.ebx, bmi2_f_dq_bw_vl) &&
           has_all(saved_registers(), masks_zmm);
  }

  [[nodiscard]] ACTIVA_HOST_INLINE bool has_avx512_vbmi() const {
    return has_all(extended_.ecx, 1U << 1);
  }

  [[nodiscard]] ACTIVA_HOST_INLINE bool has_avx512_bf16() const {
    return extended_.eax >= 1 && has_all(leaf(7, 1).eax, 1U << 5);
  }

 private:
  struct Leaf {
    unsigned eax, ebx, ecx, edx;
  };

  ACTIVA_HOST_INLINE static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
  }

  ACTIVA_HOST_INLINE static Leaf leaf(int number, int part = 0) {
    Leaf words{};
    __asm__("cpuid"
            : "=a"(words.eax), "=b"(words.ebx), "=c"(words.ecx), "=d"(words.edx)
            : "a"(number), "c"(part));
    return words;
  }

  // Those that the operating system saves when it switches threads. It faults without OSXSAVE.
  ACTIVA_HOST_INLINE static unsigned saved_registers() {
    unsigned low = 0;
    __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
    return low;
  }

  Leaf basic_;
  Leaf extended_;
};

}  // namespace activa::detail::simd
#endif
