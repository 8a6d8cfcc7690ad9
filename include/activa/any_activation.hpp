// An activation chosen at run time.
#pragma once

#include <new>

#include "custom.hpp"
#include "detail/call/erased.hpp"

namespace activa {

// Holds any small functor by value, for elements of type T. It never allocates. Its calls take
// the same buffers as the functor's, with a count, accumulate and threads.
template <class T>
class AnyActivation {
 public:
  using HandleElement = T;
  static constexpr bool has_flat_part = true;  // for all that is known of it

  template <class F>
    requires requires { F::value_error; }
  ACTIVA_HOST_INLINE AnyActivation(const F& f) : run_(detail::run_erased<T>), functor_{} {
    static_assert(sizeof f <= sizeof functor_ && alignof(F) <= alignof(double) &&
                      std::is_trivially_copyable_v<F>,
                  "activa: AnyActivation holds a trivially copyable functor of up to 48 bytes");
    ::new (static_cast<void*>(functor_)) F(f);
    use_loops_of<F>();
    if constexpr (detail::SimplerAtDefaults<F>) {
      if (f.has_defaults()) use_loops_of<detail::AtDefaults<F>>();
    }
  }

  [[nodiscard]] ACTIVA_HOST_INLINE T operator()(T x) const {
    values()(1, &x, &x);
    return x;
  }

  [[nodiscard]] ACTIVA_HOST_INLINE T derivative(T x) const {
    slopes(Use::derivative)(1, &x, &x);
    return x;
  }

  // On the vector of another formula, each of these costs a call.

  template <class V>
  [[nodiscard]] ACTIVA_HOST_INLINE V value(V x) const {
    return on_vector(values(), x);
  }

  template <class V>
  [[nodiscard]] ACTIVA_HOST_INLINE V slope(V x) const {
    return on_vector(slopes(Use::derivative), x);
  }

  template <detail::simd::Vector V>
  [[nodiscard]] ACTIVA_HOST_INLINE V operator()(const V& x) const {
    return detail::nth_derivative<0>(*this, x);
  }

  template <detail::simd::Vector V>
  [[nodiscard]] ACTIVA_HOST_INLINE V derivative(const V& x) const {
    return slope(x);
  }

  template <class X, class Y, class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, Y&& y, const Options&... options) const {
    detail::call(detail::MapSpans<T, Spans>{values()}, detail::gather(options...),
                 detail::input_or_number("x", x), detail::output<Y>("y", y));
  }

  template <class X, class D, class... Options>
  ACTIVA_HOST_INLINE void derivative(const X& x, D&& d, const Options&... options) const {
    detail::call(detail::MapSpans<T, Spans>{slopes(Use::derivative)}, detail::gather(options...),
                 detail::input_or_number("x", x), detail::output<D>("d", d));
  }

  template <class X, class Dy, class Dx = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void backward(const X& x, const Dy& dy, Dx&& dx = {},
                                   const Options&... options) const {
    detail::call(detail::MapSpans<T, Spans, detail::option::accumulate>{slopes(
                     detail::backward_use<Options...>)},
                 detail::gather(options...), detail::input_or_number("x", x),
                 detail::input_or_number("dy", dy), detail::output<Dx>("dx", dx));
  }

 private:
  using Use = detail::SlopeUse;
  using Entry = detail::BlockEntry<T>;

  // Runs one of the loops on a contiguous span.
  struct Spans {
    const AnyActivation* f;
    const Entry* entries;
    Use use;

    ACTIVA_HOST_INLINE void operator()(std::size_t count, const T* x, T* y) const {
      (*this)(count, x, x, y);
    }

    ACTIVA_HOST_INLINE void operator()(std::size_t count, const T* x, const T* dy, T* dx) const {
      const detail::Request<T> request{f->functor_, use, x, dy, dx};
      f->run_(entries, &request, count);
    }
  };

  [[nodiscard]] ACTIVA_HOST_INLINE Spans values() const { return {this, value_, Use::derivative}; }
  [[nodiscard]] ACTIVA_HOST_INLINE Spans slopes(Use use) const { return {this, slope_, use}; }

  template <class V>
  ACTIVA_HOST_INLINE static V on_vector(Spans spans, const V& x) {
    if constexpr (detail::is_dual<V>) {
      static_assert(false,
                    "activa: a function that is chosen at run time has no second derivative");
      return x;
    } else if constexpr (detail::simd::is_twin<V>) {
      return {on_vector(spans, x.first), on_vector(spans, x.second)};
    } else {
      detail::require_one_working_type<std::is_same_v<detail::Working<T>, typename V::Element>>();
      T elements[V::lanes];
      detail::simd::save(elements, x);
      spans(V::lanes, elements, elements);
      return detail::simd::load<V>(elements);
    }
  }

  template <class F>
  ACTIVA_HOST_INLINE void use_loops_of() {
    value_ = detail::block_entries<F, detail::Part::value, T>.on;
    slope_ = detail::block_entries<F, detail::Part::slope, T>.on;
  }

  // From the file that made the handle, whose flags decide which entries there are.
  void (*run_)(const Entry*, const detail::Request<T>*, std::size_t);
  const Entry* value_ = nullptr;
  const Entry* slope_ = nullptr;
  alignas(double) unsigned char functor_[48];
};

}  // namespace activa
