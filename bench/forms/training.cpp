// Derived gradients, second derivatives and losses, each beside the call that it should keep up
// with.
#include <mdspan>

#include "../lstm.hpp"
#include "cell.hpp"

namespace {

constexpr std::size_t total = 16384;

void add(const std::string& function, activa::Axis axis, const Call& call,
         const char* baseline_name, const Call& baseline) {
  const std::string shape = std::to_string(axis.outer) + "x" + std::to_string(axis.size);
  add_cell({"training", function, "float", shape, axis.elements()}, call, baseline_name, baseline);
}

// As a textbook has it, from the gates' outputs. That is quick, and loses their tails.
constexpr auto lstm_backward_by_hand =
    activa::fuse<7>([](auto i, auto f, auto g, auto o, auto c, auto dnext, auto dh) {
      i = activa::sigmoid(i);
      f = activa::sigmoid(f);
      g = tanh(g);
      o = activa::sigmoid(o);
      const auto squashed = tanh(f * c + i * g);
      const auto d = dnext + dh * o * (1 - squashed * squashed);
      return activa::results(d * g * i * (1 - i), d * c * f * (1 - f), d * i * (1 - g * g),
                             dh * squashed * o * (1 - o), d * f);
    });

void add_lstm(std::size_t n) {
  const float* const in = normal<float>(5 * n);
  const float* const dy = normal<float>(2 * n);
  float* const dx = normal<float>(5 * n);
  add(
      "an LSTM cell's derived backward pass", {1, n}, [=] { lstm_backward(in, dy, dx, n); },
      "written by hand",
      [=] {
        lstm_backward_by_hand(in, in + n, in + 2 * n, in + 3 * n, in + 4 * n, dy, dy + n, dx,
                              dx + n, dx + 2 * n, dx + 3 * n, dx + 4 * n, n);
      });
}

void add_second_derivatives() {
  constexpr std::size_t n = 2048;
  const float* const x = normal<float>(n);
  float* const d = normal<float>(n);
  activa::for_each_activation([&](auto f, const char* name, auto... /*aliases*/) {
    add_cell(
        {"training", "second derivatives", "float", name, n}, [=] { f.second_derivative(x, d, n); },
        "the first", [=] { f.derivative(x, d, n); });
  });
}

void add_losses(std::size_t classes) {
  using activa::cross_entropy;
  const activa::Axis axis{total / classes, classes};
  const float* const x = normal<float>(total);
  const float* const targets = filled<float>(total, std::uniform_real_distribution<float>(0, 1));
  const int* const labels = filled<int>(total, std::uniform_int_distribution<int>(0, 9));
  float* const losses = normal<float>(total);
  float* const dx = normal<float>(total);
  const auto with = [=](auto... options) -> Call {
    return [=] { cross_entropy.with_gradient(x, labels, losses, dx, axis, options...); };
  };
  const auto race = [&](const char* name, const Call& call) {
    add(name, axis, call, "cross-entropy", with());
  };
  race("with smoothing", with(activa::smoothing(0.1)));
  race("with a scale and sample weights",
       with(activa::scale(0.5), activa::sample_weights(targets)));
  race("with soft_cap", with(activa::soft_cap(30)));
  race("soft targets",
       [=] { activa::soft_cross_entropy.with_gradient(x, targets, losses, dx, axis); });
  race("binary", [=] {
    activa::binary_cross_entropy.with_gradient(x, targets, losses, dx, axis.elements());
  });
}

void add_summed(std::size_t width) {
  const auto snake = activa::fuse<2>([](auto x, auto alpha) {
    const auto wave = sin(alpha * x);
    return x + wave * wave / alpha;
  });
  const std::size_t height = total / width;
  const auto matrix = [=] { return std::mdspan(normal<float>(total), height, width); };
  const auto on = [=](auto alpha, auto dalpha) -> Call {
    return [=, x = matrix(), dy = matrix(), dx = matrix()] {
      snake.backward(x, alpha, dy, dx, dalpha);
    };
  };
  const auto row = [=] { return std::mdspan(normal<float>(width), 1, width); };
  add("Snake's gradient, summed for each column", {height, width}, on(row(), row()), "not summed",
      on(matrix(), matrix()));
}

}  // namespace

void add_training_cells() {
  for (const std::size_t units : {64U, 200U, 512U}) add_lstm(units);
  add_second_derivatives();
  for (const std::size_t classes : {10U, 100U, 1000U, 4096U}) add_losses(classes);
  for (const std::size_t width : {24U, 256U, 768U}) add_summed(width);
}
