// The order in which a plan is walked when an output is a sum over some of its dimensions.
//
// The dimensions that the output keeps are cut into bands, whose sums fit on the stack. A band is
// walked whole, across all the other dimensions, before the next begins. For a sum of each column:
//
//   a a a b b b c c
//   a a a b b b c c
//
// The bands depend on the shape alone, so the sums have the same bits on any number of threads.
#pragma once

#include "copy.hpp"

namespace activa::detail {
inline namespace ACTIVA_BUILD {

// The dimensions that a summed operand keeps.
inline Dimensions kept_by(const Plan& plan, const Operand& operand) {
  Dimensions kept{0};
  for (std::size_t d = 0; d < plan.rank; ++d) kept.bits |= (operand.strides[d] != 0 ? 1U : 0U) << d;
  return kept;
}

// Some rows and columns, in each of the planes that share their kept indices.
struct Band {
  std::size_t kept_plane;
  Place first;
  BlockSize size;
};

class Bands {
 public:
  // A band has at most `most_sums` elements in the kept dimensions.
  Bands(const Plan& plan, Dimensions kept, std::size_t most_sums)
      : plan_(plan), kept_(kept), size_{rows(), columns()} {
    if (keeps_columns()) {
      // Even widths leave no narrow band at the end.
      const std::size_t even = pieces(columns(), pieces(columns(), most_sums));
      size_.columns = smaller(smaller(columns(), most_sums), pieces(even, 16) * 16);
      most_sums /= size_.columns;
    } else {
      most_sums = smaller(most_sums, pieces(long_enough, columns()));
    }
    if (keeps_rows()) size_.rows = smaller(rows(), most_sums);
    for (std::size_t d = 0; d + 2 < plan.rank; ++d)
      (kept.has(d) ? kept_planes_ : summed_planes_) *= plan.extents[d];
  }

  // A run of this many elements is read at full speed, and more bands suit more threads.
  static constexpr std::size_t long_enough = 8192;

  [[nodiscard]] std::size_t count() const { return kept_planes_ * down() * across(); }
  [[nodiscard]] std::size_t summed_planes() const { return summed_planes_; }
  [[nodiscard]] bool keeps_rows() const { return kept_.has(plan_.rank - 2); }
  [[nodiscard]] bool keeps_columns() const { return kept_.has(plan_.rank - 1); }

  [[nodiscard]] Band operator[](std::size_t index) const {
    const Place first{index / across() % down() * size_.rows, index % across() * size_.columns};
    return {index / across() / down(),
            first,
            {smaller(size_.rows, rows() - first.row),
             smaller(size_.columns, columns() - first.column)}};
  }

  // The number of one of a band's planes, among all those of the plan.
  [[nodiscard]] std::size_t plane(const Band& band, std::size_t summed_plane) const {
    std::size_t kept_plane = band.kept_plane;
    std::size_t number = 0;
    std::size_t stride = 1;
    for (std::size_t d = plan_.rank - 2; d-- > 0; stride *= plan_.extents[d]) {
      std::size_t& rest = kept_.has(d) ? kept_plane : summed_plane;
      number += rest % plan_.extents[d] * stride;
      rest /= plan_.extents[d];
    }
    return number;
  }

 private:
  static std::size_t pieces(std::size_t whole, std::size_t piece) {
    return (whole + piece - 1) / piece;
  }

  [[nodiscard]] std::size_t rows() const { return plan_.extents[plan_.rank - 2]; }
  [[nodiscard]] std::size_t columns() const { return plan_.extents[plan_.rank - 1]; }
  [[nodiscard]] std::size_t down() const { return pieces(rows(), size_.rows); }
  [[nodiscard]] std::size_t across() const { return pieces(columns(), size_.columns); }

  const Plan& plan_;
  Dimensions kept_;
  BlockSize size_;
  std::size_t kept_planes_ = 1;
  std::size_t summed_planes_ = 1;
};

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
