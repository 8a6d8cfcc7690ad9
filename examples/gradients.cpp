// Two ways that an activation can stop a deep network from learning.
#include <activa/activa.hpp>
#include <cstdio>
#include <numeric>

#include "dense.hpp"

constexpr std::size_t width = 64;
constexpr std::size_t samples = 64;
constexpr std::size_t depth = 20;

struct Report {
  std::vector<double> gradient_size;  // at the input of each layer
  double dead_percentage = 0;         // of the units, with no slope for any sample
};

// One pass forward and back. `shift` pushes every unit down, as too large a step can.
Report measure(const activa::AnyActivation<double>& f, double gain, double shift) {
  std::mt19937 random(1);
  std::vector<Dense> layers;
  std::vector<Matrix> slopes;
  Report report{std::vector<double>(depth)};
  Matrix x = noise(samples * width, 1, random);
  for (std::size_t layer = 0; layer < depth; ++layer) {
    x = layers.emplace_back(width, width, gain, random).forward(x);
    for (double& value : x) value += shift;
    Matrix& slope = slopes.emplace_back(x.size());
    f.derivative(x, slope);
    f(x, x);
    for (std::size_t unit = 0; unit < width; ++unit) {
      bool dead = true;
      for (std::size_t i = unit; i < slope.size(); i += width) dead = dead && slope[i] == 0;
      if (dead) report.dead_percentage += 100.0 / (width * depth);
    }
  }
  Matrix d = noise(samples * width, 1, random);
  for (std::size_t layer = depth; layer-- > 0;) {
    for (std::size_t i = 0; i < d.size(); ++i) d[i] *= slopes[layer][i];
    d = layers[layer].backward(d);
    report.gradient_size[layer] =
        std::sqrt(std::inner_product(d.begin(), d.end(), d.begin(), 0.0) / (samples * width));
  }
  return report;
}

int main() {
  // Sigmoid's slope is at most 1/4, so each layer shrinks the gradient by that much or more.
  const double he_gain = std::sqrt(2);
  const Report sigmoid = measure(activa::sigmoid, 1, 0);
  const Report tanh = measure(activa::tanh, 1, 0);
  const Report relu = measure(activa::relu, he_gain, 0);
  std::printf("gradient size\n%6s %9s %9s %9s\n", "layer", "sigmoid", "tanh", "relu");
  for (const std::size_t layer : {19U, 15U, 10U, 5U, 0U}) {
    std::printf("%6zu %9.1e %9.1e %9.1e\n", layer + 1, sigmoid.gradient_size[layer],
                tanh.gradient_size[layer], relu.gradient_size[layer]);
  }

  // Relu has no slope below zero, so a unit that ends up there never comes back.
  const double dead = measure(activa::relu, he_gain, -0.2).dead_percentage;
  const double leaky = measure(activa::leaky_relu, he_gain, -0.2).dead_percentage;
  const double elu = measure(activa::elu, he_gain, -0.2).dead_percentage;
  std::printf("dead units: relu %.0f%%, leaky_relu %.0f%%, elu %.0f%%\n", dead, leaky, elu);

  const bool vanishes = sigmoid.gradient_size[0] < 1e-9 && tanh.gradient_size[0] > 1e-2 &&
                        relu.gradient_size[0] > 1e-1;
  return vanishes && dead > 20 && leaky == 0 && elu == 0 ? 0 : 1;
}
