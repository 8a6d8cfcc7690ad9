// A place in a call's buffers, where a loop loads and stores one vector.
#pragma once

#include "../simd/memory.hpp"
#include "buffer.hpp"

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
  ACTIVA_LOOP void store(Strided<T> buffer, V values) const {
    store(buffer.data + row * buffer.stride, values);
  }

  // Stores the gradient a b, or adds it to what is there.
  template <bool Accumulating, class Target>
  ACTIVA_LOOP void deliver(Target target, V a, V b) const {
    if constexpr (Accumulating) {
      store(target, fma(a, b, load(target)));
    } else {
      store(target, a * b);
    }
  }

  // Replaces the lanes that are not in use.
  [[nodiscard]] ACTIVA_LOOP V padded(V values, [[maybe_unused]] V padding) const {
    if constexpr (partial) {
      return select(simd::lane_numbers<V>() < static_cast<int>(count), values, padding);
    } else {
      return values;
    }
  }
};

// Calls step(cursor) along one row: whole vectors, then what is left.
template <class V, class Step>
ACTIVA_LOOP void along_row(std::size_t row, std::size_t length, const Step& step) {
  std::size_t column = 0;
  for (; column + V::lanes <= length; column += V::lanes)
    step(Cursor<V, false>{row, column, V::lanes});
  if (V::lanes > 1 && column < length) step(Cursor<V, true>{row, column, length - column});
}

// The same, with two vectors at a time. Without fused multiply-add there is work enough in one.
template <class V, class Step>
ACTIVA_LOOP void stream_row(std::size_t row, std::size_t length, const Step& step) {
  if constexpr (V::has_fma && V::lanes > 1) {
    using Batch = simd::Twin<V>;
    std::size_t column = 0;
    for (; column + Batch::lanes <= length; column += Batch::lanes)
      step(Cursor<Batch, false>{row, column, Batch::lanes});
    for (; column < length; column += V::lanes) {
      step(Cursor<V, true>{row, column, length - column < V::lanes ? length - column : V::lanes});
    }
  } else {
    along_row<V>(row, length, step);
  }
}

}  // namespace activa::detail
