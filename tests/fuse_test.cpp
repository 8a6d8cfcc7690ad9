// Formulas of the user's own with several inputs and outputs, and functors inside them.
#include <activa/activa.hpp>

#include "support/checks.hpp"
#include "support/guarded.hpp"
#include "support/reference.hpp"

namespace {

const auto lstm_cell = activa::fuse<5>([](auto i, auto f, auto g, auto o, auto c) {
  const auto next = activa::sigmoid(f) * c + activa::sigmoid(i) * activa::tanh(g);
  return activa::results(next, activa::sigmoid(o) * activa::tanh(next));
});

// A parameter, and a functor inside a formula.
struct CappedSilu : activa::Activation<CappedSilu> {
  float cap;

  explicit CappedSilu(float limit) : cap(limit) {}

  template <class V>
  V value(V x) const {
    return activa::silu(at_most(x, cap));
  }
};

}  // namespace

TEMPLATE_TEST_CASE("an LSTM cell in one pass, with an output that is an input", "[guard]", float,
                   double, activa::bfloat16) {
  using T = TestType;
  using reference::logistic;
  const Guarded<T> memory[6];
  for (std::size_t n = 1; n <= 70; ++n) {
    T* at[6];
    for (unsigned k = 0; k < 6; ++k) {
      at[k] = memory[k].place(n, (n + k) % 2 == 0);
      std::copy_n(normal_samples<T>(n, k).begin(), n, at[k]);
    }
    const auto [i, f, g, o, c, h] = at;
    std::vector<Real> next(n);
    std::vector<Real> output(n);
    for (std::size_t k = 0; k < n; ++k) {
      next[k] =
          logistic(widen(f[k])) * widen(c[k]) + logistic(widen(i[k])) * std::tanh(widen(g[k]));
      output[k] = logistic(widen(o[k])) * std::tanh(next[k]);
    }
    lstm_cell(i, f, g, o, c, c, h, n);
    const Real epsilons = activa::detail::simd::is_half<T> ? 1 : 8;
    check_close<T>({c, c + n}, next, epsilons);
    check_close<T>({h, h + n}, output, epsilons);
  }
}

TEST_CASE("a fused formula takes rows, biases and accumulate") {
  const float offset = 10;
  const auto f = activa::fuse<2>([offset](auto a, auto b) {
    a *= b;
    return activa::relu(a) + offset * activa::relu.derivative(b);
  });
  const std::vector<float> a{1, 2, -99, 3, 4, -99};
  const std::vector<float> b{1, -1, 2, 2};
  std::vector<float> y(4, 0.5);
  f(activa::rows(a.data(), 2, 2, 3), b, y, activa::bias(std::array<float, 2>{1, 0}),
    activa::accumulate);
  CHECK(y == std::vector<float>{12.5, 0.5, 18.5, 18.5});
  check_refused("output 1 has 4 elements, but must have 6", [&] { f(a, a, y); });
  check_refused("overlaps output 2", [&] { lstm_cell(b, b, b, b, b, y, y); });
}

TEST_CASE("a fused formula works on numbers, and inside another") {
  const auto [c, h] = lstm_cell(0.0, 0.0, 0.0, 0.0, 4.0);
  CHECK(c == 2);
  check_close<double>({h}, {std::tanh(2.0L) / 2}, 4);

  const activa::AnyActivation<float> chosen = activa::relu;
  const auto twice = activa::fuse<1>([](auto x) { return activa::reglu(x, x + x); });
  const auto outer = activa::fuse<1>(
      [&](auto x) { return twice(chosen(x - 1)) + CappedSilu{0}(x) + chosen.derivative(x); });
  std::vector<float> x(37, 3);
  outer(x, x);
  CHECK(x == std::vector<float>(37, 9));
}

TEST_CASE("a formula may be a functor, and has every comparison") {
  const std::vector<float> x{-1, 0, 2, std::numeric_limits<float>::quiet_NaN()};
  std::vector<float> y(4);
  activa::fuse<1>([](auto v) { return select(+v != 0, 1, 0); })(x, y);
  CHECK(y == std::vector<float>{1, 0, 1, 1});
  activa::fuse<1>([](auto v) { return select(v != abs(v), 2, 3); })(x, y);
  CHECK(y == std::vector<float>{2, 3, 3, 2});
  activa::fuse<1>(activa::Swish{0})(x.data(), y, 3);
  CHECK(y == std::vector<float>{-0.5, 0, 1, 2});
}

TEST_CASE("a formula never sees the zeros of unused lanes") {
  std::vector<float> x{2, 4, 8};
  const ExceptionFlags flags;
  activa::fuse<1>([](auto v) { return 8 / v; })(x, x);
  flags.check_none_is_harmful();
  CHECK(x == std::vector<float>{4, 2, 1});
}
