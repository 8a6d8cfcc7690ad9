// A tile is up to a vector's worth of the lines along an axis, worked on together. A value for
// each line, such as its maximum, is a vector with one lane a line. An algorithm is written once
// against the concept here, and serves every layout.
#pragma once

#include "../cursor.hpp"
#include "../reduction.hpp"

namespace activa::detail {

// Where a loop must skip over memory.
enum class Gaps {
  none,
  between_rows,
  between_positions  // a buffer then has a row for each position along the lines
};

// Lines of `size` elements, which lie `inner` side by side.
struct LineShape {
  std::size_t size;
  std::size_t inner;
  Gaps gaps;
};

// An action(cursor, values...) or a term(cursor, values...) sees each value of the cursor's line.
//
//   reduce<R>(term, values...)   for each line, the reduction of its terms
//   each(action, values...)      the action all along every line
//   each_hidden(action)          the action over what a line's limit leaves out
//   keep, kept                   put aside a vector that is bound for the output, and fetch it back
//   is_single_row                whether its one line has its values in every lane
//   per_line()                   a cursor into a buffer with one element a line
//   place(line, position)        where one element is
//
// A tile whose loop runs the passes itself has no `each`.
// For an algorithm that is `in_order`, a tile also has first_in_line(cursor, mask), and an action
// may change its line's values.
template <class T>
concept Tile = simd::Vector<typename T::Vector> && requires(const T& tile, std::size_t index) {
  { T::is_single_row } -> std::convertible_to<bool>;
  tile.per_line();
  { tile.place(index, index) } -> std::same_as<Place>;
};

// What first_in_line finds in a mask.
template <class V>
struct Firsts {
  typename V::Mask lanes;  // the first that is set in each line
  typename V::Mask lines;  // every lane of a line that has one
};

// Each lane of `first` holds the number of the first lane that is set in its line, or V::lanes if
// its line has none.
template <class V>
ACTIVA_LOOP inline Firsts<V> firsts_at(V first) {
  return {first == simd::lane_numbers<V>(), first < V::lanes};
}

// The rest are parts that several tiles share.

struct Unlimited {
  static constexpr bool is_single_row = false;

  template <class Action>
  ACTIVA_LOOP void each_hidden(const Action& /*action*/) const {}
};

// The most vectors that a tile keeps on the stack: 4 KB with AVX-512.
constexpr std::size_t scratch_vectors = 64;

template <class V, std::size_t Count>
struct Scratch {
  Lanes<V> vectors[Count];

  // GCC cannot see that each vector is kept before it is fetched, and would warn.
  ACTIVA_LOOP Scratch() { ACTIVA_BARRIER("=m", vectors); }
};

template <class V, bool Partial>
struct ScratchCursor : Cursor<V, Partial> {
  Lanes<V>* scratch;
};

// A cursor with a place on the stack keeps its vector there, where loading it back from the output
// would stall. Any other keeps it in the output.
struct KeepsValues {
  template <class At, class Output>
  ACTIVA_LOOP static void keep(At here, Output output, typename At::Vector values) {
    if constexpr (requires { here.scratch; }) {
      here.scratch->set(values);
    } else {
      here.store(output, values);
    }
  }

  template <class At, class Output>
  [[nodiscard]] ACTIVA_LOOP static auto kept(At here, Output output) {
    if constexpr (requires { here.scratch; }) {
      return here.scratch->get();
    } else {
      return here.load(output);
    }
  }
};

}  // namespace activa::detail
