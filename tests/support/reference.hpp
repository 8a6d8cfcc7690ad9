// Each function and its derivative in a stable textbook form, for any real type R: double or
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
  R magnification = 0;  // how many times the function magnifies a rounding error in its argument
  R cancelling = 0;     // the size of the terms in a slope that changes sign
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

// x sigmoid(z), where stretch = x dz/dx.
template <class R>
Truth<R> self_gated(R x, R z, R stretch) {
  const R gate = logistic(z);
  const R bend = gate * logistic(-z);
  return {x * gate, bend == 0 ? gate : gate + stretch * bend, abs(z), gate};
}

// x Phi((x - mu) / sigma)
template <class R>
Truth<R> normal_gated(R x, R mu, R sigma) {
  const R z = (x - mu) / sigma;
  if (abs(z) > 100) return z > 0 ? Truth<R>{x, 1} : Truth<R>{0, 0};
  const R gate = erfc(-z / sqrt(R(2))) / 2;
  return {x * gate, gate + x * exp(-z * z / 2) / root_two_pi<R>() / sigma, z * z, 2 * gate};
}

template <class R>
Truth<R> soft_cap(R x, R cap) {
  const R z = x / cap;
  return {cap * tanh(z), 4 * logistic(2 * z) * logistic(-2 * z), abs(2 * z)};
}

template <class R>
Truth<R> held(R line, R slope, R low, R high) {
  if (line > low && line < high) return {line, slope};
  return {line > low ? high : low, 0};
}

template <class R>
Truth<R> exponential_unit(R x, R scale, R depth, R width) {
  if (x > 0) return {scale * x, scale};
  return {depth * expm1(x / width), depth / width * exp(x / width), abs(x / width)};
}

template <class T, class F, class R>
Truth<R> of(const F& /*f*/, R x) {
  static_assert(sizeof(F) == 0, "add this function's textbook form to tests/support/reference.hpp");
  return {x, x};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Sigmoid<A>& /*f*/, R x) {
  return {logistic(x), logistic(x) * logistic(-x)};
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
  return x > 0 ? Truth<R>{x * x, 2 * x} : Truth<R>{0, 0};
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
  const R z = rounded<T, R>(f.beta) * x;
  return self_gated(x, z, z);
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Softplus<A>& f, R x) {
  const R beta = rounded<T, R>(f.beta);
  const R z = beta * x;
  return {z > 0 ? x + soft(-z) / beta : soft(z) / beta, logistic(z), abs(z)};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::LogSigmoid<A>& /*f*/, R x) {
  return {-soft(-x), logistic(-x)};
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Softsign<A>& /*f*/, R x) {
  const R divisor = 1 + abs(x);
  return {x / divisor, 1 / divisor / divisor};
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
  const R cubic = ratio<R>(44715, 1000000) * x * x * x;
  return self_gated<R>(x, k * (x + cubic), k * (x + 3 * cubic));
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::GeluQuick<A>& /*f*/, R x) {
  const R z = ratio<R>(1702, 1000) * x;
  return self_gated(x, z, z);
}

template <class T, class R, Accuracy A>
Truth<R> of(const activa::Mish<A>& /*f*/, R x) {
  const Truth<R> gate = soft_cap<R>(soft(x), 1);
  return {x * gate.value, gate.value + x * gate.slope * logistic(x)};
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
  return {x * ((gate.value + 3) / 6), (gate.value + 3 + x * gate.slope) / 6};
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
  return {exp(x), exp(x)};
}

template <class T, class R>
Truth<R> of(const activa::Identity& /*f*/, R x) {
  return {x, 1};
}

}  // namespace reference
