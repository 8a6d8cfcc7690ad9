// Reductions. Each has an identity, a way to combine two vectors, and a running total that
// takes the combined value of a block of vectors at a time.
#pragma once

#include "../simd/memory.hpp"
#include "../simd/twin.hpp"

namespace activa::detail {

using simd::Lanes;

// Kahan's compensated sum, whose error does not grow with the number of terms.
// Each plain addition within a block can lose half an ULP, and softmax has about 2 to spare.
template <class V, bool MayOverflow = true, std::size_t Block = 4>
class Sum {
 public:
  static constexpr std::size_t block = Block;

  ACTIVA_LOOP static V identity() { return 0; }
  template <class W>
  ACTIVA_LOOP static W combine(W a, W b) {
    return a + b;
  }

  ACTIVA_LOOP Sum() : total_(0), excess_(0) {}
  ACTIVA_LOOP Sum(V rounded_total, V its_excess) : total_(rounded_total), excess_(its_excess) {}

  ACTIVA_LOOP void add(V term) {
    const V corrected = term - excess_;
    const V total = total_ + corrected;
    excess_ = (total - total_) - corrected;
    // An infinite total has no meaningful excess, and must not become NaN by it.
    if constexpr (MayOverflow)
      excess_ = select(abs(excess_) <= simd::Format<typename V::Element>::largest, excess_, 0);
    total_ = total;
  }

  // The total, with one last term.
  [[nodiscard]] ACTIVA_LOOP V total(V last) const { return total_ + (last - excess_); }

  // The two parts, for a sum that is kept in memory.
  [[nodiscard]] ACTIVA_LOOP V rounded_total() const { return total_; }
  [[nodiscard]] ACTIVA_LOOP V excess() const { return excess_; }

 private:
  V total_;
  V excess_;
};

template <class V, bool KeepsNan>
class Maximum {
 public:
  static constexpr std::size_t block = SIZE_MAX;

  ACTIVA_LOOP static V identity() { return simd::minus_infinite<V>(); }
  template <class W>
  ACTIVA_LOOP static W combine(W a, W b) {
    return KeepsNan ? select(is_nan(b), b, at_least(a, b)) : at_least(a, b);
  }

  ACTIVA_LOOP Maximum() : total_(identity()) {}
  ACTIVA_LOOP void add(V term) { total_ = combine(total_, term); }
  [[nodiscard]] ACTIVA_LOOP V total(V last) const { return combine(total_, last); }

 private:
  V total_;
};

// Reduces term(0) to term(count - 1). The terms of a block are combined plainly before they join
// the running total, which is slower but loses nothing.
template <class Reduction, class Term>
ACTIVA_LOOP inline auto reduce_in_blocks(std::size_t count, const Term& term) {
  constexpr std::size_t block = Reduction::block;
  Reduction running;
  for (std::size_t i = 0;;) {
    auto of_block = Reduction::identity();
    for (const std::size_t end = count - i < block ? count : i + block; i < end; ++i)
      of_block = Reduction::combine(of_block, term(i));
    if (count <= block) return of_block;
    if (i == count) return running.total(of_block);
    running.add(of_block);
  }
}

// The same for a loop that hands over its terms, `width` vectors at a time.
template <class Reduction, class V>
class RunningTotal {
 public:
  // Combining the vectors of one term takes the place of one term of a block.
  ACTIVA_LOOP explicit RunningTotal(std::size_t width)
      : of_block_(Reduction::identity()),
        block_(Reduction::block - (width > 1 ? 1 : 0)),
        left_(block_) {}

  template <class W>
  ACTIVA_LOOP void add(const W& term) {
    if constexpr (simd::is_twin<W>) {
      add(Reduction::combine(term.first, term.second));
    } else {
      of_block_ = Reduction::combine(of_block_, term);
      if (Reduction::block == SIZE_MAX || --left_ > 0) return;
      running_.add(of_block_);
      of_block_ = Reduction::identity();
      left_ = block_;
    }
  }

  [[nodiscard]] ACTIVA_LOOP V total(V rest) const {
    const V last = Reduction::combine(of_block_, rest);
    return Reduction::block == SIZE_MAX ? last : running_.total(last);
  }

 private:
  Reduction running_;
  V of_block_;
  std::size_t block_;
  std::size_t left_;
};

// Combines neighbouring lanes:  a0 a1 a2 a3,  b0 b1 b2 b3  ->  a0+a1 a2+a3 b0+b1 b2+b3
template <class Reduction, class V>
ACTIVA_LOOP inline V fold_pairs(V a, V b) {
  return Reduction::combine(evens(a, b), odds(a, b));
}

// Lane i of the result reduces the Count lanes from i * Count, among the vectors laid end to end.
// With ByHalf, the same holds for each half of the result and those halves of the vectors.
template <class Reduction, std::size_t Count, bool ByHalf = false, class Source>
ACTIVA_LOOP inline auto fold_groups(const Source& vector, std::size_t first = 0) {
  if constexpr (Count == 1) {
    return vector(first);
  } else {
    const auto left = fold_groups<Reduction, Count / 2, ByHalf>(vector, first);
    const auto right = fold_groups<Reduction, Count / 2, ByHalf>(vector, first + Count / 2);
    if constexpr (ByHalf) {
      return Reduction::combine(evens_by_half(left, right), odds_by_half(left, right));
    } else {
      return fold_pairs<Reduction>(left, right);
    }
  }
}

// Lane i of the result reduces vector(i), in the same order as fold_groups.
template <class Reduction, class V, class Source>
ACTIVA_LOOP inline V fold_vectors(const Source& vector) {
  if constexpr (requires(V v) { low_halves(v, v); }) {
    const V front = fold_groups<Reduction, V::lanes / 2, true>(vector);
    const V back = fold_groups<Reduction, V::lanes / 2, true>(vector, V::lanes / 2);
    return Reduction::combine(low_halves(front, back), high_halves(front, back));
  } else {
    return fold_groups<Reduction, V::lanes>(vector);
  }
}

// Every lane of the result reduces all of `values`, in the same order as fold_groups.
template <class Reduction, class V, std::size_t Distance = 1>
ACTIVA_LOOP inline V fold_lanes(V values) {
  if constexpr (Distance == V::lanes) {
    return values;
  } else {
    return fold_lanes<Reduction, V, 2 * Distance>(
        Reduction::combine(values, swap_lanes(values, simd::LaneDistance<Distance>{})));
  }
}

template <class V>
ACTIVA_LOOP inline typename V::Element lane_total(const Sum<V>& sum) {
  return Lanes<V>(fold_lanes<Sum<V>>(sum.total(0))).at[0];
}

}  // namespace activa::detail
