// GELU with a learnable centre and width.
#pragma once

#include "custom.hpp"
#include "detail/call/totals.hpp"
#include "detail/math/normal.hpp"

namespace activa {

// x Phi(z), with z = (x - mu) / sigma. The tiers are the same.
template <Accuracy Tier = Accuracy::full>
struct ParametricGelu : Activation<ParametricGelu<Tier>, Tier> {
  static constexpr ErrorBound value_error{6, 0, detail::value_error<Tier>.scaled};

  struct Gradients {
    double mu;
    double sigma;
  };

  Parameter mu;
  Parameter sigma;

  ACTIVA_INLINE constexpr ParametricGelu(double centre, double width)
      : mu(Parameter::finite("mu", centre)), sigma(Parameter::positive("sigma", width)) {}

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    const V z = standardised(x);
    const Tail<V> tail(z);
    const V shortfall = detail::times_lifted(detail::finite(x), tail.beyond());
    return select(z > 0, x - shortfall, shortfall);
  }

  // Phi(z) + x phi(z) / sigma
  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    const V z = standardised(x);
    const Tail<V> tail(z);
    const V beyond = tail.beyond() * detail::full_unlift<V>;
    return select(z > 0, 1 - beyond, beyond) + density_term(x, tail);
  }

  // The sums over all elements of dy df/dmu and dy df/dsigma.
  template <class X, class Dy, class... Count>
  [[nodiscard]] ACTIVA_HOST_INLINE Gradients parameter_gradients(const X& x, const Dy& dy,
                                                                 const Count&... count) const {
    detail::Pair<double> sums{0, 0};
    detail::call(detail::Totals<GradientTerms>{{*this}, &sums}, detail::gather(count...),
                 detail::input_or_number("x", x), detail::input_or_number("dy", dy));
    return {sums.first, sums.second};
  }

 private:
  // The normal distribution at z, lifted by 2^full_lift.
  template <class V>
  struct Tail {
    using Normal = detail::NormalTail<V, detail::full_lift<V>>;

    V magnitude;
    V bell;

    ACTIVA_INLINE explicit Tail(V z)
        : magnitude(at_most(abs(z), Normal::vanishes)),
          bell(Normal::bell(magnitude).normal_value()) {}

    // Phi(-|z|)
    [[nodiscard]] ACTIVA_INLINE V beyond() const { return bell / Normal::divisor(magnitude); }
  };

  template <class V>
  ACTIVA_INLINE V standardised(V x) const {
    return (x - mu) / sigma;
  }

  template <class V>
  ACTIVA_INLINE V density_term(V x, const Tail<V>& tail) const {
    return detail::times_lifted(detail::finite(x / sigma), tail.bell * detail::normal_peak);
  }

  // df/dmu = -x phi(z) / sigma, and df/dsigma is z times that.
  struct GradientTerms {
    ParametricGelu f;

    template <class V>
    ACTIVA_HOST_INLINE detail::Pair<V> operator()(V x, V dy) const {
      const V z = f.standardised(x);
      const V by_mu = -dy * f.density_term(x, Tail<V>(z));
      return {by_mu, by_mu * detail::finite(z)};
    }
  };
};

namespace fast {
using ParametricGelu = activa::ParametricGelu<Accuracy::fast>;
}  // namespace fast

}  // namespace activa
