// The softmax family's options against a naive reference. Between them, the calls here cross every
// pair of options, given and left out.
#include <activa/online_softmax.hpp>

#include "support/attention.hpp"

namespace {

using activa::Accuracy;
using activa::bfloat16;
using activa::float16;

constexpr unsigned seeds = 60;

enum class Output { softmax, log_softmax, logsumexp };

template <class T, unsigned Uses>
void compare_row(Comparison& comparison, const Attention<T, Uses>& problem, std::size_t row,
                 Output output, bool fast) {
  const std::vector<Real> logits = problem.logits(row);
  const ReferenceRow truth(logits);
  const Real rounding = problem.rounding_of(logits);
  if (output == Output::logsumexp || (Uses & uses::log_totals) != 0) {
    comparison.add(-1, problem.per_row[row], truth.logsumexp(),
                   logsumexp_allowance<T>(fast, truth) + rounding);
  }
  for (std::size_t i = 0; i < problem.keys && output != Output::logsumexp; ++i) {
    const bool log = output == Output::log_softmax;
    const Real right = log ? truth.log_softmax(logits[i]) : truth.softmax(logits[i]);
    const Real magnified =
        ((Uses & (uses::scale | uses::sinks)) != 0 ? 2 : 1) * (truth.peak - logits[i]);
    const Real by_rounding = std::isfinite(right) ? rounding * (log ? 1 : right) : 0;
    comparison.add(logits[i], problem.y[row * problem.keys + i], right,
                   softmax_allowance<T>(log, fast, right, magnified) + by_rounding);
  }
}

template <Output Kind, class T, unsigned Uses, Accuracy Tier = Accuracy::full>
void check_forward() {
  for (unsigned seed = 0; seed < seeds; ++seed) {
    INFO("options " << Uses << ", seed " << seed);
    const Attention<T, Uses> problem(seed);
    const ExceptionFlags flags;
    if constexpr (Kind == Output::softmax)
      problem.call(activa::Softmax<Tier>{}, problem.x, problem.y);
    if constexpr (Kind == Output::log_softmax)
      problem.call(activa::LogSoftmax<Tier>{}, problem.x, problem.y);
    if constexpr (Kind == Output::logsumexp)
      problem.call(activa::LogSumExp<Tier>{}, problem.x, problem.per_row);
    flags.check_none_is_harmful();
    Comparison comparison;
    for (std::size_t row = 0; row < problem.rows; ++row)
      compare_row(comparison, problem, row, Kind, Tier == Accuracy::fast);
    comparison.check();
  }
}

// The forward call hides entries by `Hides` too, which the backward one is not told.
template <bool Log, class T, unsigned Uses, unsigned Hides, Accuracy Tier = Accuracy::full,
          class... Accumulate>
void check_backward(Accumulate... accumulate) {
  using F = std::conditional_t<Log, activa::LogSoftmax<Tier>, activa::Softmax<Tier>>;
  const Real before = sizeof...(Accumulate) > 0 ? 0.5L : 0;
  for (unsigned seed = 0; seed < seeds; ++seed) {
    INFO("options " << Uses << ", seed " << seed);
    const Attention<T, Uses> problem(seed);
    Attention<T, Uses | Hides> forward(seed);  // in the same memory
    for (std::size_t row = 0; row < problem.rows; ++row) {
      const std::vector<Real> logits = forward.logits(row);
      const ReferenceRow truth(logits);
      T* const y = problem.y + row * problem.keys;
      T* const dy = problem.dy + row * problem.keys;
      for (std::size_t i = 0; i < problem.keys; ++i) {
        y[i] = narrow<T>(Log ? truth.log_softmax(logits[i]) : truth.softmax(logits[i]));
        dy[i] = narrow<T>(std::isinf(logits[i]) ? HUGE_VALL : forward.normal(1));
      }
    }
    std::fill_n(problem.x, problem.size(), narrow<T>(sizeof...(Accumulate) > 0 ? before : -7));
    problem.call([&](auto... arguments) { F{}.backward_from_output(arguments..., accumulate...); },
                 problem.y, problem.dy, problem.x);
    for (std::size_t start = 0; start < problem.size(); start += problem.keys) {
      check_softmax_gradient(Log, Tier == Accuracy::fast, problem.y + start, problem.dy + start,
                             problem.x + start, problem.keys, 1, widen(problem.scale), before);
    }
  }
}

// Each row starts from a peak and a total, as if after an earlier block.
template <class T, unsigned Uses>
void check_online() {
  using Working = activa::detail::Working<T>;
  const Guarded<Working> memory[3];
  for (unsigned seed = 0; seed < seeds; ++seed) {
    INFO("options " << Uses << ", seed " << seed);
    Attention<T, Uses> problem(seed);
    Working* const peaks = memory[0].place(problem.rows, seed % 2 == 0);
    Working* const totals = memory[1].place(problem.rows, seed % 2 == 0);
    Working* const rescales = memory[2].place(problem.rows, seed % 2 == 0);
    for (std::size_t row = 0; row < problem.rows; ++row) {
      peaks[row] = narrow<Working>(row % 2 == 0 ? -HUGE_VALL : problem.normal(10));
      totals[row] = row % 2 == 0 ? 0 : 3;
    }
    const std::vector<Working> earlier(peaks, peaks + problem.rows);
    problem.call(activa::online_softmax, problem.x, problem.y, peaks, totals, rescales);

    Comparison comparison;
    for (std::size_t row = 0; row < problem.rows; ++row) {
      std::vector<Real> logits = problem.logits(row);
      logits.back() = widen(earlier[row]);
      const Real peak = ReferenceRow(logits).peak;
      const Real rounding = problem.rounding_of(logits, true);
      const auto weight = [&](Real logit) {
        return std::isinf(logit) ? 0 : std::exp(logit - peak);
      };
      const Real relative = rounding + 8 * epsilon<Working>();
      Real total = 3 * weight(logits.back());
      for (std::size_t i = 0; i < problem.keys; ++i) {
        total += weight(logits[i]);
        comparison.add(logits[i], problem.y[row * problem.keys + i], weight(logits[i]),
                       relative * weight(logits[i]) + storage_allowance<T>(weight(logits[i])));
      }
      comparison.add(-1, peaks[row], peak, rounding);
      comparison.add(-2, totals[row], total, relative * total);
      comparison.add(-3, rescales[row], weight(logits.back()), relative * weight(logits.back()));
    }
    comparison.check();
  }
}

}  // namespace

