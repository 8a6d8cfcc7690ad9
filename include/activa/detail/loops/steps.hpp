// What an element-wise loop does at each place: load, apply a formula, and store.
#pragma once

#include "cursor.hpp"
#include "formula.hpp"

namespace activa::detail {

// A step holds a functor `f`, and step(cursor, operands...) does the work at one cursor. It says
// how many of its inputs may have a bias. It may add with(functor), which is the same step for
// another functor, and may refer to it.
template <class S>
concept Step = requires(const S& step) {
  step.f;
  { S::takes_biases(1) } -> std::same_as<bool>;
};

// How a step holds a functor. A small one is copied, so that its parameters can stay in registers.
template <class F>
using Kept = std::conditional_t<std::is_trivially_copyable_v<F> &&
                                    std::is_copy_constructible_v<F> && sizeof(F) <= 64,
                                F, const F&>;

// dy, or 0 where `factor` is 0 because F is flat there. So an infinite dy gives 0, and not NaN.
template <class F, class V>
ACTIVA_LOOP inline V stopped_if_flat(const F& /*f*/, V dy, V factor) {
  if constexpr (F::has_flat_part) {
    return select(factor == 0, 0, dy);
  } else {
    return dy;
  }
}

template <class F, Part P>
struct Forward {
  ACTIVA_HOST_INLINE static constexpr bool takes_biases(std::size_t count) {
    return count == 1 && P != Part::slope_from_output;
  }

  Kept<F> f;

  template <class Simpler>
  [[nodiscard]] ACTIVA_HOST_INLINE Forward<Simpler, P> with(const Simpler& simpler) const {
    return {simpler};
  }

  template <class At, class X, class Y>
  ACTIVA_LOOP void operator()(At at, X x, Y y) const {
    using In = Stored<X>;
    using Out = Stored<Y>;
    if constexpr (P != Part::value || !simd::is_half<Out> || !HasCoarseValue<F>) {
      at.store(y, formula<P>(f, at.load_argument(x)));
    } else if constexpr (simd::is_bfloat16<In> && simd::is_bfloat16<Out>) {
      at.store(stored_as<simd::QuickBfloat16>(y), coarse_formula(f, at.load_argument(x)));
    } else {
      at.store(y, coarse_formula(f, at.load_argument(x)));
    }
  }
};

enum class SlopeUse { derivative, backward, accumulate };

// `Use` is a SlopeUse, or a constant one. A handle chooses at run time, to compile a single loop.
template <class F, Part P, class Use>
struct Backward {
  ACTIVA_HOST_INLINE static constexpr bool takes_biases(std::size_t count) {
    return count == 1 && P != Part::slope_from_output;
  }

  Kept<F> f;
  Use use;

  template <class Simpler>
  [[nodiscard]] ACTIVA_HOST_INLINE Backward<Simpler, P, Use> with(const Simpler& simpler) const {
    return {simpler, use};
  }

  template <class At, class X, class Dy, class Dx>
  ACTIVA_LOOP void operator()(At at, X x, Dy dy, Dx dx) const {
    const auto slope = formula<P>(f, at.load_argument(x));
    if (use == SlopeUse::derivative) return at.store(dx, slope);
    store_product(at, dx, stopped_if_flat(f, at.load(dy), slope), slope,
                  use == SlopeUse::accumulate);
  }
};

}  // namespace activa::detail
