// Holds a probe to the error bounds and the -inf masks, and prints the instruction set it ran on.
// With an argument, it misuses the probe instead.
#include <cstdio>

#include "../../tests/support/reference.hpp"
#include "../../tests/support/samples.hpp"
#include "probe.hpp"

namespace {

template <activa::Accuracy Tier, class T>
int count_broken_functions(const ProbeCalls<T>& calls) {
  std::vector<T> x = whole_line<T>(2400);
  // Linking with -ffast-math turns on flush-to-zero.
  x.erase(std::remove_if(x.begin(), x.end(),
                         [](T value) { return std::abs(widen(value)) < 8 * smallest_normal<T>(); }),
          x.end());
  std::vector<T> values(x.size());
  std::vector<T> slopes(x.size());
  std::vector<T> scalars(x.size());
  int function = 0;
  int broken = 0;
  activa::for_each_activation<Tier>([&](const auto& f, const char* name, auto... /*aliases*/) {
    calls.elementwise(function++, x.data(), values.data(), slopes.data(), scalars.data(), x.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
      const Real at = widen(x[i]);
      if (!reference_reaches<T>(at)) continue;
      const auto truth = reference::of<T>(f, at);
      const auto holds = [&](T result, const activa::ErrorBound& bound, Real right) {
        return error_of(result, right) <=
               allowance<T>(bound, at, right) + reference_noise<T>(truth.magnification, right);
      };
      if (holds(values[i], f.value_error, truth.value) &&
          holds(scalars[i], f.value_error, truth.value) &&
          holds(slopes[i], f.derivative_error, truth.slope))
        continue;
      std::printf("%s of %zu bytes is wrong at %.17Lg: %.17Lg, %.17Lg, %.17Lg\n", name, sizeof(T),
                  at, widen(values[i]), widen(scalars[i]), widen(slopes[i]));
      ++broken;
      return;
    }
  });
  return broken;
}

template <activa::Accuracy Tier, class T>
int count_broken_softmaxes(const ProbeCalls<T>& calls) {
  constexpr T hidden = -std::numeric_limits<T>::infinity();
  int broken = 0;
  for (const std::size_t columns : {3U, 40U, 100001U}) {
    const Real noise = std::sqrt(static_cast<Real>(columns)) * std::numeric_limits<Real>::epsilon();
    const Real tolerance = Tier == activa::Accuracy::fast ? 2.5e-4L : 16 * epsilon<T>() + noise;
    // The first row hides every other entry, and the second hides them all.
    const std::vector<T> x = normal_samples<T>(2 * columns, 1);
    std::vector<T> mask(x.size(), hidden);
    Real sum = 0;
    for (std::size_t i = 0; i < columns; i += 2) {
      mask[i] = 0;
      sum += std::exp(widen(x[i]));
    }
    std::vector<T> y(x.size(), 7);
    std::vector<T> log_y(x.size());
    calls.softmax(x.data(), mask.data(), y.data(), log_y.data(), 2, columns);
    bool holds = true;
    for (std::size_t i = 0; i < x.size(); ++i) {
      const Real log = widen(x[i]) - std::log(sum);
      holds = holds && (mask[i] != 0 ? y[i] == 0 && log_y[i] == hidden
                                     : std::abs(widen(y[i]) / std::exp(log) - 1) < tolerance &&
                                           std::abs(widen(log_y[i]) - log) < tolerance * (1 - log));
    }
    if (!holds) std::printf("softmax of %zu columns of %zu bytes is wrong\n", columns, sizeof(T));
    broken += holds ? 0 : 1;
  }
  return broken;
}

template <activa::Accuracy Tier, class T>
int count_broken(const ProbeCalls<T>& calls) {
  return count_broken_functions<Tier>(calls) + count_broken_softmaxes<Tier>(calls);
}

}  // namespace

int main(int argc, char** /*argv*/) {
  using activa::Accuracy;
  if (argc > 1) probe.misuse();
  const int broken = count_broken<Accuracy::full>(probe.full) +
                     count_broken<Accuracy::fast>(probe.fast) +
                     count_broken<Accuracy::full>(probe.doubles);
  std::printf("%s\n", probe.isa_name());
  return broken == 0 ? 0 : 1;
}