TEST_CASE("softmax with every pair of options", "[guard]") {
  using namespace uses;
  constexpr Output kind = Output::softmax;
  check_forward<kind, float, scale | flags | window | filled | lengths | sinks | log_totals>();
  check_forward<kind, float, scale | cap | added | causal | sinks>();
  check_forward<kind, float, cap | flags | filled | log_totals, Accuracy::fast>();
  check_forward<kind, double, scale | log_totals>();
  check_forward<kind, bfloat16, cap | added | window | filled | lengths | log_totals>();
}

TEST_CASE("log_softmax and logsumexp with every pair of options", "[guard]") {
  using namespace uses;
  check_forward<Output::log_softmax, float, scale | flags | window | sinks | log_totals>();
  check_forward<Output::log_softmax, double, cap | added | causal | filled | lengths>();
  check_forward<Output::logsumexp, float, scale | added | lengths | sinks>();
  check_forward<Output::logsumexp, float16, scale | flags | causal, Accuracy::fast>();
}

TEST_CASE("online_softmax carries a peak and a total from block to block", "[guard]") {
  using namespace uses;
  check_online<float, scale>();
  check_online<double, scale | cap | added | window>();
  check_online<bfloat16, flags | lengths>();
}

TEST_CASE("a hidden entry has no gradient and no effect, however it was hidden", "[guard]") {
  using namespace uses;
  check_backward<false, float, scale | window | filled | lengths, flags>();
  check_backward<false, double, scale | causal, added>(activa::accumulate);
  check_backward<true, float, scale | causal | filled | lengths, flags>(activa::accumulate);
  check_backward<true, double, window, added>();
}
