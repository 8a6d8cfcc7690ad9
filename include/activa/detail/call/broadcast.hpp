// Which row of a mask, or which length or sink, goes with each row of the input.
#pragma once

#include "extent.hpp"

namespace activa::detail {

// Rows of the input that all take one of the option's own rows, or else successive ones.
struct Run {
  std::size_t own_row;  // for the first of them
  bool advances;
  std::size_t length;
};

// A value for every row, or one for all. Anything between would be a guess.
class EveryRowOrAll {
 public:
  // The number of rows that the option must have. It has `count`, unless it is a pointer.
  ACTIVA_HOST_INLINE std::size_t own_rows(const char* name, std::size_t count,
                                          std::size_t input_rows) {
    if (count != 1 && count != input_rows) {
      refuse(
          "%s is for %zu rows, but the input has %zu; give it for every row or for one, or give "
          "both leading shapes, as in %s(values, {batch, 1, 1}, {batch, heads, queries})",
          name, count, input_rows, name);
    }
    shared_ = count == 1;
    return count;
  }

  [[nodiscard]] ACTIVA_HOST_INLINE Run run_from(std::size_t row) const {
    return {shared_ ? 0 : row, !shared_, SIZE_MAX};
  }

 private:
  bool shared_ = false;
};

// Two leading shapes, which broadcast as in NumPy.
class LeadingShapes {
 public:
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

  ACTIVA_HOST_INLINE std::size_t own_rows(const char* name, std::size_t /*count*/,
                                          std::size_t input_rows) const {
    if (input_rows != input_rows_) {
      refuse("%s takes the input to have %zu rows, but it has %zu", name, input_rows_, input_rows);
    }
    return own_rows_;
  }

  [[nodiscard]] ACTIVA_HOST_INLINE Run run_from(std::size_t row) const {
    const Dimension innermost = dimensions_[rank_];
    Run run{0, innermost.own, innermost.extent - row % innermost.extent};
    std::size_t own_stride = 1;
    for (std::size_t i = rank_; i > 0; row /= dimensions_[i--].extent) {
      if (!dimensions_[i].own) continue;
      run.own_row += row % dimensions_[i].extent * own_stride;
      own_stride *= dimensions_[i].extent;
    }
    return run;
  }

 private:
  static constexpr std::size_t most = 8;

  struct Dimension {
    std::size_t extent;
    bool own;  // or broadcast
  };

  // Neighbours of one kind merge, which makes the runs as long as they can be.
  ACTIVA_HOST_INLINE void add_dimension(const char* name, std::size_t own, std::size_t input) {
    if (own != 1 && own != input)
      refuse("%s has a leading dimension of %zu, where the input has %zu", name, own, input);
    own_rows_ = checked_product(own_rows_, own, "the shape");
    input_rows_ = checked_product(input_rows_, input, "the shape");
    if (input == 1) return;
    if (rank_ == 0 || dimensions_[rank_].own != (own == input))
      dimensions_[++rank_] = {1, own == input};
    dimensions_[rank_].extent *= input;
  }

  Dimension dimensions_[1 + most] = {{1, false}};  // the first stands in for a shape of all ones
  std::size_t rank_ = 0;
  std::size_t own_rows_ = 1;
  std::size_t input_rows_ = 1;
};

}  // namespace activa::detail
