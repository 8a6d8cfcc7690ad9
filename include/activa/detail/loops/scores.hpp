// The input of a call along an axis, with the options that turn it into logits:
//
//   logit = soft_cap(scale x) + mask
//
// A loop works on scores, which are the logits over a factor, and applies that factor only once the
// peak has been subtracted. Applied first, it would round away the low bits of the difference, and
// could overflow.
#pragma once

#include "../../parameter.hpp"
#include "../math/tanh.hpp"
#include "cursor.hpp"

namespace activa::detail {

template <class Factor, class V>
ACTIVA_LOOP inline V scaled(const Factor& factor, V x) {
  if constexpr (is_given<Factor>) {
    return x * factor;
  } else {
    return x;
  }
}

template <class V>
ACTIVA_LOOP inline auto is_hidden(V score) {
  return score == simd::minus_infinite<V>();
}

// The value of each line of a tile, from an operand that has one for each or one for all.
template <class At, class T>
ACTIVA_LOOP inline At::Vector each_or_one(At per_line, Strided<T> values) {
  if (values.stride == 0) return element_at(values.data);
  return per_line.load(values.data);
}

// The c of c tanh(z / c), where 0 means that there is no cap after all.
struct CapLimit {
  Parameter limit;
  Parameter reciprocal;
};

// It makes a score of tanh(scale x / c), and leaves c to the factor.
template <class T>
struct Cap {
  T scale;
  T reciprocal;
  bool applies;
};

// A mask of numbers. The score is a share of the input and a share of these, which are small enough
// that the sum cannot overflow.
template <class Operand, class T>
struct Added {
  Operand values;
  T input_share;
  T own_share;
};

template <class X, class Factor, class SoftCap, class Mask, class Sinks>
struct Scores {
  static constexpr bool has_sinks = is_given<Sinks>;
  static constexpr bool has_factor = is_given<Factor>;
  static constexpr bool has_mask = is_given<Mask>;
  static constexpr bool is_added = requires(Mask mask) { mask.own_share; };
  static constexpr bool has_cap = is_given<SoftCap>;
  static constexpr bool is_costly = has_cap || is_added;

  X x;
  [[no_unique_address]] Factor factor;
  [[no_unique_address]] SoftCap cap;
  [[no_unique_address]] Mask mask;
  [[no_unique_address]] Sinks sinks;

  // Hidden entries are -inf. So are unused lanes, which then raise no floating-point exception.
  template <class At>
  [[nodiscard]] ACTIVA_LOOP typename At::Vector at(At here) const {
    return here.padded(
        of(here.load(x), [&](auto operand) ACTIVA_LOOP { return here.load(operand); }),
        simd::minus_infinite<typename At::Vector>());
  }

  // The score of an input, where load(operand) gives the mask that goes with it.
  template <class V, class Load>
  [[nodiscard]] ACTIVA_LOOP V of(V input, const Load& load) const {
    const V z = capped(input);
    if constexpr (is_added) {
      const V added = load(mask.values);
      return select(is_hidden(added) | is_hidden(input), simd::minus_infinite<V>(),
                    fma(z, mask.input_share, added * mask.own_share));
    } else if constexpr (is_given<Mask>) {
      return select(load(mask), z, simd::minus_infinite<V>());
    } else {
      return z;
    }
  }

  // The slope of a logit in its input is the scale times cap_slope.
  template <class V>
  [[nodiscard]] ACTIVA_LOOP V times_scale(V gradient) const {
    if constexpr (has_cap) {
      return gradient * cap.scale;
    } else if constexpr (is_added) {
      return gradient * (V(factor) * mask.input_share);
    } else {
      return scaled(factor, gradient);
    }
  }

  // 1 - tanh^2, which is 0 for a hidden entry. Near its limits it needs the accurate form.
  template <class V>
  [[nodiscard]] ACTIVA_LOOP V cap_slope(V input, V score) const {
    if (!cap.applies) return 1;
    const V visible = select(is_hidden(score), 0, input);
    const V t = is_added ? capped(visible) : score;
    const auto is_far = abs(t) > 0.9 && !is_hidden(score);
    V slope = at_least(fnma(t, t, 1), 0);
    if (any(is_far))
      slope = select(is_far, tanh_and_slope(visible * cap.scale * cap.reciprocal).slope, slope);
    return is_added ? select(is_hidden(score), 0, slope) : slope;
  }

  template <class At>
  [[nodiscard]] ACTIVA_LOOP At::Vector cap_slope_at(At here, At::Vector score) const {
    return cap_slope(here.load(x), score);
  }

  // For softmin.
  [[nodiscard]] ACTIVA_HOST_INLINE Scores<Negated<X>, Factor, SoftCap, Mask, Sinks> negated()
      const {
    return {{x}, factor, cap, mask, sinks};
  }

  [[nodiscard]] ACTIVA_HOST_INLINE Scores<X, Factor, Absent, Mask, Sinks> uncapped() const {
    return {x, factor, {}, mask, sinks};
  }

  template <class V>
  [[nodiscard]] ACTIVA_LOOP V capped(V input) const {
    if constexpr (has_cap) {
      const V hidden = simd::minus_infinite<V>();
      if (ACTIVA_LIKELY(cap.applies))
        return select(input == hidden, hidden, accurate_tanh(input * cap.scale * cap.reciprocal));
    }
    return input;
  }
};

// A power of two that is at least 2, and twice `scale`. Past the largest of those, it is the
// largest number.
template <class T>
ACTIVA_HOST_INLINE T factor_with_headroom(T scale) {
  using Format = simd::Format<T>;
  if (scale <= 1) return 2;
  const auto exponent = __builtin_bit_cast(typename Format::Bits, scale) >> Format::fraction_bits;
  if (exponent + 2 > 2 * Format::exponent_bias) return Format::largest;
  return __builtin_bit_cast(T, (exponent + 2) << Format::fraction_bits);
}

// `Scale` is a Parameter, `SoftCap` a CapLimit and `Mask` an operand. Any of them may be Absent.
template <class T, class X, class Scale, class SoftCap, class Mask, class Sinks>
ACTIVA_HOST_INLINE auto make_scores(X x, Scale scale, SoftCap given_cap, Mask mask, Sinks sinks) {
  T factor = 1;
  if constexpr (is_given<Scale>) factor = static_cast<T>(scale);
  std::conditional_t<is_given<SoftCap>, Cap<T>, Absent> cap{};
  if constexpr (is_given<SoftCap>) {
    cap = {factor, static_cast<T>(given_cap.reciprocal), static_cast<T>(given_cap.limit) != 0};
    if (cap.applies) factor = static_cast<T>(given_cap.limit);
  }
  if constexpr (requires { requires is_given<Mask> && !simd::is_flag<Stored<Mask>>; }) {
    const T whole = factor_with_headroom(factor);
    const bool is_usual = whole == 2;
    return Scores<X, T, decltype(cap), Added<Mask, T>, Sinks>{
        x,
        whole,
        cap,
        {mask, is_usual ? factor / 2 : factor / whole, is_usual ? T{0.5} : 1 / whole},
        sinks};
  } else if constexpr (is_given<Scale> || is_given<SoftCap>) {
    return Scores<X, T, decltype(cap), Mask, Sinks>{x, factor, cap, mask, sinks};
  } else {
    return Scores<X, Absent, Absent, Mask, Sinks>{x, {}, {}, mask, sinks};
  }
}

}  // namespace activa::detail
