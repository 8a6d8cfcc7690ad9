// The options of cross-entropy, soft targets, and binary cross-entropy.
#include <activa/activa.hpp>

#include "support/reference.hpp"
#include "support/softmax.hpp"

using activa::Axis;

namespace {

// What the options make of the logits, and what multiplies the gradient.
struct LossSettings {
  double scale = 1;
  double cap = 0;
  double smoothing = 0;
  bool has_mask = false;
  bool has_weights = false;
  double before = 0;  // in dx, which is accumulated unless this is 0
};

// Random logits, with labels and with soft targets.
template <class T>
struct Classification {
  static constexpr int ignored = 255;

  Axis axis{1, 1};
  std::vector<T> x;
  std::vector<T> targets;
  std::vector<std::uint8_t> mask;
  std::vector<int> labels;
  std::vector<T> weights;
  std::vector<T> losses;
  std::vector<T> log_totals;
  std::vector<T> dx;

  Classification(unsigned seed, const LossSettings& settings) {
    std::mt19937 random(seed);
    axis = {1 + random() % 20, 1 + random() % (seed % 2 == 0 ? 9 : 90), 1};
    if (seed % 3 == 0) axis.inner = 1 + random() % 20;
    if (seed % 30 == 1) axis = {3, 2000 + random() % 99, 1};
    x = normal_samples<T>(axis.elements(), seed);
    targets.resize(x.size());
    mask.assign(x.size(), 1);
    dx.assign(x.size(), settings.before == 0 ? -7 : static_cast<T>(settings.before));
    for_each_line(axis, [&](std::size_t first, std::size_t step) {
      const std::size_t label = random() % std::min<std::size_t>(axis.size, ignored);
      if (random() % 3 == 0) x[first + label * step] = 20;
      if (random() % 3 == 0) x[first] = x[first + label * step];
      for (std::size_t i = first; i < first + axis.size * step; i += step) {
        const bool is_hidden = i != first + label * step && random() % 5 == 0;
        if (is_hidden && settings.has_mask) mask[i] = 0;
        if (is_hidden && !settings.has_mask) x[i] = -infinite<T>;
        if (!is_hidden && seed % 5 != 0) targets[i] = static_cast<T>(random() % 4) / 64;
      }
      targets[first + label * step] = 0.75;
      labels.push_back(random() % 7 == 0 ? ignored : static_cast<int>(label));
    });
    weights = settings.has_weights ? normal_samples<T>(labels.size(), 1)
                                   : std::vector<T>(labels.size(), 1);
    losses = log_totals = std::vector<T>(labels.size(), -7);
  }

  void use_labels_as_targets(Real smoothing) {
    true_targets_.assign(x.size(), 0);
    std::size_t line = 0;
    for_each_line(axis, [&](std::size_t first, std::size_t step) {
      const int label = labels[line++];
      if (label == ignored) return;
      std::vector<std::size_t> visible;
      for (std::size_t i = first; i < first + axis.size * step; i += step) {
        if (mask[i] != 0 && std::isfinite(x[i])) visible.push_back(i);
      }
      for (const std::size_t i : visible)
        true_targets_[i] = smoothing / static_cast<Real>(visible.size());
      true_targets_[first + static_cast<std::size_t>(label) * step] += 1 - smoothing;
    });
  }

  void use_soft_targets() { true_targets_.assign(targets.begin(), targets.end()); }

  void check(const LossSettings& settings) const {
    INFO(axis.outer << " x " << axis.size << " x " << axis.inner);
    Comparison comparison;
    std::size_t line = 0;
    for_each_line(axis, [&](std::size_t first, std::size_t step) {
      compare_line(comparison, settings, line++, first, step);
    });
    comparison.check();
  }

 private:
  void compare_line(Comparison& comparison, const LossSettings& settings, std::size_t line,
                    std::size_t first, std::size_t step) const {
    const Real relative = 1e-5L * epsilon<T>() / epsilon<float>();
    const std::vector<Real> t = line_of(true_targets_, first, step, axis.size);
    std::vector<Real> logits = line_of(x, first, step, axis.size);
    std::vector<Real> slopes(axis.size, widen(settings.scale));
    for (std::size_t i = 0; i < axis.size; ++i) {
      logits[i] = mask[first + i * step] != 0 ? logits[i] * widen(settings.scale) : -HUGE_VALL;
      if (settings.cap == 0 || std::isinf(logits[i])) continue;
      const auto capped = reference::soft_cap(logits[i], widen(settings.cap));
      logits[i] = capped.value;
      slopes[i] *= capped.slope;
    }
    const ReferenceRow row(logits);
    const Real all = std::accumulate(t.begin(), t.end(), 0.0L);
    Real loss = 0;
    for (std::size_t i = 0; i < axis.size; ++i) {
      if (t[i] != 0) loss -= t[i] * row.log_softmax(logits[i]);
      // Where softmax and the target cancel, the error is relative to the smaller pair of terms.
      const Real p = row.softmax(logits[i]);
      const Real less_one = std::expm1(row.log_softmax(logits[i]));
      const Real gradient = p > 0.5L ? all * less_one + (all - t[i]) : all * p - t[i];
      const Real terms = p > 0.5L ? (all - t[i]) - all * less_one : all * p + t[i];
      const Real gain = widen(weights[line]) * slopes[i];
      comparison.add(logits[i], dx[first + i * step], widen(settings.before) + gain * gradient,
                     relative * std::abs(gain) * terms + widen(settings.before) * epsilon<T>());
    }
    comparison.add(-1, losses[line], loss, relative * loss);
    if (settings.has_mask)
      comparison.add(-2, log_totals[line], row.logsumexp(), 4 * logsumexp_allowance<T>(false, row));
  }

