// Any activation on 8-bit quantised values, as a table of its 256 results.
#pragma once

#include "detail/call/map.hpp"
#include "detail/simd/bytes.hpp"
#include "parameter.hpp"
#include "views.hpp"

namespace activa {

// The integer q stands for scale * (q - zero_point).
struct Quantization {
  double scale;
  int zero_point;
};

// Q is int8_t or uint8_t.
template <class Q>
class Quantized {
  static_assert(std::is_same_v<Q, std::int8_t> || std::is_same_v<Q, std::uint8_t>,
                "activa: a quantised element is int8_t or uint8_t");
  using Byte = unsigned char;
  static constexpr int lowest = std::is_signed_v<Q> ? -128 : 0;
  static constexpr int highest = lowest + 255;

 public:
  // Evaluates f in double, rounds to the nearest step with ties to even, and saturates.
  template <class F>
  ACTIVA_HOST_INLINE Quantized(const F& f, Quantization in, Quantization out) : table_{} {
    check("the input's scale", "the input's zero_point", in);
    check("the output's scale", "the output's zero_point", out);
    using Real = detail::simd::Scalar<double>;
    for (int q = lowest; q <= highest; ++q) {
      const double x = in.scale * (q - in.zero_point);
      const Real steps = Real(f(x)) / out.scale;
      if (is_nan(steps).set)
        detail::refuse("the function gives NaN for byte %zu", std::size_t{static_cast<Byte>(q)});
      const Real held = at_most(at_least(steps, lowest - out.zero_point), highest - out.zero_point);
      const Real rounded = (held + 0x1.8p52) - 0x1.8p52;
      table_[static_cast<Byte>(q)] =
          static_cast<Byte>(static_cast<int>(rounded.raw) + out.zero_point);
    }
  }

  [[nodiscard]] ACTIVA_HOST_INLINE Q operator()(Q x) const {
    return static_cast<Q>(table_[static_cast<Byte>(x)]);
  }

  template <class X, class Y, class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, Y&& y, const Options&... options) const {
    detail::call(detail::MapSpans<Q, Translate>{{table_}}, detail::gather(options...),
                 detail::input("x", x), detail::output<Y>("y", y));
  }

 private:
  struct Translate {
    const Byte* table;

    ACTIVA_HOST_INLINE void operator()(std::size_t count, const Q* x, Q* y) const {
      detail::simd::translate(table, reinterpret_cast<const Byte*>(x), reinterpret_cast<Byte*>(y),
                              count);
    }
  };

  ACTIVA_HOST_INLINE static void check(const char* scale, const char* zero_point,
                                       Quantization given) {
    Parameter::positive(scale, given.scale);
    detail::require_parameter(given.zero_point >= lowest && given.zero_point <= highest, zero_point,
                              "within the element type's range", given.zero_point);
  }

  Byte table_[256];
};

}  // namespace activa
