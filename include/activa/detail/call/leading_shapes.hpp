// Which rows of the input share a row of a mask, a length or a sink, where that option is not a
// tensor that says so itself.
#pragma once

#include "extent.hpp"

namespace activa::detail {

// With no leading shapes, anything between a value for every row and one for all would be a guess.
ACTIVA_HOST_INLINE void require_every_row_or_one(const char* name, std::size_t count,
                                                 std::size_t rows) {
  if (count == 1 || count == rows) return;
  refuse(
      "%s is for %zu rows, but the input has %zu; give it for every row, for one, or as a tensor "
      "that broadcasts",
      name, count, rows);
}

// The rows of `width` elements in a mask that is a sequence.
ACTIVA_HOST_INLINE std::size_t mask_rows(const char* name, bool is_pointer, std::size_t size,
                                         std::size_t rows, std::size_t width) {
  if (is_pointer || width == 0 || size == rows * width) return rows;
  if (size == width) return 1;
  const std::size_t count = (size + width - 1) / width;
  require_every_row_or_one(name, count, rows);
  return count;
}

// The option's leading shape and the input's, which broadcast as in NumPy.
class LeadingShapes {
 public:
  // Neighbouring dimensions that the option either has or shares.
  struct Group {
    std::size_t extent;
    bool own;
  };

  template <class Own, class Input>
  ACTIVA_HOST_INLINE LeadingShapes(const char* name, const Own& own, const Input& input) {
    const std::size_t rank = rank_of(input);
    if (rank > most || rank_of(own) > rank) {
      refuse("%s has %zu leading dimensions, and the input %zu, of at most %zu", name, rank_of(own),
             rank, most);
    }
    std::size_t own_extents[most] = {1, 1, 1, 1, 1, 1, 1, 1};
    std::size_t i = rank - rank_of(own);
    for (const Extent extent : own) own_extents[i++] = extent.value;
    i = 0;
    for (const Extent extent : input) add_dimension(name, own_extents[i++], extent.value);
  }

  [[nodiscard]] ACTIVA_HOST_INLINE const Group* begin() const { return groups_; }
  [[nodiscard]] ACTIVA_HOST_INLINE const Group* end() const { return groups_ + count_; }
  [[nodiscard]] ACTIVA_HOST_INLINE std::size_t own_rows() const { return own_rows_; }
  [[nodiscard]] ACTIVA_HOST_INLINE std::size_t input_rows() const { return input_rows_; }

 private:
  static constexpr std::size_t most = 8;

  ACTIVA_HOST_INLINE void add_dimension(const char* name, std::size_t own, std::size_t input) {
    if (own != 1 && own != input)
      refuse("%s has a leading dimension of %zu, where the input has %zu", name, own, input);
    own_rows_ = checked_product(own_rows_, own, "the shape");
    input_rows_ = checked_product(input_rows_, input, "the shape");
    if (input == 1) return;
    if (count_ == 0 || groups_[count_ - 1].own != (own == input))
      groups_[count_++] = {1, own == input};
    groups_[count_ - 1].extent *= input;
  }

  Group groups_[most] = {};
  std::size_t count_ = 0;
  std::size_t own_rows_ = 1;
  std::size_t input_rows_ = 1;
};

}  // namespace activa::detail
