// A place in a call's buffers, where a loop loads and stores one vector.
#pragma once

#include "../call/buffer.hpp"
#include "../simd/memory.hpp"
#include "../simd/twin.hpp"

namespace activa::detail {

// A loop sees each buffer as a plain pointer, or as one of these.
template <class T>
struct Strided {
  T* data;
  std::size_t stride;
};

template <class T, class B>
struct Biased {
  Strided<const T> values;
  const B* bias;
};

// Rows that start again when they run out.
template <class T>
struct Repeating {
  Strided<const T> values;
  std::size_t rows;
};

template <class T, Form F>
ACTIVA_HOST Strided<T> strided(const Buffer<T, F>& buffer) {
  return {buffer.data, buffer.stride};
}

// Only the first `count` lanes are in use: all of them, unless Partial.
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
  ACTIVA_LOOP auto load(Strided<T> buffer) const {
    return load(buffer.data + row * buffer.stride);
  }

  template <class T, class B>
  ACTIVA_LOOP V load(Biased<T, B> buffer) const {
    return load(buffer.values) + load(buffer.bias);
  }

  template <class T>
  ACTIVA_LOOP auto load(Repeating<T> buffer) const {
    // The two commonest cases need no division, which would show in a short row.
    const std::size_t own = buffer.rows == 1 ? 0 : row < buffer.rows ? row : row % buffer.rows;
    return Cursor{own, column, count}.load(buffer.values);
  }

  template <class T>
  ACTIVA_LOOP void store(Strided<T> buffer, V values) const {
    store(buffer.data + row * buffer.stride, values);
  }

  // Replaces the lanes that are not in use.
  [[nodiscard]] ACTIVA_LOOP V padded(V values, [[maybe_unused]] V padding) const {
    if constexpr (partial) {
      return select(simd::first_lanes<V>(count), values, padding);
    } else {
      return values;
    }
  }
};

// Two places at once. They may overlap, even in place, as both are loaded before either is stored.
template <class V, bool Partial>
struct TwinCursor {
  using Vector = simd::Twin<V>;
  static constexpr bool partial = Partial;

  Cursor<V, Partial> first;
  Cursor<V, Partial> second;

  template <class Source>
  ACTIVA_LOOP auto load(Source buffer) const {
    constexpr bool flags = !std::is_same_v<decltype(first.load(buffer)), V>;
    using Result = std::conditional_t<flags, typename Vector::Mask, Vector>;
    return Result{first.load(buffer), second.load(buffer)};
  }

  template <class Target>
  ACTIVA_LOOP void store(Target buffer, Vector values) const {
    first.store(buffer, values.first);
    second.store(buffer, values.second);
  }
};

// Whole vectors from two columns of one row.
template <class V>
ACTIVA_LOOP TwinCursor<V, false> twin_at(std::size_t row, std::size_t first, std::size_t second) {
  return {{row, first, V::lanes}, {row, second, V::lanes}};
}

// Stores the gradient a b, or adds it to what is there.
template <bool Accumulating, class At, class Target, class V>
ACTIVA_LOOP void deliver(At at, Target target, V a, V b) {
  if constexpr (Accumulating) {
    at.store(target, fma(a, b, at.load(target)));
  } else {
    at.store(target, a * b);
  }
}

ACTIVA_HOST constexpr std::size_t smaller(std::size_t a, std::size_t b) { return a < b ? a : b; }

// Calls step(cursor) along one row: whole vectors, then what is left.
template <class V, class Step>
ACTIVA_LOOP void along_row(std::size_t row, std::size_t length, const Step& step) {
  std::size_t column = 0;
  for (; column + V::lanes <= length; column += V::lanes)
    step(Cursor<V, false>{row, column, V::lanes});
  if (V::lanes > 1 && column < length) step(Cursor<V, true>{row, column, length - column});
}

}  // namespace activa::detail
