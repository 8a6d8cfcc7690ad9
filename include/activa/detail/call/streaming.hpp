// A short formula on an array far larger than the caches waits on memory alone. Its results go
// through the stack, and from there straight to memory, which saves reading the output first.
#pragma once

#include "../loops/elementwise.hpp"
#include "../simd/dispatch.hpp"
#include "../simd/stream.hpp"

#if defined(ACTIVA_X86)
namespace activa::detail {
inline namespace ACTIVA_BUILD {

// The last-level cache of most processors is no larger. Below this, the caller's next step might
// have found the output there.
constexpr std::size_t streamed_bytes = std::size_t{32} << 20;

template <Step S, class X, class Y>
ACTIVA_HIDDEN ACTIVA_NOINLINE void run_streamed(S step, std::size_t count, const X* x, Y* y) {
  // Longer chunks leave memory idle during the arithmetic. The input is asked for 8 chunks early.
  constexpr std::size_t lines = 4;
  constexpr std::size_t chunk = lines * simd::cache_line / sizeof(Y);
  constexpr std::size_t ahead = 8 * chunk;
  const auto run = [&](std::size_t length, const X* from, Y* to) {
    simd::dispatch<Working<Y>, DenseLoop>(step, length, from, to);
  };
  std::size_t done = (0 - reinterpret_cast<std::uintptr_t>(y)) % simd::cache_line / sizeof(Y);
  run(done, x, y);
  alignas(simd::cache_line) Y results[chunk];
  for (; done + ahead + chunk <= count; done += chunk) {
    simd::prefetch(x + done + ahead, chunk * sizeof(X));
    run(chunk, x + done, results);
    simd::stream_lines(y + done, results, lines);
  }
  simd::finish_streaming();
  run(count - done, x + done, y + done);
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
#endif
