// A functor's loops behind plain function pointers, for AnyActivation. find() compiles every
// function, so these loops are as small as can be: they take whole blocks only, and one shared loop
// stages what is left over on the stack.
#pragma once

#include "../loops/elementwise.hpp"
#include "../loops/steps.hpp"
#include "../simd/dispatch.hpp"

namespace activa::detail {

// What a handle is asked for. The value and the derivative do not read dy.
template <class T>
struct Request {
  const void* functor;
  SlopeUse use;
  const T* x;
  const T* dy;
  T* out;
};

template <class T>
using BlockEntry = void (*)(const Request<T>*, std::size_t count);

template <class V>
constexpr std::size_t block_length = unroll<V> * V::lanes;

template <class F, Part P>
struct BlockLoop {
  template <class V, class T>
  ACTIVA_LOOP static void run(const Request<T>* shared, std::size_t count) {
    const Request<T> request = *shared;
    const F f = functor_at<F>(request.functor);
    const auto visit = [&](auto at) ACTIVA_LOOP {
      if constexpr (P == Part::value) {
        Forward<F, P>{f}(at, request.x, request.out);
      } else {
        Backward<F, P, SlopeUse>{f, request.use}(at, request.x, request.dy, request.out);
      }
    };
    std::size_t column = 0;
    do {
      visit(vectors_at<V, unroll<V>>(0, column));
    } while ((column += block_length<V>) < count);
  }

  template <class Stored>
  ACTIVA_LOOP static Stored functor_at(const void* place) {
    if constexpr (std::is_empty_v<Stored> && std::is_default_constructible_v<Stored>) {
      return Stored{};
    } else {
      return *static_cast<const Stored*>(place);
    }
  }
};

struct StagingLoop {
  template <class V, class T>
  ACTIVA_LOOP static void run(BlockEntry<T> entry, const Request<T>* request, std::size_t count) {
    const std::size_t rest = count % block_length<V>;
    const std::size_t whole = count - rest;
    if (whole > 0) entry(request, whole);
    if (rest == 0) return;

    alignas(64) T staged[3][block_length<V>] = {};
    const T* const sources[] = {request->x, request->dy, request->out};
    const std::size_t read = request->use == SlopeUse::accumulate ? 3
                             : request->use == SlopeUse::backward ? 2
                                                                  : 1;
    for (std::size_t i = 0; i < read; ++i) {
      along_row<V>(0, 0, rest, [&](auto at) ACTIVA_LOOP {
        simd::save(staged[i] + at.column, at.load_argument(sources[i] + whole));
      });
    }
    if constexpr (unroll<V> > 1) {
      if (rest <= V::lanes) simd::save(staged[0] + V::lanes, simd::load<V>(staged[0]));
    }
    const Request<T> last{request->functor, request->use, staged[0], staged[1], staged[2]};
    entry(&last, block_length<V>);
    along_row<V>(0, 0, rest, [&](auto at) ACTIVA_LOOP {
      at.store(request->out + whole, simd::load<V>(staged[2] + at.column));
    });
  }
};

inline namespace ACTIVA_BUILD {

// The entry points of one loop, from the lowest instruction set that is built.
template <class F, Part P, class T>
ACTIVA_HIDDEN inline constexpr auto block_entries =
    simd::entries<BlockEntry<T>, Working<T>, BlockLoop<F, P>>();

template <class T>
ACTIVA_HIDDEN ACTIVA_NOINLINE void run_erased(const BlockEntry<T>* entries,
                                              const Request<T>* request, std::size_t count) {
  const BlockEntry<T> entry = entries[simd::rank_among_built(simd::current_isa())];
  simd::dispatch<Working<T>, StagingLoop>(entry, request, count);
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
