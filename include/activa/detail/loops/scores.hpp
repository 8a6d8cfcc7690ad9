// The input of a call along an axis, with the options that turn it into logits:
//
//   logit = soft_cap(scale x) + mask
#pragma once

#include "../math/tanh.hpp"
#include "cursor.hpp"

namespace activa::detail {

template <class Scale, class V>
ACTIVA_LOOP inline V scaled(const Scale& scale, V x) {
  if constexpr (is_given<Scale>) {
    return x * scale;
  } else {
    return x;
  }
}

template <class Mask>
concept AdditiveMask =
    is_given<Mask> && !simd::is_flag<std::remove_const_t<typename Mask::Element>>;

template <class X, class Scale, class SoftCap, class Mask, class Sinks>
struct Scores {
  static constexpr bool has_sinks = is_given<Sinks>;
  static constexpr bool is_costly = is_given<SoftCap>;
  // Where nothing is added to scale x, the scale is deferred until the peak has been subtracted.
  // Rounding scale x first would lose the low bits of that difference, and could overflow.
  static constexpr bool can_defer_scale =
      is_given<Scale> && !is_given<SoftCap> && !AdditiveMask<Mask>;

  X x;
  Scale scale;
  SoftCap cap;
  Mask mask;
  Sinks sinks;

  // Hidden entries are -inf. So are unused lanes, which then raise no floating-point exception.
  template <bool DefersScale, class At>
  [[nodiscard]] ACTIVA_LOOP typename At::Vector logits(At at) const {
    using V = typename At::Vector;
    const V hidden = -simd::infinite<V>();
    constexpr bool scale_with_mask = is_given<Scale> && AdditiveMask<Mask> && !is_given<SoftCap>;
    V z = at.load(x);
    if constexpr (!DefersScale && !scale_with_mask) z = scaled(scale, z);
    if constexpr (is_given<SoftCap>) z = accurate_tanh(z * cap.reciprocal) * cap.limit;
    if constexpr (AdditiveMask<Mask>) {
      const V added = at.load(mask);
      z = select(added == hidden, 0, z);  // or +inf would give NaN
      if constexpr (scale_with_mask) {
        z = fma(z, scale, added);
      } else {
        z = z + added;
      }
    } else if constexpr (is_given<Mask>) {
      z = select(at.load(mask), z, hidden);
    }
    return at.padded(z, hidden);
  }

  // The sink of each line of a tile.
  template <class At>
  [[nodiscard]] ACTIVA_LOOP typename At::Vector sinks_at(At per_line) const {
    if (sinks.stride == 0) return element_at(sinks.row(0));
    per_line.column += sinks.offset;
    return per_line.load(sinks.data);
  }
};

template <class... Parts>
ACTIVA_HOST_INLINE Scores<Parts...> make_scores(Parts... parts) {
  return {parts...};
}

}  // namespace activa::detail
