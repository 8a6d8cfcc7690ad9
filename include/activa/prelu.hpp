// The parametric rectifier: x if x > 0, else slope * x, with a learnable slope for each channel.
// It is exact, so the tiers are the same.
#pragma once

#include "detail/call/axis.hpp"
#include "detail/loops/channels.hpp"
#include "detail/math/rectifier.hpp"
#include "parameter.hpp"

namespace activa {
namespace detail {

template <class X, class Y>
ACTIVA_HOST auto prelu_of(X x, Y y) {
  return [=](auto at, auto slope) ACTIVA_STEP { at.store(y, math::leaky(at.load(x), slope)); };
}

// Writes dx, and returns the terms of the slope's gradient, dy min(x, 0).
template <bool Accumulating, class X, class Dy, class Dx>
ACTIVA_HOST auto prelu_gradient(X x, Dy dy, Dx dx) {
  return [=](auto at, auto slope) ACTIVA_STEP {
    const auto input = at.load(x);
    const auto gradient = at.load(dy);
    deliver<Accumulating>(at, dx, gradient, math::leaky_slope(input, slope));
    return select(input > 0, 0, input * gradient);
  };
}

}  // namespace detail

// The channels lie along the Axis, or are the columns of rows(...). With neither, or when `slopes`
// is one number or a range of one, all elements share a slope.
struct Prelu {
  template <class X, class Slopes, class Y, class... Given>
  ACTIVA_HOST void operator()(const X& x, const Slopes& slopes, Y&& y,
                              const Given&... given) const {
    auto in = detail::input("x", x);
    const auto& held = hold<decltype(in)>(slopes);
    forward(detail::options<detail::Count, Axis, detail::ThreadsTag>(given...), in,
            detail::input("slopes", held), detail::output("y", y));
  }

  // dx = dy f'(x), and dslopes is the sum of dy min(x, 0) over each channel.
  template <class X, class Slopes, class Dy, class Dx, class Dslopes, class... Given>
  ACTIVA_HOST void backward(const X& x, const Slopes& slopes, const Dy& dy, Dx&& dx,
                            Dslopes&& dslopes, const Given&... given) const {
    auto in = detail::input("x", x);
    const auto& held = hold<decltype(in)>(slopes);
    chain(detail::options<detail::Count, Axis, detail::Accumulate>(given...), in,
          detail::input("slopes", held), detail::input("dy", dy), detail::output("dx", dx),
          detail::output("dslopes", dslopes));
  }

 private:
  template <class T>
  struct One {
    T value;

    [[nodiscard]] ACTIVA_HOST const T* data() const { return &value; }
    [[nodiscard]] ACTIVA_HOST static std::size_t size() { return 1; }
  };

  template <class X, class Slopes>
  ACTIVA_HOST static decltype(auto) hold(const Slopes& slopes) {
    if constexpr (std::is_arithmetic_v<Slopes>) {
      using T = typename X::Working;
      return One<T>{static_cast<T>(Parameter::finite("slopes", static_cast<double>(slopes)))};
    } else {
      return slopes;
    }
  }

  // The axis whose `size` is the number of slopes.
  template <class Options, class Slopes, class... Buffers>
  ACTIVA_HOST static Axis settle(const Options& given, Slopes& slopes, Buffers&... buffers) {
    static_assert(Slopes::form != detail::Form::rows,
                  "activa: slopes are a number, a pointer or a range");
    constexpr bool has_channels =
        Options::template has<Axis> || ((Buffers::form == detail::Form::rows) || ...);
    Axis axis = detail::settle_axis(given, buffers...);
    if (!has_channels || axis.size == 1 ||
        (Slopes::form == detail::Form::range && slopes.size() == 1)) {
      const std::size_t width = axis.size * axis.inner;
      const bool one_row = gapless(buffers...) && !Options::template has<detail::ThreadsTag>;
      axis = one_row ? Axis{1, 1, axis.elements()} : Axis{axis.outer, 1, width};
    }
    detail::fit(slopes, 1, axis.size);
    detail::check_apart(slopes, buffers...);
    return axis;
  }

  template <class Options, class X, class Slopes, class Y>
  ACTIVA_HOST static void forward(const Options& given, X x, Slopes slopes, Y y) {
    if constexpr (detail::check_buffers<X, Slopes, Y>()) {
      const Axis axis = settle(given, slopes, x, y);
      if (axis.elements() == 0) return;
      const auto step = detail::prelu_of(strided(x), strided(y));
      detail::share(given, axis.outer, axis.size * axis.inner,
                    [&](std::size_t first, std::size_t last) ACTIVA_LAMBDA {
                      simd::dispatch<typename X::Working, detail::ChannelLoop>(
                          step, slopes.data, axis, gapless(x, y), first, last);
                    });
    }
  }

  template <class Options, class X, class Slopes, class Dy, class Dx, class Dslopes>
  ACTIVA_HOST static void chain(const Options& given, X x, Slopes slopes, Dy dy, Dx dx,
                                Dslopes dslopes) {
    if constexpr (detail::check_buffers<X, Slopes, Dy, Dx, Dslopes>()) {
      constexpr bool accumulating = Options::template has<detail::Accumulate>;
      const Axis axis = settle(given, slopes, x, dy, dx);
      detail::fit(dslopes, 1, axis.size);
      detail::check_apart(dslopes, x, slopes, dy, dx);
      const auto step = detail::prelu_gradient<accumulating>(strided(x), strided(dy), strided(dx));
      simd::dispatch<typename X::Working, detail::ChannelGradientLoop<accumulating>>(
          step, slopes.data, dslopes.data, axis, gapless(x, dy, dx));
    }
  }
};

inline constexpr Prelu prelu{};

namespace fast {
using activa::Prelu;
using activa::prelu;
}  // namespace fast

}  // namespace activa
