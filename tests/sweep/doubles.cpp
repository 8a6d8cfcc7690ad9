// Samples the doubles against MPFR, and checks the float sweep's reference against it too.
#include "../support/samples.hpp"
#include "mpfr.hpp"
#include "worst.hpp"

namespace {

template <class F>
void check_double_reference(const F& f, double x, const std::string& name) {
  if (std::abs(x) > 120 || std::abs(x) < 0x1p-149) return;
  const auto exact = reference::of<float>(f, Mpfr(x));
  const auto plain = reference::of<float>(f, x);
  for (const Part part : {Part::value, Part::slope, Part::curvature}) {
    const Real rounded = widen(part_of(plain, part));
    // A derivative that changes sign has an absolute error there.
    const Real floor = part != Part::value && std::abs(x) < 3 ? 1e-15L : 1e-60L;
    if (std::abs(part_of(exact, part).rounded() - rounded) > 1e-12L * std::abs(rounded) + floor)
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
      if (std::isnan(y[i]) && std::isnan(truth[i])) continue;
      const Real error = error_of(y[i], truth[i]) - ulp<double>(truth[i]) / 4096;
      worst.consider(error / allowance<double>(bound_of(subject, part), widen(x[i]), truth[i]),
                     x[i], isa);
    }
  }
}

}  // namespace

std::vector<Worst> sample_doubles(const std::string& name, const std::vector<Part>& parts,
                                  std::size_t samples) {
  const std::vector<double> x = whole_line<double>(samples);
  std::vector<std::vector<Real>> truths(parts.size());
  with_functor(name, [&](const auto& f) {
    for (std::size_t i = 0; i < x.size(); ++i) {
      const auto truth = reference::of<double>(f, Mpfr(x[i]));
      for (std::size_t k = 0; k < parts.size(); ++k)
        truths[k].push_back(part_of(truth, parts[k]).rounded());
      if (i % 15 == 0) check_double_reference(f, x[i], name);
    }
  });
  std::vector<Worst> results(parts.size());
  for (std::size_t k = 0; k < parts.size(); ++k)
    measure(subject<double>(name), parts[k], x, truths[k], results[k]);
  return results;
}
