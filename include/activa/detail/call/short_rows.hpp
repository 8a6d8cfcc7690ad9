// Buffers of one column with gaps, such as an interleaved gate and up. The row loop would use one
// lane of each vector, so a chunk at a time they are made dense on the stack.
#pragma once

#include "../loops/cursor.hpp"
#include "../simd/dispatch.hpp"
#include "buffer.hpp"

namespace activa::detail {

// pairs = a0 b0 a1 b1 ...
struct SeparateLoop {
  template <class V, class T>
  ACTIVA_LOOP static void run(const T* pairs, T* a, T* b, std::size_t count) {
    std::size_t i = 0;
    if constexpr (V::lanes > 1) {
      for (; i + V::lanes <= count; i += V::lanes) {
        const V front = simd::load<V>(pairs + 2 * i);
        const V back = simd::load<V>(pairs + 2 * i + V::lanes);
        simd::save(a + i, evens(front, back));
        simd::save(b + i, odds(front, back));
      }
    }
    for (; i < count; ++i) a[i] = pairs[2 * i], b[i] = pairs[2 * i + 1];
  }
};

// A chunk of one buffer's column.
template <class B>
class DenseChunk {
  using T = typename B::Element;

 public:
  // The five buffers of a backward pass then take 10 KB of stack.
  static constexpr std::size_t capacity = 2048 / sizeof(Working<T>);

  ACTIVA_HOST DenseChunk(const B& buffer, std::size_t first, std::size_t count)
      : column_{buffer.strided().row(first), buffer.stride}, count_(count) {}

  [[nodiscard]] ACTIVA_HOST auto operand() {
    return decltype(column_){column_.stride == 1 ? column_.data : dense_, 0};
  }

  ACTIVA_HOST void read() {
    for (std::size_t i = 0; column_.stride != 1 && i < count_; ++i) dense_[i] = *column_.row(i);
  }

  // Both at once, if their elements alternate. No gap is read then, as there is none.
  template <class Other>
  ACTIVA_HOST void read_with(DenseChunk<Other>& other) {
    if constexpr (std::is_same_v<T, typename Other::Element>) {
      const T* const own = column_.data;
      const T* const others = other.column_.data;
      const bool leads = own + 1 == others;
      if (column_.stride == 2 && other.column_.stride == 2 && (leads || others + 1 == own)) {
        return simd::dispatch<Working<T>, SeparateLoop>(leads ? own : others,
                                                        leads ? +dense_ : +other.dense_,
                                                        leads ? +other.dense_ : +dense_, count_);
      }
    }
    read();
    other.read();
  }

  ACTIVA_HOST void write() {
    if constexpr (B::written) {
      for (std::size_t i = 0; column_.stride != 1 && i < count_; ++i) *column_.row(i) = dense_[i];
    }
  }

 private:
  template <class Other>
  friend class DenseChunk;

  decltype(std::declval<B>().strided()) column_;
  std::size_t count_;
  alignas(64) T dense_[capacity];
};

}  // namespace activa::detail
