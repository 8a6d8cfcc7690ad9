// Derivatives that the library works out from a formula.
#include <activa/activa.hpp>

#include "support/checks.hpp"
#include "support/guarded.hpp"
#include "support/reference.hpp"

namespace {

// The functor's derivative of that order, as a formula with no slope of its own.
template <class F, int Order>
struct Wrapped : activa::Activation<Wrapped<F, Order>> {
  F f;

  explicit Wrapped(const F& inner) : f(inner) {}

  template <class V>
  V value(V x) const {
    if constexpr (Order == 0) return f(x);
    if constexpr (Order == 1) return f.derivative(x);
    if constexpr (Order == 2) return f.second_derivative(x);
  }
};

// Its slope is not its value's, to show which of the two a second derivative comes from.
struct StraightThrough : activa::Activation<StraightThrough> {
  template <class V>
  V value(V x) const {
    return round(x);
  }

  template <class V>
  V slope(V x) const {
    return x * x;
  }
};

// The derivative of `formula` at one number.
template <class Formula>
double slope_at(double x, Formula formula) {
  return Wrapped<activa::Fused<1, Formula>, 0>(activa::fuse<1>(formula)).derivative(x);
}

template <class Formula>
double curvature_at(double x, Formula formula) {
  return Wrapped<activa::Fused<1, Formula>, 0>(activa::fuse<1>(formula)).second_derivative(x);
}

void check_slope(const std::function<double(double)>& f,
                 const std::function<double(double)>& slope) {
  Comparison comparison;
  for (double x : normal_samples<double>(20, 1)) {
    const double difference = central_difference(x, [&] { return f(x); });
    comparison.add(widen(x), slope(x), widen(difference), 1e-6L);
  }
  comparison.check();
}

// The gradients of an LSTM cell's i, f, g, o and c, by hand.
std::array<Real, 5> lstm_gradients(const std::array<Real, 7>& in) {
  const auto [i, f, g, o, c, dnext, dh] = in;
  const auto gate = [](Real x) { return reference::of<double>(activa::sigmoid, x); };
  const auto squash = [](Real x) { return reference::of<double>(activa::tanh, x); };
  const Real next = gate(f).value * c + gate(i).value * squash(g).value;
  const Real total = dnext + dh * gate(o).value * squash(next).slope;
  return {total * gate(i).slope * squash(g).value, total * gate(f).slope * c,
          total * gate(i).value * squash(g).slope, dh * gate(o).slope * squash(next).value,
          total * gate(f).value};
}

}  // namespace

TEMPLATE_TEST_CASE("an LSTM cell's backward pass, with gradients in place of the inputs", "[guard]",
                   float, double) {
  using T = TestType;
  const auto cell = activa::fuse<5>([](auto i, auto f, auto g, auto o, auto c) {
    const auto next = activa::sigmoid(f) * c + activa::sigmoid(i) * tanh(g);
    return activa::results(next, activa::sigmoid(o) * tanh(next));
  });
  const Guarded<T> memory[7];
  for (std::size_t n = 1; n <= 70; ++n) {
    T* at[7];
    std::vector<std::array<Real, 7>> inputs(n);
    for (unsigned k = 0; k < 7; ++k) {
      at[k] = memory[k].place(n, (n + k) % 2 == 0);
      std::ranges::copy(normal_samples<T>(n, k), at[k]);
      for (std::size_t unit = 0; unit < n; ++unit) inputs[unit][k] = widen(at[k][unit]);
    }
    const auto [i, f, g, o, c, dnext, dh] = at;
    cell.backward(i, f, g, o, c, dnext, dh, i, f, g, o, c, n);
    for (std::size_t unit = 0; unit < n; ++unit) {
      const std::array<Real, 5> right = lstm_gradients(inputs[unit]);
      check_close<T>({i[unit], f[unit], g[unit], o[unit], c[unit]}, {right.begin(), right.end()},
                     16);
    }
  }
}

TEST_CASE("a functor in a formula gives its own accurate derivatives") {
  const std::vector<float> x = whole_line<float>(600);
  activa::for_each_activation([&]<class F>(const F& f, const char* name, auto... /*aliases*/) {
    INFO(name);
    Comparison comparison;
    for (const float input : x) {
      const Real at = widen(input);
      const auto truth = reference::of<float>(f, at);
      comparison.add(at, Wrapped<F, 0>(f).derivative(input), truth.slope,
                     allowance<float>(F::derivative_error, at, truth.slope));
      comparison.add(at, Wrapped<F, 1>(f).derivative(input), truth.curvature,
                     allowance<float>(F::second_derivative_error, at, truth.curvature));
    }
    comparison.check();
  });
}

