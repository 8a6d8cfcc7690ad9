// Softsign. It has nothing to approximate, so the tiers are the same.
#pragma once

#include "custom.hpp"
#include "detail/math/arithmetic.hpp"

namespace activa {

// x / (1 + |x|)
template <Accuracy Tier = Accuracy::full>
struct Softsign : Activation<Softsign<Tier>, Tier> {
  template <class V>
  ACTIVA_INLINE V value(V x) const {
    const V held = detail::clamp(x, -0x1p60, 0x1p60);  // the result is 1 long before this
    return held / (abs(held) + 1);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    const V gap = 1 / (abs(x) + 1);
    return gap * gap;
  }

  // f' has a kink at 0.
  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    const V gap = 1 / (abs(x) + 1);
    return select(x == 0, 0, with_sign_of(gap, x) * -2) * gap * gap;
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    const V gap = 1 - abs(y);
    return gap * gap;
  }
};

ACTIVA_CONSTANT Softsign<> softsign{};

namespace fast {
using Softsign = activa::Softsign<Accuracy::fast>;
ACTIVA_CONSTANT Softsign softsign{};
}  // namespace fast

}  // namespace activa
