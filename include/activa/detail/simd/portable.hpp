// 128-bit vectors through the GCC and Clang vector extensions, for processors that have no file of
// their own here. It assumes no byte order. scalar.hpp defines the operations.
#pragma once

#include "scalar.hpp"

#if defined(__wasm__)
#include <wasm_simd128.h>
#endif

// Clang can be told to leave a function's arithmetic as it is written, even with -ffast-math. That
// serves where it has no asm constraint for a vector.
#if !defined(__clang__)
#define ACTIVA_AS_WRITTEN
#elif __clang_major__ >= 18
#define ACTIVA_AS_WRITTEN _Pragma("clang fp reassociate(off) contract(off) reciprocal(off)")
#else
#define ACTIVA_AS_WRITTEN _Pragma("clang fp reassociate(off) contract(off)")
#endif

// On POWER, Clang warns of each vector comparison that it may one day give a single number. That
// would be a compile error here, and not a wrong result.
#if defined(__clang__) && defined(__VSX__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-altivec-src-compat"
#endif

namespace activa::detail::simd {
inline namespace ACTIVA_BUILD {
inline namespace portable {

template <class T, std::size_t Lanes>
struct Extended {
  typedef T type __attribute__((vector_size(Lanes * sizeof(T))));  // NOLINT(modernize-use-using)
};

template <class T>
struct Vector {
  using Element = T;
  using Mask = VectorMask<Vector>;
  static constexpr std::size_t lanes = 16 / sizeof(T);
  static constexpr Lookup lookup_kind = Lookup::none;
  static constexpr bool has_fma = Scalar<T>::has_fma;
  static constexpr bool has_ldexp = false;
  static constexpr bool has_masked_memory = false;
  static constexpr bool has_float16 = false;
  using Register = typename Extended<T, lanes>::type;

  Register raw;

  Vector() = default;
  explicit Vector(Register value) : raw(value) {}
  template <class Number, class = IfNumber<Number>>
  Vector(Number value) : raw(by_lane([&](std::size_t) { return static_cast<T>(value); }).raw) {}
  template <class... Each>
  static Vector of(Each... lane) {
    return Vector(Register{lane...});
  }

  template <class... Count>
  static Vector load(const T* from, Count... n) {
    return from_words(load_words<Bits>(from, n...));
  }
  template <class... Count>
  static Mask load_flags(const void* from, Count... n) {
    return {from_words(load_words<std::uint8_t>(from, n...) != 0)};
  }
  template <class... Count>
  static Vector load_16bit(const void* from, Count... n) {
    return from_words(load_words<std::uint16_t>(from, n...) << 16);
  }
  friend void store(T* to, Vector a) { std::memcpy(to, &a.raw, sizeof a.raw); }
  friend void store_16bit(void* to, Vector a) {
    const auto halves = __builtin_convertvector(a.words() >> 16, Of<std::uint16_t>);
    std::memcpy(static_cast<std::uint16_t*>(to), &halves, sizeof halves);
  }

  friend Vector opaque(Vector a) {
    std::uint32_t zero = 0;
    ACTIVA_BARRIER("+r", zero);
    return from_words(a.words() | Bits{zero});
  }
  friend Vector operator+(Vector a, Vector b) {
    ACTIVA_AS_WRITTEN
    return rounded(a.raw + b.raw);
  }
  friend Vector operator-(Vector a, Vector b) {
    ACTIVA_AS_WRITTEN
    return rounded(a.raw - b.raw);
  }
  friend Vector operator*(Vector a, Vector b) {
    ACTIVA_AS_WRITTEN
    return rounded(a.raw * b.raw);
  }
  friend Vector operator/(Vector a, Vector b) {
    ACTIVA_AS_WRITTEN
#if defined(ACTIVA_VECTOR_DIVISION)
    if constexpr (lanes == 4) {
      ACTIVA_VECTOR_DIVISION("s", a.raw, b.raw);
    } else {
      ACTIVA_VECTOR_DIVISION("d", a.raw, b.raw);
    }
    return a;
#else
    return rounded(a.raw / b.raw);
#endif
  }
  friend Vector operator-(Vector a) { return from_words(a.words() ^ Format<T>::sign_bit); }
  friend Vector fma(Vector a, Vector b, Vector c) {
    if constexpr (has_fma) {
      return rounded(
          by_lane([&](std::size_t i) { return fused(a.raw[i], b.raw[i], c.raw[i]); }).raw);
    } else {
      return a * b + c;
    }
  }
  friend Vector fnma(Vector a, Vector b, Vector c) {
    return has_fma ? fma(Vector(-a.raw), b, c) : c - a * b;
  }
  friend Vector sqrt(Vector a) {
    return by_lane([&](std::size_t i) { return sqrt(Scalar<T>(a.raw[i])).raw; });
  }
#if defined(__wasm__)
  // -ffast-math would turn the comparison into min or max, which take many instructions on x86.
  friend Vector at_most(Vector x, Vector top) {
    return from_words(lanes == 4 ? wasm_f32x4_pmin(x.v128(), top.v128())
                                 : wasm_f64x2_pmin(x.v128(), top.v128()));
  }
  friend Vector at_least(Vector x, Vector bottom) {
    return from_words(lanes == 4 ? wasm_f32x4_pmax(x.v128(), bottom.v128())
                                 : wasm_f64x2_pmax(x.v128(), bottom.v128()));
  }
#else
  friend Vector at_most(Vector x, Vector top) { return Vector(top.raw < x.raw ? top.raw : x.raw); }
  friend Vector at_least(Vector x, Vector bottom) {
    return Vector(x.raw < bottom.raw ? bottom.raw : x.raw);
  }
#endif

  friend Mask operator<(Vector a, Vector b) { return {from_words(a.raw < b.raw)}; }
  friend Mask operator<=(Vector a, Vector b) { return {from_words(a.raw <= b.raw)}; }
  friend Mask operator==(Vector a, Vector b) { return {from_words(a.raw == b.raw)}; }
  friend Mask is_nan(Vector a) {
    return {from_words(a.raw != a.raw)};  // NOLINT(misc-redundant-expression)
  }
  friend bool any(Mask a) {
    const auto halves = bit_cast<typename Extended<std::uint64_t, 2>::type>(a.lanes.raw);
    return (halves[0] | halves[1]) != 0;
  }
  friend std::size_t lanes_set(Mask a) {
    Bits minus_count = 0;
    for (std::size_t i = 0; i < lanes; ++i) minus_count += a.lanes.words()[i];
    return static_cast<std::size_t>(0 - minus_count);
  }
  friend std::size_t first_lane(Mask a) {
    std::size_t first = lanes;
    for (std::size_t i = lanes; i-- > 0;) first = a.lanes.words()[i] != 0 ? i : first;
    return first;
  }
  friend Vector select(Mask where, Vector a, Vector b) {
    return from_words((a.words() & where.lanes.words()) | (b.words() & ~where.lanes.words()));
  }

  friend Vector operator&(Vector a, Vector b) { return from_words(a.words() & b.words()); }
  friend Vector operator|(Vector a, Vector b) { return from_words(a.words() | b.words()); }
  friend Vector add_bits(Vector a, Vector b) { return from_words(a.words() + b.words()); }
  friend Vector shift_left(Vector a, int n) { return from_words(a.words() << n); }
  friend Vector shift_right(Vector a, int n) { return from_words(a.words() >> n); }

  friend Vector permute(Vector a, Vector index) {
    return permute_by_loads(a, index, std::make_index_sequence<lanes>());
  }
  friend Vector evens(Vector a, Vector b) { return every_other(a, b, 0); }
  friend Vector odds(Vector a, Vector b) { return every_other(a, b, 1); }
  template <std::size_t Distance>
  friend Vector swap_lanes(Vector a, LaneDistance<Distance> /*distance*/) {
    return by_lane([&](std::size_t i) { return a.raw[i ^ Distance]; });
  }

 private:
  template <class Lane>
  using Of = typename Extended<Lane, lanes>::type;
  using Bits = typename Format<T>::Bits;
  using Words = Of<Bits>;

  [[nodiscard]] Words words() const { return bit_cast<Words>(raw); }
#if defined(__wasm__)
  [[nodiscard]] v128_t v128() const { return bit_cast<v128_t>(raw); }
#endif

  template <class Integers>
  static Vector from_words(Integers words) {
    return Vector(bit_cast<Register>(words));
  }

  static Vector rounded(Register value) {
#if defined(ACTIVA_VECTOR_REGISTER)
    ACTIVA_BARRIER("+" ACTIVA_VECTOR_REGISTER, value);
#endif
    return Vector(value);
  }

  // Compilers see through this, and use one vector instruction where there is one.
  template <class Lane>
  ACTIVA_HOST_INLINE static Vector by_lane(const Lane& lane) {
    if constexpr (lanes == 4) {
      return of(lane(0), lane(1), lane(2), lane(3));
    } else {
      return of(lane(0), lane(1));
    }
  }

  static Vector every_other(Vector a, Vector b, std::size_t first) {
    return by_lane(
        [&](std::size_t i) { return (i < lanes / 2 ? a : b).raw[2 * i % lanes + first]; });
  }

  // An integer for each lane, widened.
  template <class Stored>
  static Words load_words(const void* from) {
    Of<Stored> stored;
    std::memcpy(&stored, static_cast<const Stored*>(from), sizeof stored);
    return __builtin_convertvector(stored, Words);
  }
  // The same for fewer of them.
  template <class Stored>
  static Words load_words(const void* from, std::size_t count) {
    const auto word = [&](std::size_t i) {
      Stored stored = 0;
      if (i < count) std::memcpy(&stored, static_cast<const Stored*>(from) + i, sizeof stored);
      return Bits{stored};
    };
    if constexpr (lanes == 4) {
      return Words{word(0), word(1), word(2), 0};
    } else {
      return Words{word(0), 0};
    }
  }
};

}  // namespace portable
}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd

#if defined(__clang__) && defined(__VSX__)
#pragma clang diagnostic pop
#endif
