// 128-bit vectors for processors that have no file of their own here. It assumes no byte order.
#pragma once

#include "scalar.hpp"

#if defined(ACTIVA_PORTABLE)
#if defined(__wasm__)
#include <wasm_simd128.h>
#endif

// On POWER, Clang warns of each vector comparison that it may one day give a single number. That
// would be a compile error here, and not a wrong result.
#pragma GCC diagnostic push
#if defined(__clang__) && defined(__VSX__)
#pragma GCC diagnostic ignored "-Wdeprecated-altivec-src-compat"
#endif

namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {
namespace portable {

template <class T>
struct Vec : DefaultFeatures {
  static constexpr std::size_t lanes = 16 / sizeof(T);
  static constexpr bool has_fma = target_has_fma;
  using Mask = VectorMask<Vec>;

#define ACTIVA_OPERATION inline
#include "shared_operations.inc"

  friend Vec fma(Vec a, Vec b, Vec c) {
    if constexpr (has_fma) {
      return rounded(
          by_lane([&](std::size_t i) { return fused(a.raw[i], b.raw[i], c.raw[i]); }).raw);
    } else {
      return a * b + c;
    }
  }
  friend Vec sqrt(Vec a) {
    return by_lane([&](std::size_t i) { return sqrt(Scalar<T>(a.raw[i])).raw; });
  }
#if defined(__wasm__)
  // -ffast-math would turn a comparison into min or max, which take many instructions on x86.
  friend Vec at_most(Vec x, Vec top) {
    const auto a = reinterpret_cast<v128_t>(x.raw), b = reinterpret_cast<v128_t>(top.raw);
    return from_words(lanes == 4 ? wasm_f32x4_pmin(a, b) : wasm_f64x2_pmin(a, b));
  }
  friend Vec at_least(Vec x, Vec bottom) {
    const auto a = reinterpret_cast<v128_t>(x.raw), b = reinterpret_cast<v128_t>(bottom.raw);
    return from_words(lanes == 4 ? wasm_f32x4_pmax(a, b) : wasm_f64x2_pmax(a, b));
  }
#else
  friend Vec at_most(Vec x, Vec top) { return top.raw < x.raw ? top.raw : x.raw; }
  friend Vec at_least(Vec x, Vec bottom) { return x.raw < bottom.raw ? bottom.raw : x.raw; }
#endif

  friend bool any(Mask a) {
    const auto halves = reinterpret_cast<Extended<std::uint64_t, 2>::type>(a.lanes.raw);
    return (halves[0] | halves[1]) != 0;
  }
  friend std::size_t lanes_set(Mask a) {
    Bits minus_count = 0;
    for (std::size_t i = 0; i < lanes; ++i) minus_count += a.lanes.words()[i];
    return static_cast<std::size_t>(0 - minus_count);
  }
  friend std::size_t first_lane(Mask a) {
    std::size_t first = lanes;
    for (std::size_t i = lanes; i-- > 0;) first = a.lanes.words()[i] != 0 ? i : first;
    return first;
  }
};

}  // namespace portable
}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd

#pragma GCC diagnostic pop
#endif
