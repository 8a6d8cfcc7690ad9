// The 16-bit storage types, and their conversion to and from a vector of floats.
#pragma once

#include "scalar.hpp"

namespace activa::detail::simd {

// Both formats travel in the upper half of each lane, and round to nearest, ties to even.

struct Bfloat16Encoding {
  template <class V>
  ACTIVA_INLINE static V decode(V half) {
    return half;
  }

  template <class V>
  ACTIVA_INLINE static V encode(V x) {
    const V odd = shift_right(x, 16) & from_bits<V>(1);
    const V rounded = add_bits(add_bits(x, from_bits<V>(0x7fff)), odd);
    return select(is_nan(x), from_bits<V>(0x7fc0'0000), rounded);
  }
};

// In one operation instead of six, with ties away from zero. A NaN stays one only if its low half
// is clear, as it is in any NaN that came from a bfloat16 or from arithmetic.
struct QuickBfloat16Encoding : Bfloat16Encoding {
  template <class V>
  ACTIVA_INLINE static V encode(V x) {
    return add_bits(x, from_bits<V>(0x8000));
  }
};

// No step makes a subnormal float, so flush-to-zero changes nothing.
struct Float16Encoding {
  template <class V>
  ACTIVA_INLINE static V decode(V half) {
    const V fields = shift_right(half & from_bits<V>(0x7fff'0000), 3);
    const V normal = add_bits(fields, from_bits<V>((127 - 15) << 23));
    const V finite = select(normal < 0x1p-14, normal + normal - 0x1p-14, normal);
    return with_sign_of(select(normal >= 0x1p16, normal | infinite<V>(), finite), half);
  }

  template <class V>
  ACTIVA_INLINE static V encode(V x) {
    const V magnitude = at_most(abs(x), 0x1p16);
    const V binade = at_least(magnitude & infinite<V>(), 0x1p-14);
    // The sum's last place is the result's, so the addition does the rounding.
    const V significand = (magnitude + binade * 0x1p13) & from_bits<V>(0xfff);
    const V exponent = shift_right(add_bits(binade, from_bits<V>(0U - (113U << 23))), 13);
    const V half = shift_left(add_bits(exponent, significand), 16);
    return select(is_nan(x), from_bits<V>(0x7e00'0000), with_sign_of(half, x));
  }
};

template <class Encoding>
struct Half {
  std::uint16_t bits;

  Half() = default;
  ACTIVA_INLINE explicit Half(float value) {
    store_16bit(&bits, Encoding::encode(Scalar<float>(value)));
  }
  ACTIVA_INLINE explicit operator float() const {
    return Encoding::decode(Scalar<float>::load_16bit(&bits)).raw;
  }
};

// The encoding of a 16-bit element type, and void for every other type.
template <class T>
struct EncodingOf {
  using type = void;
};

template <class Encoding>
struct EncodingOf<Half<Encoding>> {
  using type = Encoding;
};

#if defined(__FLT16_MANT_DIG__) && !defined(__CUDACC__)
#define ACTIVA_HAS_NATIVE_FLOAT16
template <>
struct EncodingOf<_Float16> {
  using type = Float16Encoding;
};
#endif

#if defined(__ARM_FP16_FORMAT_IEEE) && !defined(__CUDACC__)
template <>
struct EncodingOf<__fp16> {
  using type = Float16Encoding;
};
#endif

#if (defined(__BFLT16_MANT_DIG__) ||                                           \
     (defined(__clang__) && (defined(ACTIVA_X86) || defined(ACTIVA_NEON)))) && \
    !defined(__CUDACC__)
#define ACTIVA_HAS_NATIVE_BFLOAT16
template <>
struct EncodingOf<__bf16> {
  using type = Bfloat16Encoding;
};
#endif

template <class T>
constexpr bool is_half = !std::is_void_v<typename EncodingOf<T>::type>;

template <class T>
constexpr bool is_bfloat16 = std::is_same_v<typename EncodingOf<T>::type, Bfloat16Encoding>;

using QuickBfloat16 = Half<QuickBfloat16Encoding>;

}  // namespace activa::detail::simd
