// What is special to SSE2, which every x86-64 processor has.
#pragma once

#include "x86.hpp"

#if defined(ACTIVA_X86)
namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {
namespace sse2 {

template <class T>
struct Vec : DefaultFeatures {
  static constexpr std::size_t lanes = 16 / sizeof(T);
  using Mask = VectorMask<Vec>;

#define ACTIVA_OPERATION inline
#include "shared_operations.inc"

  // Only the signed pack exists, so this extends the sign.
  friend void store_16bit(void* to, Vec a) {
    const __m128i upper = _mm_srai_epi32(reinterpret_cast<__m128i>(a.raw), 16);
    const __m128i packed = _mm_packs_epi32(upper, upper);
    std::memcpy(to, &packed, 2 * lanes);
  }

  friend Vec sqrt(Vec a) { ACTIVA_RETURN_PS_OR_PD(_mm_sqrt, (a.raw)); }
  friend Vec at_most(Vec x, Vec top) { ACTIVA_RETURN_PS_OR_PD(_mm_min, (top.raw, x.raw)); }
  friend Vec at_least(Vec x, Vec bottom) { ACTIVA_RETURN_PS_OR_PD(_mm_max, (bottom.raw, x.raw)); }

  friend bool any(Mask a) { return a.lanes.signs() != 0; }
  friend std::size_t first_lane(Mask a) {
    return lowest_bit(static_cast<unsigned>(a.lanes.signs()), lanes);
  }
  // Digit i of the constant is the number of bits in i.
  friend std::size_t lanes_set(Mask a) { return 0x4332'3221'3221'2110 >> 4 * a.lanes.signs() & 7; }

 private:
  [[nodiscard]] int signs() const { ACTIVA_RETURN_PS_OR_PD(_mm_movemask, (raw)); }
};

}  // namespace sse2
}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd
#endif
