// The walk of an element-wise call in which the gradients of broadcast inputs are summed. The loop
// writes a block of each one's terms to the stack, and those are then added to their sums.
//
// There is a pass for each set of dimensions that some gradient keeps. A gradient that is a single
// number keeps none, and joins the last pass. So do the outputs that are not summed, which may
// overwrite an input.
#pragma once

#include "../loops/add_terms.hpp"
#include "../simd/dispatch.hpp"
#include "../tensor/bands.hpp"
#include "planned.hpp"

namespace activa::detail {

// Stores `count` sums in a gradient, `step` apart from its element `offset`.
template <class T>
using StoreSums = void (*)(const void* gradient, std::ptrdiff_t offset, std::ptrdiff_t step,
                           const T* sums, std::size_t count, bool accumulating);

inline namespace ACTIVA_BUILD {

template <class T, class Stored>
void store_sums(const void* gradient, std::ptrdiff_t offset, std::ptrdiff_t step, const T* sums,
                std::size_t count, bool accumulating) {
  for (std::size_t i = 0; i < count; ++i) {
    Stored* const to = Slab{gradient, offset + times(i, step), 0, 0}.first<Stored>();
    set_element(to, accumulating ? element_at(to) + sums[i] : sums[i]);
  }
}

// Null unless the buffer may be summed.
template <class T, class B>
ACTIVA_HOST_INLINE StoreSums<T> storer_of() {
  if constexpr (may_be_summed<B>) {
    return store_sums<T, typename B::Element>;
  } else {
    return nullptr;
  }
}

// At most `Summable` of the `Operands` are summed.
template <class T, std::size_t Operands, std::size_t Summable>
class SummedWalk {
 public:
  SummedWalk(Plan& plan, BlockWork work, const StoreSums<T>* storers)
      : plan_(plan), work_(work), storers_(storers), is_empty_(plan.size(plan.all()) == 0) {
    // The sums of nothing are still written.
    for (std::size_t d = 0; d < plan.rank; ++d) plan.extents[d] = larger(plan.extents[d], 1);
    for (Operand& operand : plan) {
      if (operand.is(Role::gradient)) operand.term_size = sizeof(T);
    }
    blocks_ = arrange_elements(plan, scratch_bytes, longest_short_row + 1);
    for (std::size_t i = 0; i < Operands; ++i) {
      was_staged_[i] = plan.operands[i].staged;
      if (plan.operands[i].is(Role::gradient) && plan.operands[i].has_values())
        summed_[count_++] = {i, kept_by(plan, plan.operands[i])};
    }
  }

  template <class Options>
  ACTIVA_HOST_INLINE void run(const Options& options) {
    do {
      begin_pass();
      const Bands bands = this->bands();
      const std::size_t groups = smaller(most_groups, bands.count());
      split(options, groups, plan_.size(plan_.all()) / groups,
            [&](std::size_t first, std::size_t last) {
              for (; first < last; ++first) cover(bands, first, groups);
            });
      if (is_last_pass_) store_numbers(groups);
    } while (!is_last_pass_);
  }

 private:
  // With more operands, the plan leaves less of the stack.
  static constexpr std::size_t budget = larger(11776 - 400 * smaller(Operands, 16), 400 * Operands);
  static constexpr std::size_t scratch_bytes = budget * 5 / 8 / 64 * 64;
  static constexpr std::size_t sum_elements = budget * 3 / 8 / sizeof(T);
  // A thread takes whole groups of bands. Each has its own part of every single number.
  static constexpr std::size_t most_groups = 16;

  struct Summed {
    std::size_t operand;
    Dimensions kept;
    bool done = false;
    bool chosen = false;  // for this pass

    [[nodiscard]] bool is_number() const { return kept.bits == 0; }
  };

  void begin_pass() {
    kept_ = {0};
    tensors_ = 0;
    is_last_pass_ = true;
    for (std::size_t k = 0; k < count_; ++k) {
      Summed& sum = summed_[k];
      sum.done = sum.done || sum.chosen;
      if (!sum.done && kept_.bits == 0) kept_ = sum.kept;
      sum.chosen = !sum.done && !sum.is_number() && sum.kept.bits == kept_.bits;
      tensors_ += sum.chosen ? 1 : 0;
      is_last_pass_ = is_last_pass_ && (sum.done || sum.chosen || sum.is_number());
    }
    for (std::size_t k = 0; k < count_; ++k) {
      if (summed_[k].is_number()) summed_[k].chosen = is_last_pass_;
    }
    work_.writes_outputs = is_last_pass_;
    for (std::size_t i = 0; i < Operands; ++i)
      plan_.operands[i].staged =
          was_staged_[i] || (plan_.operands[i].view.written && !is_last_pass_);
    blocks_ = cut_into_blocks(plan_, scratch_bytes, blocks_.width, blocks_.dense);
  }

  // How many sums each chosen tensor has room for.
  [[nodiscard]] std::size_t room() const {
    return (sum_elements / 2 - Summable) / larger(tensors_, 1);
  }

  [[nodiscard]] Bands bands() const {
    if (tensors_ == 0) return {plan_, plan_.all(), Bands::long_enough};
    return {plan_, kept_, room() > 16 ? room() / 16 * 16 : room()};
  }

  // The work of one thread on one group.
  ACTIVA_NOINLINE void cover(const Bands& bands, std::size_t group, std::size_t groups) {
    Slab slabs[Operands];
    Walk::Track tracks[Operands];
    alignas(64) unsigned char scratch[scratch_bytes];
    alignas(64) T storage[sum_elements];
    Walk walk(plan_, blocks_, work_, slabs, tracks, scratch);

    SumArrays<T> sums[Summable];
    T* for_tensors = storage;
    T* for_numbers = storage + sum_elements / 2;
    for (std::size_t k = 0; k < count_; ++k) {
      if (!summed_[k].chosen) continue;
      T* const totals = summed_[k].is_number() ? --for_numbers : for_tensors;
      if (!summed_[k].is_number()) for_tensors += room();
      sums[k] = {totals, totals + sum_elements / 2, 0, 0};
      *sums[k].totals = *sums[k].excesses = 0;
    }

    const std::size_t end = bands.count() * (group + 1) / groups;
    for (std::size_t index = bands.count() * group / groups; index < end; ++index) {
      const Band band = bands[index];
      const BlockSize kept{bands.keeps_rows() ? band.size.rows : 1,
                           bands.keeps_columns() ? band.size.columns : 1};
      each_tensor([&](std::size_t k) {
        sums[k].stride = bands.keeps_rows() ? kept.columns : 0;
        sums[k].step = bands.keeps_columns() ? 1 : 0;
        std::memset(sums[k].totals, 0, kept.rows * kept.columns * sizeof(T));
        std::memset(sums[k].excesses, 0, kept.rows * kept.columns * sizeof(T));
      });
      for (std::size_t plane = 0; plane < bands.summed_planes(); ++plane) {
        walk.find_plane(bands.plane(band, plane));
        if (!is_empty_) add_plane(walk, slabs, band, sums);
      }
      each_tensor([&](std::size_t k) {
        store_band(summed_[k].operand, tracks[summed_[k].operand].plane, band.first, kept, sums[k]);
      });
    }
    for (std::size_t k = 0; k < count_; ++k) {
      if (summed_[k].chosen && summed_[k].is_number()) parts_[k][group] = corrected(sums[k], 0);
    }
  }

  template <class Visit>
  void each_tensor(const Visit& visit) const {
    for (std::size_t k = 0; k < count_; ++k) {
      if (summed_[k].chosen && !summed_[k].is_number()) visit(k);
    }
  }

  void add_plane(Walk& walk, const Slab* slabs, const Band& band, const SumArrays<T>* sums) const {
    const std::size_t width = smaller(blocks_.width, band.size.columns);
    const std::size_t height = blocks_.capacity / width;
    for (std::size_t row = 0; row < band.size.rows; row += height) {
      for (std::size_t column = 0; column < band.size.columns; column += width) {
        const BlockSize size{smaller(height, band.size.rows - row),
                             smaller(width, band.size.columns - column)};
        walk.visit({band.first.row + row, band.first.column + column}, size);
        for (std::size_t k = 0; k < count_; ++k) {
          if (summed_[k].chosen)
            add_terms(slabs[summed_[k].operand].template first<const T>(), size,
                      sums[k].from(row, column));
        }
      }
    }
  }

  static void add_terms(const T* terms, BlockSize size, const SumArrays<T>& sums) {
    simd::dispatch<T, AddTerms>(terms, size.rows, size.columns, &sums);
  }

  static T corrected(const SumArrays<T>& sums, std::size_t i) {
    return (simd::Scalar<T>(sums.totals[i]) - sums.excesses[i]).raw;
  }

  void store_band(std::size_t operand, std::ptrdiff_t plane, Place first, BlockSize kept,
                  const SumArrays<T>& sums) const {
    const std::ptrdiff_t stride = plan_.operands[operand].strides[plan_.rank - 2];
    const std::ptrdiff_t step = plan_.operands[operand].strides[plan_.rank - 1];
    for (std::size_t i = 0; i < kept.rows * kept.columns; ++i) sums.totals[i] = corrected(sums, i);
    for (std::size_t row = 0; row < kept.rows; ++row) {
      storers_[operand](plan_.operands[operand].view.data,
                        plane + times(first.row + row, stride) + times(first.column, step), step,
                        sums.totals + row * kept.columns, kept.columns, work_.reads_outputs);
    }
  }

  void store_numbers(std::size_t groups) const {
    for (std::size_t k = 0; k < count_; ++k) {
      if (!summed_[k].is_number()) continue;
      T total = 0;
      T excess = 0;
      const SumArrays<T> sum{&total, &excess, 0, 0};
      for (std::size_t group = 0; group < groups; ++group)
        add_terms(parts_[k] + group, {1, 1}, sum);
      store_band(summed_[k].operand, 0, {0, 0}, {1, 1}, sum);
    }
  }

  Plan& plan_;
  BlockWork work_;
  const StoreSums<T>* storers_;
  bool is_empty_;
  Blocks blocks_;
  bool was_staged_[Operands];
  Summed summed_[Summable];
  std::size_t count_ = 0;

  // Of the current pass.
  Dimensions kept_{0};
  std::size_t tensors_ = 0;
  bool is_last_pass_ = true;
  T parts_[Summable][most_groups];
};

// As walk_elements, for a plan that has a gradient to sum.
template <class T, class... Buffers, class Options, class Visit>
ACTIVA_NOINLINE void walk_summing(const Options& options, Plan& plan, const Visit& visit) {
  const StoreSums<T> storers[] = {storer_of<T, Buffers>()...};
  SummedWalk<T, sizeof...(Buffers), (std::size_t{may_be_summed<Buffers>} + ...)>(
      plan,
      BlockWork{.reads_outputs = Options::template has<option::accumulate>, .joins_rows = true}
          .calling(visit),
      storers)
      .run(options);
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
