// The parametric rectifier: x if x > 0, else slope * x, with a learnable slope for each channel.
// It is exact, so the tiers are the same.
#pragma once

#include "detail/call/by_channel.hpp"
#include "detail/math/rectifier.hpp"
#include "half.hpp"
#include "isa.hpp"
#include "options.hpp"
#include "views.hpp"

namespace activa {
namespace detail {

struct PreluForward {
  template <class X, class Y>
  ACTIVA_HOST_INLINE static auto of(X x, Y y) {
    return [=](auto at, auto alpha) ACTIVA_LOOP { at.store(y, leaky(at.load(x), alpha)); };
  }
};

// Writes dx, and returns the terms of the slope's gradient, dy min(x, 0).
template <bool Accumulating>
struct PreluBackward {
  template <class X, class Dy, class Dx>
  ACTIVA_HOST_INLINE static auto of(X x, Dy dy, Dx dx) {
    return [=](auto at, auto alpha) ACTIVA_LOOP {
      const auto input = at.load(x);
      const auto gradient = at.load(dy);
      const auto slope = leaky_slope(input, alpha);
      store_product(at, dx, select(slope == 0, 0, gradient), slope, Accumulating);
      return select(input >= 0, 0, input * gradient);
    };
  }
};

}  // namespace detail

// The channels lie along the Axis, along(), or the last dimension of a tensor. With none of those,
// or when `slopes` is one number or a range of one, all elements share a slope.
struct Prelu {
  template <class X, class Slopes, class Y = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, const Slopes& slopes, Y&& y = {},
                                     const Options&... options) const {
    run(detail::ByChannel<detail::PreluForward, detail::option::threads>{},
        detail::gather(options...), detail::input("x", x), slopes, detail::Absent{},
        detail::output<Y>("y", y));
  }

  // dx = dy f'(x), and dslopes is the sum of dy min(x, 0) over each channel.
  template <class X, class Slopes, class Dy, class Dx, class Dslopes = detail::Missing,
            class... Options>
  ACTIVA_HOST_INLINE void backward(const X& x, const Slopes& slopes, const Dy& dy, Dx&& dx,
                                   Dslopes&& dslopes = {}, const Options&... options) const {
    using Step = detail::PreluBackward<detail::accumulates<Options...>>;
    run(detail::ByChannel<Step, detail::option::accumulate>{}, detail::gather(options...),
        detail::input("x", x), slopes, detail::output<Dslopes>("dslopes", dslopes),
        detail::input("dy", dy), detail::output<Dx>("dx", dx));
  }

 private:
  template <class Job, class Options, class X, class Slopes, class Dslopes, class... Rest>
  ACTIVA_HOST_INLINE static void run(Job job, const Options& options, X x, const Slopes& slopes,
                                     Dslopes dslopes, Rest... rest) {
    if constexpr (std::is_arithmetic_v<Slopes>) {
      using T = detail::Working<typename X::Element>;
      const T one[] = {static_cast<T>(Parameter::finite("slopes", static_cast<double>(slopes)))};
      run(job, options, x, one, dslopes, rest...);
    } else {
      auto buffer = detail::input("slopes", slopes);
      const bool shared = Job::template is_shared<Options, decltype(buffer), X, Rest...>(buffer);
      detail::call(job, options, x, detail::in_role<detail::Role::channel>(buffer, shared),
                   detail::in_role<detail::Role::channel>(dslopes, shared), rest...);
    }
  }
};

ACTIVA_CONSTANT Prelu prelu{};

namespace fast {
using activa::Prelu;
using activa::prelu;
}  // namespace fast

}  // namespace activa
