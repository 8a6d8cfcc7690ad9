// SSE2, which every x86-64 processor has. scalar.hpp defines the operations.
#pragma once

#include "x86.hpp"

namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {
inline namespace sse2 {

template <class = void>
__m128 register_of(float);
template <class = void>
__m128d register_of(double);

template <class T>
struct Vector {
  using Element = T;
  using Mask = VectorMask<Vector>;
  using Register = decltype(register_of(T{}));
  static constexpr std::size_t lanes = 16 / sizeof(T);
  static constexpr Lookup lookup_kind = Lookup::none;
  static constexpr bool has_fma = false;
  static constexpr bool has_ldexp = false;
  static constexpr bool has_masked_memory = false;
  static constexpr bool has_float16 = false;

  Register raw;

  Vector() = default;
  Vector(Register value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  Vector(Number value) : raw(filled(static_cast<T>(value))) {}
  template <class... Each>
  static Vector of(Each... lane) {
    ACTIVA_PS_OR_PD(Vector, _mm_setr, (lane...));
  }

  template <class... Count>
  static Vector load(const T* from, Count... n) {
    return from_words(load_low<sizeof(T), lanes>(from, n...));
  }
  template <class... Count>
  static Mask load_flags(const void* from, Count... n) {
    const __m128i zero = _mm_setzero_si128();
    const __m128i bytes = load_low<1, lanes>(from, n...);
    const __m128i set =
        _mm_cmpgt_epi32(_mm_unpacklo_epi16(_mm_unpacklo_epi8(bytes, zero), zero), zero);
    return {from_words(lanes == 4 ? set : _mm_unpacklo_epi32(set, set))};
  }
  template <class... Count>
  static Vector load_16bit(const void* from, Count... n) {
    return from_words(_mm_unpacklo_epi16(_mm_setzero_si128(), load_low<2, lanes>(from, n...)));
  }
  friend void store(T* to, Vector a) { ACTIVA_PS_OR_PD(void, _mm_storeu, (to, a.raw)); }
  friend void store_16bit(void* to, Vector a) {
    // Only the signed pack exists, so extend the sign.
    const __m128i halves = _mm_srai_epi32(a.words(), 16);
    const __m128i packed = _mm_packs_epi32(halves, halves);
    std::memcpy(to, &packed, 2 * lanes);
  }

  friend Vector opaque(Vector a) { return rounded(a.raw); }
  friend Vector operator+(Vector a, Vector b) { ACTIVA_PS_OR_PD(rounded, _mm_add, (a.raw, b.raw)); }
  friend Vector operator-(Vector a, Vector b) { ACTIVA_PS_OR_PD(rounded, _mm_sub, (a.raw, b.raw)); }
  friend Vector operator*(Vector a, Vector b) { ACTIVA_PS_OR_PD(rounded, _mm_mul, (a.raw, b.raw)); }
  friend Vector operator/(Vector a, Vector b) {
    ACTIVA_RETURN_QUOTIENT(_mm_div, ACTIVA_DIV, a.raw, b.raw);
  }
  friend Vector operator-(Vector a) { return sign_bit<Vector>() - a; }
  friend Vector fma(Vector a, Vector b, Vector c) { return a * b + c; }
  friend Vector fnma(Vector a, Vector b, Vector c) { return c - a * b; }
  friend Vector sqrt(Vector a) { ACTIVA_PS_OR_PD(Vector, _mm_sqrt, (a.raw)); }
  friend Vector at_most(Vector x, Vector top) {
    ACTIVA_PS_OR_PD(Vector, _mm_min, (top.raw, x.raw));
  }
  friend Vector at_least(Vector x, Vector bottom) {
    ACTIVA_PS_OR_PD(Vector, _mm_max, (bottom.raw, x.raw));
  }

  friend Mask operator<(Vector a, Vector b) { ACTIVA_PS_OR_PD(mask, _mm_cmplt, (a.raw, b.raw)); }
  friend Mask operator<=(Vector a, Vector b) { ACTIVA_PS_OR_PD(mask, _mm_cmple, (a.raw, b.raw)); }
  friend Mask operator==(Vector a, Vector b) { ACTIVA_PS_OR_PD(mask, _mm_cmpeq, (a.raw, b.raw)); }
  friend Mask is_nan(Vector a) { ACTIVA_PS_OR_PD(mask, _mm_cmpunord, (a.raw, a.raw)); }
  friend bool any(Mask a) { return a.lanes.signs() != 0; }
  friend std::size_t first_lane(Mask a) { return lowest_bit(a.lanes.signs(), lanes); }
  // Digit i of the constant is the number of bits in i.
  friend std::size_t lanes_set(Mask a) { return 0x4332'3221'3221'2110 >> 4 * a.lanes.signs() & 7; }
  friend Vector select(Mask where, Vector a, Vector b) {
    ACTIVA_PS_OR_PD((where.lanes & a) | Vector, _mm_andnot, (where.lanes.raw, b.raw));
  }

  friend Vector operator&(Vector a, Vector b) { ACTIVA_PS_OR_PD(Vector, _mm_and, (a.raw, b.raw)); }
  friend Vector operator|(Vector a, Vector b) { ACTIVA_PS_OR_PD(Vector, _mm_or, (a.raw, b.raw)); }
  friend Vector add_bits(Vector a, Vector b) {
    ACTIVA_EPI32_OR_64(from_words, _mm_add, (a.words(), b.words()));
  }
  friend Vector shift_left(Vector a, int n) {
    ACTIVA_EPI32_OR_64(from_words, _mm_slli, (a.words(), n));
  }
  friend Vector shift_right(Vector a, int n) {
    ACTIVA_EPI32_OR_64(from_words, _mm_srli, (a.words(), n));
  }

  friend Vector permute(Vector a, Vector index) {
    return permute_by_loads(a, index, std::make_index_sequence<lanes>());
  }
  friend Vector evens(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(Vector, _mm_shuffle, (a.raw, b.raw, lanes == 4 ? 0b10'00'10'00 : 0b00));
  }
  friend Vector odds(Vector a, Vector b) {
    ACTIVA_PS_OR_PD(Vector, _mm_shuffle, (a.raw, b.raw, lanes == 4 ? 0b11'01'11'01 : 0b11));
  }
  template <std::size_t Distance>
  friend Vector swap_lanes(Vector a, LaneDistance<Distance> /*distance*/) {
    constexpr int order = lanes == 2 ? 0b01 : Distance == 1 ? 0b10'11'00'01 : 0b01'00'11'10;
    ACTIVA_PS_OR_PD(Vector, _mm_shuffle, (a.raw, a.raw, order));
  }

 private:
  static Register filled(T value) { ACTIVA_PS_OR_PD(, _mm_set1, (value)); }
  static Vector from_words(__m128i words) { ACTIVA_PS_OR_PD(Vector, _mm_castsi128, (words)); }
  static Mask mask(Register set) { return {set}; }
  static Vector rounded(Register value) {
    ACTIVA_BARRIER("+x", value);
    return value;
  }

  [[nodiscard]] unsigned signs() const { ACTIVA_PS_OR_PD(unsigned, _mm_movemask, (raw)); }
  [[nodiscard]] __m128i words() const {
    if constexpr (lanes == 4) {
      return _mm_castps_si128(raw);
    } else {
      return _mm_castpd_si128(raw);
    }
  }
};

}  // namespace sse2
}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd
