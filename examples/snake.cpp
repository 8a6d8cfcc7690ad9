// Snake is x + sin^2(alpha x) / alpha. A network of three Snake units and a dense layer copies
// another one, and so learns the alpha of each channel. Nobody writes a derivative.
#include <activa/activa.hpp>
#include <cstdio>
#include <mdspan>

#include "dense.hpp"

constexpr std::size_t samples = 200;
constexpr std::size_t channels = 3;

const auto snake = activa::fuse<2>([](auto x, auto alpha) {
  const auto wave = sin(alpha * x);
  return x + wave * wave / alpha;
});

auto batch(Matrix& values) { return std::mdspan(values.data(), samples, channels); }
auto per_channel(Matrix& values) { return std::mdspan(values.data(), channels); }

int main() try {
  std::mt19937 random(1);
  Matrix x = noise(samples * channels, 1, random);
  Matrix hidden(x.size());
  const auto forward = [&](Matrix& alphas, Dense& layer) {
    snake(batch(x), per_channel(alphas), batch(hidden));
    return layer.forward(hidden);
  };

  Matrix true_alpha{0.6, 1.2, 1.7};
  Dense teacher(channels, 1, 1, random);
  const Matrix target = forward(true_alpha, teacher);

  Learned alpha(Matrix(channels, 1));
  Dense student(channels, 1, 0.1, random);
  for (int step = 0; step < 2000; ++step) {
    Matrix error = forward(alpha.value, student);
    for (std::size_t i = 0; i < samples; ++i) error[i] -= target[i];
    // alpha broadcasts over the samples, so its gradient is summed over them.
    snake.backward(batch(x), per_channel(alpha.value), student.backward(error), std::ignore,
                   per_channel(alpha.gradient));
    student.step(0.02 * std::pow(0.998, step));
    alpha.step(0.02 * std::pow(0.998, step));
  }
  std::printf("alpha = %.2f %.2f %.2f\n", alpha.value[0], alpha.value[1], alpha.value[2]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
