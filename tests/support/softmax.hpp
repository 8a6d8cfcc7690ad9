// The softmax family under test, compiled once, and its reference.
#pragma once

#include <activa/views.hpp>
#include <string>

#include "checks.hpp"

template <class T>
struct SoftmaxSubject {
  std::string label;
  bool log;
  bool fast;
  void (*forward)(const T* x, T* y, activa::Axis axis);

  std::vector<T> operator()(std::vector<T> x, activa::Axis axis) const {
    forward(x.data(), x.data(), axis);
    return x;
  }

  std::vector<T> operator()(const std::vector<T>& x) const { return (*this)(x, {1, x.size()}); }
};

// softmax and log_softmax, then the fast tier of each.
template <class T>
const std::vector<SoftmaxSubject<T>>& softmaxes();

// Calls visit(first, step) for the indices of each line along the axis.
template <class Visit>
void for_each_line(activa::Axis axis, const Visit& visit) {
  for (std::size_t line = 0; line < axis.outer * axis.inner; ++line) {
    visit(line / axis.inner * axis.size * axis.inner + line % axis.inner, axis.inner);
  }
}

// One row of logits, finite or -inf, with at least one finite.
struct ReferenceRow {
  Real peak;
  Real rest = 0;  // the sum of the weights, less the peak's 1

  explicit ReferenceRow(const std::vector<Real>& logits)
      : peak(*std::max_element(logits.begin(), logits.end())) {
    const auto first_peak = std::find(logits.begin(), logits.end(), peak);
    Real excess = 0;
    for (auto logit = logits.begin(); logit != logits.end(); ++logit) {
      if (logit == first_peak) continue;
      const Real term = std::exp(*logit - peak) - excess;
      excess = (rest + term - rest) - term;
      rest += term;
    }
  }

  [[nodiscard]] Real softmax(Real logit) const { return std::exp(logit - peak) / (1 + rest); }
  [[nodiscard]] Real log_softmax(Real logit) const { return logit - peak - std::log1p(rest); }
};

// The contract's allowance. Its figures are for float, and scale with epsilon for double.
template <class T>
Real softmax_allowance(bool log, bool fast, Real truth, Real below_peak) {
  if (!std::isfinite(truth) || !std::isfinite(below_peak)) return 0;
  const Real size = std::abs(truth);
  const Real fast_allowance = 2.5e-4L * (log ? std::max(1.0L, size) : size) + ulp<T>(truth);
  if (activa::simd::is_half<T>) return fast ? fast_allowance : ulp<T>(truth);
  if (fast && std::is_same_v<T, float>) return fast_allowance;
  if (!log) return (8 + below_peak) * ulp<T>(truth);
  return std::max(ulp<T>(truth), std::min(1e-6L * std::max(1.0L, size), 1e-5L * size) *
                                     epsilon<T>() / epsilon<float>());
}

template <class T>
void check_softmax(const SoftmaxSubject<T>& subject, const std::vector<T>& x,
                   const std::vector<T>& y, activa::Axis axis) {
  INFO(subject.label << " over " << axis.outer << " x " << axis.size << " x " << axis.inner);
  Comparison comparison;
  for_each_line(axis, [&](std::size_t first, std::size_t step) {
    std::vector<Real> logits(axis.size);
    for (std::size_t i = 0; i < axis.size; ++i) logits[i] = widen(x[first + i * step]);
    const ReferenceRow row(logits);
    Real sum = 0;
    for (std::size_t i = 0; i < axis.size; ++i) {
      const Real truth = subject.log ? row.log_softmax(logits[i]) : row.softmax(logits[i]);
      comparison.add(logits[i], y[first + i * step], truth,
                     softmax_allowance<T>(subject.log, subject.fast, truth, row.peak - logits[i]));
      sum += widen(y[first + i * step]);
    }
    // The sum here has a rounding error of its own.
    const Real slack = static_cast<Real>(axis.size) * std::numeric_limits<Real>::epsilon();
    if (!subject.log && !activa::simd::is_half<T>)
      comparison.add(-1, static_cast<double>(sum), 1,
                     1e-6L * epsilon<T>() / epsilon<float>() + slack);
  });
  comparison.check();
}
