// What makes a formula a functor. A type F that derives from Activation<F> and defines
//
//   template <class V> V value(V x) const;
//   template <class V> V slope(V x) const;
//   template <class V> V slope_from_output(V y) const;   // if y determines the derivative
//
// gets every call form, element type and instruction set.
#pragma once

#include "accuracy.hpp"
#include "detail/call/map.hpp"
#include "parameter.hpp"

namespace activa {
namespace detail {

enum class Part { value, slope, slope_from_output };

template <Part P, class F, class V>
static ACTIVA_CALLS_FORMULA V evaluate(const F& f, V x) {
  if constexpr (P == Part::value) {
    return f.value(x);
  } else if constexpr (P == Part::slope) {
    return f.slope(x);
  } else {
    return f.slope_from_output(x);
  }
}

template <class T>
ACTIVA_INLINE auto load_scalar(T x) {
  static_assert(is_element<T>,
                "activa: the element type must be float, double, float16 or bfloat16");
  if constexpr (is_element<T>) {
    return simd::load<simd::Scalar<Working<T>>>(&x);
  } else {
    return simd::Scalar<float>(0);
  }
}

template <class T, class V>
ACTIVA_INLINE T store_scalar([[maybe_unused]] V value) {
  T result{};
  if constexpr (is_element<T>) simd::save(&result, value);
  return result;
}

template <class F, Part P>
struct Forward {
  static constexpr int activations = 1;
  F f;

  template <class At, class X, class Y>
  ACTIVA_LOOP void operator()(At at, X x, Y y) const {
    at.store(y, evaluate<P>(f, at.load(x)));
  }
};

template <class F, Part P, bool Accumulating>
struct Backward {
  static constexpr int activations = 1;
  F f;

  template <class At, class X, class Dy, class Dx>
  ACTIVA_LOOP void operator()(At at, X x, Dy dy, Dx dx) const {
    deliver<Accumulating>(at, dx, at.load(dy), evaluate<P>(f, at.load(x)));
  }
};

template <class... Given>
constexpr bool accumulates = (std::is_same_v<Given, Accumulate> || ...);

}  // namespace detail

// Whether F has derivative_from_output and backward_from_output.
template <class F, class = void>
constexpr bool has_slope_from_output = false;
template <class F>
inline constexpr bool has_slope_from_output<
    F, std::void_t<decltype(&F::template slope_from_output<simd::Scalar<float>>)>> = true;

// Each buffer is a contiguous range, rows(...), or a pointer with a count after the buffers.
template <class F, Accuracy Tier = Accuracy::full>
class Activation {
  using Part = detail::Part;

 public:
  static constexpr Accuracy accuracy = Tier;
  static constexpr ErrorBound value_error = detail::value_error<Tier>;
  static constexpr ErrorBound derivative_error = detail::derivative_error<Tier>;

  template <class T>
  [[nodiscard]] ACTIVA_INLINE T operator()(T x) const {
    return scalar<Part::value>(x);
  }

  template <class T>
  [[nodiscard]] ACTIVA_INLINE T derivative(T x) const {
    return scalar<Part::slope>(x);
  }

  template <class T>
  [[nodiscard]] ACTIVA_INLINE T derivative_from_output(T y) const {
    if constexpr (check_from_output()) {
      self().check_output_determines_slope();
      return scalar<Part::slope_from_output>(y);
    } else {
      return y;
    }
  }

  // y = f(x)
  template <class X, class Y, class... Options>
  ACTIVA_HOST void operator()(const X& x, Y&& y, const Options&... options) const {
    forward<Part::value>(detail::input("x", x), detail::output("y", y), options...);
  }

  // d = f'(x)
  template <class X, class D, class... Options>
  ACTIVA_HOST void derivative(const X& x, D&& d, const Options&... options) const {
    forward<Part::slope>(detail::input("x", x), detail::output("d", d), options...);
  }

  // dx = dy f'(x)
  template <class X, class Dy, class Dx, class... Options>
  ACTIVA_HOST void backward(const X& x, const Dy& dy, Dx&& dx, const Options&... options) const {
    chain<Part::slope>(detail::input("x", x), dy, dx, options...);
  }

  template <class Y, class D, class... Options>
  ACTIVA_HOST void derivative_from_output(const Y& y, D&& d, const Options&... options) const {
    if constexpr (check_from_output<Options...>()) {
      self().check_output_determines_slope();
      forward<Part::slope_from_output>(detail::input("y", y), detail::output("d", d), options...);
    }
  }

  template <class Y, class Dy, class Dx, class... Options>
  ACTIVA_HOST void backward_from_output(const Y& y, const Dy& dy, Dx&& dx,
                                        const Options&... options) const {
    if constexpr (check_from_output<Options...>()) {
      self().check_output_determines_slope();
      chain<Part::slope_from_output>(detail::input("y", y), dy, dx, options...);
    }
  }

  // Hidden by formulas for which that depends on a parameter.
  ACTIVA_INLINE void check_output_determines_slope() const {}

 private:
  [[nodiscard]] ACTIVA_INLINE const F& self() const { return static_cast<const F&>(*this); }

  template <class... Options>
  ACTIVA_INLINE static constexpr bool check_from_output() {
    static_assert(has_slope_from_output<F>,
                  "activa: this function's output does not determine its derivative; keep the "
                  "input, and call backward or derivative");
    static_assert(!(std::is_base_of_v<detail::BiasTag, Options> || ...),
                  "activa: an output already includes its bias");
    return has_slope_from_output<F>;
  }

  template <Part P, class T>
  [[nodiscard]] ACTIVA_INLINE T scalar(T x) const {
    return detail::store_scalar<T>(detail::evaluate<P>(self(), detail::load_scalar(x)));
  }

  template <Part P, class In, class Out, class... Options>
  ACTIVA_HOST void forward(In in, Out out, const Options&... options) const {
    detail::map(detail::Forward<F, P>{self()}, detail::forward_map_options(options...), in, out);
  }

  template <Part P, class In, class Dy, class Dx, class... Options>
  ACTIVA_HOST void chain(In in, const Dy& dy, Dx& dx, const Options&... options) const {
    detail::map(detail::Backward<F, P, detail::accumulates<Options...>>{self()},
                detail::backward_map_options(options...), in, detail::input("dy", dy),
                detail::output("dx", dx));
  }
};

}  // namespace activa