// A physics-informed network trains on a loss that has second derivatives in it.
TEST_CASE("a second derivative in a formula can be differentiated") {
  const auto check = []<class F>(const F& f, const char* name, auto... /*aliases*/) {
    INFO(name);
    const Wrapped<F, 2> curvature(f);
    check_slope(curvature, [&](double x) { return curvature.derivative(x); });
  };
  activa::for_each_activation(check);
  check(activa::Swish{1.5}, "Swish");
  check(activa::Softplus{1.5}, "Softplus");
  check(activa::Celu{1.5}, "Celu");
  check(activa::SoftCap{1.5}, "SoftCap");
  check(activa::ParametricGelu{0.5, 1.5}, "ParametricGelu");
  CHECK(Wrapped<activa::Tanh<>, 2>(activa::tanh).derivative(0.0) == -2);
}

TEST_CASE("a written slope is used in place of a derived one") {
  CHECK(StraightThrough{}.second_derivative(3.0) == 6);
  CHECK(slope_at(3, [](auto x) { return 2 * StraightThrough{}(x); }) == 18);
  CHECK(slope_at(3.25, [](auto x) { return round(x); }) == 0);
}

TEST_CASE("a branch that is not taken has no effect, even if it is NaN") {
  CHECK(slope_at(-4, [](auto x) { return select(x > 0, sqrt(x), 3 * x); }) == 3);
  CHECK(slope_at(0, [](auto x) { return select(x != 0 && !(x > 9), log(x), x); }) == 1);
  CHECK(slope_at(-4, [](auto x) { return sqrt(select(x > 0 || x < -9, x, 0)); }) == 0);
  CHECK(slope_at(-4, [](auto x) { return sqrt(activa::relu(x)); }) == 0);
  CHECK(slope_at(800, [](auto x) { return min(exp(x), 1); }) == 0);
}

TEST_CASE("a second derivative is right where a chosen branch has a slope of 0") {
  CHECK(curvature_at(0, [](auto x) { return 3 * select(abs(x) < 1, x * x / 2, abs(x) - 0.5); }) ==
        3);
  CHECK(curvature_at(0, [](auto x) { return exp(-clamp(x, -5, 5) * x); }) == -2);
  CHECK(curvature_at(0, [](auto x) { return log(4 + min(x * x, 50)); }) == 0.5);
  CHECK(curvature_at(0, [](auto x) { return 3 * activa::relu(1 - x * x); }) == -6);
  CHECK(curvature_at(1, [](auto x) { return (activa::relu(x) - 1) * (activa::relu(x) - 1); }) == 2);
  CHECK(curvature_at(-4, [](auto x) { return sqrt(activa::relu(x)); }) == 0);
}

TEST_CASE("a NaN that goes in comes out in the gradient") {
  constexpr double nan = not_a_number<double>;
  CHECK(std::isnan(slope_at(nan, [](auto x) { return abs(x); })));
  CHECK(std::isnan(slope_at(nan, [](auto x) { return clamp(x, -2, 2); })));
  CHECK(std::isnan(slope_at(nan, [](auto x) { return max(x, 0); })));
  CHECK(std::isnan(slope_at(nan, [](auto x) { return min(0, x); })));
}

TEST_CASE("min and max share a tie, and clamp and abs have no slope at a kink") {
  CHECK(slope_at(1, [](auto x) { return max(x, 1); }) == 0.5);
  CHECK(slope_at(1, [](auto x) { return min(3 * x, x + 2); }) == 2);
  CHECK(slope_at(1, [](auto x) { return clamp(x, -1, 1); }) == 0);
  CHECK(slope_at(0, [](auto x) { return abs(x); }) == 0);
}

TEST_CASE("numbers and parameters may stand on either side in a formula") {
  const activa::Parameter k = activa::Parameter::positive("k", 4);
  CHECK(slope_at(1, [k](auto x) { return 2 * k * x + x * (1 / k) - (k - x); }) == 9.25);
  CHECK(slope_at(0, [](auto x) { return activa::swiglu(x, 2.F) + activa::reglu(3, x); }) == 4);
}

TEST_CASE("a gate and a loss in a formula give their gradients") {
  const std::vector<double> right{activa::gelu.derivative(0.5) * 0.25 + activa::gelu(0.5),
                                  -activa::sigmoid(-20.0), activa::Swish{1.702}.derivative(0.5) * 8,
                                  activa::sigmoid(0.0) - 0.25};
  check_close<double>({slope_at(0.5, [](auto x) { return activa::geglu(x, x - 0.25); }),
                       slope_at(20, [](auto x) { return activa::binary_cross_entropy(x, 1); }),
                       slope_at(0.5, [](auto x) { return activa::clamped_swiglu(x, x + 9); }),
                       slope_at(0, [](auto x) { return activa::binary_cross_entropy(x, 0.25); })},
                      {right.begin(), right.end()}, 8, 0);
}
