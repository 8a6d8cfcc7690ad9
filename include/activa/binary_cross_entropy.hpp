// The cross-entropy of each logit against the probability of a yes, and its gradient.
#pragma once

#include "detail/call/loss_options.hpp"
#include "softplus.hpp"

namespace activa {
namespace detail {

// With m the target's share of the side that x is not on, nothing cancels in
//
//   loss = m |x| + softplus(-|x|)
//   dx   = m - sigmoid(-|x|), with the sign of x
template <class V>
struct BinaryLoss {
  V value;
  V slope;

  ACTIVA_INLINE BinaryLoss(V x, V target) {
    const V magnitude = right_half(x);
    const V missed = select(x < 0, target, 1 - target);
    const auto [bump, tail] = soft_part(magnitude);
    value =
        fma(missed, select(missed == 0, at_most(magnitude, FormatOf<V>::largest), magnitude), bump);
    slope = select(x < 0, tail - missed, missed - tail);
  }

 private:
  // softplus(-a) and sigmoid(-a)
  ACTIVA_INLINE static ValueAndSlope<V> soft_part(V a) {
    if constexpr (is_dual<V>) {
      return {nth_derivative<0>(Softplus<>{}, -a), nth_derivative<0>(Sigmoid<>{}, -a)};
    } else {
      const V e = Exp<V, Decay>::without_overflow(a);
      return {e * log_ratio(e), e / (e + 1)};
    }
  }
};

template <bool Accumulating>
struct BinaryLossStep {
  ACTIVA_HOST_INLINE static constexpr bool takes_biases(std::size_t count) { return count == 1; }

  [[no_unique_address]] Absent f;
  Parameter weight;

  template <class At, class X, class Targets, class Losses>
  ACTIVA_LOOP void operator()(At at, X x, Targets targets, Losses losses) const {
    at.store(losses, BinaryLoss(at.load(x), at.load(targets)).value);
  }

  template <class At, class X, class Targets, class Losses, class Dx, class... SampleWeights>
  ACTIVA_LOOP void operator()(At at, X x, Targets targets, Losses losses, Dx dx,
                              SampleWeights... sample_weights) const {
    using V = At::Vector;
    const BinaryLoss<V> loss(at.load(x), at.load(targets));
    const V gain = (V(weight) * ... * at.load(sample_weights));
    at.store(losses, loss.value);
    store_product(at, dx, loss.slope, gain, Accumulating);
  }
};

}  // namespace detail

// It works element by element, from logits. A term whose target is 0 is 0, even at an infinite
// logit. Its bound is relative, so the tiers are the same.
struct BinaryCrossEntropy {
  // On two numbers, or on the vectors of a formula.
  template <detail::ScalarArgument T>
  [[nodiscard]] ACTIVA_INLINE std::decay_t<const T> operator()(const T& x, const T& target) const {
    return detail::from_vector<T>(
        detail::BinaryLoss(detail::to_vector(x), detail::to_vector(target)).value);
  }

  template <class A, class B>
    requires detail::VectorAndNumber<A, B>
  [[nodiscard]] ACTIVA_INLINE auto operator()(const A& x, const B& target) const {
    using V = std::common_type_t<A, B>;
    return (*this)(V(x), V(target));
  }

  // -target ln sigmoid(x) - (1 - target) ln sigmoid(-x)
  template <class X, class Targets, class Losses, class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, const Targets& targets, Losses&& losses,
                                     const Options&... options) const {
    detail::map(detail::BinaryLossStep<false>{{}, Parameter::finite("", 1)},
                detail::gather(options...), detail::input_or_number("x", x),
                detail::input_or_number("targets", targets),
                detail::output<Losses>("losses", losses));
  }

  // The same, and dx = weight (sigmoid(x) - target). It takes weight and accumulate, and
  // sample_weights, which is one more element-wise input.
  template <class X, class Targets, class Losses, class Dx = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void with_gradient(const X& x, const Targets& targets, Losses&& losses,
                                        Dx&& dx = {}, const Options&... options) const {
    namespace option = detail::option;
    const auto gathered = detail::gather(options...);
    const auto run = [&](const auto&... sample_weights) ACTIVA_FORCED {
      detail::map<option::weight | option::sample_weights | option::accumulate>(
          detail::BinaryLossStep<detail::accumulates<Options...>>{{}, detail::weight_in(gathered)},
          gathered, detail::input_or_number("x", x), detail::input_or_number("targets", targets),
          detail::output<Losses>("losses", losses), detail::output<Dx>("dx", dx),
          sample_weights...);
    };
    if constexpr (decltype(gathered)::template has<option::sample_weights>) {
      run(detail::as_input(gathered.template get<option::sample_weights>().held));
    } else {
      run();
    }
  }
};

ACTIVA_CONSTANT BinaryCrossEntropy binary_cross_entropy{};

namespace fast {
using activa::binary_cross_entropy;
using activa::BinaryCrossEntropy;
}  // namespace fast

}  // namespace activa
