// An activation chosen at run time.
#pragma once

#include <new>

#include "custom.hpp"

namespace activa {
namespace detail {

enum class SlopeUse { derivative, backward, accumulate };

// One loop for all three uses of f', so that find() has half as much to compile.
template <class F>
struct AnySlope {
  F f;
  SlopeUse use;

  template <class At, class T>
  ACTIVA_LOOP void operator()(At at, const T* x, const T* dy, T* dx) const {
    const auto slope = evaluate<Part::slope>(f, at.load(x));
    if (use == SlopeUse::derivative) return at.store(dx, slope);
    const auto gradient = at.load(dy);
    at.store(dx, use == SlopeUse::backward ? gradient * slope : fma(gradient, slope, at.load(dx)));
  }
};

namespace {

template <class F, class T>
void any_value(const void* f, std::size_t count, const T* x, T* y) {
  simd::dispatch<Working<T>, DenseLoop>(Forward<F, Part::value>{*static_cast<const F*>(f)}, count,
                                        x, y);
}

template <class F, class T>
void any_slope(const void* f, SlopeUse use, std::size_t count, const T* x, const T* dy, T* dx) {
  simd::dispatch<Working<T>, DenseLoop>(AnySlope<F>{*static_cast<const F*>(f), use}, count, x, dy,
                                        dx);
}

}  // namespace
}  // namespace detail

// Holds any small functor by value, for elements of type T. It never allocates. Its calls take
// the same buffers as the functor's, with a count, accumulate and threads.
template <class T>
class AnyActivation {
 public:
  template <class F, class = decltype(F::value_error)>
  ACTIVA_HOST AnyActivation(const F& f)
      : value_(detail::any_value<F, T>), slope_(detail::any_slope<F, T>), functor_{} {
    static_assert(sizeof f <= sizeof functor_ && alignof(F) <= alignof(double) &&
                      std::is_trivially_copyable_v<F>,
                  "activa: AnyActivation holds a trivially copyable functor of up to 48 bytes");
    ::new (static_cast<void*>(functor_)) F(f);
  }

  [[nodiscard]] ACTIVA_HOST T operator()(T x) const {
    value_(functor_, 1, &x, &x);
    return x;
  }

  [[nodiscard]] ACTIVA_HOST T derivative(T x) const {
    slope_(functor_, Use::derivative, 1, &x, nullptr, &x);
    return x;
  }

  template <class X, class Y, class... Options>
  ACTIVA_HOST void operator()(const X& x, Y&& y, const Options&... options) const {
    detail::map_spans<T>([this](std::size_t count, const T* in, T* out)
                             ACTIVA_LAMBDA { value_(functor_, count, in, out); },
                         detail::options<detail::Count, detail::ThreadsTag>(options...),
                         detail::input("x", x), detail::output("y", y));
  }

  template <class X, class D, class... Options>
  ACTIVA_HOST void derivative(const X& x, D&& d, const Options&... options) const {
    detail::map_spans<T>(
        [this](std::size_t count, const T* in, T* out)
            ACTIVA_LAMBDA { slope_(functor_, Use::derivative, count, in, nullptr, out); },
        detail::options<detail::Count, detail::ThreadsTag>(options...), detail::input("x", x),
        detail::output("d", d));
  }

  template <class X, class Dy, class Dx, class... Options>
  ACTIVA_HOST void backward(const X& x, const Dy& dy, Dx&& dx, const Options&... options) const {
    detail::map_spans<T>(
        [this](std::size_t count, auto*... spans) ACTIVA_LAMBDA {
          slope_(functor_, detail::accumulates<Options...> ? Use::accumulate : Use::backward, count,
                 spans...);
        },
        detail::options<detail::Count, detail::Accumulate, detail::ThreadsTag>(options...),
        detail::input("x", x), detail::input("dy", dy), detail::output("dx", dx));
  }

 private:
  using Use = detail::SlopeUse;

  void (*value_)(const void*, std::size_t, const T*, T*);
  void (*slope_)(const void*, Use, std::size_t, const T*, const T*, T*);
  alignas(double) unsigned char functor_[48];
};

}  // namespace activa
