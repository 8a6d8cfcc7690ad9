// The exponential linear units.
#pragma once

#include "custom.hpp"
#include "detail/math/expm1.hpp"
#include "detail/math/fast_elu.hpp"

namespace activa {

// x if x > 0, else alpha (e^x - 1), with f'(0) = alpha.
template <Accuracy Tier = Accuracy::full>
struct Elu : Activation<Elu<Tier>, Tier> {
  Parameter alpha;

  ACTIVA_INLINE constexpr explicit Elu(double depth = 1)
      : alpha(Parameter::finite("alpha", depth)) {}

  [[nodiscard]] ACTIVA_INLINE bool has_defaults() const { return static_cast<double>(alpha) == 1; }

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    // Left of zero e^x - 1 is above x.
    if (ACTIVA_LIKELY(alpha.is_one<V>())) return at_least(x, left_curve(x));
    // Another alpha could magnify the fast tier's absolute error.
    return select(x <= 0, Elu<>::left_curve(x) * alpha, x);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if (ACTIVA_LIKELY(alpha.is_one<V>())) {
      if constexpr (is_fast<Tier, V>) {
        return detail::fast_left_exp(x);
      } else {
        return detail::Exp<V, detail::coefficients::RoughGrowth>::without_overflow(at_most(x, 0));
      }
    }
    return select(x > 0, 1, detail::times_lifted(V(alpha), detail::lifted_decay(abs(x))));
  }

  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    if (ACTIVA_LIKELY(alpha.is_one<V>()))
      return select(x >= 0, 0, detail::slightly_lifted_decay(abs(x)) * detail::gate_scale);
    return select(x >= 0, 0, detail::times_exponential(V(alpha), at_most(x, 0)));
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return select(y > 0, 1, y + alpha);
  }

  ACTIVA_INLINE void check_output_determines_slope() const { alpha.require_keeps_sign("alpha"); }

  // e^x - 1 left of zero, and not above 0 to its right. It may lose a NaN.
  template <class V>
  ACTIVA_INLINE static V left_curve(V x) {
    if constexpr (is_fast<Tier, V>) {
      return detail::fast_left_expm1(x);
    } else {
      return detail::DecayMinusOne<V>(capped_abs(x, detail::expm1_saturates<V>)).value();
    }
  }
};

// scale * elu(x), with the scale and alpha that keep a layer's mean at 0 and its variance at 1.
template <Accuracy Tier = Accuracy::full>
struct Selu : Activation<Selu<Tier>, Tier> {
  static constexpr double scale = 1.0507009873554804934;
  static constexpr double depth = 1.7580993408473768599;  // scale * alpha

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return select(x <= 0, Elu<Tier>::left_curve(x) * depth, x * scale);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if constexpr (is_fast<Tier, V>) {
      return select(x > 0, scale, Elu<Tier>{}.slope(x) * depth);
    } else {
      // Doubled, as the result is still a normal number a little after e^x has ceased to be.
      const V doubled = detail::Exp<V, detail::Growth, 1>::without_overflow(at_most(x, 0));
      return select(x > 0, scale, doubled * (depth / 2));
    }
  }

  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    return select(x >= 0, 0, detail::slightly_lifted_decay(abs(x)) * (depth * detail::gate_scale));
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return select(y > 0, scale, y + depth);
  }
};

// x if x > 0, else alpha (e^(x / alpha) - 1), whose derivative is continuous for every alpha.
template <Accuracy Tier = Accuracy::full>
struct Celu : Activation<Celu<Tier>, Tier> {
  Parameter alpha;

  ACTIVA_INLINE constexpr explicit Celu(double depth = 1)
      : alpha(Parameter::nonzero("alpha", depth)) {}

  [[nodiscard]] ACTIVA_INLINE bool has_defaults() const { return static_cast<double>(alpha) == 1; }

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if (alpha.is_one<V>()) return Elu<Tier>{}.value(x);
    const V z = x / alpha;
    return select((x > 0) | detail::is_negligible(z), x, left(z));
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    if (alpha.is_one<V>()) return Elu<Tier>{}.slope(x);
    return select(x > 0, 1, detail::whole_range_exp(x / alpha));
  }

  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    if (alpha.is_one<V>()) return Elu<Tier>{}.curvature(x);
    return select(x >= 0, 0, detail::times_exponential(1 / V(alpha), at_most(x, 0) / alpha));
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return select(y > 0, 1, y / alpha + 1);
  }

 private:
  template <class V>
  ACTIVA_INLINE V left(V z) const {
    const V near_zero = detail::expm1_to_one(at_most(z, 1)) * alpha;
    if (static_cast<double>(alpha) > 0) return near_zero;
    // Here z is positive, and alpha e^z may be finite when e^z is not.
    const V root = detail::whole_range_exp(z * 0.5);
    return select(z > 1, fma(root * alpha, root, -V(alpha)), near_zero);
  }
};

ACTIVA_CONSTANT Elu<> elu{};
ACTIVA_CONSTANT Selu<> selu{};
ACTIVA_CONSTANT Celu<> celu{};

namespace fast {
using Elu = activa::Elu<Accuracy::fast>;
using Selu = activa::Selu<Accuracy::fast>;
using Celu = activa::Celu<Accuracy::fast>;
ACTIVA_CONSTANT Elu elu{};
ACTIVA_CONSTANT Selu selu{};
ACTIVA_CONSTANT Celu celu{};
}  // namespace fast

}  // namespace activa
