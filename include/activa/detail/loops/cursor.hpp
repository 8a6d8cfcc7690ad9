// A place in a call's buffers, where a loop loads and stores one vector.
#pragma once

#include "../simd/isa.hpp"
#include "../simd/memory.hpp"
#include "../simd/twin.hpp"
#include "operands.hpp"

namespace activa::detail {

// One element, in the type that arithmetic on it is done in.
template <class T>
ACTIVA_HOST_INLINE Working<T> element_at(const T* from) {
  return simd::load<simd::Scalar<Working<T>>>(from).raw;
}

template <class T>
ACTIVA_HOST_INLINE void set_element(T* to, Working<T> value) {
  simd::save(to, simd::Scalar<Working<T>>(value));
}

// Only the first `count` lanes are in use: all of them, unless Partial. The others load as zero.
template <class V, bool Partial>
struct Cursor {
  using Vector = V;
  static constexpr bool partial = Partial && V::lanes > 1;

  std::size_t row;
  std::size_t column;
  std::size_t count;

  template <class T>
  ACTIVA_LOOP auto load(T* data) const {
    if constexpr (partial) {
      if (V::has_masked_memory || count < V::lanes) return simd::load<V>(data + column, count);
    }
    return simd::load<V>(data + column);
  }

  template <class T>
  ACTIVA_LOOP void store(T* data, V values) const {
    if constexpr (partial) {
      if (V::has_masked_memory || count < V::lanes) return simd::save(data + column, values, count);
    }
    simd::save(data + column, values);
  }

  template <class T>
  ACTIVA_LOOP auto load(Strided<T> operand) const {
    return load(operand.row(row));
  }

  template <class T>
  ACTIVA_LOOP void store(Strided<T> operand, V values) const {
    store(operand.row(row), values);
  }

  template <class T, class B>
  ACTIVA_LOOP V load(Biased<T, B> operand) const {
    return load(operand.values) + load(operand.bias);
  }

  template <class Operand>
  ACTIVA_LOOP V load(Negated<Operand> operand) const {
    return -load(operand.values);
  }

  template <class T>
  ACTIVA_LOOP V load(GradientOrTerms<T> operand) const {
    return operand.are_terms ? load(operand.terms()) : load(operand.gradient);
  }

  template <class T>
  ACTIVA_LOOP void store(GradientOrTerms<T> operand, V values) const {
    operand.are_terms ? store(operand.terms(), values) : store(operand.gradient, values);
  }

  template <class T>
  ACTIVA_LOOP auto load(Stepped<T> operand) const {
    std::remove_const_t<T> gathered[V::lanes] = {};
    for (std::size_t i = 0; i < count; ++i)
      std::memcpy(gathered + i, operand.at(row, column + i), sizeof(T));
    return simd::load<V>(gathered);
  }

  template <class T>
  ACTIVA_LOOP void store(Stepped<T> operand, V values) const {
    T converted[V::lanes];
    simd::save(converted, values);
    for (std::size_t i = 0; i < count; ++i)
      std::memcpy(operand.at(row, column + i), converted + i, sizeof(T));
  }

  // For a formula, which might divide by a lane of zeros: unused lanes repeat the first.
  template <class Operand>
  ACTIVA_LOOP V load_argument(Operand operand) const {
    const V values = load(operand);
    if constexpr (partial) {
      if (count < V::lanes) return padded(values, simd::Lanes<V>(values).at[0]);
    }
    return values;
  }

  // Replaces the lanes that are not in use.
  [[nodiscard]] ACTIVA_LOOP V padded(V values, V padding) const {
    if constexpr (partial) {
      if (V::has_masked_memory || count < V::lanes)
        return select(simd::first_lanes<V>(count), values, padding);
    }
    return values;
  }
};

// The Twin of two vectors, or its mask if they are flags.
template <class Twin, class Loaded>
ACTIVA_HOST_INLINE auto twin_of(const Loaded& first, const Loaded& second) {
  return std::conditional_t<simd::Vector<Loaded>, Twin, typename Twin::Mask>{first, second};
}

// Two places at once. They may overlap, even in place, as both are loaded before either is stored.
template <class V, bool Partial>
struct TwinCursor {
  using Vector = simd::Twin<V>;
  static constexpr bool partial = Partial;

  Cursor<V, Partial> first;
  Cursor<V, Partial> second;

  template <class Operand>
  ACTIVA_LOOP auto load(Operand operand) const {
    return twin_of<Vector>(first.load(operand), second.load(operand));
  }

  template <class Operand>
  ACTIVA_LOOP Vector load_argument(Operand operand) const {
    return {first.load_argument(operand), second.load_argument(operand)};
  }

  template <class Operand>
  ACTIVA_LOOP void store(Operand operand, Vector values) const {
    first.store(operand, values.first);
    second.store(operand, values.second);
  }

  [[nodiscard]] ACTIVA_LOOP Vector padded(Vector values, Vector padding) const {
    return {first.padded(values.first, padding.first),
            second.padded(values.second, padding.second)};
  }
};

// Whole vectors from two columns of one row.
template <class V>
ACTIVA_HOST_INLINE TwinCursor<V, false> twin_at(std::size_t row, std::size_t first,
                                                std::size_t second) {
  return {{row, first, V::lanes}, {row, second, V::lanes}};
}

// Four whole vectors that follow each other, for a step along a row. As nested twins they would be
// too large for GCC to keep in registers.
template <class V>
struct QuadCursor {
  using Vector = simd::Twin<simd::Twin<V>>;
  static constexpr bool partial = false;

  std::size_t row;
  std::size_t column;

  template <class Operand>
  ACTIVA_LOOP auto load(Operand operand) const {
    return twin_of<Vector>(pair(0).load(operand), pair(1).load(operand));
  }

  template <class Operand>
  ACTIVA_LOOP void store(Operand operand, Vector values) const {
    pair(0).store(operand, values.first);
    pair(1).store(operand, values.second);
  }

  [[nodiscard]] ACTIVA_LOOP Vector padded(Vector values, Vector /*padding*/) const {
    return values;
  }

 private:
  [[nodiscard]] ACTIVA_LOOP auto pair(std::size_t index) const {
    return twin_at<V>(row, column + 2 * index * V::lanes, column + (2 * index + 1) * V::lanes);
  }
};

// `Count` whole vectors that follow each other, which is 1, 2 or 4.
template <class V, std::size_t Count>
ACTIVA_HOST_INLINE auto vectors_at(std::size_t row, std::size_t column) {
  if constexpr (Count == 1) {
    return Cursor<V, false>{row, column, V::lanes};
  } else if constexpr (Count == 2) {
    return twin_at<V>(row, column, column + V::lanes);
  } else {
    return QuadCursor<V>{row, column};
  }
}

// How many vectors an element-wise loop takes at a time. Four would gain less than a tenth. SSE2
// takes one: every x86 program compiles it, and few processors run it.
template <simd::Vector V>
constexpr std::size_t unroll =
    V::lanes > 1 && (V::has_fma || simd::baseline_isa == simd::Isa::portable) ? 2 : 1;

// Asks for `Count` elements of a row before they are needed.
template <std::size_t Count, class Operand>
ACTIVA_HOST_INLINE void prefetch(Operand operand, Place first) {
  if constexpr (requires { operand.values.row(0); }) {
    prefetch<Count>(operand.values, first);
  } else if constexpr (requires { operand.row(0); }) {
    const auto* const from = operand.row(first.row) + first.column;
    constexpr std::size_t per_line = simd::cache_line / sizeof *from;
    [&]<std::size_t... Line>(std::index_sequence<Line...>) ACTIVA_FORCED {
      (ACTIVA_PREFETCH(from + Line * per_line), ...);
    }(std::make_index_sequence<larger(1, Count / per_line)>());
  }
}

// Stores a b, or adds it to what is there.
template <class At, class Output, class V, class Flag>
ACTIVA_LOOP inline void store_product(At at, Output output, V a, V b, Flag accumulating) {
  if (accumulating) {
    at.store(output, fma(a, b, at.load(output)));
  } else {
    at.store(output, a * b);
  }
}

template <bool Accumulating, class At, class Output>
ACTIVA_LOOP inline void store_or_add(At at, Output output, typename At::Vector result) {
  if constexpr (Accumulating) result = result + at.load(output);
  at.store(output, result);
}

// Calls action(cursor) along a row, from column `begin` to `end`: whole vectors, then what is left.
template <class V, class Action>
ACTIVA_LOOP inline void along_row(std::size_t row, std::size_t begin, std::size_t end,
                                  const Action& action) {
  std::size_t column = begin;
  for (; column + V::lanes <= end; column += V::lanes)
    action(Cursor<V, false>{row, column, V::lanes});
  if (V::lanes > 1 && column < end) action(Cursor<V, true>{row, column, end - column});
}

}  // namespace activa::detail
