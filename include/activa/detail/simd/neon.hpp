// What is special to NEON on AArch64.
#pragma once

#include "vector.hpp"

#if defined(ACTIVA_NEON)
#include <arm_neon.h>

// Returns name_f32 arguments, or name_f64 arguments, as suits the element type T. A third argument
// is a function to pass the result through.
#define ACTIVA_RETURN_F32_OR_F64(name, arguments, ...) \
  if constexpr (sizeof(T) == 4) {                      \
    return __VA_ARGS__(name##_f32 arguments);          \
  } else {                                             \
    return __VA_ARGS__(name##_f64 arguments);          \
  }

namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {
namespace neon {

template <class T>
struct Vec : DefaultFeatures {
  static constexpr std::size_t lanes = 16 / sizeof(T);
  static constexpr bool has_fma = true;
  static constexpr bool has_float16 = lanes == 4;
  using Mask = VectorMask<Vec>;

#define ACTIVA_OPERATION inline
#include "shared_operations.inc"

  static Vec load_float16(const void* from, std::size_t count = lanes) {
    const uint16x4_t packed = vmovn_u32(load_widened<std::uint16_t>(from, count).integers());
    return vcvt_f32_f16(vreinterpret_f16_u16(packed));
  }
  friend void store_float16(void* to, Vec a) {
    vst1_u8(static_cast<std::uint8_t*>(to), vreinterpret_u8_f16(vcvt_f16_f32(a.raw)));
  }

  friend Vec fma(Vec a, Vec b, Vec c) {
    ACTIVA_RETURN_F32_OR_F64(vfmaq, (c.raw, a.raw, b.raw), rounded);
  }
  friend Vec fnma(Vec a, Vec b, Vec c) {
    ACTIVA_RETURN_F32_OR_F64(vfmsq, (c.raw, a.raw, b.raw), rounded);
  }
  friend Vec abs(Vec a) { ACTIVA_RETURN_F32_OR_F64(vabsq, (a.raw)); }
  friend Vec sqrt(Vec a) { ACTIVA_RETURN_F32_OR_F64(vsqrtq, (a.raw)); }
  friend Vec nearest_integer(Vec a) { ACTIVA_RETURN_F32_OR_F64(vrndnq, (a.raw)); }
  friend Vec at_most(Vec x, Vec top) { ACTIVA_RETURN_F32_OR_F64(vminq, (x.raw, top.raw)); }
  friend Vec at_least(Vec x, Vec bottom) { ACTIVA_RETURN_F32_OR_F64(vmaxq, (x.raw, bottom.raw)); }

  friend bool any(Mask a) { return vmaxvq_u32(a.lanes.integers()) != 0; }
  friend std::size_t lanes_set(Mask a) { return vaddvq_u32(a.lanes.integers() >> 31) * lanes / 4; }
  friend std::size_t first_lane(Mask a) {
    const uint32x4_t word{0, 1, 2, 3};
    return vminvq_u32(vbslq_u32(a.lanes.integers(), word, vdupq_n_u32(4))) * lanes / 4;
  }

  friend Vec permute(Vec a, Vec index) {
    // Lane i is the bytes 4 i to 4 i + 3.
    const uint32x4_t bytes = (index.integers() & 3) * 0x04040404 + 0x03020100;
    return from_words(vqtbl1q_u8(vreinterpretq_u8_u32(a.integers()), vreinterpretq_u8_u32(bytes)));
  }

 private:
  [[nodiscard]] uint32x4_t integers() const { return reinterpret_cast<uint32x4_t>(raw); }
};

}  // namespace neon
}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd
#endif
