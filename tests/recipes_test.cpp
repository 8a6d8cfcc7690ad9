// The code of docs/recipes.md, against closed forms.
#include "recipes.hpp"

#include "support/checks.hpp"

namespace {

Real logistic(Real x) { return 1 / (1 + std::exp(-x)); }

// These stand in for other libraries' types, with the members that the recipes use.

struct Armadillo {
  float* memory;
  unsigned n_rows;
  unsigned n_cols;

  [[nodiscard]] float* memptr() const { return memory; }
};

struct Mat {
  float* memory;
  int rows;
  int cols;

  template <class T>
  [[nodiscard]] T* ptr() const {
    return memory;
  }
  static int channels() { return 2; }
  static std::size_t step1() { return 4; }
};

struct Torch {
  float* memory;
  std::vector<std::int64_t> extents;
  std::vector<std::int64_t> steps;

  template <class T>
  [[nodiscard]] T* data_ptr() const {
    return memory;
  }
  [[nodiscard]] std::span<const std::int64_t> sizes() const { return extents; }
  [[nodiscard]] std::span<const std::int64_t> strides() const { return steps; }
};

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

TEST_CASE("the recipe for a classifier's loss leaves out ignored labels") {
  std::vector<float> logits(4);
  check_close(std::vector{static_cast<float>(mean_loss(logits, {0, -100}, 2))}, {std::log(2.0L)},
              4);
  CHECK(logits == std::vector<float>{-0.5, 0.5, 0, 0});
}

TEST_CASE("the recipe for an interleaved gate") {
  const std::vector<float> pairs{1, 2, 3, 4, -1, 0, 9, 9};
  const std::vector<float> biases{1, -2, -3, 1};
  std::vector<float> hidden(4);
  interleaved_hidden(pairs.data(), biases.data(), hidden.data(), 2, 2);
  check_close(hidden, {2 * logistic(2 * 1.702L), 0, 0, 8 * 6 * logistic(6 * 1.702L)}, 8);
}

TEST_CASE("the recipes for other libraries' matrices") {
  std::vector<float> memory{1, 2, 3, 4, 5, 6};
  const auto largest_of_each_line = [](auto view) {
    std::vector<float> largest(2);
    activa::maxout(view, largest);
    return largest;
  };
  const Armadillo by_column{memory.data(), 2, 3};
  const Mat region{memory.data(), 2, 1};
  const Torch transposed{memory.data(), {2, 3}, {1, 2}};
  CHECK(largest_of_each_line(view_of_armadillo(by_column)) == std::vector<float>{5, 6});
  CHECK(largest_of_each_line(view_of_mat(region)) == std::vector<float>{2, 6});
  CHECK(largest_of_each_line(view_of_torch<2>(transposed)) == std::vector<float>{5, 6});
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
