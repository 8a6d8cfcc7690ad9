// Two vectors that act as one. Their instructions alternate, so a long chain of dependent steps
// in one no longer leaves the processor waiting. It has the operations that formulas use.
#pragma once

#include "vector.hpp"

namespace activa::detail::simd {

template <class V>
struct Twin {
  using Element = typename V::Element;
  static constexpr std::size_t lanes = 2 * V::lanes;
  static constexpr Lookup lookup_kind = V::lookup_kind;
  static constexpr bool has_fma = V::has_fma;
  static constexpr bool has_ldexp = V::has_ldexp;

  struct Mask {
    typename V::Mask first;
    typename V::Mask second;

    template <class Never = void>
    ACTIVA_HOST_INLINE explicit operator bool() const {
      return refuse_branch<Never>();
    }
    friend ACTIVA_HOST_INLINE Mask operator&(const Mask& a, const Mask& b) {
      return {a.first & b.first, a.second & b.second};
    }
    friend ACTIVA_HOST_INLINE Mask operator|(const Mask& a, const Mask& b) {
      return {a.first | b.first, a.second | b.second};
    }
    friend ACTIVA_HOST_INLINE Mask operator!(const Mask& a) { return {!a.first, !a.second}; }
    friend ACTIVA_HOST_INLINE bool all(const Mask& a) { return all(a.first & a.second); }
    friend ACTIVA_HOST_INLINE bool any(const Mask& a) { return any(a.first | a.second); }
    friend ACTIVA_HOST_INLINE std::size_t lanes_set(const Mask& a) {
      return lanes_set(a.first) + lanes_set(a.second);
    }
    friend ACTIVA_HOST_INLINE Twin select(const Mask& mask, const Twin& a, const Twin& b) {
      return {select(mask.first, a.first, b.first), select(mask.second, a.second, b.second)};
    }
  };

  V first;
  V second;

  Twin() = default;
  ACTIVA_HOST_INLINE Twin(const V& a, const V& b) : first(a), second(b) {}
  template <Number N>
  ACTIVA_HOST_INLINE Twin(N value) : first(value), second(first) {}

// A template cannot name a hidden friend, or stand for an overloaded operator.
#define ACTIVA_UNARY(name) \
  friend ACTIVA_HOST_INLINE Twin name(const Twin& a) { return {name(a.first), name(a.second)}; }
#define ACTIVA_BINARY(Result, name)                                     \
  friend ACTIVA_HOST_INLINE Result name(const Twin& a, const Twin& b) { \
    return {name(a.first, b.first), name(a.second, b.second)};          \
  }
#define ACTIVA_TERNARY(name)                                                         \
  friend ACTIVA_HOST_INLINE Twin name(const Twin& a, const Twin& b, const Twin& c) { \
    return {name(a.first, b.first, c.first), name(a.second, b.second, c.second)};    \
  }

  ACTIVA_UNARY(operator-)
  ACTIVA_UNARY(abs)
  ACTIVA_UNARY(nearest_integer)
  ACTIVA_UNARY(opaque)
  ACTIVA_UNARY(sqrt)
  ACTIVA_BINARY(Twin, operator+)
  ACTIVA_BINARY(Twin, operator-)
  ACTIVA_BINARY(Twin, operator*)
  ACTIVA_BINARY(Twin, operator/)
  ACTIVA_BINARY(Twin, operator&)
  ACTIVA_BINARY(Twin, operator|)
  ACTIVA_BINARY(Twin, add_bits)
  ACTIVA_BINARY(Twin, at_least)
  ACTIVA_BINARY(Twin, at_most)
  ACTIVA_BINARY(Twin, capped_abs)
  ACTIVA_BINARY(Twin, with_sign_of)
  ACTIVA_BINARY(Twin, ldexp)
  ACTIVA_BINARY(Mask, operator<)
  ACTIVA_BINARY(Mask, operator<=)
  ACTIVA_BINARY(Mask, operator==)
  ACTIVA_BINARY(Mask, operator!=)
  ACTIVA_TERNARY(fma)
  ACTIVA_TERNARY(fnma)
  ACTIVA_TERNARY(ldexp_from)

#undef ACTIVA_UNARY
#undef ACTIVA_BINARY
#undef ACTIVA_TERNARY

  friend ACTIVA_HOST_INLINE Mask is_nan(const Twin& a) {
    return {is_nan(a.first), is_nan(a.second)};
  }
  friend ACTIVA_HOST_INLINE Twin shift_left(const Twin& a, int n) {
    return {shift_left(a.first, n), shift_left(a.second, n)};
  }
  friend ACTIVA_HOST_INLINE Twin shift_right(const Twin& a, int n) {
    return {shift_right(a.first, n), shift_right(a.second, n)};
  }
  template <std::size_t Size>
  friend ACTIVA_HOST_INLINE Twin lookup(const Element (&table)[Size], const Twin& index) {
    return {lookup(table, index.first), lookup(table, index.second)};
  }
};

template <class V>
constexpr bool is_twin = false;
template <class V>
constexpr bool is_twin<Twin<V>> = true;

// W is V, its Twin, or the Twin of that.
template <class W, class V>
ACTIVA_HOST_INLINE W repeated(const V& vector) {
  if constexpr (is_twin<W>) {
    const auto half = repeated<decltype(W::first)>(vector);
    return {half, half};
  } else {
    return vector;
  }
}

}  // namespace activa::detail::simd
