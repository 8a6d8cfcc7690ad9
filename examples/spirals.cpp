// Why activations matter. With none, layers collapse into one straight line, and XOR is out of
// reach. With one, the same network learns XOR, and then two spirals.
//
//   spirals [any name that activa::find knows | prelu | parametric_gelu]
#include <activa/activa.hpp>
#include <cstdio>
#include <string>

#include "dense.hpp"

constexpr std::size_t units = 24;

// An activation layer. prelu learns a slope for each unit, and parametric_gelu its mu and ln sigma.
class Nonlinearity {
 public:
  explicit Nonlinearity(const std::string& name)
      : fixed_(activa::find<double>(name)),
        is_prelu_(name == "prelu"),
        parameters_(is_prelu_ ? Matrix(units, 0.25) : Matrix(2, 0)) {
    if (!fixed_ && !is_prelu_ && name != "parametric_gelu")
      throw std::invalid_argument("no activation is called " + name);
  }

  Matrix forward(Matrix x) {
    x_ = x;
    if (is_prelu_) {
      activa::prelu(x, parameters_.value, x, channels());
    } else {
      fixed_.value_or(gelu())(x, x);
    }
    return x;
  }

  Matrix backward(Matrix d) {
    if (is_prelu_) {
      activa::prelu.backward(x_, parameters_.value, d, d, parameters_.gradient, channels());
      return d;
    }
    if (!fixed_) {
      const auto [mu, sigma] = gelu().parameter_gradients(x_, d);
      parameters_.gradient = {mu, sigma * std::exp(parameters_.value[1])};
    }
    fixed_.value_or(gelu()).backward(x_, d, d);
    return d;
  }

  void step(double rate) { parameters_.step(rate); }

  void describe() const {
    const Matrix& p = parameters_.value;
    if (is_prelu_) std::printf("  first slopes: %.2f %.2f %.2f\n", p[0], p[1], p[2]);
    if (!is_prelu_ && !fixed_) std::printf("  mu %.2f, sigma %.2f\n", p[0], std::exp(p[1]));
  }

 private:
  [[nodiscard]] activa::Axis channels() const { return {x_.size() / units, units}; }
  [[nodiscard]] activa::ParametricGelu<> gelu() const {
    return activa::ParametricGelu{parameters_.value[0], std::exp(parameters_.value[1])};
  }

  std::optional<activa::AnyActivation<double>> fixed_;
  bool is_prelu_;
  Learned parameters_;
  Matrix x_;
};

// Trains a 2-24-24-2 network on points labelled 0 or 1, and returns the percentage it gets right.
double train(const std::string& name, const Matrix& points, const std::vector<int>& labels,
             int epochs) {
  std::mt19937 random(1);
  Dense first(2, units, 1, random);
  Dense second(units, units, 1, random);
  Dense last(units, 2, 1, random);
  Nonlinearity f(name);
  Nonlinearity g(name);
  double accuracy = 0;
  for (int epoch = 1; epoch <= epochs; ++epoch) {
    Matrix logits = last.forward(g.forward(second.forward(f.forward(first.forward(points)))));
    // The gradient takes the place of the logits.
    Matrix losses(labels.size());
    activa::cross_entropy.with_gradient(logits, labels, losses, logits,
                                        activa::Axis{labels.size(), 2});
    accuracy = 0;
    for (const double loss : losses) {
      if (loss < -std::log(0.51)) accuracy += 100 / static_cast<double>(losses.size());
    }
    first.backward(f.backward(second.backward(g.backward(last.backward(logits)))));
    for (Dense* layer : {&first, &second, &last}) layer->step(0.01);
    for (Nonlinearity* layer : {&f, &g}) layer->step(0.01);
    if (epoch % 250 == 0) std::printf("  epoch %4d: %3.0f%%\n", epoch, accuracy);
  }
  if (epochs >= 250) f.describe();
  return accuracy;
}

int main(int argc, char** argv) try {
  const std::string name = argc > 1 ? argv[1] : "gelu";
  const Matrix corners{-1, -1, -1, 1, 1, -1, 1, 1};
  const double linear = train("identity", corners, {0, 1, 1, 0}, 200);
  const double bent = train(name, corners, {0, 1, 1, 0}, 200);
  std::printf("XOR: %.0f%% sure and right with no activation, %.0f%% with %s\n", linear, bent,
              name.c_str());

  Matrix points;
  std::vector<int> labels;
  for (int i = 0; i < 200; ++i) {
    const double angle = 1 + i * 0.05;
    const double radius = (i % 2 == 0 ? 0.3 : -0.3) * angle;
    points.insert(points.end(), {radius * std::cos(angle), radius * std::sin(angle)});
    labels.push_back(i % 2);
  }
  const double spirals = train(name, points, labels, 1000);
  std::printf("spirals: %.0f%% with %s\n", spirals, name.c_str());
  return linear <= 75 && bent > 99 && spirals > 97 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
