// An activation chosen at run time.
#pragma once

#include <new>

#include "activation.hpp"

namespace activa {
namespace detail {
namespace {

template <class Step, class First, class... Rest>
void erased(const void* functor, std::size_t count, First first, Rest... rest) {
  const Step step{*static_cast<const decltype(Step::f)*>(functor)};
  simd::dispatch<Working<std::remove_pointer_t<First>>, DenseLoop>(step, count, first, rest...);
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
      : kernels_{&detail::erased<detail::Forward<F, Part::value>, const T*, T*>,
                 &detail::erased<detail::Forward<F, Part::slope>, const T*, T*>,
                 &detail::erased<detail::Backward<F, Part::slope, false>, const T*, const T*, T*>,
                 &detail::erased<detail::Backward<F, Part::slope, true>, const T*, const T*, T*>},
        functor_{} {
    static_assert(sizeof f <= sizeof functor_ && alignof(F) <= alignof(double) &&
                      std::is_trivially_copyable_v<F>,
                  "activa: AnyActivation holds a trivially copyable functor of up to 48 bytes");
    ::new (static_cast<void*>(functor_)) F(f);
  }

  [[nodiscard]] ACTIVA_HOST T operator()(T x) const {
    kernels_.value(functor_, 1, &x, &x);
    return x;
  }

  [[nodiscard]] ACTIVA_HOST T derivative(T x) const {
    kernels_.slope(functor_, 1, &x, &x);
    return x;
  }

  template <class X, class Y, class... Options>
  ACTIVA_HOST void operator()(const X& x, Y&& y, const Options&... options) const {
    run(kernels_.value, detail::options<detail::Count, detail::ThreadsTag>(options...),
        detail::input("x", x), detail::output("y", y));
  }

  template <class X, class D, class... Options>
  ACTIVA_HOST void derivative(const X& x, D&& d, const Options&... options) const {
    run(kernels_.slope, detail::options<detail::Count, detail::ThreadsTag>(options...),
        detail::input("x", x), detail::output("d", d));
  }

  template <class X, class Dy, class Dx, class... Options>
  ACTIVA_HOST void backward(const X& x, const Dy& dy, Dx&& dx, const Options&... options) const {
    run(detail::accumulates<Options...> ? kernels_.accumulate : kernels_.backward,
        detail::options<detail::Count, detail::Accumulate, detail::ThreadsTag>(options...),
        detail::input("x", x), detail::input("dy", dy), detail::output("dx", dx));
  }

 private:
  using Part = detail::Part;

  struct Kernels {
    void (*value)(const void*, std::size_t, const T*, T*);
    void (*slope)(const void*, std::size_t, const T*, T*);
    void (*backward)(const void*, std::size_t, const T*, const T*, T*);
    void (*accumulate)(const void*, std::size_t, const T*, const T*, T*);
  };

  template <class Kernel, class Options, class... Buffers>
  ACTIVA_HOST void run(Kernel kernel, const Options& options, Buffers... buffers) const {
    detail::map_spans<T>([&](std::size_t count, auto*... spans)
                             ACTIVA_LAMBDA { kernel(functor_, count, spans...); },
                         options, buffers...);
  }

  Kernels kernels_;
  alignas(double) unsigned char functor_[48];
};

}  // namespace activa
