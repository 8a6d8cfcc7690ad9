// Forward-mode differentiation. A formula that is given a Dual in place of each vector carries its
// derivatives along with its value.
#pragma once

#include "vector.hpp"

namespace activa::detail::simd {

template <Vector V, std::size_t Inputs>
struct Dual;

template <class V>
constexpr bool is_dual = false;
template <class V, std::size_t Inputs>
constexpr bool is_dual<Dual<V, Inputs>> = true;

// Where x is 0, and so are any derivatives that it carries.
template <class V>
ACTIVA_INLINE V::Mask vanishes(const V& x) {
  if constexpr (is_dual<V>) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) ACTIVA_FORCED {
      return (vanishes(x.value) & ... & vanishes(x.tangents[I].value));
    }(std::make_index_sequence<std::extent_v<decltype(x.tangents)>>());
  } else {
    return x == 0;
  }
}

// The derivative of a value in one input. Most values of a formula depend on few of its inputs.
// Once the formula is inlined each `kind` is a constant, which leaves only the needed arithmetic.
template <Vector V>
struct Tangent {
  enum class Kind {
    zero,
    one,
    smooth,
    cut  // 0 in lanes where a branch was not taken, which an infinite factor must not make NaN
  };

  Kind kind;
  V value;

  ACTIVA_INLINE static Tangent zero() { return {Kind::zero, 0}; }

  [[nodiscard]] ACTIVA_INLINE Tangent times(V factor) const {
    if (kind == Kind::zero) return zero();
    if (kind == Kind::one) return {Kind::smooth, factor};
    if (kind == Kind::smooth) return {kind, value * factor};
    return {kind, value * select(vanishes(value), 0, factor)};
  }

  // Where the slope is 0, it stops even an infinite tangent.
  [[nodiscard]] ACTIVA_INLINE Tangent times_flat(V slope) const {
    if (kind == Kind::zero) return zero();
    if (kind == Kind::one) return {Kind::cut, slope};
    return {Kind::cut, Tangent{kind, select(vanishes(slope), 0, value)}.times(slope).value};
  }

  [[nodiscard]] ACTIVA_INLINE Tangent over(V divisor) const {
    if (kind == Kind::zero) return zero();
    if (kind == Kind::cut) return {kind, value / select(vanishes(value), 1, divisor)};
    return {Kind::smooth, value / divisor};
  }

  friend ACTIVA_INLINE Tangent operator+(Tangent a, Tangent b) {
    if (a.kind == Kind::zero) return {b.kind, b.value};
    if (b.kind == Kind::zero) return {a.kind, a.value};
    return {a.kind == Kind::cut || b.kind == Kind::cut ? Kind::cut : Kind::smooth,
            a.value + b.value};
  }

  friend ACTIVA_INLINE Tangent operator-(Tangent a) {
    if (a.kind == Kind::zero) return zero();
    return {a.kind == Kind::one ? Kind::smooth : a.kind, -a.value};
  }

  ACTIVA_INLINE static Tangent chosen(const V::Mask& mask, Tangent a, Tangent b) {
    if (a.kind == b.kind && a.kind <= Kind::one) return {a.kind, a.value};
    const bool is_cut =
        a.kind == Kind::zero || a.kind == Kind::cut || b.kind == Kind::zero || b.kind == Kind::cut;
    return {is_cut ? Kind::cut : Kind::smooth, select(mask, a.value, b.value)};
  }
};

// A Vector with the operations that a user's formula may use. V may itself be a Dual, for higher
// derivatives.
template <Vector V, std::size_t Inputs>
struct Dual {
  using Element = V::Element;
  static constexpr std::size_t lanes = V::lanes;
  static constexpr Lookup lookup_kind = V::lookup_kind;
  static constexpr bool has_fma = V::has_fma;

  struct Mask {
    V::Mask raw;

    ACTIVA_INLINE Mask(const V::Mask& comparison) : raw(comparison) {}
    template <class Never = void>
    ACTIVA_INLINE explicit operator bool() const {
      return refuse_branch<Never>();
    }
    friend ACTIVA_INLINE Mask operator&(const Mask& a, const Mask& b) { return a.raw & b.raw; }
    friend ACTIVA_INLINE Mask operator|(const Mask& a, const Mask& b) { return a.raw | b.raw; }
    friend ACTIVA_INLINE Mask operator!(const Mask& a) { return !a.raw; }
    friend ACTIVA_INLINE bool any(const Mask& a) { return any(a.raw); }
    friend ACTIVA_INLINE Dual select(const Mask& mask, const Dual& a, const Dual& b) {
      return {select(mask.raw, a.value, b.value), [&](std::size_t i) ACTIVA_FORCED {
                return Tangent<V>::chosen(mask.raw, a.tangents[i], b.tangents[i]);
              }};
    }
  };

  V value;
  Tangent<V> tangents[Inputs];

  // tangent(i) is the derivative in input i.
  template <class TangentIn>
  ACTIVA_INLINE Dual(const V& result, const TangentIn& tangent)
      : Dual(result, tangent, std::make_index_sequence<Inputs>()) {}

  template <Number N>
  ACTIVA_INLINE Dual(N number) : Dual(constant(V(number))) {}

  Dual() = default;

