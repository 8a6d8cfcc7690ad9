// A vector of one lane, in portable C++. It serves scalar calls, CUDA device code and processors
// with no vector unit, and it defines the vocabulary that the other back ends implement.
#pragma once

#include <cfloat>

#include "vector.hpp"

#if defined(ACTIVA_GNU)
#define ACTIVA_BUILTIN(name) __builtin_##name
#else
#include <cmath>
#define ACTIVA_BUILTIN(name) std::name
#endif

namespace activa::detail::simd {

// Clang does not define __FP_FAST_FMA.
#if defined(__FP_FAST_FMA) || defined(__FMA__) || defined(__ARM_FEATURE_FMA) || \
    defined(__CUDA_ARCH__) ||                                                   \
    (defined(ACTIVA_PORTABLE) && !defined(__wasm__) && !defined(__i386__))
constexpr bool target_has_fma = true;
#else
constexpr bool target_has_fma = false;
#endif

// a b + c, rounded once.
ACTIVA_INLINE float fused(float a, float b, float c) {
  ACTIVA_RETURN_FUSED(ACTIVA_BUILTIN(fmaf), "f32", "f", a, b, c);
}
ACTIVA_INLINE double fused(double a, double b, double c) {
  ACTIVA_RETURN_FUSED(ACTIVA_BUILTIN(fma), "f64", "d", a, b, c);
}

inline namespace ACTIVA_BUILD {

template <class T>
struct Scalar : DefaultFeatures {
  using Element = T;
  using Bits = Format<T>::Bits;
  static constexpr std::size_t lanes = 1;
#if !defined(__CUDA_ARCH__)  // where each thread's load from a table would be a gather
  static constexpr Lookup lookup_kind = Lookup::single;
#endif
  static constexpr bool has_fma = target_has_fma;

  struct Mask {
    bool set;

    template <class Never = void>
    ACTIVA_INLINE explicit operator bool() const {
      return refuse_branch<Never>();
    }
    friend ACTIVA_INLINE Mask operator&(Mask a, Mask b) { return {a.set && b.set}; }
    friend ACTIVA_INLINE Mask operator|(Mask a, Mask b) { return {a.set || b.set}; }
    friend ACTIVA_INLINE Mask operator!(Mask a) { return {!a.set}; }
    friend ACTIVA_INLINE Scalar select(Mask mask, Scalar a, Scalar b) { return mask.set ? a : b; }
    friend ACTIVA_INLINE bool any(Mask a) { return a.set; }
    friend ACTIVA_INLINE std::size_t lanes_set(Mask a) { return a.set ? 1 : 0; }
    // The index of the first lane that is set, or the number of lanes.
    friend ACTIVA_INLINE std::size_t first_lane(Mask a) { return a.set ? 0 : 1; }
  };

  T raw;

  Scalar() = default;
  template <Number N>
  ACTIVA_INLINE Scalar(N value) : raw(static_cast<T>(value)) {}

  template <class Kernel, class... Arguments>
  ACTIVA_ENTRY_POINT static void enter(Arguments... arguments) {
    Kernel::template run<Scalar>(arguments...);
  }

  // These copy bytes, since the memory may hold a std::float32_t or a std::float64_t.
  ACTIVA_INLINE static Scalar load(const T* from) {
    Scalar a;
    std::memcpy(&a.raw, from, sizeof a.raw);
    return a;
  }
  friend ACTIVA_INLINE void store(T* to, Scalar a) { std::memcpy(to, &a.raw, sizeof a.raw); }
  // 16 bits an element in memory, to and from the upper half of each lane.
  ACTIVA_INLINE static Scalar load_16bit(const void* from) {
    std::uint16_t half = 0;
    std::memcpy(&half, from, sizeof half);
    return from_bits<Scalar>(Bits{half} << 16);
  }
  friend ACTIVA_INLINE void store_16bit(void* to, Scalar a) {
    const auto half = static_cast<std::uint16_t>(a.bits() >> 16);
    std::memcpy(to, &half, sizeof half);
  }
  // A byte an element, set where it is not zero.
  ACTIVA_INLINE static Mask load_flags(const void* from) {
    return {*static_cast<const unsigned char*>(from) != 0};
  }

  friend ACTIVA_INLINE Scalar opaque(Scalar a) {
#if defined(ACTIVA_FLOAT_REGISTER)
    ACTIVA_BARRIER("+" ACTIVA_FLOAT_REGISTER, a.raw);
#elif !defined(__CUDA_ARCH__) && \
    (defined(__FAST_MATH__) || defined(__FP_FAST_FMAF) || FLT_EVAL_METHOD != 0)
    ACTIVA_BARRIER("+m", a.raw);
#endif
    return a;
  }

  friend ACTIVA_INLINE Scalar operator+(Scalar a, Scalar b) {
    ACTIVA_RETURN_ROUNDED(a.raw, +, b.raw, add);
  }
  friend ACTIVA_INLINE Scalar operator-(Scalar a, Scalar b) {
    ACTIVA_RETURN_ROUNDED(a.raw, -, b.raw, sub);
  }
  friend ACTIVA_INLINE Scalar operator*(Scalar a, Scalar b) {
    ACTIVA_RETURN_ROUNDED(a.raw, *, b.raw, mul);
  }
  friend ACTIVA_INLINE Scalar operator/(Scalar a, Scalar b) {
    ACTIVA_RETURN_ROUNDED(a.raw, /, b.raw, div);
  }
  friend ACTIVA_INLINE Scalar operator-(Scalar a) { return -a.raw; }

  // a b + c, and c - a b. They round once if has_fma, and twice otherwise.
  friend ACTIVA_INLINE Scalar fma(Scalar a, Scalar b, Scalar c) {
    if constexpr (has_fma) {
      return opaque(Scalar(fused(a.raw, b.raw, c.raw)));
    } else {
      return a * b + c;
    }
  }
  friend ACTIVA_INLINE Scalar fnma(Scalar a, Scalar b, Scalar c) {
    return has_fma ? fma(-a, b, c) : c - a * b;
  }
  friend ACTIVA_INLINE Scalar sqrt(Scalar a) {
    if constexpr (std::is_same_v<T, float>) {
      return ACTIVA_BUILTIN(sqrtf)(a.raw);
    } else {
      return ACTIVA_BUILTIN(sqrt)(a.raw);
    }
  }
  friend ACTIVA_INLINE Scalar abs(Scalar a) {
    if constexpr (std::is_same_v<T, float>) {
      return ACTIVA_BUILTIN(fabsf)(a.raw);
    } else {
      return ACTIVA_BUILTIN(fabs)(a.raw);
    }
  }

  // A NaN in x stays. The limit must not be NaN.
  friend ACTIVA_INLINE Scalar at_most(Scalar x, Scalar limit) {
    const T hidden = opaque(limit).raw;
    return hidden < x.raw ? hidden : x.raw;
  }
  friend ACTIVA_INLINE Scalar at_least(Scalar x, Scalar limit) {
    const T hidden = opaque(limit).raw;
    return hidden > x.raw ? hidden : x.raw;
  }

  friend ACTIVA_INLINE Mask operator<(Scalar a, Scalar b) { return {a.raw < b.raw}; }
  friend ACTIVA_INLINE Mask operator<=(Scalar a, Scalar b) { return {a.raw <= b.raw}; }
  friend ACTIVA_INLINE Mask operator==(Scalar a, Scalar b) { return {a.raw == b.raw}; }
  friend ACTIVA_INLINE Mask operator!=(Scalar a, Scalar b) { return {a.raw != b.raw}; }
  friend ACTIVA_INLINE Mask is_nan(Scalar a) {
    return a != a;  // NOLINT(misc-redundant-expression)
  }

  // These treat each lane as an unsigned integer.
  friend ACTIVA_INLINE Scalar operator&(Scalar a, Scalar b) {
    return from_bits<Scalar>(a.bits() & b.bits());
  }
  friend ACTIVA_INLINE Scalar operator|(Scalar a, Scalar b) {
    return from_bits<Scalar>(a.bits() | b.bits());
  }
  friend ACTIVA_INLINE Scalar add_bits(Scalar a, Scalar b) {
    return from_bits<Scalar>(a.bits() + b.bits());
  }
  friend ACTIVA_INLINE Scalar shift_left(Scalar a, int n) {
    return from_bits<Scalar>(a.bits() << n);
  }
  friend ACTIVA_INLINE Scalar shift_right(Scalar a, int n) {
    return from_bits<Scalar>(a.bits() >> n);
  }
  // Unless the lookup_kind is none.
  template <std::size_t Size>
  friend ACTIVA_INLINE Scalar lookup(const T (&table)[Size], Scalar index) {
    return table[index.bits() % Size];
  }

  // vector.hpp adds the operations that follow from these.
  // With has_ldexp, ldexp(x, n) is x 2^floor(n), and ldexp_from(x, n, lowest) is the same, but
  // zero where n is below `lowest`.
  // Types with a wide lookup also have all(mask).
  // Types with several lanes also take a count after each load, and have evens(a, b) and
  // odds(a, b): every other lane of a, then of b. In swap_lanes(a, LaneDistance<d>), lane i takes
  // lane i ^ d. Those with more than two have permute(a, index), a lookup in the lanes of a.

 private:
  [[nodiscard]] ACTIVA_INLINE Bits bits() const { return __builtin_bit_cast(Bits, raw); }
};

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail::simd
