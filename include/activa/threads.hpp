// Splits a large call over several threads, with the same bits as one thread would give.
#pragma once

#include "detail/call/options.hpp"
#include "detail/simd/float_mode.hpp"

#if defined(_OPENMP)
#include <omp.h>
#endif

namespace activa {
namespace detail {

template <class Pool>
struct Threads : ThreadsTag {
  // Waking a thread costs about as long as this many elements take.
  static constexpr std::size_t smallest_share = 32768;

  Pool pool;
  std::size_t workers;

  template <class Work>
  ACTIVA_HOST void share(std::size_t items, std::size_t weight, const Work& work) const {
    std::size_t parts = items * weight / smallest_share;
    if (parts > workers) parts = workers;
    if (parts > items) parts = items;
    if (parts <= 1) return work(std::size_t{0}, items);

    // Single elements go in multiples of 64, so that no two threads write one cache line.
    const std::size_t unit = weight == 1 ? 64 : 1;
    const std::size_t each = items / unit / parts;
    const std::size_t spare = items / unit % parts;
    const simd::FloatMode callers;
    pool(parts, [&](std::size_t part) {
      const auto start = [&](std::size_t i) {
        return i == parts ? items : unit * (i * each + (i < spare ? i : spare));
      };
      // Flush-to-zero is set for each thread, and would change the bits.
      const simd::FloatMode own;
      callers.apply();
      work(start(part), start(part + 1));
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

}  // namespace detail

// Uses the caller's pool: pool(n, task) must run task(0) to task(n - 1), and return when all have
// finished. n is at most `workers`.
template <class Pool>
ACTIVA_HOST detail::Threads<Pool&> threads(Pool& pool, std::size_t workers) {
  if (workers == 0) detail::refuse("workers must be at least 1, but is 0");
  return {{}, pool, workers};
}

#if defined(_OPENMP)
// Uses OpenMP's threads.
ACTIVA_HOST detail::Threads<detail::OpenMp> threads() {
  return {{}, {}, static_cast<std::size_t>(omp_get_max_threads())};
}
#else
template <bool HasOpenMp = false>
void threads() {
  static_assert(HasOpenMp, "activa: threads() needs OpenMP (-fopenmp); or pass a pool of your own");
}
#endif

}  // namespace activa
