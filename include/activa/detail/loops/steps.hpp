// What an element-wise loop does at each place: load, apply a formula, and store.
#pragma once

#include "../math/arithmetic.hpp"
#include "cursor.hpp"

namespace activa::detail {

enum class Part { value, slope, slope_from_output };

// A user may have left the formula unmarked. Clang's flatten reaches only one call deep, so it is
// asked for again here. GCC's misses an unmarked function that a forced one calls.
#if defined(__clang__)
#define ACTIVA_CALLS_FORMULA ACTIVA_FLATTEN ACTIVA_LOOP
#else
#define ACTIVA_CALLS_FORMULA ACTIVA_LOOP
#endif

template <Part P, class F, class V>
ACTIVA_CALLS_FORMULA inline V formula(const F& f, V x) {
  if constexpr (P == Part::value) {
    return f.value(x);
  } else if constexpr (P == Part::slope) {
    return f.slope(x);
  } else {
    return f.slope_from_output(x);
  }
}

// A formula has coarse_value(x) if it can save work by being right to only 2.4e-4, relatively. With
// its rounding, a 16-bit result is then still within 1 ULP.
template <class F, class = void>
constexpr bool has_coarse_value = false;
template <class F>
inline constexpr bool
    has_coarse_value<F, std::void_t<decltype(&F::template coarse_value<simd::Scalar<float>>)>> =
        true;

// A functor whose formula is much shorter with its default parameters says when it has_defaults().
// A call then runs AtDefaults<F>, in which the compiler sees them. For a constant functor, such as
// activa::swish, the optimiser drops the other loop.
template <class F, class = void>
constexpr bool is_simpler_at_defaults = false;
template <class F>
inline constexpr bool is_simpler_at_defaults<F, std::void_t<decltype(&F::has_defaults)>> = true;

template <class F>
struct AtDefaults {
  static constexpr bool has_flat_part = F::has_flat_part;

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return F{}.value(x);
  }

  template <class V, class Own = F, class = std::enable_if_t<has_coarse_value<Own>>>
  ACTIVA_INLINE V coarse_value(V x) const {
    return F{}.coarse_value(x);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return F{}.slope(x);
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return F{}.slope_from_output(y);
  }
};

// A formula has value_and_slope(x) if the two can share work.
template <class F, class V, class = void>
constexpr bool shares_work = false;
template <class F, class V>
inline constexpr bool shares_work<F, V, std::void_t<decltype(&F::template value_and_slope<V>)>> =
    true;

template <class F, class V>
ACTIVA_LOOP inline ValueAndSlope<V> value_and_slope(const F& f, V x) {
  if constexpr (shares_work<F, V>) {
    return f.value_and_slope(x);
  } else {
    return {formula<Part::value>(f, x), formula<Part::slope>(f, x)};
  }
}

template <class F, class V>
ACTIVA_LOOP inline ValueAndSlope<V> value_and_slope(AtDefaults<F> /*f*/, V x) {
  return value_and_slope(F{}, x);
}

// dy, or 0 where `factor` is 0 because F is flat there. So an infinite dy gives 0, and not NaN.
template <class F, class V>
ACTIVA_LOOP inline V stopped_if_flat(const F& /*f*/, V dy, [[maybe_unused]] V factor) {
  if constexpr (F::has_flat_part) {
    return select(factor == 0, 0, dy);
  } else {
    return dy;
  }
}

// The fast tier is short, and so are the straight-line functions.
template <class F, class = void>
constexpr bool is_long_formula = false;
template <class F>
inline constexpr bool is_long_formula<F, std::void_t<decltype(F::value_error)>> =
    F::value_error.scaled == 0 && F::value_error.ulps >= 1 && !F::has_flat_part;
template <class F>
inline constexpr bool is_long_formula<AtDefaults<F>> = is_long_formula<F>;

template <class At, class F, class X, class Y>
ACTIVA_LOOP inline void map_bfloat16(At at, const F& f, X x, Y y) {
  at.store(stored_as<simd::QuickBfloat16>(y), f.coarse_value(at.load_argument(x)));
}

// With 8 lanes, which means AVX2, widening costs a shuffle across the register. A formula takes its
// lanes in any order, so here each 32-bit word is split into its two elements where it lies.
template <class V, class F, class In, class Out, class = std::enable_if_t<V::lanes == 8>>
ACTIVA_LOOP inline void map_bfloat16(QuadCursor<V> at, const F& f, const In* x, Out* y) {
  using Words = simd::Twin<V>;
  const auto here = vectors_at<V, 2>(0, 0);
  const auto upper = simd::repeated<Words>(simd::from_bits<V>(0xffff'0000));
  const Words words = here.load(reinterpret_cast<const float*>(x + at.column));
  const auto [even, odd] = simd::QuickBfloat16Encoding::encode(
      f.coarse_value(simd::Twin<Words>(shift_left(words, 16), words & upper)));
  here.store(reinterpret_cast<float*>(y + at.column), shift_right(even, 16) | (odd & upper));
}

template <class F, Part P>
struct Forward {
  static constexpr bool is_long = is_long_formula<F> && P != Part::slope_from_output;

  ACTIVA_HOST_INLINE static constexpr bool takes_biases(std::size_t count) {
    return count == 1 && P != Part::slope_from_output;
  }

  F f;

  template <class Simpler>
  [[nodiscard]] ACTIVA_HOST_INLINE Forward<Simpler, P> with(Simpler simpler) const {
    return {simpler};
  }

  template <class At, class X, class Y>
  ACTIVA_LOOP void operator()(At at, X x, Y y) const {
    using In = Stored<X>;
    using Out = Stored<Y>;
    if constexpr (P != Part::value || !simd::is_half<Out> || !has_coarse_value<F>) {
      at.store(y, formula<P>(f, at.load_argument(x)));
    } else if constexpr (simd::is_bfloat16<In> && simd::is_bfloat16<Out>) {
      map_bfloat16(at, f, x, y);
    } else {
      at.store(y, f.coarse_value(at.load_argument(x)));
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

  F f;
  Use use;

  template <class Simpler>
  [[nodiscard]] ACTIVA_HOST_INLINE Backward<Simpler, P, Use> with(Simpler simpler) const {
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
