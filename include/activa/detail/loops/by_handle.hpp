// The loop of a gated form whose gate is chosen at run time. It works a chunk at a time: the handle
// turns the gate into values and slopes on the stack, and the usual step then picks those up.
#pragma once

#include "steps.hpp"

namespace activa::detail {

template <class F>
concept Handle = requires { typename F::HandleElement; };

// Stands in for a formula whose results are at hand.
template <class V>
struct Evaluated {
  static constexpr bool has_flat_part = true;  // for all that is known of it

  V known_value;
  V known_slope;

  [[nodiscard]] ACTIVA_HOST_INLINE V value(const auto& /*x*/) const { return known_value; }
  [[nodiscard]] ACTIVA_HOST_INLINE V slope(const auto& /*x*/) const { return known_slope; }
};

struct HandleLoop {
  template <class V, Step S, class Gate, class... Operands>
  ACTIVA_LOOP static void run(std::size_t rows, std::size_t columns, const S* step, Gate gate,
                              Operands... operands) {
    using T = std::remove_cvref_t<decltype(step->f)>::HandleElement;
    require_one_working_type<std::is_same_v<Working<T>, typename V::Element>>();
    // Long enough to repay the call. A walk has 7 KB on the stack already.
    constexpr std::size_t chunk = (S::needs_slope ? 1024 : 3072) / sizeof(Working<T>);
    alignas(64) T values[chunk];
    alignas(64) T slopes[S::needs_slope ? chunk : 1];
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t begin = 0; begin < columns; begin += chunk) {
        const std::size_t end = smaller(begin + chunk, columns);
        const std::size_t count = (end - begin + V::lanes - 1) / V::lanes * V::lanes;
        along_row<V>(row, begin, end, [&](auto at) ACTIVA_LOOP {
          simd::save(values + (at.column - begin), at.load_argument(gate));
        });
        if constexpr (S::needs_slope) step->f.derivative(+values, +slopes, count);
        step->f(+values, +values, count);
        along_row<V>(row, begin, end, [&](auto at) ACTIVA_LOOP {
          const V value = simd::load<V>(values + (at.column - begin));
          const V slope = S::needs_slope ? simd::load<V>(slopes + (at.column - begin)) : value;
          step->with(Evaluated<V>{value, slope})(at, gate, operands...);
        });
      }
    }
  }
};

}  // namespace activa::detail
