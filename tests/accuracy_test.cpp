// Every function and its derivatives against their references, and against finite differences.
#include <numbers>

#include "support/checks.hpp"
#include "support/subject.hpp"

namespace {

// A parameter rounds the argument, and the function magnifies that.
template <class T>
Real magnified_error(const Subject<T>& subject, const reference::Truth<Real>& truth, Real of) {
  const Real by_parameter = 2 * (1 + std::min(truth.magnification, 1e30L)) * ulp<T>(of);
  return (subject.default_parameters ? 0 : by_parameter) +
         reference_noise<T>(truth.magnification, of);
}

template <class T>
Real value_allowance(const Subject<T>& subject, Real x, const reference::Truth<Real>& truth) {
  const Real allowed = allowance<T>(subject.value_error, x, truth.value);
  // The reference is itself rounded, which shows when the bound is half a unit.
  if (subject.value_error.ulps < 1)
    return allowed * (1 + 2 * widen(ReferenceLimits::epsilon()) / epsilon<T>());
  return allowed + magnified_error(subject, truth, truth.value);
}

// With other parameters a sign change moves, so the error is relative to the terms that cancel.
template <class T>
Real derivative_allowance(const Subject<T>& subject, const activa::ErrorBound& bound, Real x,
                          const reference::Truth<Real>& truth, Real derivative, Real terms) {
  const Real size = subject.default_parameters ? derivative : std::max(std::abs(derivative), terms);
  return allowance<T>(bound, x, size) + magnified_error(subject, truth, size);
}

template <class T>
void check_bounds(const Subject<T>& subject, const std::vector<T>& x) {
  INFO(subject.label());
  const std::vector<T> y = subject.values(x);
  const std::vector<T> d = subject.slopes(x);
  const std::vector<T> dd = subject.curvatures(x);
  Comparison values;
  Comparison slopes;
  Comparison curvatures;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const Real at = widen(x[i]);
    if (!reference_reaches<T>(at)) continue;
    const reference::Truth<Real> truth = subject.truth(at);
    for (const T result : {y[i], subject.scalar_value(x[i])})
      values.add(at, result, truth.value, value_allowance(subject, at, truth));
    for (const T result : {d[i], subject.scalar_slope(x[i])}) {
      slopes.add(at, result, truth.slope,
                 derivative_allowance(subject, subject.derivative_error, at, truth, truth.slope,
                                      truth.slope_terms));
    }
    for (const T result : {dd[i], subject.scalar_curvature(x[i])}) {
      curvatures.add(at, result, truth.curvature,
                     derivative_allowance(subject, subject.second_derivative_error, at, truth,
                                          truth.curvature, truth.curvature_terms));
    }
  }
  values.check();
  slopes.check();
  INFO("the second derivative");
  curvatures.check();
}

}  // namespace

TEMPLATE_TEST_CASE("values and derivatives are within their bounds over the whole line", "", float,
                   double) {
  const std::vector<TestType> x = whole_line<TestType>(1200);
  for (const Subject<TestType>& subject : subjects<TestType>()) check_bounds(subject, x);
}

TEMPLATE_TEST_CASE("a formula's building blocks are accurate over the whole line", "", float,
                   double) {
  using T = TestType;
  std::vector<T> x = whole_line<T>(3000);
  // Next to a zero of the sine or cosine, nearly every digit of the argument cancels.
  for (int quarters = 1; quarters < 1 << 29; quarters += 1 + quarters / 16)
    x.push_back(narrow<T>(quarters * std::numbers::pi_v<Real> / 2));
  const std::vector<T> special{infinite<T>, -infinite<T>, not_a_number<T>};
  for (const Subject<T>& subject : building_blocks<T>()) {
    check_bounds(subject, x);
    std::vector<Real> limits;
    for (const T at : special) limits.push_back(subject.truth(widen(at)).value);
    INFO(subject.label());
    check_close(subject.values(special), limits, 0);
  }
}

