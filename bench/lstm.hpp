// An LSTM cell, as the benchmarks race it.
#pragma once

#include <activa/activa.hpp>

template <activa::Accuracy Tier = activa::Accuracy::full>
constexpr auto lstm_cell = activa::fuse<5>([](auto i, auto f, auto g, auto o, auto c) {
  constexpr activa::Sigmoid<Tier> sigmoid{};
  constexpr activa::Tanh<Tier> tanh{};
  const auto next = sigmoid(f) * c + sigmoid(i) * tanh(g);
  return activa::results(next, sigmoid(o) * tanh(next));
});

// Each buffer holds its operands one after another: i, f, g, o and c; or dnext and dh.
inline void lstm_backward(const float* in, const float* dy, float* dx, std::size_t n) {
  lstm_cell<>.backward(in, in + n, in + 2 * n, in + 3 * n, in + 4 * n, dy, dy + n, dx, dx + n,
                       dx + 2 * n, dx + 3 * n, dx + 4 * n, n);
}
