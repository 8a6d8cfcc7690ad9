// A tile is up to a vector's worth of the lines along an axis, worked on together. A value for
// each line, such as its maximum, is a vector with one lane a line. An algorithm is written once
// against these members, and serves every layout:
//
//   reduce<R>(term, values...)   for each line, the reduction of term(cursor, its values...)
//   each(step, values...)        step(cursor, its values...) all along every line
//   each_hidden(step)            step(cursor) over what a line's limit leaves out
//   keep, kept                   park a vector that is bound for the output, and fetch it back
//   per_line()                   a cursor into a buffer with one element a line
//   first_in_line(mask)          the Firsts of a mask, for an algorithm that is InOrder
#pragma once

#include "../cursor.hpp"
#include "../reduction.hpp"

namespace activa::detail {

struct NoLimit {};

// Marks an algorithm whose steps must meet a line from first to last. They may change its values.
template <class Algorithm>
struct InOrder : Algorithm {};

template <class Algorithm>
ACTIVA_HOST InOrder<Algorithm> in_order(const Algorithm& algorithm) {
  return {algorithm};
}

template <class Algorithm>
constexpr bool needs_order = false;
template <class Algorithm>
inline constexpr bool needs_order<InOrder<Algorithm>> = true;

template <class V>
struct Firsts {
  typename V::Mask lanes;  // the first that is set in each line
  typename V::Mask lines;  // every lane of a line that has one
};

// From the number of its line's first lane in each lane, which is V::lanes if there is none.
template <class V>
ACTIVA_LOOP Firsts<V> firsts_at(V first) {
  return {first == simd::lane_numbers<V>(), first < V::lanes};
}

// The rest are parts that several tiles share.

struct Unlimited {
  template <class Step>
  ACTIVA_LOOP void each_hidden(const Step& /*step*/) const {}
};

struct KeepsInOutput {
  template <class At, class Target>
  ACTIVA_LOOP void keep(At here, Target target, typename At::Vector values) const {
    here.store(target, values);
  }

  template <class At, class Target>
  [[nodiscard]] ACTIVA_LOOP auto kept(At here, Target target) const {
    return here.load(target);
  }
};

// The most vectors that a tile keeps on the stack.
constexpr std::size_t stack_slots = 64;

template <class V, bool Partial>
struct Slotted : Cursor<V, Partial> {
  Lanes<V>* slot;
};

// For short lines, whose vectors would stall if they were loaded back from the output.
struct KeepsOnStack {
  template <class At, class Target>
  ACTIVA_LOOP void keep(At here, Target /*target*/, typename At::Vector values) const {
    here.slot->set(values);
  }

  template <class At, class Target>
  [[nodiscard]] ACTIVA_LOOP auto kept(At here, Target /*target*/) const {
    return here.slot->get();
  }
};

}  // namespace activa::detail