  // By default the array would be copied in a loop, and GCC would then keep it in memory.
  ACTIVA_INLINE Dual(const Dual& other)
      : Dual(other.value, [&](std::size_t i) ACTIVA_FORCED { return other.tangents[i]; }) {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it only copies numbers
  ACTIVA_INLINE Dual& operator=(const Dual& other) {
    value = other.value;
    [&]<std::size_t... I>(std::index_sequence<I...>) ACTIVA_FORCED {
      ((tangents[I] = other.tangents[I]), ...);
    }(std::make_index_sequence<Inputs>());
    return *this;
  }

  ACTIVA_INLINE static Dual constant(const V& x) { return input(x, Inputs); }

  // With an index past the last, it is a constant.
  ACTIVA_INLINE static Dual input(const V& x, std::size_t index) {
    return {x, [&](std::size_t i) ACTIVA_FORCED {
              return i == index ? Tangent<V>{Tangent<V>::Kind::one, 1} : Tangent<V>::zero();
            }};
  }

  // The chain rule, for a function that has that result and slope at this value.
  [[nodiscard]] ACTIVA_INLINE Dual chain(const V& result, const V& slope,
                                         bool may_be_flat = false) const {
    return {result, [&](std::size_t i) ACTIVA_FORCED {
              return may_be_flat ? tangents[i].times_flat(slope) : tangents[i].times(slope);
            }};
  }

  // The same, for a slope of 1 / divisor.
  [[nodiscard]] ACTIVA_INLINE Dual chain_over(const V& result, const V& divisor) const {
    return {result, [&](std::size_t i) ACTIVA_FORCED { return tangents[i].over(divisor); }};
  }

  // For a result that was chosen and not computed: where it is NaN, so are its derivatives.
  [[nodiscard]] ACTIVA_INLINE Dual keeping_nan() const {
    return {value, [&](std::size_t i) ACTIVA_FORCED {
              using Kind = Tangent<V>::Kind;
              if (tangents[i].kind == Kind::zero) return Tangent<V>::zero();
              return Tangent<V>::chosen(is_nan(value), {Kind::smooth, value}, tangents[i]);
            }};
  }

  friend ACTIVA_INLINE Dual operator+(const Dual& a, const Dual& b) {
    return {a.value + b.value,
            [&](std::size_t i) ACTIVA_FORCED { return a.tangents[i] + b.tangents[i]; }};
  }
  friend ACTIVA_INLINE Dual operator-(const Dual& a) {
    return {-a.value, [&](std::size_t i) ACTIVA_FORCED { return -a.tangents[i]; }};
  }
  friend ACTIVA_INLINE Dual operator-(const Dual& a, const Dual& b) {
    return {a.value - b.value,
            [&](std::size_t i) ACTIVA_FORCED { return a.tangents[i] + -b.tangents[i]; }};
  }
  friend ACTIVA_INLINE Dual operator*(const Dual& a, const Dual& b) {
    return {a.value * b.value, [&](std::size_t i) ACTIVA_FORCED { return of_product(a, b, i); }};
  }
  friend ACTIVA_INLINE Dual operator/(const Dual& a, const Dual& b) {
    const V quotient = a.value / b.value;
    return {quotient, [&](std::size_t i) ACTIVA_FORCED {
              return (a.tangents[i] + b.tangents[i].times(-quotient)).over(b.value);
            }};
  }
  friend ACTIVA_INLINE Dual fma(const Dual& a, const Dual& b, const Dual& c) {
    return {fma(a.value, b.value, c.value),
            [&](std::size_t i) ACTIVA_FORCED { return of_product(a, b, i) + c.tangents[i]; }};
  }
  friend ACTIVA_INLINE Dual fnma(const Dual& a, const Dual& b, const Dual& c) {
    return fma(-a, b, c);
  }
  friend ACTIVA_INLINE Dual sqrt(const Dual& a) {
    const V root = sqrt(a.value);
    return a.chain_over(root, root + root);
  }

  // At a kink these have no slope, as relu and hard_tanh have none.
  friend ACTIVA_INLINE Dual abs(const Dual& a) {
    return select(a < 0, -a, select(a == 0, 0, a)).keeping_nan();
  }
  friend ACTIVA_INLINE Dual at_most(const Dual& x, const Dual& top) {
    return select(top <= x, top, x).keeping_nan();
  }
  friend ACTIVA_INLINE Dual at_least(const Dual& x, const Dual& bottom) {
    return select(x <= bottom, bottom, x).keeping_nan();
  }

  friend ACTIVA_INLINE Dual with_sign_of(const Dual& magnitude, const Dual& x) {
    return select(x < 0, -magnitude, magnitude);
  }

  friend ACTIVA_INLINE Mask operator<(const Dual& a, const Dual& b) { return a.value < b.value; }
  friend ACTIVA_INLINE Mask operator<=(const Dual& a, const Dual& b) { return a.value <= b.value; }
  friend ACTIVA_INLINE Mask operator==(const Dual& a, const Dual& b) { return a.value == b.value; }
  friend ACTIVA_INLINE Mask operator!=(const Dual& a, const Dual& b) { return a.value != b.value; }
  friend ACTIVA_INLINE Mask is_nan(const Dual& a) { return is_nan(a.value); }

 private:
  template <class TangentIn, std::size_t... I>
  ACTIVA_INLINE Dual(const V& result, const TangentIn& tangent,
                     std::index_sequence<I...> /*inputs*/)
      : value(result), tangents{tangent(I)...} {}

  ACTIVA_INLINE static Tangent<V> of_product(const Dual& a, const Dual& b, std::size_t i) {
    return a.tangents[i].times(b.value) + b.tangents[i].times(a.value);
  }
};

}  // namespace activa::detail::simd