  std::vector<Real> true_targets_;
};

enum class Targets { labels, soft };

template <class T, class Call>
void check_loss(Targets kind, const LossSettings& settings, const Call& call) {
  for (unsigned seed = 0; seed < 90; ++seed) {
    INFO("seed " << seed);
    Classification<T> problem(seed, settings);
    if (kind == Targets::soft) problem.use_soft_targets();
    if (kind == Targets::labels) problem.use_labels_as_targets(widen(settings.smoothing));
    call(problem);
    problem.check(settings);
  }
}

}  // namespace

TEST_CASE("cross-entropy with smoothing, weights and the options that change logits") {
  using activa::cross_entropy;
  const auto ignore = activa::ignore_label(255);
  check_loss<float>(Targets::labels, {.smoothing = 0.125, .has_weights = true}, [&](auto& p) {
    p.dx = p.x;
    cross_entropy.with_gradient(p.dx, p.labels, p.losses, p.dx, p.axis, ignore,
                                activa::smoothing(0.125), activa::sample_weights(p.weights));
  });
  check_loss<float>(Targets::labels, {.scale = 0.5, .cap = 8}, [&](auto& p) {
    p.dx = p.x;
    cross_entropy.with_gradient(p.dx, p.labels, p.losses, p.dx, p.axis, ignore,
                                activa::temperature(2), activa::soft_cap(8));
  });
  const LossSettings all{
      .scale = 0.5, .cap = 8, .smoothing = 0.125, .has_mask = true, .before = 0.5};
  check_loss<double>(Targets::labels, all, [&](auto& p) {
    cross_entropy.with_gradient(p.x, p.labels, p.losses, p.dx, p.axis, ignore, activa::scale(0.5),
                                activa::soft_cap(8), activa::smoothing(0.125), activa::mask(p.mask),
                                activa::log_totals(p.log_totals), activa::accumulate);
  });
}

TEST_CASE("cross-entropy against soft targets") {
  using activa::soft_cross_entropy;
  check_loss<float>(Targets::soft, {}, [](auto& p) {
    p.dx = p.x;
    soft_cross_entropy.with_gradient(p.dx, p.targets, p.losses, p.dx, p.axis);
  });
  const LossSettings all{
      .scale = 0.5, .cap = 8, .has_mask = true, .has_weights = true, .before = 0.5};
  check_loss<double>(Targets::soft, all, [](auto& p) {
    soft_cross_entropy.with_gradient(p.x, p.targets, p.losses, p.dx, p.axis, activa::scale(0.5),
                                     activa::soft_cap(8), activa::mask(p.mask),
                                     activa::sample_weights(p.weights),
                                     activa::log_totals(p.log_totals), activa::accumulate);
  });
}

TEMPLATE_TEST_CASE("binary cross-entropy keeps its relative accuracy", "", float, double) {
  using T = TestType;
  const std::vector<T> x = whole_line<T>(600);
  std::vector<T> losses(x.size());
  std::vector<T> dx(x.size());
  for (const T target : {T{0}, T{0.25}, T{1}}) {
    activa::binary_cross_entropy.with_gradient(x, target, losses, dx, activa::weight(2));
    const Real t = widen(target);
    Comparison comparison;
    for (std::size_t i = 0; i < x.size(); ++i) {
      const Real at = widen(x[i]);
      if (!reference_reaches<T>(at)) continue;
      const Real loss = t * reference::soft(-at) + (1 - t) * reference::soft(at);
      const Real up = 2 * (1 - t) * reference::logistic(at);
      const Real down = 2 * t * reference::logistic(-at);
      comparison.add(at, losses[i], loss, 8 * ulp<T>(loss));
      comparison.add(at, dx[i], up - down, 8 * ulp<T>(up + down) + 2 * smallest_normal<T>());
    }
    comparison.check();
  }
}
