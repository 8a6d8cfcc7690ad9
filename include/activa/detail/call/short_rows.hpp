// Rows of a few elements, with gaps or a bias: one channel of stereo, or an interleaved gate and
// up. The row loop would leave most lanes idle, so they are made dense on the stack, in chunks.
#pragma once

#include "../loops/cursor.hpp"
#include "../simd/dispatch.hpp"
#include "options.hpp"

namespace activa::detail {

// Beyond this, copying a row costs more than its idle lanes.
constexpr std::size_t longest_short_row = 4;

struct ChunkSize {
  std::size_t rows;
  std::size_t columns;
};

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

inline namespace ACTIVA_BUILD {

// Whether a row of T would fill at most half of a vector, and there are enough to repay a chunk.
template <class T>
ACTIVA_HOST_INLINE bool are_short_rows(std::size_t rows, std::size_t columns) {
  if (columns > longest_short_row || rows < 8) return false;
  return 2 * columns * sizeof(T) <= simd::vector_bytes(simd::current_isa());
}

// A short row is copied as a first and a last piece of a fixed size, which may overlap.
template <class T, std::size_t Piece = 1>
ACTIVA_HIDDEN void copy_rows(Strided<T> to, Strided<const T> from, ChunkSize size) {
  constexpr std::size_t bytes = Piece * sizeof(T);
  if constexpr (bytes <= 64) {
    const std::size_t rest = size.columns - Piece;
    if (rest >= Piece) return copy_rows<T, 2 * Piece>(to, from, size);
    // It takes two rows a turn, and may copy the last one twice.
    const auto copy_pieces = [&](std::size_t column) ACTIVA_LOOP {
      const auto copy = [&](std::size_t row) ACTIVA_LOOP {
        std::memcpy(to.row(row) + column, from.row(row) + column, bytes);
      };
      for (std::size_t row = 1; row < size.rows; row += 2) copy(row - 1), copy(row);
      copy(size.rows - 1);
    };
    copy_pieces(0);
    if (Piece > 1 && rest > 0) copy_pieces(rest);
  } else {
    for (std::size_t row = 0; row < size.rows; ++row)
      std::memcpy(to.row(row), from.row(row), size.columns * sizeof(T));
  }
}

// Up to `Capacity` elements of an operand, as one row.
template <class Operand, std::size_t Capacity>
class DenseChunk;

template <class Element, std::size_t Capacity>
class DenseChunk<Strided<Element>, Capacity> {
  using T = std::remove_const_t<Element>;

 public:
  static constexpr bool written = !std::is_const_v<Element>;

  ACTIVA_HOST_INLINE DenseChunk(Strided<Element> whole, ChunkSize largest)
      : origin_(whole.data), rows_(whole), size_(largest) {}

  ACTIVA_HOST_INLINE void choose(std::size_t first, std::size_t count) {
    rows_.data = origin_ + first * rows_.stride;
    size_.rows = count;
  }

  [[nodiscard]] ACTIVA_HOST_INLINE Strided<Element> operand() {
    return {has_gaps() ? dense_ : rows_.data, 0};
  }

  ACTIVA_HOST_INLINE void read() {
    if (has_gaps()) copy_rows<T>({dense_, size_.columns}, {rows_.data, rows_.stride}, size_);
  }

  // Reads both in one pass if their elements alternate, so that each fills the other's gaps.
  ACTIVA_HOST_INLINE bool try_read_with(DenseChunk& other) {
    const bool leads = rows_.data + 1 == other.rows_.data;
    if (size_.columns != 1 || rows_.stride != 2 || other.rows_.stride != 2 ||
        !(leads || other.rows_.data + 1 == rows_.data))
      return false;
    DenseChunk& even = leads ? *this : other;
    DenseChunk& odd = leads ? other : *this;
    simd::dispatch<Working<T>, SeparateLoop>(even.rows_.data, +even.dense_, +odd.dense_,
                                             size_.rows);
    return true;
  }

  ACTIVA_HOST_INLINE void write() {
    if constexpr (written) {
      if (has_gaps()) copy_rows<T>(rows_, {dense_, size_.columns}, size_);
    }
  }

 private:
  [[nodiscard]] ACTIVA_HOST_INLINE bool has_gaps() const { return rows_.stride != size_.columns; }

  Element* origin_;
  Strided<Element> rows_;  // of this chunk
  ChunkSize size_;
  alignas(64) T dense_[Capacity];
};

// The bias is repeated for each row of a chunk.
template <class T, class B, std::size_t Capacity>
class DenseChunk<Biased<T, B, false>, Capacity> : public DenseChunk<Strided<const T>, Capacity> {
  using Values = DenseChunk<Strided<const T>, Capacity>;

 public:
  ACTIVA_HOST_INLINE DenseChunk(Biased<T, B, false> whole, ChunkSize largest)
      : Values(whole.values, largest) {
    copy_rows<B>({bias_, largest.columns}, {whole.bias, 0}, largest);
  }

  [[nodiscard]] ACTIVA_HOST_INLINE Biased<T, B, false> operand() {
    return {Values::operand(), bias_};
  }

 private:
  alignas(64) B bias_[Capacity];
};

template <bool Accumulating, class First, class Second, class... Rest>
ACTIVA_HOST_INLINE void read_chunks(First& first, Second& second, Rest&... rest) {
  const auto read = [](auto& chunk) ACTIVA_LOOP {
    if (!chunk.written || Accumulating) chunk.read();
  };
  (read(rest), ...);
  if constexpr (std::is_same_v<First, Second>) {
    if (first.try_read_with(second)) return;
  }
  read(first);
  read(second);
}

// Calls run(count, dense operands...) until all rows are covered. It is not inlined, so that only
// such a call pays for the stack.
template <class T, class Options, class Run, class... Operands>
ACTIVA_HIDDEN ACTIVA_NOINLINE void in_dense_chunks(const Options& options, std::size_t rows,
                                                   std::size_t columns, const Run& run,
                                                   Operands... operands) {
  // The buffers share 10 KB of stack, in whole cache lines.
  constexpr std::size_t buffers = ((is_biased<Operands> ? 2 : 1) + ...);
  constexpr std::size_t capacity = 160 / buffers * 64 / sizeof(T);
  const std::size_t height = smaller(capacity / columns, rows);
  split(options, rows, columns, [&](std::size_t first, std::size_t last) {
    [&](auto&&... chunks) ACTIVA_LOOP {
      for (std::size_t row = first; row < last; row += height) {
        const std::size_t count = smaller(height, last - row);
        (chunks.choose(row, count), ...);
        read_chunks<Options::template has<option::accumulate>>(chunks...);
        run(count * columns, chunks.operand()...);
        (chunks.write(), ...);
      }
    }(DenseChunk<Operands, capacity>(operands, {height, columns})...);
  });
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
