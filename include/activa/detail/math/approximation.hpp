// The shapes of the generated coefficients, and the choice of a variant for a vector type.
#pragma once

#include "../simd/scalar.hpp"

namespace activa::detail {

template <class V>
using ElementOf = typename V::Element;

template <class V>
using FormatOf = simd::Format<ElementOf<V>>;

template <class V>
constexpr bool is_float = std::is_same_v<ElementOf<V>, float>;

template <class V>
constexpr bool has_wide_floats = is_float<V> && V::lookup_kind == simd::Lookup::wide;

// What each piece's polynomial is a polynomial in.
enum class Origin {
  zero,    // x
  centre,  // x - the piece's centre
  grid     // x - the nearest multiple of step
};

// The piece that holds x is bits(quadratic x^2 + scale x + offset) >> shift, modulo Pieces.
template <class T, int Pieces, int Degree>
struct Piecewise {
  static constexpr int pieces = Pieces;
  static constexpr int degree = Degree;

  T quadratic;
  T scale;
  T offset;
  T low;
  T high;
  int shift;
  Origin origin;
  T step;
  alignas(64) T centre[static_cast<std::size_t>(Pieces)];
  T coefficient[static_cast<std::size_t>(Degree) + 1][static_cast<std::size_t>(Pieces)];
};

// An octave is the change in x that doubles the exponential. It is negative for a decay.
template <class T, int Steps, int Degree>
struct Exponential {
  static constexpr int steps = Steps;  // in an octave
  static constexpr int degree = Degree;

  T per_octave;
  T octave_high;
  T octave_low;
  T coefficient[static_cast<std::size_t>(Degree) + 1];
};

template <class T, int Steps>
struct Octave {
  static constexpr int steps = Steps;

  alignas(64) T power[static_cast<std::size_t>(Steps)];
  T divisor;
};

// The denominator's leading coefficient is 1, and is left out.
template <class T, int Degree>
struct Rational {
  T numerator[static_cast<std::size_t>(Degree)];
  T denominator[static_cast<std::size_t>(Degree)];
};

template <class T, int Terms>
struct Series {
  T coefficient[static_cast<std::size_t>(Terms)];
};

// A sum that is pi. Multiples of it can be taken from an angle up to the `reach`.
template <class T, int Parts>
struct PiInParts {
  T reach;
  T part[static_cast<std::size_t>(Parts)];
};

// The binary digits of a number, from the highest.
template <int Words>
struct Digits {
  int before_point;
  std::uint32_t word[static_cast<std::size_t>(Words)];
};

// q(x)^Exponent, for x between 0 and the cap, where q is exactly 0.
template <int Degree, int Exponent>
struct Power {
  static constexpr int exponent = Exponent;

  float cap;
  float coefficient[static_cast<std::size_t>(Degree) + 1];
};

// x P(x^2) / Q(x^2). The leading coefficient of P is 1, and is left out. At the cap the ratio
// rounds to exactly its limit. There are two caps: without a fused multiply-add, and with one.
template <int Top, int Bottom>
struct OddRatio {
  float cap[2];
  float numerator[static_cast<std::size_t>(Top)];
  float denominator[static_cast<std::size_t>(Bottom) + 1];
};

// (cap^2 - x^2) / Q(x^2)
template <int Degree>
struct EvenRatio {
  float cap_squared;
  float denominator[static_cast<std::size_t>(Degree) + 1];
};

template <class Approximation, class V>
consteval auto variant() {
  constexpr bool wide = V::lookup_kind == simd::Lookup::wide;
  constexpr bool single = V::lookup_kind == simd::Lookup::single;
  if constexpr (!is_float<V> && wide) {
    return Approximation::double_wide;
  } else if constexpr (!is_float<V> && single) {
    return Approximation::double_single;
  } else if constexpr (!is_float<V>) {
    return Approximation::double_plain;
  } else if constexpr (wide) {
    return Approximation::float_wide;
  } else if constexpr (single) {
    return Approximation::float_single;
  } else if constexpr (V::has_fma) {
    return Approximation::float_fma;
  } else {
    return Approximation::float_plain;
  }
}

}  // namespace activa::detail
