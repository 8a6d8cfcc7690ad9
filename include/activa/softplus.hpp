// Softplus, and the logarithm of the sigmoid, which is its reflection.
#pragma once

#include "detail/math/coefficients/softplus.hpp"
#include "detail/math/expm1.hpp"
#include "detail/math/fast.hpp"
#include "detail/math/log1p.hpp"
#include "sigmoid.hpp"

namespace activa {
namespace detail {

// ln(1 + e), with e = e^-|x|
struct SoftplusBump {
  static constexpr float vanishes = 87.34F;  // ln 2^126, where e stops being a normal float

  template <class V>
  ACTIVA_INLINE static V of(V x) {
    const V e = Exp<V, Decay>::without_overflow(abs(x));
    return e * log_ratio(e);
  }
};

}  // namespace detail

// ln(1 + e^(beta x)) / beta, as max(x, 0) + ln(1 + e^-|x|), which neither overflows nor loses
// the lower tail.
template <Accuracy Tier = Accuracy::full>
struct Softplus : Activation<Softplus<Tier>, Tier> {
  Parameter beta;

  ACTIVA_INLINE constexpr explicit Softplus(double sharpness = 1)
      : beta(Parameter::nonzero("beta", sharpness)) {}

  [[nodiscard]] ACTIVA_INLINE bool has_defaults() const { return static_cast<double>(beta) == 1; }

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    if (!ACTIVA_LIKELY(beta.is_one<V>())) return sharpened(x);
    if constexpr (is_fast<Tier, V>) {
      return detail::fast_relu_plus<detail::coefficients::FastSoftplusBump>(x);
    } else {
      const V bump = detail::tabulated_if_common<detail::coefficients::SoftplusBump,
                                                 detail::Tails::both, detail::SoftplusBump>(x);
      return at_least(x, 0) + bump;
    }
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return Sigmoid<Tier>{}.value(ACTIVA_LIKELY(beta.is_one<V>()) ? x : x * beta);
  }

  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    if (ACTIVA_LIKELY(beta.is_one<V>())) return detail::nth_derivative<1>(Sigmoid<>{}, x);
    const V root = detail::root_of_logistic_slope(x * beta);
    return root * beta * root;
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return -detail::expm1_to_one(-y * beta);
  }

 private:
  // A small beta can bring an e that has underflowed back into range, so e is lifted.
  template <class V>
  ACTIVA_INLINE V sharpened(V x) const {
    const V z = x * beta;
    const V lifted = detail::lifted_decay(abs(z));
    const V ratio = detail::log_ratio(lifted * detail::full_unlift<V>);
    return select(z > 0, x, 0) + detail::times_lifted(ratio / beta, lifted);
  }
};

// ln sigmoid(x) = -softplus(-x)
template <Accuracy Tier = Accuracy::full>
struct LogSigmoid : Activation<LogSigmoid<Tier>, Tier> {
  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return -Softplus<Tier>{}.value(-x);
  }

  template <class V>
  ACTIVA_INLINE V slope(V x) const {
    return Sigmoid<Tier>{}.value(-x);
  }

  template <class V>
  ACTIVA_INLINE V curvature(V x) const {
    return -detail::nth_derivative<1>(Sigmoid<>{}, x);
  }

  template <class V>
  ACTIVA_INLINE V slope_from_output(V y) const {
    return -detail::expm1_to_one(y);
  }
};

ACTIVA_CONSTANT Softplus<> softplus{};
ACTIVA_CONSTANT LogSigmoid<> log_sigmoid{};

namespace fast {
using Softplus = activa::Softplus<Accuracy::fast>;
using LogSigmoid = activa::LogSigmoid<Accuracy::fast>;
ACTIVA_CONSTANT Softplus softplus{};
ACTIVA_CONSTANT LogSigmoid log_sigmoid{};
}  // namespace fast

}  // namespace activa
