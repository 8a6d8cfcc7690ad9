// What an element-wise loop does at each place: load, apply a formula, and store.
#pragma once

#include "cursor.hpp"
#include "formula.hpp"

namespace activa::detail {

// A step holds a functor `f`, and step(cursor, operands...) does the work at one cursor. It says
// how many of its inputs may have a bias. It may add `is_long`, to be unrolled further, and
// with(functor), which is the same step for another functor, and may refer to it.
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

template <class At, class F, class X, class Y>
ACTIVA_LOOP inline void map_bfloat16(At at, const F& f, X x, Y y) {
  at.store(stored_as<simd::QuickBfloat16>(y), coarse_formula(f, at.load_argument(x)));
}

// With 8 lanes, which means AVX2, widening costs a shuffle across the register. A formula takes its
// lanes in any order, so here each 32-bit word is split into its two elements where it lies.
template <class V, class F, class In, class Out>
  requires(V::lanes == 8)
ACTIVA_LOOP inline void map_bfloat16(QuadCursor<V> at, const F& f, const In* x, Out* y) {
  using Words = simd::Twin<V>;
  const auto here = vectors_at<V, 2>(0, 0);
  const auto upper = simd::repeated<Words>(simd::from_bits<V>(0xffff'0000));
  const Words words = here.load(reinterpret_cast<const float*>(x + at.column));
  const auto [even, odd] = simd::QuickBfloat16Encoding::encode(
      coarse_formula(f, simd::Twin<Words>(shift_left(words, 16), words & upper)));
  here.store(reinterpret_cast<float*>(y + at.column), shift_right(even, 16) | (odd & upper));
}

template <class F, Part P>
struct Forward {
  static constexpr bool is_long = LongFormula<F> && P != Part::slope_from_output;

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
      map_bfloat16(at, f, x, y);
    } else {
      at.store(y, coarse_formula(f, at.load_argument(x)));
    }
  }
};

enum class SlopeUse { derivative, backward, accumulate };

// `Use` is a SlopeUse, or a constant one. A handle chooses at run time, to compile a single loop.
template <class F, Part P, class Use>
struct Backward {
  static constexpr bool is_long = Forward<F, P>::is_long;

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
