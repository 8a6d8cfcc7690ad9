// An output may be the very same buffer as an input, but must share no other bytes with anything.
#pragma once

#include "buffer.hpp"

namespace activa::detail {

// A buffer in bytes.
struct Footprint {
  std::uintptr_t start;
  std::size_t rows;
  std::size_t width;
  std::size_t stride;

  [[nodiscard]] ACTIVA_HOST std::uintptr_t end() const {
    return start + (rows - 1) * stride + width;
  }

  [[nodiscard]] ACTIVA_HOST bool touches(std::uintptr_t from, std::size_t bytes) const {
    const std::size_t next_row = from < start + width ? 0 : (from - start - width) / stride + 1;
    return next_row < rows && start + next_row * stride < from + bytes;
  }
};

namespace {

// Rows may interleave, as the two halves of one matrix do.
ACTIVA_NOINLINE inline bool rows_collide(Footprint a, Footprint b) {
  if (a.stride == b.stride) return a.touches(b.start, b.width) || b.touches(a.start, a.width);
  for (std::size_t row = 0; row < a.rows; ++row) {
    if (b.touches(a.start + row * a.stride, a.width)) return true;
  }
  return false;
}

}  // namespace

template <class T, Form F>
ACTIVA_HOST Footprint footprint(const Buffer<T, F>& buffer) {
  return {reinterpret_cast<std::uintptr_t>(buffer.data), buffer.rows, buffer.columns * sizeof(T),
          buffer.stride * sizeof(T)};
}

enum class InPlace { allowed, forbidden };

template <InPlace Rule, class A, class B>
ACTIVA_HOST void check_pair(const A& a, const B& b) {
  if constexpr (A::written || B::written) {
    const Footprint first = footprint(a);
    const Footprint second = footprint(b);
    if (first.start >= second.end() || second.start >= first.end()) return;
    const bool same = first.start == second.start && first.width == second.width &&
                      first.end() == second.end() && a.size() == b.size();
    if (same && Rule == InPlace::allowed && A::written != B::written) return;
    if (a.size() == 0 || b.size() == 0) return;
    if ((A::form == Form::rows || B::form == Form::rows) && !rows_collide(first, second)) return;
    refuse("%s (%zu elements at %p) overlaps %s (%zu elements at %p)", a.name, a.size(),
           static_cast<const void*>(a.data), b.name, b.size(), static_cast<const void*>(b.data));
  }
}

// For buffers of one shape.
template <class First, class... Rest>
ACTIVA_HOST void check_overlap([[maybe_unused]] const First& first, const Rest&... rest) {
  (check_pair<InPlace::allowed>(first, rest), ...);
  if constexpr (sizeof...(Rest) > 1) check_overlap(rest...);
}

// For a buffer of another shape than the rest.
template <class First, class... Rest>
ACTIVA_HOST void check_apart(const First& first, const Rest&... rest) {
  (check_pair<InPlace::forbidden>(first, rest), ...);
}

}  // namespace activa::detail
