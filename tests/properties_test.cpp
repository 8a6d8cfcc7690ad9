// Identities that tie the functions to each other, on seeded random inputs.
#include "support/softmax.hpp"
#include "support/subject.hpp"

TEMPLATE_TEST_CASE("backward is dy times the derivative", "", float, double) {
  using T = TestType;
  const std::vector<T> x = normal_samples<T>(333, 1, 3);
  const std::vector<T> dy = normal_samples<T>(333, 2);
  for (const Subject<T>& subject : subjects<T>()) {
    INFO(subject.label());
    std::vector<T> product = subject.slopes(x);
    std::transform(product.begin(), product.end(), dy.begin(), product.begin(),
                   std::multiplies<>());
    std::vector<T> dx(x.size());
    subject.f.backward(x, dy, dx);
    CHECK(dx == product);
    if (subject.default_parameters)
      check_accumulates(dx,
                        [&](auto& total) { subject.f.backward(x, dy, total, activa::accumulate); });
  }
}

TEMPLATE_TEST_CASE("the functions agree where their definitions meet", "", float, double) {
  using T = TestType;
  const std::vector<T> x = normal_samples<T>(1000, 3, 5);
  const auto values = [&](const char* name) { return subject<T>(name).values(x); };
  const auto from = [&](const char* name, auto identity) {
    const std::vector<T> y = values(name);
    std::vector<Real> results;
    for (std::size_t i = 0; i < x.size(); ++i)
      results.push_back(identity(widen(x[i]), widen(y[i])));
    return results;
  };
  CHECK(subject<T>("softplus").slopes(x) == values("sigmoid"));
  check_close(values("swish"), from("sigmoid", [](Real at, Real y) { return at * y; }), 8, 0);
  check_close(values("log_sigmoid"), from("softplus", [](Real at, Real y) { return at - y; }), 8,
              8);
  check_close(values("mish"), from("softplus", [](Real at, Real y) { return at * std::tanh(y); }),
              8, 0);
  check_close(values("celu"), from("elu", [](Real, Real y) { return y; }), 2, 0);
}

TEMPLATE_TEST_CASE("softmax is unchanged by a shift", "", float, double) {
  using T = TestType;
  for (unsigned seed = 0; seed < 20; ++seed) {
    std::vector<T> x = normal_samples<T>(1 + 13 * seed, seed);
    std::vector<T> shifted;
    for (T& value : x) {
      value = std::round(value * 256) / 256;  // so that the shift is exact
      shifted.push_back(value + 100 * static_cast<T>(seed) - 900);
    }
    for (const SoftmaxSubject<T>& f : softmaxes<T>()) CHECK(f(x) == f(shifted));
  }
}
