// Splits a buffer whose elements alternate, as the gate and up of some models do.
#pragma once

#include "../simd/memory.hpp"

namespace activa::detail {

// pairs = a0 b0 a1 b1 ...
struct SeparateLoop {
  template <class V, class T>
  ACTIVA_LOOP static void run(const T* pairs, T* a, T* b, std::size_t count) {
    std::size_t i = 0;
    if constexpr (V::lanes > 1) {
      for (; i + V::lanes <= count; i += V::lanes) {
        const V front = simd::load<V>(pairs + 2 * i);
        const V back = simd::load<V>(pairs + 2 * i + V::lanes);
        simd::save(a + i, evens(front, back));
        simd::save(b + i, odds(front, back));
      }
    }
    for (; i < count; ++i) {
      std::memcpy(a + i, pairs + 2 * i, sizeof(T));
      std::memcpy(b + i, pairs + 2 * i + 1, sizeof(T));
    }
  }
};

}  // namespace activa::detail
