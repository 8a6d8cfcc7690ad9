// The code of docs/recipes.md, against closed forms.
#include "recipes.hpp"

#include "support/checks.hpp"

namespace {

Real logistic(Real x) { return 1 / (1 + std::exp(-x)); }

}  // namespace

TEST_CASE("the recipe for a gated MLP") {
  const std::vector<float> gate_and_up{1, -2, 3, 4, 0, 2, 5, -1};
  std::vector<float> hidden(4);
  gated_hidden(gate_and_up.data(), hidden.data(), 2, 2);
  check_close(hidden, {3 * logistic(1), -8 * logistic(-2), 0, -2 * logistic(2)}, 8);
}

TEST_CASE("the recipe for attention") {
  std::vector<float> scores{2, 4, 9, 6, 6, 6};
  attention_weights(scores, 1, 2, 3, 4);
  check_close(scores, {logistic(-1), logistic(1), 0, 1 / 3.0L, 1 / 3.0L, 1 / 3.0L}, 8);
}

TEST_CASE("the recipe for a classifier's loss") {
  std::vector<float> logits{0, 0, 1, 3};
  const auto loss = static_cast<float>(mean_loss(logits, {0, 1}, 2));
  check_close(std::vector{loss}, {-std::log(logistic(2) / 2) / 2}, 100);
  check_close(logits, {-0.25L, 0.25L, logistic(-2) / 2, -logistic(-2) / 2}, 100);
}

TEST_CASE("the recipe for an Eigen layer") {
  Layer layer{Eigen::MatrixXf::Constant(1, 2, 2), Eigen::Vector2f(-2, 18), {}};
  const Eigen::MatrixXf y = layer.forward(Eigen::MatrixXf::Ones(3, 1));
  const Eigen::MatrixXf dx = layer.backward(Eigen::MatrixXf::Ones(3, 2));
  // gelu(0) = 0 with a slope of 1/2, and gelu(20) = 20 with a slope of 1.
  check_close(std::vector{y(2, 0), y(2, 1), dx(2, 0)}, {0, 20, 3}, 8);
}

TEST_CASE("the recipe for an audio callback") {
  std::vector<float> samples{0, 0.25F, -10};
  overdrive(samples.data(), samples.size(), 4);
  check_close(samples, {0, std::tanh(1.0L) / 4, -0.25L}, 1000);
}
