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
  const Real size = std::abs(part_of(subject.truth(widen(worst.x)), part));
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

// A building block's derivatives are other blocks, so only its value is swept. The tiers share a
// second derivative, and a building block has only one tier.
bool sweep(const std::string& name, unsigned stride) {
  const Subject<float>& full = subject<float>(name);
  const bool is_activation = std::ranges::contains(activa::names(), name);
  const auto parts = is_activation ? std::vector{Part::value, Part::slope, Part::curvature}
                                   : std::vector{Part::value};
  const std::vector<Worst> doubles =
      sample_doubles(name, parts, double_samples / std::min(stride, 32U));
  bool holds = true;
  for (std::size_t order = 0; order < parts.size(); ++order) {
    const Part part = parts[order];
    std::vector tiers{&full};
    if (is_activation && part != Part::curvature) tiers.push_back(&subject<float>("fast::" + name));
    const std::vector<Worst> floats = sweep_floats(tiers, part, stride);
    std::printf("| `%s%s` |", name.c_str(), std::string(order, '\'').c_str());
    holds &= print_cell(floats[0], full, part, 9);
    holds &= print_cell(doubles[order], full, part, 6);
    if (tiers.size() > 1) holds &= print_cell(floats[1], *tiers[1], part, 6);
    std::puts(tiers.size() > 1 ? "" : " |");
  }
  std::fflush(stdout);
  return holds;
}

std::vector<std::string> listed() {
  constexpr auto activations = activa::names();
  std::vector<std::string> names(activations.begin(), activations.end());
  for (const Subject<float>& block : building_blocks<float>()) names.push_back(block.name);
  return names;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  unsigned stride = 1;
  std::vector<std::string> chosen;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i] == "--list") {
      for (const std::string& name : listed()) std::puts(name.c_str());
      return 0;
    }
    if (arguments[i] == "--stride") {
      stride = static_cast<unsigned>(std::clamp(std::stoi(arguments.at(++i)), 1, 1 << 20));
    } else if (std::ranges::contains(listed(), arguments[i])) {
      chosen.push_back(arguments[i]);
    } else {
      throw std::invalid_argument("--list has no " + arguments[i]);
    }
  }
  if (chosen.empty()) chosen = listed();
  bool holds = true;
  for (const std::string& name : chosen) holds &= sweep(name, stride);
  return holds ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\nusage: activa_sweep [--stride N] [--list] [function ...]\n",
               error.what());
  return 2;
}
