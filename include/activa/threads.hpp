// Splits a large call over several threads, with the same bits as one thread would give.
#pragma once

#include "detail/call/options.hpp"
#include "detail/call/threads.hpp"

#if defined(_OPENMP)
#include <omp.h>
#endif

namespace activa {

// Uses the caller's pool: pool(n, task) must run task(0) to task(n - 1), and return when all have
// finished. n is at most `workers`.
template <class Pool>
ACTIVA_HOST_INLINE detail::Option<detail::option::threads, detail::Threads<Pool>> threads(
    Pool&& pool, detail::Extent workers) {
  if (workers.value == 0) detail::refuse("workers must be at least 1, but is 0");
  return {{std::forward<Pool>(pool), workers.value}};
}

#if defined(_OPENMP)
// Uses OpenMP's threads.
ACTIVA_HOST_INLINE detail::Option<detail::option::threads, detail::Threads<detail::OpenMp>>
threads() {
  return {{{}, static_cast<std::size_t>(omp_get_max_threads())}};
}
#else
template <bool HasOpenMp = false>
void threads() {
  static_assert(HasOpenMp, "activa: threads() needs OpenMP (-fopenmp); or pass a pool of your own");
}
#endif

}  // namespace activa
