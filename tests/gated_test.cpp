#include <activa/any_activation.hpp>
#include <activa/clamped_swiglu.hpp>
#include <activa/tanh.hpp>

#include "support/checks.hpp"
#include "support/guarded.hpp"
#include "support/reference.hpp"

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
  check_product<float>(activa::geglu_tanh, activa::gelu_tanh, identity);
  check_product<float>(activa::reglu, activa::relu, identity);
  check_product<double>(activa::glu, activa::sigmoid, identity);
  check_product<float>(activa::fast::swiglu, activa::fast::swish, identity);
  check_product<float>(activa::gated(activa::tanh, activa::sigmoid), activa::tanh, activa::sigmoid);
}

TEST_CASE("gated backward passes match finite differences") {
  check_backward(activa::swiglu);
  check_backward(activa::gated(activa::tanh, activa::sigmoid));
  check_backward(activa::ClampedSwiglu{1.5, 1.702});
  check_backward(activa::gated(activa::AnyActivation<double>(activa::softsign)));
}

TEST_CASE("a value and a slope that share their work are right on the whole line") {
  const std::vector<float> gate = whole_line<float>(6000);
  const std::vector<float> ones(gate.size(), 1);
  const auto check = [&](const auto& gated) {
    std::vector<float> slopes(gate.size());
    std::vector<float> values(gate.size());
    gated.backward(gate, ones, ones, slopes, values);
    Comparison comparison;
    for (std::size_t i = 0; i < gate.size(); ++i) {
      const Real at = widen(gate[i]);
      const auto truth = reference::of<float>(gated.f, at);
      comparison.add(at, values[i], truth.value, 8 * ulp<float>(truth.value));
      comparison.add(at, slopes[i], truth.slope,
                     allowance<float>(gated.f.derivative_error, at, truth.slope));
    }
    comparison.check();
  };
  check(activa::glu);
  check(activa::swiglu);
  check(activa::geglu);
  check(activa::geglu_tanh);
}

TEST_CASE("ClampedSwiglu holds its gate from above, and up on both sides") {
  const std::vector<float> gate = normal_samples<float>(77, 1, 6);
  const std::vector<float> up = normal_samples<float>(77, 2, 6);
  std::vector<Real> right;
  for (std::size_t i = 0; i < gate.size(); ++i) {
    const Real held = std::min(widen(gate[i]), 7.0L);
    right.push_back(held * reference::logistic(1.702L * held) *
                    (std::clamp(widen(up[i]), -7.0L, 7.0L) + 1));
  }
  std::vector<float> y(77);
  activa::ClampedSwiglu{7, 1.702}(gate, up, y);
  check_close(y, right, 8);
  check_refused("limit must be", [] { activa::ClampedSwiglu{0, 1}; });
}

TEST_CASE("a gate that is chosen at run time gives the bits of the same gate chosen before") {
  const auto chosen = activa::gated(activa::AnyActivation<float>(activa::swish));
  for (const std::size_t columns : {1U, 7U, 1024U, 2101U}) {
    const std::vector<float> both = normal_samples<float>(6 * columns, 1);
    const std::vector<float> bias = normal_samples<float>(columns, 2);
    const auto results = [&](const auto& gated) {
      std::vector<float> y(4 * columns);
      gated(rows(both.data(), 3, columns, 2 * columns),
            rows(&both[columns], 3, columns, 2 * columns), y.data(), activa::bias(bias, bias));
      gated(both.data(), bias.data(), &y[3 * columns], columns);
      return y;
    };
    CHECK(results(chosen) == results(activa::swiglu));
  }
}

TEMPLATE_TEST_CASE("an interleaved gate and up give the bits of separate ones", "[guard]", float,
                   activa::bfloat16) {
  using T = TestType;
  const Guarded<T> memory[2];
  for (std::size_t n = 1; n < 1400; n += n < 40 ? 1 : 157) {
    const std::vector<T> gate = normal_samples<T>(n, 1);
    const std::vector<T> up = normal_samples<T>(n, 2);
    T* const pairs = memory[0].place(2 * n, n % 4 < 2);
    T* const dpairs = memory[1].place(2 * n, n % 4 < 2);
    const auto column = [n](T* data, std::size_t place) {
      return rows(data + (place + n) % 2, n, 1, 2);
    };
    for (std::size_t i = 0; i < n; ++i) {
      dpairs[2 * i + n % 2] = pairs[2 * i + n % 2] = gate[i];
      dpairs[2 * i + 1 - n % 2] = pairs[2 * i + 1 - n % 2] = up[i];
    }
    std::vector<T> y(n);
    std::vector<T> right(n);
    activa::swiglu(column(pairs, 0), column(pairs, 1), y);
    activa::swiglu(gate, up, right);
    CHECK(same_bits(y, right));

    std::vector<T> dgate = gate;
    std::vector<T> dup = up;
    activa::reglu.backward(column(pairs, 0), column(pairs, 1), y, column(dpairs, 0),
                           column(dpairs, 1), activa::accumulate);
    activa::reglu.backward(gate, up, y, dgate, dup, activa::accumulate);
    bool same = true;
    for (std::size_t i = 0; i < n; ++i)
      same = same && same_bits(dpairs[2 * i + n % 2], dgate[i]) &&
             same_bits(dpairs[2 * i + 1 - n % 2], dup[i]);
    CHECK(same);
  }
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

TEST_CASE("a gate's gradient is finite even if dy times up overflows") {
  const std::vector<float> gate{-200, -60};
  const std::vector<float> large(2, 2e19F);
  std::vector<float> dgate(2, 7);
  std::vector<float> dup(2);
  activa::swiglu.backward(gate, large, large, dgate, dup);
  check_close(dgate, {0, -59 * std::exp(-60.0L) * widen(2e19F) * widen(2e19F)}, 16);
}

TEST_CASE("a clamped gate has no gradient at its limit, and may have no limit or shift") {
  const std::vector<float> gate{7, 1, 1};
  const std::vector<float> up{1, 7, -7};
  std::vector<float> dgate(3, 9);
  std::vector<float> dup(3, 9);
  activa::clamped_swiglu.backward(gate, up, 1, dgate, dup);
  CHECK((dgate[0] == 0 && dup[1] == 0 && dup[2] == 0));

  CHECK(activa::ClampedSwiglu{10, 1, 0}(30.0F, -30.0F) == activa::swiglu(10.0F, -10.0F));
  const activa::ClampedSwiglu unlimited{HUGE_VAL, 1, 0};
  CHECK(unlimited(30.0F, -30.0F) == activa::swiglu(30.0F, -30.0F));
  unlimited.backward(infinite<float>, up, 1, dgate, dup);
  CHECK(dgate == up);
}
