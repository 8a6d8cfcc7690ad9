// Hands a loop each block of an arranged plan. An operand that the loop cannot read where it lies
// is staged: copied to the stack before, and back afterwards if it is an output.
#pragma once

#include "arrange.hpp"
#include "copy.hpp"

namespace activa::detail {

// One operand's part of a block. Its offset and strides are in elements.
struct Slab {
  const void* data;
  std::ptrdiff_t offset;
  std::ptrdiff_t stride;  // from row to row
  std::ptrdiff_t step;    // from column to column

  template <class T>
  [[nodiscard]] ACTIVA_HOST_INLINE T* first() const {
    return static_cast<T*>(const_cast<void*>(data)) + offset;
  }
};

// Splits pairs into a and b:  a0 b0 a1 b1 ...
using Separate = void (*)(const void* pairs, void* a, void* b, std::size_t count);

// What is done with each block.
struct BlockWork {
  const void* context = nullptr;
  void (*visit)(const void* context, BlockSize size, const Slab* slabs) = nullptr;
  bool reads_outputs = false;
  bool writes_outputs = true;
  Separate separate = nullptr;  // for the first two operands
  bool joins_rows = false;      // whether a dense block comes as one row

  // This work, done by action(size, slabs).
  template <class Visit>
  [[nodiscard]] ACTIVA_HOST_INLINE BlockWork calling(const Visit& action) const {
    BlockWork work = *this;
    work.context = &action;
    work.visit = [](const void* its_context, BlockSize size, const Slab* slabs) {
      (*static_cast<const Visit*>(its_context))(size, slabs);
    };
    return work;
  }
};

inline namespace ACTIVA_BUILD {

// How a plan may be shared among threads: by the rows of its planes, or else by columns.
struct Items {
  std::size_t count;
  std::size_t weight;  // the elements of a plane in each
  bool are_columns;

  Items(const Plan& plan, bool may_split_rows)
      : count(plan.size(Dimensions::between(0, plan.rank - 1))),
        weight(plan.extents[plan.rank - 1]),
        are_columns(may_split_rows && count == 1) {
    if (are_columns) count = weight, weight = 1;
  }
};

// The walk of one thread.
class Walk {
 public:
  // What the walk keeps of each operand.
  struct Track {
    std::ptrdiff_t plane;  // the offset of the current one
    ByteMatrix source;     // of what is staged
    BlockSize staged;
  };

  Walk(const Plan& plan, const Blocks& blocks, const BlockWork& work, Slab* slabs, Track* tracks,
       unsigned char* scratch)
      : plan_(plan),
        blocks_(blocks),
        work_(work),
        slabs_(slabs),
        tracks_(tracks),
        scratch_(scratch) {
    for (std::size_t i = 0; i < plan_.count; ++i) tracks_[i].source.data = nullptr;
  }

  ACTIVA_NOINLINE void cover(std::size_t first, std::size_t last, bool are_columns) {
    const std::size_t rows = plan_.extents[plan_.rank - 2];
    const std::size_t begin = are_columns ? first : 0;
    const std::size_t end = are_columns ? last : plan_.extents[plan_.rank - 1];
    if (are_columns) first = 0, last = 1;
    for (std::size_t plane = first < rows ? 0 : first / rows; first < last; ++plane) {
      find_plane(plane);
      const std::size_t top = first - plane * rows;
      const std::size_t bottom = smaller(rows, last - plane * rows);
      for (std::size_t row = top; row < bottom; row += blocks_.height) {
        for (std::size_t column = begin; column < end; column += blocks_.width) {
          visit({row, column},
                {smaller(blocks_.height, bottom - row), smaller(blocks_.width, end - column)});
        }
      }
      first += bottom - top;
    }
  }

  void find_plane(std::size_t plane) {
    for (std::size_t i = 0; i < plan_.count; ++i) tracks_[i].plane = plan_.operands[i].offset;
    for (std::size_t d = plan_.rank - 2; plane > 0; plane /= plan_.extents[d]) {
      const std::size_t index = plane % plan_.extents[--d];
      for (std::size_t i = 0; i < plan_.count; ++i)
        tracks_[i].plane += times(index, plan_.operands[i].strides[d]);
    }
  }

  // One block of the current plane.
  void visit(Place first, BlockSize size) {
    for (std::size_t i = 0; i < plan_.count; ++i) {
      const Operand& operand = plan_.operands[i];
      const std::ptrdiff_t stride = operand.strides[plan_.rank - 2];
      const std::ptrdiff_t step = operand.strides[plan_.rank - 1];
      slabs_[i] = {operand.view.data,
                   tracks_[i].plane + times(first.row, stride) + times(first.column, step), stride,
                   step};
    }
    if (blocks_.capacity > 0) stage(size);
    const bool is_one_row = work_.joins_rows && blocks_.dense;
    work_.visit(work_.context, is_one_row ? BlockSize{1, size.rows * size.columns} : size, slabs_);
    if (blocks_.capacity > 0 && work_.writes_outputs) write_back(size);
  }

 private:
  void stage(BlockSize size) {
    const bool separated = try_separate(size);
    unsigned char* room = scratch_;
    for (std::size_t i = 0; i < plan_.count; ++i) {
      const View& view = plan_.operands[i].view;
      if (!plan_.operands[i].staged) continue;
      if (const std::size_t term_size = plan_.operands[i].term_size; term_size > 0) {
        slabs_[i] = {room, 0, times(size.columns, 1), 1};
        if (work_.reads_outputs) std::memset(room, 0, size.rows * size.columns * term_size);
        room += blocks_.capacity * term_size;
        continue;
      }
      const bool rows_are_alike = slabs_[i].stride == 0 && !blocks_.dense;
      const BlockSize needed{rows_are_alike ? 1 : size.rows, size.columns};
      const ByteMatrix source = bytes_of(i);
      slabs_[i] = {room, 0, rows_are_alike ? 0 : times(size.columns, 1), 1};
      room += blocks_.capacity * view.element_size;
      // A broadcast input is often still there from the last block.
      Track& track = tracks_[i];
      if (!view.written && track.source.data == source.data &&
          track.staged.columns == needed.columns && track.staged.rows >= needed.rows)
        continue;
      track.source = source;
      track.staged = needed;
      if ((!view.written || work_.reads_outputs) && (!separated || i >= 2))
        copy_block(bytes_of(i), source, needed, view.element_size);
    }
  }

  // Reads the first two operands in one pass if their elements alternate, as a gate and up may.
  [[nodiscard]] bool try_separate(BlockSize size) const {
    if (work_.separate == nullptr || size.columns < 2) return false;
    const Slab& a = slabs_[0];
    const Slab& b = slabs_[1];
    if (a.step != 2 || b.step != 2 || a.stride != b.stride || (a.stride == 0 && size.rows > 1))
      return false;
    const std::size_t bytes = plan_.operands[0].view.element_size;
    const bool a_leads = bytes_of(0).data + bytes == bytes_of(1).data;
    if (!a_leads && bytes_of(1).data + bytes != bytes_of(0).data) return false;
    const ByteMatrix pairs = bytes_of(a_leads ? 0 : 1);
    const std::size_t second_room = blocks_.capacity * bytes;
    for (std::size_t row = 0; row < size.rows; ++row) {
      unsigned char* const to = scratch_ + row * size.columns * bytes;
      work_.separate(pairs.row(row), a_leads ? to : to + second_room,
                     a_leads ? to + second_room : to, size.columns);
    }
    return true;
  }

  void write_back(BlockSize size) const {
    for (std::size_t i = 0; i < plan_.count; ++i) {
      const Operand& operand = plan_.operands[i];
      if (operand.staged && operand.view.written && operand.term_size == 0)
        copy_block(tracks_[i].source, bytes_of(i), size, operand.view.element_size);
    }
  }

  [[nodiscard]] ByteMatrix bytes_of(std::size_t i) const {
    const std::size_t size = plan_.operands[i].view.element_size;
    const Slab& slab = slabs_[i];
    return {Slab{slab.data, times(size, slab.offset), 0, 0}.first<unsigned char>(),
            times(size, slab.stride), times(size, slab.step)};
  }

  const Plan& plan_;
  const Blocks& blocks_;
  const BlockWork& work_;
  Slab* slabs_;
  Track* tracks_;
  unsigned char* scratch_;
};

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
