// The leaky rectifier, for a slope that may differ from lane to lane.
#pragma once

#include "arithmetic.hpp"

namespace activa::detail {

// A zero slope gives zero even at -inf.
template <class V>
ACTIVA_INLINE V leaky(V x, V slope) {
  return select(x <= 0, select(slope == 0, 0, x) * slope, x);
}

template <class V>
ACTIVA_INLINE V leaky_slope(V x, V slope) {
  return select(x > 0, 1, keep_nan(x, slope));
}

}  // namespace activa::detail
