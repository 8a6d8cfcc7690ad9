// A functor's parameter: checked once, and rounded to each element type in advance.
#pragma once

#include "detail/call/misuse.hpp"
#include "detail/simd/vector.hpp"

namespace activa {
namespace detail {

ACTIVA_INLINE constexpr bool is_finite(double value) {
  return value >= -simd::Format<double>::largest && value <= simd::Format<double>::largest;
}

ACTIVA_INLINE constexpr bool is_positive(double value) { return is_finite(value) && value > 0; }

// A number or a Parameter, on either side of an operator.
struct InBothTypes {
  double as_double;
  float as_float;

  template <simd::Number N>
  ACTIVA_INLINE constexpr InBothTypes(N number)
      : as_double(static_cast<double>(number)), as_float(static_cast<float>(number)) {}
};

}  // namespace detail

// It converts to any vector type. A value too large for a type becomes that type's largest, and a
// parameter that may not be zero stays at least its smallest normal number.
class Parameter {
  using Operand = detail::InBothTypes;

 public:
  ACTIVA_INLINE static constexpr Parameter finite(const char* name, double value) {
    detail::require_parameter(detail::is_finite(value), name, "finite", value);
    return {value, false};
  }

  ACTIVA_INLINE static constexpr Parameter nonzero(const char* name, double value) {
    detail::require_parameter(detail::is_finite(value) && value != 0, name, "finite and not zero",
                              value);
    return {value, true};
  }

  ACTIVA_INLINE static constexpr Parameter positive(const char* name, double value) {
    detail::require_parameter(detail::is_positive(value), name, "finite and above zero", value);
    return {value, true};
  }

  ACTIVA_INLINE static constexpr Parameter nonnegative(const char* name, double value) {
    detail::require_parameter(detail::is_finite(value) && value >= 0, name,
                              "finite and not negative", value);
    return value == 0 ? Parameter(0.0, 0.0F) : Parameter(value, true);
  }

  // An end of an interval, which may be infinite.
  ACTIVA_INLINE static constexpr Parameter bound(const char* name, double value) {
    detail::require_parameter(value == value, name, "a number", value);
    return detail::is_finite(value) ? Parameter(value, false)
                                    : Parameter(value, static_cast<float>(value));
  }

  ACTIVA_INLINE constexpr explicit operator double() const { return double_; }
  ACTIVA_INLINE constexpr explicit operator float() const { return float_; }

  // Arithmetic is done in each element type, as it would be on a vector.
  friend ACTIVA_INLINE constexpr Parameter operator+(Operand a, Operand b) {
    return {a.as_double + b.as_double, a.as_float + b.as_float};
  }
  friend ACTIVA_INLINE constexpr Parameter operator-(Operand a, Operand b) {
    return {a.as_double - b.as_double, a.as_float - b.as_float};
  }
  friend ACTIVA_INLINE constexpr Parameter operator*(Operand a, Operand b) {
    return {a.as_double * b.as_double, a.as_float * b.as_float};
  }
  friend ACTIVA_INLINE constexpr Parameter operator/(Operand a, Operand b) {
    return {a.as_double / b.as_double, a.as_float / b.as_float};
  }
  friend ACTIVA_INLINE constexpr Parameter operator-(Parameter a) {
    return {-a.double_, -a.float_};
  }
  friend ACTIVA_INLINE constexpr Parameter operator+(Parameter a) { return a; }

  // A comparison with a number has one answer, so `if` can use it.
  friend ACTIVA_INLINE constexpr bool operator==(Operand a, Operand b) {
    return a.as_double == b.as_double;
  }
  friend ACTIVA_INLINE constexpr bool operator<(Operand a, Operand b) {
    return a.as_double < b.as_double;
  }
  friend ACTIVA_INLINE constexpr bool operator<=(Operand a, Operand b) {
    return a.as_double <= b.as_double;
  }
  friend ACTIVA_INLINE constexpr bool operator>(Operand a, Operand b) {
    return a.as_double > b.as_double;
  }
  friend ACTIVA_INLINE constexpr bool operator>=(Operand a, Operand b) {
    return a.as_double >= b.as_double;
  }

  // These compare in the element type of V. They do it on the bits, which keeps a test inside a
  // loop off the vector units.
  template <class V>
  [[nodiscard]] ACTIVA_INLINE bool is_one() const {
    return bits<V>(*this) == bits<V>(1);
  }

  // Above `low`, and at most `high`. Neither may be negative.
  template <class V>
  [[nodiscard]] ACTIVA_INLINE bool is_between(typename V::Element low,
                                              typename V::Element high) const {
    return bits<V>(*this) - bits<V>(low) - 1 < bits<V>(high) - bits<V>(low);
  }

  // A negative factor makes outputs from the two sides of zero look alike.
  ACTIVA_INLINE constexpr void require_keeps_sign(const char* name) const {
    detail::require_parameter(double_ >= 0, name,
                              "at least zero for the output to determine the derivative", double_);
  }

 private:
  template <class T>
  ACTIVA_INLINE static constexpr T rounded(double value, bool keep_normal) {
    constexpr auto largest = static_cast<double>(detail::simd::Format<T>::largest);
    constexpr auto smallest = static_cast<double>(detail::simd::Format<T>::smallest_normal);
    double magnitude = value < 0 ? -value : value;
    if (magnitude > largest) magnitude = largest;
    if (keep_normal && magnitude < smallest) magnitude = smallest;
    return static_cast<T>(value < 0 ? -magnitude : magnitude);
  }

  ACTIVA_INLINE constexpr Parameter(double as_double, float as_float)
      : double_(as_double), float_(as_float) {}
  ACTIVA_INLINE constexpr Parameter(double value, bool keep_normal)
      : Parameter(rounded<double>(value, keep_normal), rounded<float>(value, keep_normal)) {}

  template <class V, class Number, class T = typename V::Element>
  ACTIVA_INLINE static auto bits(Number value) {
    return __builtin_bit_cast(typename detail::simd::Format<T>::Bits, static_cast<T>(value));
  }

  double double_;
  float float_;
};

}  // namespace activa
