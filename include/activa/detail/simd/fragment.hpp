// Reads and writes part of a vector where there is no masked instruction for it.
#pragma once

#include "vector.hpp"

namespace activa::detail::simd {

// Up to 16 bytes, with zeros after them.
struct Fragment {
  std::uint64_t low;
  std::uint64_t high;
};

// Fewer than 2 * Chunk bytes, little-endian.
template <std::size_t Chunk>
ACTIVA_HOST_INLINE std::uint64_t read_short(const unsigned char* from, std::size_t size) {
  if constexpr (Chunk == 0) {
    return 0;
  } else {
    const std::uint64_t rest = read_short<Chunk / 2>(from + (size & Chunk), size);
    if ((size & Chunk) == 0) return rest;
    std::uint64_t chunk = 0;
    std::memcpy(&chunk, from, Chunk);
    return chunk | rest << 8 * Chunk;
  }
}

// Fewer than 16 bytes, gathered in registers. A vector that was written to the stack in pieces
// would stall when it was loaded.
ACTIVA_HOST_INLINE Fragment read_fragment(const void* from, std::size_t size) {
  const auto* const bytes = static_cast<const unsigned char*>(from);
  const std::uint64_t rest = read_short<4>(bytes + (size & 8), size);
  if ((size & 8) == 0) return {rest, 0};
  std::uint64_t low = 0;
  std::memcpy(&low, bytes, sizeof low);
  return {low, rest};
}

// Copies fewer than 2 * Chunk elements in pieces of constant size, so that it calls nothing.
template <std::size_t Chunk, class T>
ACTIVA_INLINE void copy_short(T* to, const T* from, std::size_t count) {
  if constexpr (Chunk > 0) {
    const std::size_t done = count & Chunk;
    if (done != 0) std::memcpy(to, from, Chunk * sizeof(T));
    copy_short<Chunk / 2>(to + done, from + done, count);
  }
}

}  // namespace activa::detail::simd
