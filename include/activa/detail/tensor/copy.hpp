// Copies a block between any two layouts, knowing only the size of an element.
#pragma once

#include <cstring>

#include "plan.hpp"

namespace activa::detail {

struct BlockSize {
  std::size_t rows;
  std::size_t columns;
};

// Its strides are in bytes.
struct ByteMatrix {
  unsigned char* data;
  std::ptrdiff_t stride;  // from row to row
  std::ptrdiff_t step;    // from column to column

  [[nodiscard]] ACTIVA_HOST_INLINE unsigned char* row(std::size_t index) const {
    return data + times(index, stride);
  }
};

inline namespace ACTIVA_BUILD {

// A short row is copied as a first and a last piece of a fixed size, which may overlap.
template <std::size_t Piece = 1>
void copy_contiguous_rows(ByteMatrix to, ByteMatrix from, std::size_t rows, std::size_t bytes) {
  if constexpr (Piece <= 64) {
    const std::size_t rest = bytes - Piece;
    if (rest >= Piece) return copy_contiguous_rows<2 * Piece>(to, from, rows, bytes);
    for (std::size_t offset = 0;; offset = rest) {
      // It takes two rows a turn, and may copy the last one twice.
      const auto copy = [&](std::size_t row) ACTIVA_LOOP {
        std::memcpy(to.row(row) + offset, from.row(row) + offset, Piece);
      };
      for (std::size_t row = 1; row < rows; row += 2) copy(row - 1), copy(row);
      copy(rows - 1);
      if (offset == rest) break;
    }
  } else {
    for (std::size_t row = 0; row < rows; ++row) std::memcpy(to.row(row), from.row(row), bytes);
  }
}

template <class Word>
void fill_row(unsigned char* to, const unsigned char* value, std::size_t columns) {
  constexpr std::size_t run = 32 / sizeof(Word);
  Word repeated[run];
  for (Word& word : repeated) std::memcpy(&word, value, sizeof word);
  std::size_t column = 0;
  for (; column + run <= columns; column += run)
    std::memcpy(to + column * sizeof(Word), repeated, sizeof repeated);
  for (; column < columns; ++column) std::memcpy(to + column * sizeof(Word), value, sizeof(Word));
}

template <class Word>
void copy_each_element(ByteMatrix to, ByteMatrix from, BlockSize size) {
  // The longer side is the inner loop.
  if (size.columns < 8 && size.rows > size.columns) {
    to = {to.data, to.step, to.stride};
    from = {from.data, from.step, from.stride};
    size = {size.columns, size.rows};
  }
  for (std::size_t row = 0; row < size.rows; ++row) {
    unsigned char* const target = to.row(row);
    const unsigned char* const source = from.row(row);
    if (from.step == 0 && to.step == sizeof(Word)) {
      fill_row<Word>(target, source, size.columns);
      continue;
    }
    const auto copy = [&](std::size_t column) ACTIVA_LOOP {
      std::memcpy(target + times(column, to.step), source + times(column, from.step), sizeof(Word));
    };
    for (std::size_t column = 1; column < size.columns; column += 2) copy(column - 1), copy(column);
    copy(size.columns - 1);
  }
}

// The block must not be empty.
ACTIVA_HIDDEN ACTIVA_NOINLINE inline void copy_block(ByteMatrix to, ByteMatrix from, BlockSize size,
                                                     std::size_t element_size) {
  const std::ptrdiff_t contiguous = times(element_size, 1);
  if (size.columns == 1 || (to.step == contiguous && from.step == contiguous))
    return copy_contiguous_rows(to, from, size.rows, size.columns * element_size);
  if (element_size == 1) return copy_each_element<std::uint8_t>(to, from, size);
  if (element_size == 2) return copy_each_element<std::uint16_t>(to, from, size);
  if (element_size == 4) return copy_each_element<std::uint32_t>(to, from, size);
  copy_each_element<std::uint64_t>(to, from, size);
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
