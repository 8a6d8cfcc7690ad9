// Splits a call's work into parts for a pool of threads.
#pragma once

#include <cstddef>

#include "../simd/float_mode.hpp"

namespace activa::detail {

template <class Pool>
struct Threads {
  // Waking a thread costs about as long as this many elements take.
  static constexpr std::size_t smallest_part = 32768;

  Pool pool;
  std::size_t workers;

  // If the items `grow` dearer, as the rows of a causal call do, each thread takes an early piece
  // and the late one that mirrors it.
  template <class Work>
  ACTIVA_HOST_INLINE void split(std::size_t items, std::size_t weight, bool grow,
                                const Work& work) const {
    std::size_t parts = items * weight / smallest_part;
    if (parts > workers) parts = workers;
    if (parts > items) parts = items;
    if (parts <= 1) return work(std::size_t{0}, items);

    // Single elements go in multiples of 64, so that no two threads write one cache line.
    const std::size_t unit = weight == 1 ? 64 : 1;
    const std::size_t pieces = grow && items >= 2 * parts ? 2 * parts : parts;
    const std::size_t each = items / unit / pieces;
    const std::size_t spare = items / unit % pieces;
    const simd::FloatMode callers;
    pool(parts, [&](std::size_t part) {
      const auto start = [&](std::size_t i) {
        return i == pieces ? items : unit * (i * each + (i < spare ? i : spare));
      };
      // Flush-to-zero is set for each thread, and would change the bits.
      const simd::FloatMode own;
      callers.apply();
      work(start(part), start(part + 1));
      if (pieces > parts) work(start(pieces - 1 - part), start(pieces - part));
      own.apply();
    });
  }
};

#if defined(_OPENMP)
struct OpenMp {
  template <class Task>
  void operator()(std::size_t parts, const Task& task) const {
    const int count = static_cast<int>(parts);
#pragma omp parallel for num_threads(count) schedule(static)
    for (int part = 0; part < count; ++part) task(static_cast<std::size_t>(part));
  }
};
#endif

}  // namespace activa::detail
