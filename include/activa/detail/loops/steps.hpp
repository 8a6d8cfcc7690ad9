// What an element-wise loop does at each place: load, apply a formula, and store.
#pragma once

#include "cursor.hpp"

namespace activa::detail {

enum class Part { value, slope, slope_from_output };

// A user may have left the formula unmarked. Clang's flatten reaches only one call deep, so it is
// asked for again here. GCC's misses an unmarked function that a forced one calls.
template <Part P, class F, class V>
#if defined(__clang__)
ACTIVA_FLATTEN
#endif
    ACTIVA_LOOP inline V
    formula(const F& f, V x) {
  if constexpr (P == Part::value) {
    return f.value(x);
  } else if constexpr (P == Part::slope) {
    return f.slope(x);
  } else {
    return f.slope_from_output(x);
  }
}

// A functor whose formula is much shorter with its default parameters says when it has_defaults().
// A call then runs AtDefaults<F>, in which the compiler sees them. For a constant functor, such as
// activa::swish, the other loop is never compiled.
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

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return F{}.slope(x);
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return F{}.slope_from_output(y);
  }
};

template <class V>
struct ValueAndSlope {
  V value;
  V slope;
};

template <class F, class V>
ACTIVA_LOOP inline ValueAndSlope<V> value_and_slope(const F& f, V x) {
  return {formula<Part::value>(f, x), formula<Part::slope>(f, x)};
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

template <class F, Part P>
struct Forward {
  ACTIVA_HOST static constexpr bool takes_biases(std::size_t count) {
    return count == 1 && P != Part::slope_from_output;
  }

  F f;

  template <class Simpler>
  [[nodiscard]] ACTIVA_HOST Forward<Simpler, P> with(Simpler simpler) const {
    return {simpler};
  }

  template <class At, class X, class Y>
  ACTIVA_LOOP void operator()(At at, X x, Y y) const {
    at.store(y, formula<P>(f, at.load(x)));
  }
};

enum class SlopeUse { derivative, backward, accumulate };

// `Use` is a SlopeUse, or a constant one. A handle chooses at run time, to compile a single loop.
template <class F, Part P, class Use>
struct Backward {
  ACTIVA_HOST static constexpr bool takes_biases(std::size_t count) {
    return count == 1 && P != Part::slope_from_output;
  }

  F f;
  Use use;

  template <class Simpler>
  [[nodiscard]] ACTIVA_HOST Backward<Simpler, P, Use> with(Simpler simpler) const {
    return {simpler, use};
  }

  template <class At, class X, class Dy, class Dx>
  ACTIVA_LOOP void operator()(At at, X x, Dy dy, Dx dx) const {
    const auto slope = formula<P>(f, at.load(x));
    if (use == SlopeUse::derivative) return at.store(dx, slope);
    store_product(at, dx, stopped_if_flat(f, at.load(dy), slope), slope,
                  use == SlopeUse::accumulate);
  }
};

}  // namespace activa::detail
