// Measures each function's largest error, prints it as a row of docs/accuracy.md, and fails if a
// bound is broken.
//
//   activa_sweep [--stride N] [--list] [function ...]
#include <activa/find.hpp>
#include <cstdio>

#include "worst.hpp"

namespace {

constexpr std::size_t double_samples = 1 << 18;

// An error is printed in the unit of whichever allowance is the largest at its input.
bool print_cell(const Worst& worst, const Subject<float>& subject, Part part, int digits) {
  const activa::ErrorBound& bound = bound_of(subject, part);
  if (worst.share * bound.ulps < 1e-4 && worst.share < 1e-8) {  // the noise of the reference
    std::printf(" exact |");
    return true;
  }
  const auto truth = subject.truth(widen(worst.x));
  const Real size = std::abs(part == Part::value ? truth.value : truth.slope);
  const Real absolute = std::max(widen(bound.absolute), widen(bound.scaled) * std::max(1.0L, size));
  if (absolute > widen(bound.ulps) * ulp<float>(size)) {
    std::printf(" %.1e", worst.share * std::max(bound.absolute, bound.scaled));
  } else {
    std::printf(" %.2f%s", worst.share * bound.ulps, subject.fast ? " ULP" : "");
  }
  std::printf(" at %.*g", digits, worst.x);
  const bool holds = worst.share <= 1;
  if (!holds) std::printf(" BROKEN on %s", activa::detail::simd::name_of(worst.isa));
  std::printf(" |");
  return holds;
}

bool sweep(const std::string& name, unsigned stride) {
  const Subject<float>& full = subject<float>(name);
  const Subject<float>& fast = subject<float>("fast::" + name);
  const PartResults doubles = sample_doubles(name, double_samples / std::min(stride, 32U));
  bool holds = true;
  for (const Part part : {Part::value, Part::derivative}) {
    const TierResults floats = sweep_floats(name, part, stride);
    std::printf("| `%s%s` |", name.c_str(), part == Part::value ? "" : "'");
    holds &= print_cell(floats.full, full, part, 9);
    holds &= print_cell(part == Part::value ? doubles.value : doubles.derivative, full, part, 6);
    holds &= print_cell(floats.fast, fast, part, 6);
    std::printf("\n");
  }
  std::fflush(stdout);
  return holds;
}

bool is_listed(std::string_view name) {
  constexpr auto names = activa::names();
  return std::find(names.begin(), names.end(), name) != names.end();
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  unsigned stride = 1;
  std::vector<std::string> chosen;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i] == "--list") {
      for (const std::string_view name : activa::names()) std::puts(std::string(name).c_str());
      return 0;
    }
    if (arguments[i] == "--stride") {
      stride = static_cast<unsigned>(std::clamp(std::stoi(arguments.at(++i)), 1, 1 << 20));
    } else if (is_listed(arguments[i])) {
      chosen.push_back(arguments[i]);
    } else {
      throw std::invalid_argument("--list has no " + arguments[i]);
    }
  }
  if (chosen.empty()) {
    for (const std::string_view name : activa::names()) chosen.emplace_back(name);
  }
  bool holds = true;
  for (const std::string& name : chosen) holds &= sweep(name, stride);
  return holds ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\nusage: activa_sweep [--stride N] [--list] [function ...]\n",
               error.what());
  return 2;
}
