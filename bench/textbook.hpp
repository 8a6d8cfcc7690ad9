// The expressions that a user would write, for any type with arithmetic. `M` supplies exp and the
// rest, so one list serves <cmath>, Eigen and Highway.
#pragma once

#include "task.hpp"

// Calls offer(name, f, f'), where each takes (x, k), and k(0.5) makes a constant to go with x.
template <class M, class Offer>
void textbook(const Offer& offer) {
  constexpr double root = 0.7978845608028654;  // sqrt(2 / pi)
  const auto logistic = [](const auto& x, auto k) { return M::logistic(x, k); };
  offer("sigmoid", logistic, [=](const auto& x, auto k) {
    const auto s = logistic(x, k);
    return s * (k(1) - s);
  });
  offer(
      "tanh", [](const auto& x, auto) { return M::tanh(x); },
      [](const auto& x, auto k) {
        const auto t = M::tanh(x);
        return k(1) - t * t;
      });
  offer(
      "relu", [](const auto& x, auto k) { return M::larger(x, k(0)); },
      [](const auto& x, auto k) { return M::if_positive(x, k(1), k(0)); });
  offer(
      "leaky_relu", [](const auto& x, auto k) { return M::if_positive(x, x, k(0.01) * x); },
      [](const auto& x, auto k) { return M::if_positive(x, k(1), k(0.01)); });
  offer(
      "elu", [](const auto& x, auto k) { return M::if_positive(x, x, M::exp(x) - k(1)); },
      [](const auto& x, auto k) { return M::if_positive(x, k(1), M::exp(x)); });
  offer(
      "swish", [=](const auto& x, auto k) { return x * logistic(x, k); },
      [=](const auto& x, auto k) {
        const auto s = logistic(x, k);
        return s * (k(1) + x * (k(1) - s));
      });
  offer("softplus", [](const auto& x, auto) { return M::log1p(M::exp(x)); }, logistic);
  offer(
      "softsign", [](const auto& x, auto k) { return x / (k(1) + M::abs(x)); },
      [](const auto& x, auto k) {
        const auto d = k(1) + M::abs(x);
        return k(1) / (d * d);
      });
  offer(
      "gelu_tanh",
      [](const auto& x, auto k) {
        return k(0.5) * x * (k(1) + M::tanh(x * (k(root) + k(root * 0.044715) * x * x)));
      },
      [](const auto& x, auto k) {
        const auto t = M::tanh(x * (k(root) + k(root * 0.044715) * x * x));
        return k(0.5) *
               (k(1) + t + x * (k(1) - t * t) * (k(root) + k(3 * root * 0.044715) * x * x));
      });
  offer(
      "mish", [](const auto& x, auto) { return x * M::tanh(M::log1p(M::exp(x))); },
      [=](const auto& x, auto k) {
        const auto t = M::tanh(M::log1p(M::exp(x)));
        return t + x * (k(1) - t * t) * logistic(x, k);
      });
  if constexpr (M::has_erf) {
    const auto phi = [](const auto& x, auto k) {
      return k(0.5) * (k(1) + M::erf(x * k(0.7071067811865476)));
    };
    offer(
        "gelu", [=](const auto& x, auto k) { return x * phi(x, k); },
        [=](const auto& x, auto k) {
          return phi(x, k) + x * k(root / 2) * M::exp(k(-0.5) * x * x);
        });
  }
}

// A task's call: alone(f) where y = f(x), or times_other(f) where y = other * f(x).
template <class M, class SingleRow, class TimesOther>
Call textbook_call(const Task& task, const SingleRow& alone, const TimesOther& times_other) {
  if (task.function == "swiglu" && !task.backward)
    return times_other([](const auto& x, auto k) { return x * M::logistic(x, k); });
  Call call;
  textbook<M>([&](const char* name, auto value, auto slope) {
    if (task.function == name) call = task.backward ? times_other(slope) : alone(value);
  });
  return call;
}
