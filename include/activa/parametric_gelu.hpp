// GELU with a learnable centre and width.
#pragma once

#include "custom.hpp"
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

  // phi(z) (2 - x z / sigma) / sigma
  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    using namespace detail;
    constexpr double vanishes = NormalTail<V, full_lift<V>>::vanishes;
    const V z = clamp(standardised(x), -vanishes, vanishes);
    const V factor = finite(finite(fnma(finite(x / sigma), z, 2)) / sigma);
    return times_lifted(factor, lifted_bell<full_lift<V>>(right_half(z)) * normal_peak);
  }

  // The sums over all elements of dy df/dmu and dy df/dsigma. It takes a count, and threads.
  template <class X, class Dy, class... Options>
  [[nodiscard]] ACTIVA_HOST_INLINE Gradients parameter_gradients(const X& x, const Dy& dy,
                                                                 const Options&... options) const {
    const auto input = detail::input_or_number("x", x);
    const auto gradient = detail::input_or_number("dy", dy);
    using T = detail::WorkingOf<decltype(input), decltype(gradient)>;
    const auto sum = [](T& number) ACTIVA_FORCED {
      return detail::as_gradient<detail::RealNumber>(detail::output_or_number<T&>("", number),
                                                     detail::no_input);
    };
    T by_mu = 0;
    T by_sigma = 0;
    detail::map(GradientTerms{*this}, detail::gather(options...), input, gradient, sum(by_mu),
                sum(by_sigma));
    return {static_cast<double>(by_mu), static_cast<double>(by_sigma)};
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
    ACTIVA_HOST_INLINE static constexpr bool takes_biases(std::size_t count) { return count == 1; }

    ParametricGelu f;

    template <class At, class X, class Dy, class Terms>
    ACTIVA_LOOP void operator()(At at, X x, Dy dy, Terms by_mu, Terms by_sigma) const {
      const auto input = at.load(x);
      const auto z = f.standardised(input);
      const auto term = -at.load(dy) * f.density_term(input, Tail<typename At::Vector>(z));
      at.store(by_mu, term);
      at.store(by_sigma, term * detail::finite(z));
    }
  };
};

namespace fast {
using ParametricGelu = activa::ParametricGelu<Accuracy::fast>;
}  // namespace fast

}  // namespace activa
