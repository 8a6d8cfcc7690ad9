// Losses and softmin on inputs whose answers are known, and the calls that they refuse.
#include <activa/activa.hpp>
#include <span>

#include "support/checks.hpp"

namespace {

constexpr Real six_digits = 1e-6L / 0x1p-52L;

}  // namespace

TEST_CASE("label smoothing gives PyTorch's loss and gradient") {
  std::vector<double> x{2, 0, -1};
  std::vector<double> loss(1);
  std::vector<double> dx(3);
  const auto forward = [&] {
    activa::cross_entropy.with_gradient(x, std::array{0}, loss, dx, activa::smoothing(0.1));
    return loss;
  };
  check_close(forward(), {0.336513L}, six_digits);
  check_close(dx, {-0.089539L, 0.080862L, 0.008677L}, six_digits);
  check_gradient(x, auto(dx), {1}, forward);

  x = {1.5e308, -1.5e308, 0};
  check_close(forward(), {1.5e307L}, 8);
}

TEST_CASE("a class that a mask hides has no gradient, even if it is a target") {
  const std::vector<double> x{0, 0, 3};
  const auto mask = activa::mask(std::array{true, true, false});
  std::vector<double> loss(1);
  std::vector<double> dx(3);
  activa::cross_entropy.with_gradient(x, std::array{2}, loss, dx, mask);
  CHECK((loss[0] == HUGE_VAL && dx == std::vector<double>{0.5, 0.5, 0}));
  activa::soft_cross_entropy.with_gradient(x, std::array{0.25, 0.25, 0.5}, loss, dx, mask);
  CHECK((loss[0] == HUGE_VAL && dx == std::vector<double>{0.25, 0.25, 0}));
}

TEST_CASE("a soft target of 0 hides an infinite logit, and targets need not sum to 1") {
  std::vector<double> x{1, -HUGE_VAL, 0};
  std::vector<double> targets{0.75, 0, 0.25};
  std::vector<double> loss(1);
  std::vector<double> dx(3);
  const auto forward = [&] {
    activa::soft_cross_entropy.with_gradient(x, targets, loss, dx);
    return loss;
  };
  check_close(forward(), {0.563262L}, six_digits);
  check_close(dx, {-0.018941L, 0, 0.018941L}, six_digits);
  x[1] = 3;
  targets = {2, -0.5, 0.25};
  check_close(forward(), {5.047231L}, six_digits);
  check_gradient(x, auto(dx), {1}, forward);
}

TEST_CASE("binary cross-entropy at infinite and confident logits, and with any target") {
  std::vector<double> losses(5);
  activa::binary_cross_entropy(std::array{HUGE_VAL, -HUGE_VAL, 20.0, HUGE_VAL, 1.0},
                               std::array{1.0, 0.0, 1.0, 0.0, 2.0}, losses);
  check_close(losses, {0, 0, 2.0611536e-9L, HUGE_VALL, -0.6867383L}, six_digits, 0);

  std::vector<double> dx{1, 1};
  activa::binary_cross_entropy.with_gradient(std::array{0.0, 0.0}, 1, std::span(losses).first(2),
                                             dx, activa::sample_weights(std::array{2.0, 4.0}),
                                             activa::accumulate);
  CHECK(dx == std::vector<double>{0, -1});
}

TEST_CASE("a loss refuses bad labels, shapes and parameters before it writes") {
  const std::vector<double> x{1, 2, 3, 4};
  std::vector<double> losses(2, 7);
  std::vector<double> dx(4, 7);
  const auto call = [&](std::vector<int> labels, std::vector<double> weights) {
    activa::cross_entropy.with_gradient(x, labels, losses, dx, activa::Axis{2, 2},
                                        activa::ignore_label(255), activa::sample_weights(weights));
  };
  check_refused("labels[1] is 254", [&] { call({255, 254}, {1, 1}); });
  check_refused("sample_weights[1] must be finite", [&] { call({0, 1}, {1, HUGE_VAL}); });
  check_refused("sample_weights is for 3 rows", [&] { call({0, 1}, {1, 1, 1}); });
  check_refused("smoothing must be from 0 to 1", [] { activa::smoothing(1.5); });
  check_refused("targets", [&] {
    activa::soft_cross_entropy.with_gradient(x, auto(losses), std::span(losses).first(1), dx);
  });
  check_refused("lambda", [] { activa::SoftShrink{-1}; });
  check_refused("b must be", [] { activa::Squareplus{0}; });
  CHECK((losses == std::vector<double>(2, 7) && dx == std::vector<double>(4, 7)));
}

TEST_CASE("softmin is the softmax of -x, which infinity is hidden from") {
  std::vector<double> x = normal_samples<double>(21, 1);
  const std::vector<double> dy = normal_samples<double>(21, 2);
  const activa::Axis axis{1, 7, 3};
  std::vector<double> y(21);
  std::vector<double> dx(21);
  const auto forward = [&] {
    activa::softmin(x, y, axis, activa::scale(0.5));
    return y;
  };
  activa::softmin.backward_from_output(forward(), dy, dx, axis, activa::scale(0.5));
  check_gradient(x, dx, dy, forward);

  x = {0, HUGE_VAL, std::log(3.0), -5};
  activa::softmin(x, x, activa::mask(std::array{true, true, true, false}));
  check_close(x, {0.75L, 0, 0.25L, 0}, 4);
}
