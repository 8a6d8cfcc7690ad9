// A tile is up to a vector's worth of the lines along an axis, worked on together. A value for
// each line, such as its maximum, is a vector with one lane a line. An algorithm is written once
// against these members, and serves every layout:
//
//   reduce<R>(term, values...)   for each line, the reduction of term(cursor, its values...)
//   each(step, values...)        step(cursor, its values...) all along every line
//   each_hidden(step)            step(cursor) over what a line's limit leaves out
//   keep, kept                   park a vector that is bound for the output, and fetch it back
//   has_short_lines              whether a second sum would cost as much as the first. Such a tile
//                                keeps off the output, so that an input in place can be read again
//   per_line()                   a cursor into a buffer with one element a line
//   place(line, position)        where one element is
//   first_in_line(cursor, mask)  the Firsts of a mask that is set somewhere in each line. Only for
//                                an in_order algorithm, whose steps may change their line's values
#pragma once

#include "../cursor.hpp"
#include "../reduction.hpp"

namespace activa::detail {

template <class V>
struct Firsts {
  typename V::Mask lanes;  // the first that is set in each line
  typename V::Mask lines;  // every lane of a line that has one
};

// From the number of its line's first lane in each lane, which is V::lanes if there is none.
template <class V>
ACTIVA_LOOP inline Firsts<V> firsts_at(V first) {
  return {first == simd::lane_numbers<V>(), first < V::lanes};
}

// The rest are parts that several tiles share.

struct Unlimited {
  static constexpr bool is_single_row = false;

  template <class Step>
  ACTIVA_LOOP void each_hidden(const Step& /*step*/) const {}
};

struct KeepsInOutput {
  static constexpr bool has_short_lines = false;

  template <class At, class Output>
  ACTIVA_LOOP void keep(At here, Output output, typename At::Vector values) const {
    here.store(output, values);
  }

  template <class At, class Output>
  [[nodiscard]] ACTIVA_LOOP auto kept(At here, Output output) const {
    return here.load(output);
  }
};

// The most vectors that a tile keeps on the stack: 4 KB with AVX-512.
constexpr std::size_t scratch_vectors = 64;

template <class V, bool Partial>
struct ScratchCursor : Cursor<V, Partial> {
  Lanes<V>* scratch;
};

// For short lines, whose vectors would stall if they were loaded back from the output.
struct KeepsOnStack {
  static constexpr bool has_short_lines = true;

  template <class At, class Output>
  ACTIVA_LOOP void keep(At here, Output /*output*/, typename At::Vector values) const {
    here.scratch->set(values);
  }

  template <class At, class Output>
  [[nodiscard]] ACTIVA_LOOP auto kept(At here, Output /*output*/) const {
    return here.scratch->get();
  }
};

}  // namespace activa::detail
