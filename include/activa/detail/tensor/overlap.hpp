// Whether two strided buffers share a byte, or an output reaches one element by two indices. The
// answer is exact, since buffers that interleave without touching are common.
#pragma once

#include "plan.hpp"

namespace activa::detail {
inline namespace ACTIVA_BUILD {

// The sums of step x index, over some steps that each have a range of indices.
class StridedSums {
 public:
  // For an index from 0 to `last`.
  void add(std::ptrdiff_t step, std::size_t last) {
    if (step == 0 || last == 0) return;
    if (step < 0) lowest_ += times(last, step);
    const std::size_t size = magnitude(step);
    std::size_t i = 0;
    while (i < count_ && terms_[i].step > size) ++i;
    if (i == count_ || terms_[i].step != size) {
      for (std::size_t j = count_++; j > i; --j) terms_[j] = terms_[j - 1];
      terms_[i] = {size, 0};
    }
    terms_[i].last += last;
    reach_ += size * last;
  }

  // Whether any sum is from `low` to `high`.
  [[nodiscard]] bool any_between(std::ptrdiff_t low, std::ptrdiff_t high) const {
    if (high < lowest_) return false;
    const auto above_lowest = [&](std::ptrdiff_t sum) {
      return static_cast<std::size_t>(sum) - static_cast<std::size_t>(lowest_);
    };
    return search(0, low < lowest_ ? 0 : above_lowest(low), above_lowest(high), reach_);
  }

 private:
  struct Term {
    std::size_t step;
    std::size_t last;
  };

  // From the largest step down, it tries each index that leaves the rest within reach. For the
  // slices and transposes of one array, that is at most two.
  [[nodiscard]] bool search(std::size_t first, std::size_t low, std::size_t high,
                            std::size_t reach) const {
    if (low > reach) return false;
    if (low == 0) return true;
    const auto [step, last] = terms_[first];
    const std::size_t rest = reach - step * last;
    const std::size_t fewest = low > rest ? (low - rest - 1) / step + 1 : 0;
    const std::size_t most = high / step < last ? high / step : last;
    if (fewest + 1 < most && high / common_divisor(first) == (low - 1) / common_divisor(first))
      return false;
    for (std::size_t index = fewest; index <= most; ++index) {
      const std::size_t sum = index * step;
      if (search(first + 1, low > sum ? low - sum : 0, high - sum, rest)) return true;
    }
    return false;
  }

  [[nodiscard]] std::size_t common_divisor(std::size_t first) const {
    std::size_t divisor = terms_[first].step;
    for (std::size_t i = first + 1; i < count_; ++i) {
      for (std::size_t other = terms_[i].step; other != 0;) {
        const std::size_t remainder = divisor % other;
        divisor = other;
        other = remainder;
      }
    }
    return divisor;
  }

  Term terms_[2 * max_rank];
  std::size_t count_ = 0;
  std::ptrdiff_t lowest_ = 0;
  std::size_t reach_ = 0;
};

// Two indices that meet first differ in some dimension, where one may be taken to be the larger.
inline bool overlaps_itself(const View& view) {
  if (!is_tensor(view.form) && view.form != Form::strided_range) return false;
  for (std::size_t first = 0; first < view.rank; ++first) {
    if (view.extents[first] < 2) continue;
    StridedSums differences;
    std::ptrdiff_t target = -view.strides[first];
    differences.add(view.strides[first], view.extents[first] - 2);
    for (std::size_t d = first + 1; d < view.rank; ++d) {
      target += times(view.extents[d] - 1, view.strides[d]);
      differences.add(view.strides[d], 2 * (view.extents[d] - 1));
    }
    if (differences.any_between(target, target)) return true;
  }
  return false;
}

// Whether an output is an input, element for element.
inline bool is_in_place(const Plan& plan, const Operand& a, const Operand& b) {
  bool same = a.is(Role::element) && b.is(Role::element) && a.view.written != b.view.written &&
              a.view.data == b.view.data && a.view.element_size == b.view.element_size;
  for (std::size_t d = 0; same && d < plan.rank; ++d) same = a.strides[d] == b.strides[d];
  return same;
}

// The bytes from a buffer's lowest element to its highest.
struct Bounds {
  std::uintptr_t begin;
  std::uintptr_t end;

  Bounds(const Plan& plan, const Operand& operand)
      : begin(reinterpret_cast<std::uintptr_t>(operand.view.data)),
        end(begin + operand.view.element_size) {
    for (std::size_t d = 0; d < plan.rank; ++d) {
      (operand.strides[d] < 0 ? begin : end) += static_cast<std::size_t>(
          times((plan.extents[d] - 1) * operand.view.element_size, operand.strides[d]));
    }
  }
};

inline bool share_a_byte(const Plan& plan, const Operand& a, const Operand& b) {
  StridedSums differences;
  for (std::size_t d = 0; d < plan.rank; ++d) {
    differences.add(times(a.view.element_size, a.strides[d]), plan.extents[d] - 1);
    differences.add(times(b.view.element_size, -b.strides[d]), plan.extents[d] - 1);
  }
  const auto distance = static_cast<std::ptrdiff_t>(reinterpret_cast<std::uintptr_t>(b.view.data) -
                                                    reinterpret_cast<std::uintptr_t>(a.view.data));
  return differences.any_between(distance - times(a.view.element_size - 1, 1),
                                 distance + times(b.view.element_size - 1, 1));
}

inline void refuse_overlaps(const Plan& plan) {
  for (const Operand& output : plan) {
    if (!output.view.written || !output.has_values()) continue;
    if (overlaps_itself(output.view))
      refuse("%s is an output, but its strides make its elements overlap", output.view.name);
    const Bounds own(plan, output);
    for (const Operand& other : plan) {
      if (&other == &output || !other.has_values()) continue;
      const Bounds its(plan, other);
      if (own.begin >= its.end || its.begin >= own.end || is_in_place(plan, output, other) ||
          !share_a_byte(plan, output, other))
        continue;
      const Operand& first = &other < &output ? other : output;
      refuse_overlap(first.view.name, first.size, (&first == &other ? output : other).view.name);
    }
  }
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
