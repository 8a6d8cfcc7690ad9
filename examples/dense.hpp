// A plain fully connected layer, for the examples that need a network around the activations.
#pragma once

#include <cmath>
#include <random>
#include <vector>

using Matrix = std::vector<double>;  // a row for each sample

// Numbers that learn, by Adam.
struct Learned {
  std::vector<double> value;
  std::vector<double> gradient;

  explicit Learned(const std::vector<double>& start)
      : value(start), gradient(start.size()), mean_(start.size()), square_(start.size()) {}

  void step(double rate) {
    for (std::size_t i = 0; i < value.size(); ++i) {
      mean_[i] += 0.1 * (gradient[i] - mean_[i]);
      square_[i] += 0.01 * (gradient[i] * gradient[i] - square_[i]);
      value[i] -= rate * mean_[i] / (std::sqrt(square_[i]) + 1e-9);
    }
  }

 private:
  std::vector<double> mean_;
  std::vector<double> square_;
};

// Uniform, with mean 0. It gives the same numbers with every standard library.
inline Matrix noise(std::size_t count, double deviation, std::mt19937& random) {
  Matrix values(count);
  for (double& value : values)
    value = (static_cast<double>(random()) / 0x1p31 - 1) * std::sqrt(3) * deviation;
  return values;
}

class Dense {
 public:
  Dense(std::size_t inputs, std::size_t outputs, double gain, std::mt19937& random)
      : inputs_(inputs),
        outputs_(outputs),
        weights_(noise(inputs * outputs, gain / std::sqrt(static_cast<double>(inputs)), random)),
        bias_(Matrix(outputs)) {}

  Matrix forward(const Matrix& x) {
    x_ = x;
    Matrix y(x.size() / inputs_ * outputs_);
    for (std::size_t i = 0; i < y.size(); ++i) y[i] = bias_.value[i % outputs_];
    for_each_weight([&](std::size_t in, std::size_t weight, std::size_t out) {
      y[out] += x[in] * weights_.value[weight];
    });
    return y;
  }

  Matrix backward(const Matrix& dy) {
    Matrix dx(x_.size());
    weights_.gradient.assign(inputs_ * outputs_, 0);
    bias_.gradient.assign(outputs_, 0);
    for (std::size_t i = 0; i < dy.size(); ++i) bias_.gradient[i % outputs_] += dy[i];
    for_each_weight([&](std::size_t in, std::size_t weight, std::size_t out) {
      dx[in] += dy[out] * weights_.value[weight];
      weights_.gradient[weight] += dy[out] * x_[in];
    });
    return dx;
  }

  void step(double rate) {
    weights_.step(rate);
    bias_.step(rate);
  }

 private:
  template <class Visit>
  void for_each_weight(const Visit& visit) const {
    for (std::size_t sample = 0; sample < x_.size() / inputs_; ++sample) {
      for (std::size_t i = 0; i < inputs_; ++i) {
        for (std::size_t j = 0; j < outputs_; ++j)
          visit(sample * inputs_ + i, i * outputs_ + j, sample * outputs_ + j);
      }
    }
  }

  std::size_t inputs_;
  std::size_t outputs_;
  Learned weights_;
  Learned bias_;
  Matrix x_;
};
