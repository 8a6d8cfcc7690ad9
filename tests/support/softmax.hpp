// The softmax family under test, compiled once, and its reference.
#pragma once

#include <activa/detail/loops/operands.hpp>
#include <activa/views.hpp>
#include <string>

#include "checks.hpp"

template <class T>
struct SoftmaxSubject {
  std::string label;
  bool log;
  bool fast;
  void (*forward)(const T* x, T* y, activa::Axis axis);
  void (*backward)(const T* y, const T* dy, T* dx, activa::Axis axis);
  void (*logsumexp)(const T* x, T* y, activa::Axis axis);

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

template <class T>
std::vector<Real> line_of(const std::vector<T>& x, std::size_t first, std::size_t step,
                          std::size_t size) {
  std::vector<Real> line(size);
  for (std::size_t i = 0; i < size; ++i) line[i] = widen(x[first + i * step]);
  return line;
}

// One row of logits, which are finite or -inf.
struct ReferenceRow {
  Real peak;
  Real rest = 0;  // the sum of the weights, less the peak's 1

  explicit ReferenceRow(const std::vector<Real>& logits)
      : peak(*std::max_element(logits.begin(), logits.end())) {
    const auto first_peak = std::find(logits.begin(), logits.end(), peak);
    Real excess = 0;
    for (auto logit = logits.begin(); logit != logits.end(); ++logit) {
      if (logit == first_peak || std::isinf(*logit)) continue;
      const Real term = std::exp(*logit - peak) - excess;
      excess = (rest + term - rest) - term;
      rest += term;
    }
  }

  [[nodiscard]] Real softmax(Real logit) const {
    return std::isinf(logit) ? 0 : std::exp(logit - peak) / (1 + rest);
  }
  [[nodiscard]] Real log_softmax(Real logit) const {
    return std::isinf(logit) ? logit : logit - peak - std::log1p(rest);
  }
  [[nodiscard]] Real logsumexp() const { return peak + std::log1p(rest); }
};

// The contract's allowance. Its figures are for float, and scale with epsilon for double.
template <class T>
Real softmax_allowance(bool log, bool fast, Real truth, Real below_peak) {
  if (!std::isfinite(truth) || !std::isfinite(below_peak)) return 0;
  const Real size = std::abs(truth);
  const Real fast_allowance = 2.5e-4L * (log ? std::max(1.0L, size) : size) + ulp<T>(truth);
  if (activa::detail::simd::is_half<T>) return fast ? fast_allowance : ulp<T>(truth);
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
    const std::vector<Real> logits = line_of(x, first, step, axis.size);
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
    if (!subject.log && !activa::detail::simd::is_half<T>)
      comparison.add(-1, static_cast<double>(sum), 1,
                     1e-6L * epsilon<T>() / epsilon<float>() + slack);
  });
  comparison.check();
}

// What one more rounding may add, where the result is stored in 16 bits.
template <class T>
Real storage_allowance(Real truth) {
  return activa::detail::simd::is_half<T> ? ulp<T>(truth) : 0;
}

template <class T>
Real logsumexp_allowance(bool fast, const ReferenceRow& row) {
  using Working = activa::detail::Working<T>;
  if (std::isinf(row.peak)) return 0;
  const Real size = std::max({1.0L, std::abs(row.logsumexp()), std::abs(row.peak)});
  const Real factor = fast && std::is_same_v<Working, float> ? 2.5e-4L : 4 * epsilon<Working>();
  return factor * size + storage_allowance<T>(row.logsumexp());
}

// Checks the backward pass of one line, whose elements are `step` apart and whose dx held `before`.
template <class T>
void check_softmax_gradient(bool log, bool fast, const T* y, const T* dy, const T* dx,
                            std::size_t size, std::size_t step, Real scale = 1, Real before = 0) {
  using Working = activa::detail::Working<T>;
  const auto is_hidden = [&](std::size_t i) { return widen(y[i]) == (log ? -HUGE_VALL : 0); };
  Real sum = 0;
  Real sum_of_sizes = 0;
  for (std::size_t i = 0; i < size * step; i += step) {
    const Real term = is_hidden(i) ? 0 : (log ? 1 : widen(y[i])) * widen(dy[i]);
    sum += term;
    sum_of_sizes += std::abs(term);
  }
  Comparison comparison;
  for (std::size_t i = 0; i < size * step; i += step) {
    if (is_hidden(i)) {
      comparison.add(-1, dx[i], before, 0);
      continue;
    }
    const Real out = widen(y[i]);
    const Real outer = scale * (log ? 1 : out);
    const Real inner = log ? std::exp(out) : 1;
    const Real right = before + outer * (widen(dy[i]) - inner * sum);
    const Real terms = before + outer * (std::abs(widen(dy[i])) + inner * sum_of_sizes);
    const bool is_rough = log && fast && std::is_same_v<Working, float>;
    const Real factor = is_rough ? 2.5e-4L : 8 * epsilon<Working>();
    const Real underflow = smallest_normal<Working>() * (1 + scale);
    comparison.add(out, dx[i], right, factor * terms + underflow + storage_allowance<T>(right));
  }
  comparison.check();
}
