// What makes a formula a functor, yours or the library's. A type F that derives from Activation<F>
// and defines the first of these gets every call form, element type and instruction set.
//
//   template <class V> V value(V x) const;
//   template <class V> V slope(V x) const;               // or else it is derived from the value
//   template <class V> V curvature(V x) const;           // the second derivative, likewise
//   template <class V> V slope_from_output(V y) const;   // if y determines the derivative
#pragma once

#include "accuracy.hpp"
#include "detail/call/formula_checks.hpp"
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
constexpr bool has_slope_from_output = detail::HasSlopeFromOutput<F>;

// A buffer is a contiguous range, a tensor, or a pointer with a count.
template <class F, Accuracy Tier = Accuracy::full>
class Activation {
  using Part = detail::Part;

 public:
  static constexpr Accuracy accuracy = Tier;
  static constexpr ErrorBound value_error = detail::value_error<Tier>;
  static constexpr ErrorBound derivative_error = detail::derivative_error<Tier>;
  static constexpr ErrorBound second_derivative_error = detail::second_derivative_error;
  // A formula sets this if its slope can be exactly 0. An infinite dy then gives 0 there.
  static constexpr bool has_flat_part = false;

  // These four take a number, or the vector of another formula.

  template <detail::ScalarArgument T>
  [[nodiscard]] ACTIVA_INLINE std::decay_t<const T> operator()(this const auto& self, const T& x) {
    return on_number<Part::value>(self, x);
  }

  template <detail::ScalarArgument T>
  [[nodiscard]] ACTIVA_INLINE std::decay_t<const T> derivative(this const auto& self, const T& x) {
    return on_number<Part::slope>(self, x);
  }

  template <detail::ScalarArgument T>
  [[nodiscard]] ACTIVA_INLINE std::decay_t<const T> second_derivative(this const auto& self,
                                                                      const T& x) {
    return on_number<Part::curvature>(self, x);
  }

  template <detail::ScalarArgument T>
  [[nodiscard]] ACTIVA_INLINE std::decay_t<const T> derivative_from_output(this const auto& self,
                                                                           const T& y) {
    return on_number<Part::slope_from_output>(self, y);
  }

  // y = f(x)
  template <class X, class Y, class... Options>
  ACTIVA_HOST_INLINE void operator()(this const auto& self, const X& x, Y&& y,
                                     const Options&... options) {
    forward<Part::value>(self, detail::input_or_number("x", x), detail::output<Y>("y", y),
                         options...);
  }

  // d = f'(x)
  template <class X, class D, class... Options>
  ACTIVA_HOST_INLINE void derivative(this const auto& self, const X& x, D&& d,
                                     const Options&... options) {
    forward<Part::slope>(self, detail::input_or_number("x", x), detail::output<D>("d", d),
                         options...);
  }

  // d = f''(x)
  template <class X, class D, class... Options>
  ACTIVA_HOST_INLINE void second_derivative(this const auto& self, const X& x, D&& d,
                                            const Options&... options) {
    forward<Part::curvature>(self, detail::input_or_number("x", x), detail::output<D>("d", d),
                             options...);
  }

  // dx = dy f'(x)
  template <class X, class Dy, class Dx = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void backward(this const auto& self, const X& x, const Dy& dy, Dx&& dx = {},
                                   const Options&... options) {
    chain<Part::slope>(self, detail::input_or_number("x", x), detail::input_or_number("dy", dy),
                       detail::output<Dx>("dx", dx), options...);
  }

  template <class Y, class D, class... Options>
  ACTIVA_HOST_INLINE void derivative_from_output(this const auto& self, const Y& y, D&& d,
                                                 const Options&... options) {
    forward<Part::slope_from_output>(self, detail::input_or_number("y", y),
                                     detail::output<D>("d", d), options...);
  }

  template <class Y, class Dy, class Dx = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void backward_from_output(this const auto& self, const Y& y, const Dy& dy,
                                               Dx&& dx = {}, const Options&... options) {
    chain<Part::slope_from_output>(self, detail::input_or_number("y", y),
                                   detail::input_or_number("dy", dy), detail::output<Dx>("dx", dx),
                                   options...);
  }

  // A formula declares its own, if some parameters leave the slope unknown from the output.
  ACTIVA_INLINE void check_output_determines_slope() const {}

 private:
  // A formula that is being differentiated needs the next derivative too.
  template <Part P, class T>
  static constexpr Part checked_part = detail::is_dual<T> && P == Part::value ? Part::slope : P;

  template <Part P>
  ACTIVA_INLINE static void check_parameters(const F& f) {
    if constexpr (P == Part::slope_from_output) f.check_output_determines_slope();
  }

  template <Part P, class Self, class T>
  ACTIVA_INLINE static std::decay_t<const T> on_number(const Self& self, const T& x) {
    if constexpr (detail::check_activation<F, Self, checked_part<P, T>>()) {
      const F& f = self;
      check_parameters<P>(f);
      return detail::from_vector<T>(detail::part_of<P>(f, detail::to_vector(x)));
    } else {
      return x;
    }
  }

  template <Part P, class Self, class In, class Out, class... Options>
  ACTIVA_HOST_INLINE static void forward(const Self& self, const In& in, const Out& out,
                                         const Options&... options) {
    if constexpr (detail::check_activation<F, Self, P>()) {
      check_parameters<P>(self);
      detail::compile_formula_first<F, P, detail::WorkingOf<In, Out>>();
      detail::map(detail::Forward<F, P>{self}, detail::gather(options...), in, out);
    }
  }

  template <Part P, class Self, class In, class Dy, class Dx, class... Options>
  ACTIVA_HOST_INLINE static void chain(const Self& self, const In& in, const Dy& dy, const Dx& dx,
                                       const Options&... options) {
    using Use = std::integral_constant<detail::SlopeUse, detail::backward_use<Options...>>;
    if constexpr (detail::check_activation<F, Self, P>()) {
      check_parameters<P>(self);
      detail::compile_formula_first<F, P, detail::WorkingOf<In, Dy, Dx>>();
      detail::map<detail::option::accumulate>(detail::Backward<F, P, Use>{self, {}},
                                              detail::gather(options...), in, dy, dx);
    }
  }
};

}  // namespace activa
