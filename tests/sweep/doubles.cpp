// Samples the doubles against MPFR, and checks the float sweep's reference against it too.
#include "../support/samples.hpp"
#include "mpfr.hpp"
#include "worst.hpp"

namespace {

template <class F>
void check_double_reference(const F& f, double x, const std::string& name) {
  if (std::abs(x) > 120) return;
  const auto exact = reference::of<float>(f, Mpfr(x));
  const auto plain = reference::of<float>(f, x);
  // A derivative that changes sign has an absolute error there.
  const Real floor = std::abs(x) < 2 ? 1e-15L : 1e-60L;
  const auto agree = [](const Mpfr& a, double b, Real slack) {
    return std::abs(a.rounded() - widen(b)) <= 1e-12L * std::abs(widen(b)) + slack;
  };
  if (!agree(exact.value, plain.value, 1e-60L) || !agree(exact.slope, plain.slope, floor)) {
    throw std::logic_error("the double reference for " + name + " is wrong at " +
                           std::to_string(x));
  }
}

void measure(const Subject<double>& subject, Part part, const std::vector<double>& x,
             const std::vector<Real>& truth, Worst& worst) {
  std::vector<double> y(x.size());
  for (const Isa isa : native_isas()) {
    evaluate(subject, part, isa, x.data(), y.data(), x.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
      // Long double holds the truth to 1 / 4096 of a unit in the last place.
      const Real error = error_of(y[i], truth[i]) - ulp<double>(truth[i]) / 4096;
      worst.consider(error / allowance<double>(bound_of(subject, part), widen(x[i]), truth[i]),
                     x[i], isa);
    }
  }
}

}  // namespace

PartResults sample_doubles(const std::string& name, std::size_t samples) {
  const std::vector<double> x = whole_line<double>(samples);
  std::vector<Real> values;
  std::vector<Real> slopes;
  activa::for_each_activation([&](const auto& f, const char* candidate, auto... /*aliases*/) {
    if (name != candidate) return;
    for (const double input : x) {
      const auto truth = reference::of<double>(f, Mpfr(input));
      values.push_back(truth.value.rounded());
      slopes.push_back(truth.slope.rounded());
      if (values.size() % 16 == 0) check_double_reference(f, input, name);
    }
  });
  PartResults results;
  measure(subject<double>(name), Part::value, x, values, results.value);
  measure(subject<double>(name), Part::derivative, x, slopes, results.derivative);
  return results;
}
