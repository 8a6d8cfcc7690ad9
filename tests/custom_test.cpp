// A user's own activation.
#include <activa/activa.hpp>

#include "support/checks.hpp"

namespace {

// x tanh(e^x), with no attributes, as a user might first write it.
struct Telu : activa::Activation<Telu> {
  template <class V>
  V value(V x) const {
    return x * activa::math::tanh(activa::math::exp(x));
  }

  template <class V>
  V slope(V x) const {
    const V e = activa::math::exp(x);
    const V t = activa::math::tanh(e);
    return select(x > 20, 1, fma(x * e, 1 - t * t, t));
  }
};

struct Log1p : activa::Activation<Log1p> {
  // Out of line, so that vectors must cross a real call.
  template <class V>
  ACTIVA_NOINLINE static V helper(V x) {
    return activa::math::log1p(x);
  }

  template <class V>
  ACTIVA_INLINE V value(V x) const {
    return helper(x);
  }
};

}  // namespace

TEST_CASE("a user's formula gets every call form") {
  std::vector<double> x = normal_samples<double>(45, 1);
  const std::vector<double> dy = normal_samples<double>(45, 2);
  std::vector<Real> right;
  right.reserve(x.size());
  for (const double value : x) right.push_back(widen(value) * std::tanh(std::exp(widen(value))));

  std::vector<double> y(45);
  const auto forward = [&] {
    Telu{}(activa::rows(x.data(), 5, 9), y);
    return y;
  };
  check_close(forward(), right, 8);
  std::vector<double> dx(45);
  Telu{}.backward(x, dy, dx);
  check_gradient(x, dx, dy, forward);

  const std::vector<float> narrowed(x.begin(), x.end());
  std::vector<activa::float16> half(45);
  activa::gated(Telu{})(narrowed, std::vector<float>(45, 1), half);
  check_close(half, right, 1);
  check_close(std::vector<double>{Telu{}(x[0])}, {right[0]}, 8);
}

TEST_CASE("a formula may call a function that is not inlined") {
  std::vector<float> x(37, 3);
  Log1p{}(x, x);
  check_close(x, std::vector<Real>(37, std::log(4.0L)), 4);
}
