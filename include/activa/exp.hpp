// The exponential as an activation.
#pragma once

#include "custom.hpp"
#include "detail/math/exp.hpp"

namespace activa {

template <Accuracy Tier = Accuracy::full>
struct Exp : Activation<Exp<Tier>, Tier> {
  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return detail::Exp<V, detail::GrowthFor<is_fast<Tier, V>>>::whole_range(x);
  }

  // The fast tier bounds a derivative's absolute error, so it cannot use the fast exponential.
  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return detail::whole_range_exp(x);
  }

  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    return detail::exponential(x);
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return y;
  }
};

ACTIVA_CONSTANT Exp<> exp{};

namespace fast {
using Exp = activa::Exp<Accuracy::fast>;
ACTIVA_CONSTANT Exp exp{};
}  // namespace fast

}  // namespace activa