TEST_CASE("each functor's bounds are no looser than the contract") {
  const auto starts_with = [](const std::string& name, std::initializer_list<const char*> stems) {
    return std::any_of(stems.begin(), stems.end(),
                       [&](const char* stem) { return name.rfind(stem, 0) == 0; });
  };
  for (const Subject<float>& subject : subjects<float>()) {
    INFO(subject.label());
    const std::string& name = subject.name;
    const bool is_exact =
        name != "relu_squared" && starts_with(name, {"relu", "leaky_relu", "hard_tanh", "identity",
                                                     "hard_shrink", "soft_shrink", "threshold"});
    const activa::ErrorBound& value = subject.value_error;
    const activa::ErrorBound& derivative = subject.derivative_error;
    CHECK(value.ulps <= (is_exact                                             ? 0.5
                         : starts_with(name, {"soft_cap", "parametric_gelu"}) ? 6
                                                                              : 4));
    CHECK(value.scaled <= (subject.fast && !is_exact ? 2.5e-4 : 0));
    CHECK(derivative.ulps <= 8);
    const activa::ErrorBound& second = subject.second_derivative_error;
    CHECK((second.ulps <= 16 && second.absolute == 0 && second.scaled == 0));
    CHECK(derivative.absolute <= (subject.fast ? 1e-3 : 0));
    CHECK((value.absolute == 0 && derivative.scaled == 0));
    // The allowance at a zero is only for functions that have one there.
    CHECK(value.crosses_zero == starts_with(name, {"hard_sigmoid", "hard_swish"}));
    CHECK(derivative.crosses_zero == starts_with(name, {"swish", "mish", "gelu"}));
    if (!subject.default_parameters) continue;
    if (value.crosses_zero) CHECK(value.crossing == -3);
    if (derivative.crosses_zero)
      CHECK(std::abs(subject.truth(widen(derivative.crossing)).slope) < 1e-6L);
    for (const double crossing : {second.crossing, second.other_crossing})
      CHECK((!second.crosses_zero || std::abs(subject.truth(widen(crossing)).curvature) < 1e-6L));
  }
}

TEST_CASE("derivatives and backward passes match finite differences") {
  std::vector<double> x = normal_samples<double>(40, 1);
  const std::vector<double> dy = normal_samples<double>(40, 2);
  for (const Subject<double>& subject : subjects<double>()) {
    if (subject.name.find("30") != std::string::npos || subject.name.find("celu -") == 0)
      continue;  // too steep or too large to difference
    INFO(subject.label());
    std::vector<double> dx(x.size());
    subject.f.backward(x, dy, dx);
    check_gradient(x, dx, dy, [&] { return subject.values(x); });
    const std::vector<double> ones(x.size(), 1);
    check_gradient(x, subject.slopes(x), ones, [&] { return subject.values(x); });
    check_gradient(x, subject.curvatures(x), ones, [&] { return subject.slopes(x); });
  }
}

TEMPLATE_TEST_CASE("the forms that start from the output agree with the derivative", "", float,
                   double) {
  using T = TestType;
  const std::vector<T> x = normal_samples<T>(100, 3);
  const std::vector<T> dy = normal_samples<T>(100, 4, 0.5);
  for (const Subject<T>& subject : subjects<T>()) {
    const bool moderate =
        subject.default_parameters || subject.name.find(" 1.5") != std::string::npos;
    if (!subject.slope_from_output || !moderate) continue;
    INFO(subject.label());
    std::vector<T> y;
    std::vector<T> d;
    std::vector<Real> slopes;
    std::vector<Real> gradients;
    for (std::size_t i = 0; i < x.size(); ++i) {
      const reference::Truth<Real> truth = subject.truth(widen(x[i]));
      y.push_back(narrow<T>(truth.value));
      d.push_back(subject.slope_from_output(y[i]));
      slopes.push_back(truth.slope);
      gradients.push_back(truth.slope * widen(dy[i]));
    }
    std::vector<T> dx(x.size());
    subject.backward_from_output(y, dy, dx);
    check_close(d, slopes, 4);
    check_close(dx, gradients, 8);
    CHECK(std::isnan(subject.slope_from_output(not_a_number<T>)));
  }
}
