#include <activa/gated.hpp>
#include <activa/tanh.hpp>

#include "support/checks.hpp"

using activa::rows;

namespace {

template <class T, class Gated, class F, class G>
void check_product(const Gated& gated, const F& f, const G& g) {
  const std::vector<T> gate = normal_samples<T>(77, 1, 4);
  const std::vector<T> up = normal_samples<T>(77, 2);
  std::vector<T> right(77);
  std::vector<T> second(77);
  f(gate, right);
  g(up, second);
  std::transform(right.begin(), right.end(), second.begin(), right.begin(), std::multiplies<>());

  std::vector<T> over_gate = gate;
  std::vector<T> over_up = up;
  gated(over_gate, up, over_gate);
  gated(gate.data(), over_up.data(), over_up.data(), 77);
  CHECK(over_gate == right);
  CHECK(over_up == right);
  CHECK(gated(gate[0], up[0]) == f(gate[0]) * g(up[0]));
}

template <class Gated>
void check_backward(const Gated& gated) {
  std::vector<double> gate = normal_samples<double>(21, 1);
  std::vector<double> up = normal_samples<double>(21, 2);
  const std::vector<double> dy = normal_samples<double>(21, 3);
  std::vector<double> dgate = gate;
  std::vector<double> dup = up;
  gated.backward(dgate, dup, dy, dgate, dup);
  std::vector<double> y(21);
  const auto forward = [&] {
    gated(gate, up, y);
    return y;
  };
  check_gradient(gate, dgate, dy, forward);
  check_gradient(up, dup, dy, forward);
  check_accumulates(
      dgate, [&](auto& total) { gated.backward(gate, up, dy, total, y, activa::accumulate); });
  check_accumulates(
      dup, [&](auto& total) { gated.backward(gate, up, dy, y, total, activa::accumulate); });
}

}  // namespace

TEST_CASE("a gated form is the product of its two activations") {
  using activa::identity;
  check_product<float>(activa::swiglu, activa::swish, identity);
  check_product<float>(activa::geglu, activa::gelu, identity);
  check_product<float>(activa::reglu, activa::relu, identity);
  check_product<double>(activa::glu, activa::sigmoid, identity);
  check_product<float>(activa::fast::swiglu, activa::fast::swish, identity);
  check_product<float>(activa::gated(activa::tanh, activa::sigmoid), activa::tanh, activa::sigmoid);
}

TEST_CASE("gated backward passes match finite differences") {
  check_backward(activa::swiglu);
  check_backward(activa::gated(activa::tanh, activa::sigmoid));
}

TEST_CASE("the two halves of one matrix are two views, each with a bias") {
  std::vector<float> matrix{1, -2, 10, 20, 3, 4, 30, 40};
  const std::vector<float> gate_bias{1, 1};
  const std::vector<float> up_bias{0.5, -10};
  const auto gate = rows(matrix.data(), 2, 2, 4);
  activa::reglu(gate, rows(matrix.data() + 2, 2, 2, 4), gate, activa::bias(gate_bias, up_bias));
  CHECK(matrix == std::vector<float>{21, 0, 10, 20, 122, 150, 30, 40});
}

TEST_CASE("a 16-bit gated form rounds once") {
  using activa::bfloat16;
  const std::vector<bfloat16> gate = normal_samples<bfloat16>(50, 1);
  const std::vector<bfloat16> up = normal_samples<bfloat16>(50, 2);
  std::vector<bfloat16> y(50);
  std::vector<float> exact(50);
  activa::swiglu(gate, up, y);
  activa::swiglu(gate, up, exact);
  CHECK(same_bits(y, std::vector<bfloat16>(exact.begin(), exact.end())));
}
