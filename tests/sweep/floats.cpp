// Sweeps the floats in blocks of neighbours. Within a block the reference is so smooth that a
// cubic through four of its values stands for it, which makes 2^32 inputs a matter of seconds.
// Each cubic is checked against the reference, and a block that it does not fit goes the slow way.
#include <array>
#include <bit>
#include <cfloat>

#include "worst.hpp"

namespace {

constexpr std::size_t block_size = 1024;
constexpr std::uint32_t block_count = 1U << 22;
constexpr double beyond_floats = 0x1p128;

template <class T>
using Block = std::array<T, block_size>;
using Function = std::function<double(double)>;

Function reference_for(const std::string& name, Part part) {
  Function found;
  with_functor(name, [&](const auto& f) {
    found = [f, part](double x) {
      if (std::isnan(x)) return x;
      // An activation's textbook form takes only finite numbers.
      const double at = is_building_block<decltype(auto(f))> ? x : std::clamp(x, -1e60, 1e60);
      return std::clamp(part_of(reference::of<float>(f, at), part), -beyond_floats, beyond_floats);
    };
  });
  return found;
}

bool interpolate(const Function& exact, const Block<float>& x, Block<double>& truth) {
  constexpr std::size_t gap = (block_size - 1) / 3;
  const auto at = [&](std::size_t i) { return exact(static_cast<double>(x[i])); };
  const std::array<double, 4> y{at(0), at(gap), at(2 * gap), at(3 * gap)};
  const double first = y[1] - y[0];
  const double second = (y[2] - y[1] - first) / 2;
  const double third = (y[3] - y[0] - 3 * (y[2] - y[1])) / 6;
  for (std::size_t i = 0; i < block_size; ++i) {
    const double t = static_cast<int>(i) * (1.0 / gap);
    truth[i] = y[0] + t * (first + (t - 1) * (second + (t - 2) * third));
  }
  const auto fits = [&](std::size_t i) {
    return std::abs(truth[i] - at(i)) <= 1e-11 * std::abs(truth[i]);
  };
  return y[0] * y[3] >= 0 && fits(gap / 2) && fits(block_size - gap / 2);
}

// As allowance<float>, in a form that vectorises.
void allowances(const activa::ErrorBound& bound, const Block<float>& x, const Block<double>& truth,
                Block<double>& allowed) {
  const double near_zero = bound.crosses_zero ? 0x1p-23 : 0;
  for (std::size_t i = 0; i < block_size; ++i) {
    const double size = std::abs(truth[i]);
    const auto binade =
        std::bit_cast<double>(std::bit_cast<std::uint64_t>(std::max(size, 0x1p-126)) >> 52 << 52);
    const auto at = static_cast<double>(x[i]);
    const double distance =
        std::min(std::abs(at - bound.crossing), std::abs(at - bound.other_crossing));
    const double local = distance <= 0.5 ? near_zero : 0;
    allowed[i] = std::max(std::max(bound.ulps * 0x1p-23 * binade, bound.absolute),
                          std::max(bound.scaled * std::max(size, 1.0), local));
  }
}

// Whether any result might be out of range or a new worst.
bool needs_a_look(const Block<float>& y, const Block<double>& truth, const Block<double>& allowed,
                  Range range, double share) {
  std::uint64_t suspects = 0;
  for (std::size_t i = 0; i < block_size; ++i) {
    const auto result = static_cast<double>(y[i]);
    const double error =
        std::abs(std::min(std::max(result, -beyond_floats), beyond_floats) - truth[i]);
    const double excused = result == 0 ? 0x1.fffffffp-127 : 0;
    const bool both_nan = std::isnan(result) && std::isnan(truth[i]);
    suspects += error <= std::max(share * allowed[i], excused) || both_nan ? 0U : 1U;
    suspects += result < range.low ? 1U : 0U;
    suspects += result > range.high ? 1U : 0U;
  }
  return suspects != 0;
}

void check_block(const Subject<float>& subject, Part part, const std::vector<Isa>& isas,
                 Range range, const Block<float>& x, const Block<double>& truth, Worst& worst) {
  alignas(64) Block<double> allowed;
  alignas(64) Block<float> y;
  allowances(bound_of(subject, part), x, truth, allowed);
  for (const Isa isa : isas) {
    evaluate(subject, part, isa, x.data(), y.data(), block_size);
    if (!needs_a_look(y, truth, allowed, range, worst.share)) continue;
    for (std::size_t i = 0; i < block_size; ++i) {
      if (std::isnan(truth[i]) && std::isnan(y[i])) continue;
      const auto result = static_cast<double>(y[i]);
      const bool in_range = result >= range.low && result <= range.high && !std::isnan(truth[i]);
      const Real share = in_range ? error_of(y[i], widen(truth[i])) / widen(allowed[i]) : HUGE_VALL;
      worst.consider(share, static_cast<double>(x[i]), isa);
    }
  }
}

}  // namespace

std::vector<Worst> sweep_floats(const std::vector<const Subject<float>*>& tiers, Part part,
                                unsigned stride) {
  const std::string& name = tiers.front()->name;
  const Function exact = reference_for(name, part);
  const Range range = part == Part::value ? range_of(name) : Range{};
  const std::vector<Isa> all_isas = native_isas();
  // The scalar path is slow, so it sees one block in 17.
  const std::vector<Isa> vector_isas(all_isas.begin(),
                                     all_isas.end() - (all_isas.size() > 1 ? 1 : 0));

  std::vector<Worst> results(tiers.size());
  alignas(64) Block<float> x;
  alignas(64) Block<double> truth;
  const std::uint32_t visits = block_count / stride;
  for (std::uint32_t visit = 0; visit < visits; ++visit) {
    // An odd multiplier visits every block, in an order that finds large errors early.
    const std::uint32_t block = visit * 2654435761U % block_count;
    for (std::uint32_t i = 0; i < block_size; ++i)
      x[i] = std::bit_cast<float>(static_cast<std::uint32_t>(block * block_size + i));
    if (!interpolate(exact, x, truth)) {
      for (std::size_t i = 0; i < block_size; ++i) truth[i] = exact(static_cast<double>(x[i]));
    }
    const std::vector<Isa>& isas = visit % 17 == 0 ? all_isas : vector_isas;
    for (std::size_t tier = 0; tier < tiers.size(); ++tier)
      check_block(*tiers[tier], part, isas, range, x, truth, results[tier]);
  }
  return results;
}
