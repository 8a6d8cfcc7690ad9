// What makes softmax and its kin functors. A type F that derives from Normalisation<F> and defines
//
//   static void normalise(tile, logits, y);
//   static void gradient(tile, y, dy, deliver);   // deliver(cursor, a, b) takes the gradient a b
//   static V hidden();                            // the output beyond a row's limit
//
// gets every layout, option, element type and instruction set.
#pragma once

#include "../../accuracy.hpp"
#include "logits.hpp"

namespace activa::detail {

template <class F, class Source, class Y>
ACTIVA_HOST auto normalised(Source logits, Y y) {
  return [=](const auto& tile) ACTIVA_STEP {
    F::normalise(tile, logits, y);
    tile.each_hidden([&](auto at) ACTIVA_STEP {
      at.store(y, F::template hidden<typename decltype(at)::Vector>());
    });
  };
}

template <class F, bool Accumulating, class Factor, class Y, class Dy, class Dx>
ACTIVA_HOST auto normalised_gradient(Factor factor, Y y, Dy dy, Dx dx) {
  return [=](const auto& tile) ACTIVA_STEP {
    F::gradient(tile, y, dy, [&](auto at, auto a, auto b) ACTIVA_STEP {
      deliver<Accumulating>(at, dx, scaled(factor, a), b);
    });
    if constexpr (!Accumulating) tile.each_hidden([&](auto at) ACTIVA_STEP { at.store(dx, 0); });
  };
}

// After the buffers come a count or an Axis, and any of scale, temperature, mask, causal and
// lengths.
template <class F, Accuracy Tier>
struct Normalisation {
  static constexpr Accuracy accuracy = Tier;

  template <class X, class Y, class... Given>
  ACTIVA_HOST void operator()(const X& x, Y&& y, const Given&... given) const {
    forward(logit_options(given...), input("x", x), output("y", y));
  }

  template <class Y, class Dy, class Dx, class... Given>
  ACTIVA_HOST void backward_from_output(const Y& y, const Dy& dy, Dx&& dx,
                                        const Given&... given) const {
    chain(options<Count, Axis, Scale, LimitTag, Accumulate, ThreadsTag>(given...), input("y", y),
          input("dy", dy), output("dx", dx));
  }

 private:
  template <class Options, class X, class Y>
  ACTIVA_HOST static void forward(const Options& given, X x, Y y) {
    if constexpr (check_buffers<X, Y>()) {
      const auto axis = settle_axis(given, x, y);
      const auto logits = logits_of(given, axis, x, y);
      const auto limit = limit_of(given, axis, y);
      if (axis.size == 0) return;
      over_tiles<typename X::Working>(normalised<F>(logits, strided(y)), given, axis,
                                      logits.unmasked && gapless(x, y), limit);
    }
  }

  template <class Options, class Y, class Dy, class Dx>
  ACTIVA_HOST static void chain(const Options& given, Y y, Dy dy, Dx dx) {
    if constexpr (check_buffers<Y, Dy, Dx>()) {
      const auto axis = settle_axis(given, y, dy, dx);
      const auto limit = limit_of(given, axis, dx);
      if (axis.size == 0) return;
      over_tiles<typename Y::Working>(normalised_gradient<F, Options::template has<Accumulate>>(
                                          factor_of(given), strided(y), strided(dy), strided(dx)),
                                      given, axis, gapless(y, dy, dx), limit);
    }
  }
};

}  // namespace activa::detail
