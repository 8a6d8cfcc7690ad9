// What makes a formula a functor, yours or the library's. A type F that derives from Activation<F>
// and defines
//
//   template <class V> V value(V x) const;
//   template <class V> V slope(V x) const;
//   template <class V> V slope_from_output(V y) const;   // if y determines the derivative
//
// gets every call form, element type and instruction set.
#pragma once

#include "accuracy.hpp"
#include "detail/call/map.hpp"
#include "detail/call/scalar.hpp"
#include "detail/loops/steps.hpp"
#include "half.hpp"
#include "isa.hpp"
#include "math.hpp"
#include "options.hpp"
#include "views.hpp"

namespace activa {

// Whether F has derivative_from_output and backward_from_output.
template <class F>
constexpr bool has_slope_from_output =
    requires(const F& f, detail::simd::Scalar<float> y) { f.slope_from_output(y); };

// A buffer is a contiguous range, a matrix, rows(...), or a pointer with a count.
template <class F, Accuracy Tier = Accuracy::full>
class Activation {
  using Part = detail::Part;

 public:
  static constexpr Accuracy accuracy = Tier;
  static constexpr ErrorBound value_error = detail::value_error<Tier>;
  static constexpr ErrorBound derivative_error = detail::derivative_error<Tier>;
  // A formula sets this if its slope can be exactly 0. An infinite dy then gives 0 there.
  static constexpr bool has_flat_part = false;

  // These three take a number, or the vector of another formula.

  template <detail::ScalarArgument T>
  [[nodiscard]] ACTIVA_INLINE std::decay_t<const T> operator()(const T& x) const {
    return detail::from_vector<T>(self().value(detail::to_vector(x)));
  }

  template <detail::ScalarArgument T>
  [[nodiscard]] ACTIVA_INLINE std::decay_t<const T> derivative(const T& x) const {
    return detail::from_vector<T>(self().slope(detail::to_vector(x)));
  }

  template <detail::ScalarArgument T>
  [[nodiscard]] ACTIVA_INLINE std::decay_t<const T> derivative_from_output(const T& y) const {
    if constexpr (check_from_output()) {
      self().check_output_determines_slope();
      return detail::from_vector<T>(self().slope_from_output(detail::to_vector(y)));
    } else {
      return y;
    }
  }

  // y = f(x)
  template <class X, class Y, class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, Y&& y, const Options&... options) const {
    forward<Part::value>(detail::input("x", x), detail::output("y", y), options...);
  }

  // d = f'(x)
  template <class X, class D, class... Options>
  ACTIVA_HOST_INLINE void derivative(const X& x, D&& d, const Options&... options) const {
    forward<Part::slope>(detail::input("x", x), detail::output("d", d), options...);
  }

  // dx = dy f'(x)
  template <class X, class Dy, class Dx = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void backward(const X& x, const Dy& dy, Dx&& dx = {},
                                   const Options&... options) const {
    chain<Part::slope>(detail::input("x", x), dy, dx, options...);
  }

  template <class Y, class D, class... Options>
  ACTIVA_HOST_INLINE void derivative_from_output(const Y& y, D&& d,
                                                 const Options&... options) const {
    if constexpr (check_from_output()) {
      self().check_output_determines_slope();
      forward<Part::slope_from_output>(detail::input("y", y), detail::output("d", d), options...);
    }
  }

  template <class Y, class Dy, class Dx = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void backward_from_output(const Y& y, const Dy& dy, Dx&& dx = {},
                                               const Options&... options) const {
    if constexpr (check_from_output()) {
      self().check_output_determines_slope();
      chain<Part::slope_from_output>(detail::input("y", y), dy, dx, options...);
    }
  }

  // A formula declares its own, if some parameters leave the slope unknown from the output.
  ACTIVA_INLINE void check_output_determines_slope() const {}

 private:
  [[nodiscard]] ACTIVA_INLINE const F& self() const { return static_cast<const F&>(*this); }

  ACTIVA_INLINE static constexpr bool check_from_output() {
    static_assert(has_slope_from_output<F>,
                  "activa: this function's output does not determine its derivative; keep the "
                  "input, and call backward or derivative");
    return has_slope_from_output<F>;
  }

  template <Part P, class In, class Out, class... Options>
  ACTIVA_HOST_INLINE void forward(In in, Out out, const Options&... options) const {
    detail::map(detail::Forward<F, P>{self()}, detail::gather(options...), in, out);
  }

  template <Part P, class In, class Dy, class Dx, class... Options>
  ACTIVA_HOST_INLINE void chain(In in, const Dy& dy, Dx& dx, const Options&... options) const {
    using Use = std::integral_constant<detail::SlopeUse, detail::backward_use<Options...>>;
    detail::map<detail::option::accumulate>(detail::Backward<F, P, Use>{self(), {}},
                                            detail::gather(options...), in, detail::input("dy", dy),
                                            detail::output("dx", dx));
  }
};

}  // namespace activa
