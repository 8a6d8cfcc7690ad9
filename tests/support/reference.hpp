// Each function and its derivatives in a stable textbook form, for any real type R: double or
// long double, or MPFR. Parameters are rounded to the element type T first. x must be finite.
#pragma once

#include <activa/catalog.hpp>
#include <cmath>

namespace reference {

using activa::Accuracy;
using std::abs, std::atan, std::erfc, std::exp, std::expm1, std::log1p, std::sqrt, std::tanh;

template <class R>
struct Truth {
  R value;
  R slope;
  R curvature = 0;
  R magnification = 0;    // how many times the function magnifies a rounding error in its argument
  R slope_terms = 0;      // the size of the terms that cancel where the slope changes sign
  R curvature_terms = 0;  // and likewise for the curvature
};

template <class T, class R>
R rounded(activa::Parameter parameter) {
  return static_cast<R>(static_cast<double>(static_cast<T>(parameter)));
}

template <class R>
R ratio(int numerator, int denominator) {
  return static_cast<R>(numerator) / denominator;
}

template <class R>
R logistic(R z) {
  return z > 0 ? 1 / (1 + exp(-z)) : exp(z) / (1 + exp(z));
}

template <class R>
R soft(R z) {
  return z > 0 ? z + log1p(exp(-z)) : log1p(exp(z));
}

template <class R>
R root_two_pi() {
  return sqrt(8 * atan(R(1)));
}

// x sigmoid(z), where rate = dz/dx and turn = x times the derivative of that.
template <class R>
Truth<R> self_gated(R x, R z, R rate, R turn = 0) {
  const R gate = logistic(z);
  const R bell = gate * logistic(-z);
  if (bell == 0) return {x * gate, gate, 0, abs(z), gate};
  const R first = bell * (2 * rate + turn);
  return {
      x * gate,  gate + x * rate * bell, first - bell * x * rate * rate * tanh(z / 2), abs(z), gate,
      abs(first)};
}

// x Phi((x - mu) / sigma)
template <class R>
Truth<R> normal_gated(R x, R mu, R sigma) {
  const R z = (x - mu) / sigma;
  if (abs(z) > 100) return z > 0 ? Truth<R>{x, 1} : Truth<R>{0, 0};
  const R gate = erfc(-z / sqrt(R(2))) / 2;
  const R density = exp(-z * z / 2) / root_two_pi<R>() / sigma;
  return {x * gate, gate + x * density, density * (2 - x * z / sigma),
          z * z,    2 * gate,           4 * density};
}

template <class R>
Truth<R> soft_cap(R x, R cap) {
  const R z = x / cap;
  const R slope = 4 * logistic(2 * z) * logistic(-2 * z);
  return {cap * tanh(z), slope, -2 * tanh(z) * slope / cap, abs(2 * z)};
}

template <class R>
Truth<R> held(R line, R slope, R low, R high) {
  if (line > low && line < high) return {line, slope};
  return {line > low ? high : low, 0};
}

template <class R>
Truth<R> exponential_unit(R x, R scale, R depth, R width) {
  if (x > 0) return {scale * x, scale};
  const R slope = depth / width * exp(x / width);
  return {depth * expm1(x / width), slope, x == 0 ? R(0) : slope / width, abs(x / width)};
}

template <class T, class F, class R>
Truth<R> of(const F& /*f*/, R x) {
  static_assert(sizeof(F) == 0, "add this function's textbook form to tests/support/reference.hpp");
  return {x, x};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Sigmoid<A>& /*f*/, R x) {
  const R slope = logistic(x) * logistic(-x);
  return {logistic(x), slope, -slope * tanh(x / 2)};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Tanh<A>& /*f*/, R x) {
  return soft_cap<R>(x, 1);
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::SoftCap<A>& f, R x) {
  return soft_cap(x, rounded<T, R>(f.cap));
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Relu<A>& /*f*/, R x) {
  return x > 0 ? Truth<R>{x, 1} : Truth<R>{0, 0};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::LeakyRelu<A>& f, R x) {
  const R alpha = rounded<T, R>(f.alpha);
  return x > 0 ? Truth<R>{x, 1} : Truth<R>{alpha * x, alpha};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::ReluSquared<A>& /*f*/, R x) {
  return x > 0 ? Truth<R>{x * x, 2 * x, 2} : Truth<R>{0, 0};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Elu<A>& f, R x) {
  return exponential_unit<R>(x, 1, rounded<T, R>(f.alpha), 1);
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Selu<A>& /*f*/, R x) {
  const R billion = 1000000000;
  const R scale = (R(1050700987) + (R(355480493) + R(419334985) / billion) / billion) / billion;
  const R alpha = (R(1673263242) + (R(354377284) + R(817042992) / billion) / billion) / billion;
  return exponential_unit<R>(x, scale, scale * alpha, 1);
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Celu<A>& f, R x) {
  return exponential_unit<R>(x, 1, rounded<T, R>(f.alpha), rounded<T, R>(f.alpha));
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Swish<A>& f, R x) {
  const R beta = rounded<T, R>(f.beta);
  return self_gated(x, beta * x, beta);
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Softplus<A>& f, R x) {
  const R beta = rounded<T, R>(f.beta);
  const R z = beta * x;
  return {z > 0 ? x + soft(-z) / beta : soft(z) / beta, logistic(z),
          beta * logistic(z) * logistic(-z), abs(z)};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::LogSigmoid<A>& /*f*/, R x) {
  return {-soft(-x), logistic(-x), -logistic(x) * logistic(-x)};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Softsign<A>& /*f*/, R x) {
  const R divisor = 1 + abs(x);
  const R slope = 1 / divisor / divisor;
  return {x / divisor, slope, (x > 0 ? -2 : x < 0 ? 2 : 0) * slope / divisor};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Gelu<A>& /*f*/, R x) {
  return normal_gated<R>(x, 0, 1);
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::ParametricGelu<A>& f, R x) {
  return normal_gated(x, rounded<T, R>(f.mu), rounded<T, R>(f.sigma));
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::GeluTanh<A>& /*f*/, R x) {
  const R k = 4 / root_two_pi<R>();
  const R square = ratio<R>(44715, 1000000) * x * x;
  return self_gated<R>(x, k * x * (1 + square), k * (1 + 3 * square), k * 6 * square);
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::GeluQuick<A>& /*f*/, R x) {
  const R rate = ratio<R>(1702, 1000);
  return self_gated(x, rate * x, rate);
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Mish<A>& /*f*/, R x) {
  const R gate = tanh(soft(x));
  // 1 - gate^2, from e^-softplus(x), which does not magnify the rounding of the softplus.
  const R decay = logistic(-x);
  const R secant = 2 * decay / (1 + decay * decay);
  const R rise = secant * secant * logistic(x);
  const R bend = rise * (decay - 2 * gate * logistic(x));
  return {x * gate, gate + x * rise, 2 * rise + x * bend};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::HardSigmoid<A>& f, R x) {
  const R offset = rounded<T, R>(f.offset);
  if (static_cast<double>(f.gradient) == 1.0 / 6) {
    const Truth<R> inner = held<R>(x, 1, -6 * offset, 6 - 6 * offset);
    return {(inner.value + 6 * offset) / 6, inner.slope / 6};
  }
  const R slope = rounded<T, R>(f.gradient);
  Truth<R> truth = held<R>(slope * x, slope, -offset, 1 - offset);
  truth.value = truth.value + offset;
  if (truth.value != 0) truth.magnification = abs(slope * x / truth.value);
  return truth;
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::HardSwish<A>& /*f*/, R x) {
  const Truth<R> gate = held<R>(x, 1, -3, 3);
  return {x * ((gate.value + 3) / 6), (gate.value + 3 + x * gate.slope) / 6, gate.slope / 3};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::HardTanh<A>& f, R x) {
  return held<R>(x, 1, rounded<T, R>(f.low), rounded<T, R>(f.high));
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Relu6<A>& /*f*/, R x) {
  return held<R>(x, 1, 0, 6);
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Exp<A>& /*f*/, R x) {
  return {exp(x), exp(x), exp(x)};
}

template <class T, class R>
Truth<R> of(const activa::Identity& /*f*/, R x) {
  return {x, 1};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::HardShrink<A>& f, R x) {
  return abs(x) > rounded<T, R>(f.lambda) ? Truth<R>{x, 1} : Truth<R>{0, 0};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::SoftShrink<A>& f, R x) {
  const R lambda = rounded<T, R>(f.lambda);
  return abs(x) > lambda ? Truth<R>{x > 0 ? x - lambda : x + lambda, 1} : Truth<R>{0, 0};
}

// Below 1 it is (x cosh x - sinh x) / cosh x, whose numerator has a series of terms of one sign.
template <class T, class R, Accuracy A>
Truth<R> of(const activa::TanhShrink<A>& /*f*/, R x) {
  const Truth<R> inner = soft_cap<R>(x, 1);
  Truth<R> truth{x - inner.value, inner.value * inner.value, -inner.curvature};
  if (abs(x) > 1) return truth;
  R series = 0;
  for (int n = 32; n > 0; n -= 2) series = (series + n) * x * x / (n * (n + 1));
  truth.value = 2 * x * series / (exp(x) + exp(-x));
  return truth;
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Threshold<A>& f, R x) {
  return x > rounded<T, R>(f.threshold) ? Truth<R>{x, 1}
                                        : Truth<R>{rounded<T, R>(f.replacement), 0};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Squareplus<A>& f, R x) {
  const R b = rounded<T, R>(f.b);
  const R root = sqrt(x * x + b);
  const R value = x > 0 ? (x + root) / 2 : b / (root - x) / 2;
  return {value, value / root, b / root / root / root / 2};
}

}  // namespace reference
