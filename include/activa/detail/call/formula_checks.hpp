// The usual mistakes in a user's activation. Each gets one error, before any loop is compiled.
#pragma once

#include "../loops/formula.hpp"

namespace activa::detail {

template <class F>
concept HasSlopeFromOutput = requires(const F& f, OneLane y) { f.slope_from_output(y); };

// Whether F has a function of that name which a loop cannot call. Its derivative would be derived,
// and the function silently ignored.
template <class F>
concept MiswritesSlope =
    !WritesDerivative<F, 1> && (requires(F& f, OneLane x) { f.slope(x); } ||
                                requires { requires std::is_member_function_pointer_v<decltype(&F::slope)>; });

template <class F>
concept MiswritesCurvature =
    !WritesDerivative<F, 2> && (requires(F& f, OneLane x) { f.curvature(x); } ||
                                requires { requires std::is_member_function_pointer_v<decltype(&F::curvature)>; });

// Whether a type that derives from a functor declares a formula, which the functor's calls would
// not use.
template <class Derived, class F>
concept HidesFormula =
    !std::is_same_v<Derived, F> && (requires {
      requires !std::is_same_v<decltype(&Derived::template value<OneLane>),
                               decltype(&F::template value<OneLane>)>;
    } || requires {
      requires !std::is_same_v<decltype(&Derived::template slope<OneLane>),
                               decltype(&F::template slope<OneLane>)>;
    });

// For a call on an object of type Self, whose base is Activation<F>.
template <class F, class Self, Part P>
ACTIVA_INLINE constexpr bool check_activation() {
  if constexpr (!std::is_base_of_v<F, Self> || HidesFormula<Self, F>) {
    static_assert(false,
                  "activa: this type would run another type's formula; its base must name the type "
                  "itself, as in struct Cube : activa::Activation<Cube>");
  } else if constexpr (P == Part::slope_from_output) {
    static_assert(HasSlopeFromOutput<F>,
                  "activa: this function's output does not determine its derivative; keep the "
                  "input, and call backward or derivative");
    return HasSlopeFromOutput<F>;
  } else if constexpr (!WritesDerivative<F, 0> && !WritesDerivative<F, static_cast<int>(P)>) {
    static_assert(false,
                  "activa: an activation's formula must be a public, const template: write "
                  "template <class V> V value(V x) const");
  } else if constexpr ((P != Part::value && MiswritesSlope<F>) ||
                       (P == Part::curvature && MiswritesCurvature<F>)) {
    static_assert(false,
                  "activa: an activation's derivatives must be public, const templates: write "
                  "template <class V> V slope(V x) const, or leave it out");
  } else {
    return true;
  }
  return false;
}

// A compiler reports an error in a formula with the chain of calls that first needed it. From here
// that is a few lines, and from a loop it is dozens. This makes no code.
template <class F, Part P, class T>
ACTIVA_HOST_INLINE void compile_formula_first() {
  static_cast<void>(&formula<P, F, simd::Scalar<T>>);
}

}  // namespace activa::detail
