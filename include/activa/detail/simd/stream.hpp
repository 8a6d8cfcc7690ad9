// Writes to memory past the caches. An ordinary store first reads the line that it will overwrite.
#pragma once

#include "vector.hpp"

#if defined(ACTIVA_X86)
#include <emmintrin.h>

namespace activa::detail::simd {

// Whole, aligned cache lines.
ACTIVA_HOST_INLINE void stream_lines(void* to, const void* from, std::size_t lines) {
  for (std::size_t i = 0; i < lines * cache_line / sizeof(__m128i); ++i)
    _mm_stream_si128(static_cast<__m128i*>(to) + i,
                     _mm_load_si128(static_cast<const __m128i*>(from) + i));
}

// Orders those before any later store, as other threads expect.
ACTIVA_HOST_INLINE void finish_streaming() { _mm_sfence(); }

ACTIVA_HOST_INLINE void prefetch(const void* data, std::size_t bytes) {
  for (std::size_t i = 0; i < bytes; i += cache_line)
    ACTIVA_PREFETCH(static_cast<const char*>(data) + i);
}

}  // namespace activa::detail::simd
#endif
