// Piecewise polynomials. Each lane picks its coefficients with a permute, so nothing branches.
#pragma once

#include "../simd/twin.hpp"
#include "arithmetic.hpp"

namespace activa::detail {

template <class Approximation, class V>
class Table {
  using Shape = decltype(variant<Approximation, V>());

 public:
  static constexpr ElementOf<V> low = variant<Approximation, V>().low;
  static constexpr ElementOf<V> high = variant<Approximation, V>().high;

  // For x in [low, high]. A NaN stays, and any other x is safe but gives nonsense.
  ACTIVA_INLINE static V within(V x) {
    V piece =
        fma(x, curved ? fma(x, data().quadratic, data().scale) : V(data().scale), data().offset);
    if constexpr (origin == Origin::grid) x = fnma(piece - data().offset, data().step, x);
    if constexpr (shift != 0) piece = shift_right(piece, shift);
    if constexpr (origin == Origin::centre) x = x - pick(data().centre, piece);
    return polynomial<0>(x, piece);
  }

  // For a table that ends in constants.
  ACTIVA_INLINE static V clamped(V x) { return within(clamp(x, low, high)); }

 private:
  static constexpr bool curved = variant<Approximation, V>().quadratic != 0;
  static constexpr int shift = variant<Approximation, V>().shift;
  static constexpr Origin origin = variant<Approximation, V>().origin;

  // Device code can index a function's static, but not a class's.
  ACTIVA_HIDDEN ACTIVA_INLINE static const Shape& data() {
    static constexpr Shape table = variant<Approximation, V>();
    return table;
  }

  template <class Row>
  ACTIVA_INLINE static V pick(const Row& row, V piece) {
    if constexpr (Shape::pieces == 1) {
      return row[0];
    } else {
      return lookup(row, piece);
    }
  }

  template <int Power>
  ACTIVA_INLINE static V polynomial(V x, V piece) {
    if constexpr (Power == Shape::degree) {
      return pick(data().coefficient[Power], piece);
    } else {
      const V higher_terms = polynomial<Power + 1>(x, piece);
      return fma(higher_terms, x, pick(data().coefficient[Power], piece));
    }
  }
};

// An even function from its table for x >= 0.
template <class Approximation, class V>
ACTIVA_INLINE V even(V x) {
  using Pieces = Table<Approximation, V>;
  return Pieces::within(at_most(abs(x), Pieces::high));
}

// The even difference between a smoothed relu and max(x, 0). That term carries a NaN, so this
// one need not.
template <class Approximation, class V>
ACTIVA_INLINE V bump(V x) {
  using Pieces = Table<Approximation, V>;
  return Pieces::within(capped_abs(x, Pieces::high));
}

// Where a function still matters beyond its table.
enum class Tails { left, both };

// Formula::of(x), or 0 beyond Formula::vanishes. A covered lane may hold anything.
template <Tails Matter, class Formula, class V>
ACTIVA_INLINE V beyond_table(V x, typename V::Mask covered) {
  const auto gone = Matter == Tails::left ? x < -Formula::vanishes : abs(x) > Formula::vanishes;
  if (all(covered | gone)) return 0;
  return select(gone, 0, Formula::of(select(gone, 0, x)));
}

// An even function that falls away too steeply for one table. Where 32 floats fit a permute, the
// Common table covers the usual inputs, and the Formula runs only for a vector with others. Each
// lane still takes the one that suits it, so its bits depend on no neighbour.
template <class Common, Tails Matter, class Formula, class V>
ACTIVA_INLINE V tabulated_if_common(V x) {
  if constexpr (has_wide_floats<V>) {
    using Pieces = Table<Common, V>;
    const V common = bump<Common>(x);
    const auto covered =
        Matter == Tails::left ? x >= -Pieces::high : abs(x) <= Pieces::high;  // a NaN is not
    if (ACTIVA_LIKELY(all(covered))) return common;
    if constexpr (simd::is_twin<V>) {
      // The second's other lanes share the first's vector where it has room, as it usually has.
      const auto shared = beyond_table<Matter, Formula>(select(covered.first, x.second, x.first),
                                                        covered.first & covered.second);
      const auto left_over =
          beyond_table<Matter, Formula>(x.second, covered.first | covered.second);
      return select(covered, common, V(shared, select(covered.first, shared, left_over)));
    } else {
      return select(covered, common, beyond_table<Matter, Formula>(x, covered));
    }
  } else {
    return Formula::of(x);
  }
}

}  // namespace activa::detail
