// Assertions over whole arrays, which report only the worst element.
#pragma once

#include <cfenv>
#include <functional>
#include <iomanip>
#include <numeric>
#include <sstream>

#include "catch.hpp"
#include "samples.hpp"

template <class T>
constexpr T infinite = std::numeric_limits<T>::infinity();

template <class T>
constexpr T not_a_number = std::numeric_limits<T>::quiet_NaN();

// Collects results, and checks at the end that each was within its allowance of the truth.
class Comparison {
 public:
  template <class T>
  void add(Real where, T result, Real truth, Real allowed) {
    ++count_;
    const Real error = error_of(result, truth);
    const Real share = error == 0                                 ? 0
                       : std::isinf(error) || std::isnan(allowed) ? HUGE_VALL
                                                                  : error / allowed;
    if (share <= worst_) return;
    worst_ = share;
    std::ostringstream text;
    text << std::setprecision(17) << "at " << static_cast<double>(where) << ": "
         << static_cast<double>(widen(result)) << ", not " << static_cast<double>(truth);
    description_ = text.str();
  }

  void check() const {
    INFO(description_);
    CHECK(count_ > 0);
    CHECK(static_cast<double>(worst_) <= 1);
  }

 private:
  std::size_t count_ = 0;
  Real worst_ = 0;
  std::string description_;
};

// Each result is within `epsilons` of the truth, relative to the larger of it and `floor`.
template <class T>
void check_close(const std::vector<T>& results, const std::vector<Real>& truth, Real epsilons,
                 Real floor = 1) {
  REQUIRE(results.size() == truth.size());
  Comparison comparison;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Real size = std::isfinite(truth[i]) ? std::max(floor, std::abs(truth[i])) : 0;
    comparison.add(static_cast<Real>(i), results[i], truth[i], epsilons * epsilon<T>() * size);
  }
  comparison.check();
}

// The floating-point exceptions that are raised from now on. WebAssembly has none.
struct ExceptionFlags {
  ExceptionFlags() { std::feclearexcept(FE_ALL_EXCEPT); }

  void check_none_is_harmful() const {
#if defined(FE_INVALID)
    CHECK(std::fetestexcept(FE_INVALID | FE_DIVBYZERO) == 0);
#endif
  }
};

// The message that the call is refused with, or an empty one.
inline std::string refusal_of(const std::function<void()>& call) {
#if defined(__wasi__)
  return wasi::refusal_of(call);
#else
  try {
    call();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "";
#endif
}

inline void check_accepted(const std::function<void()>& call) {
  const std::string message = refusal_of(call);
  INFO(message);
  CHECK(message.empty());
}

// The call is refused with a message that has those words.
inline void check_refused(const std::string& words, const std::function<void()>& call) {
  const std::string message = refusal_of(call);
  INFO(message << "; expected " << words);
  CHECK(message.find(words) != std::string::npos);
}

// The derivative of `loss` in one of the numbers that it reads.
template <class Loss>
double central_difference(double& variable, const Loss& loss) {
  constexpr double step = 1e-6;
  const double original = variable;
  variable = original + step;
  const double above = loss();
  variable = original - step;
  const double below = loss();
  variable = original;
  return (above - below) / (2 * step);
}

// Checks `gradient` against finite differences of the sum of dy * forward().
template <class Forward>
void check_gradient(std::vector<double>& input, const std::vector<double>& gradient,
                    const std::vector<double>& dy, const Forward& forward) {
  const auto loss = [&] {
    const std::vector<double> y = forward();
    return std::inner_product(y.begin(), y.end(), dy.begin(), 0.0);
  };
  std::vector<Real> differences;
  differences.reserve(input.size());
  for (double& variable : input) differences.push_back(widen(central_difference(variable, loss)));
  check_close(gradient, differences, 1e-6L / epsilon<double>());
}

// The accumulating form adds to its output what the plain form would have written.
template <class T, class Accumulate>
void check_accumulates(const std::vector<T>& plain, const Accumulate& accumulate_into) {
  std::vector<T> total = normal_samples<T>(plain.size(), 99);
  std::vector<Real> sums;
  for (std::size_t i = 0; i < plain.size(); ++i) sums.push_back(widen(total[i]) + widen(plain[i]));
  accumulate_into(total);
  check_close(total, sums, 2, 8);
}
