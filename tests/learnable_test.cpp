// prelu and ParametricGelu, with the gradients of their parameters.
#include <activa/gelu.hpp>
#include <activa/prelu.hpp>

#include "support/checks.hpp"

using activa::Axis;

TEMPLATE_TEST_CASE("prelu is exact in every layout", "", float, double) {
  using T = TestType;
  for (const Axis axis : {Axis{3, 1, 50}, Axis{4, 7}, Axis{333, 3}, Axis{50, 2, 5}, Axis{3, 700},
                          Axis{2, 200, 3}, Axis{2, 21, 49}, Axis{2, 3, 100}}) {
    std::vector<T> x = normal_samples<T>(axis.elements(), 1);
    const std::vector<T> dy = normal_samples<T>(x.size(), 2);
    const std::vector<T> slopes = normal_samples<T>(axis.size, 3);
    x[1] = 0;

    std::vector<T> right_y;
    std::vector<T> right_dx;
    std::vector<Real> right_dslopes(axis.size);
    for (std::size_t i = 0; i < x.size(); ++i) {
      const std::size_t channel = i / axis.inner % axis.size;
      const T slope = x[i] > 0 ? 1 : slopes[channel];
      right_y.push_back(slope * x[i]);
      right_dx.push_back(slope * dy[i]);
      right_dslopes[channel] += x[i] > 0 ? 0 : widen(x[i]) * widen(dy[i]);
    }

    std::vector<T> y = x;
    std::vector<T> dx = dy;
    std::vector<T> dslopes(axis.size, -7);
    activa::prelu(y.data(), slopes.data(), y.data(), axis);
    activa::prelu.backward(x, slopes, dx, dx, dslopes, axis);
    CHECK(y == right_y);
    CHECK(dx == right_dx);
    check_close(dslopes, right_dslopes, 16, 8);
    check_accumulates(dslopes, [&](auto& total) {
      activa::prelu.backward(x, slopes, dy, y, total, axis, activa::accumulate);
    });
    check_accumulates(dx, [&](auto& total) {
      activa::prelu.backward(x, slopes, dy, total, dslopes, axis, activa::accumulate);
    });
  }
}

TEST_CASE("prelu with one shared slope, or with channels as the columns of rows") {
  const std::vector<float> x{-4, 2, -8, -12, 9, 9};
  std::vector<float> y(6);
  activa::prelu(x, 0.25, y);
  CHECK(y == std::vector<float>{-1, 2, -2, -3, 9, 9});
  activa::prelu(x, std::vector<float>{0.5}, y, Axis{2, 3});
  CHECK(y == std::vector<float>{-2, 2, -4, -6, 9, 9});
  activa::prelu(activa::rows(x.data(), 2, 2, 3), std::vector<float>{1, 2},
                activa::rows(y.data(), 2, 2, 3));
  CHECK(y == std::vector<float>{-4, 2, -4, -12, 9, 9});

  float dslope = 0;
  activa::prelu.backward(x, 0.25, std::vector<float>(6, 1), y, &dslope);
  CHECK(dslope == -24);
}

TEST_CASE("prelu keeps NaN, and takes infinities to their limits") {
  const std::vector<float> x{not_a_number<float>, -infinite<float>, -infinite<float>};
  const std::vector<float> slopes{0.5, 0, 0.5};
  std::vector<float> y(3, 7);
  std::vector<float> dslopes(3);
  activa::prelu(x, slopes, y, Axis{1, 3});
  check_close(y, {not_a_number<Real>, 0, -HUGE_VALL}, 0);
  activa::prelu.backward(x, slopes, std::vector<float>(3, 1), y, dslopes, Axis{1, 3});
  check_close(y, {not_a_number<Real>, 0, 0.5L}, 0);
  check_close(dslopes, {not_a_number<Real>, -HUGE_VALL, -HUGE_VALL}, 0);
}

TEST_CASE("parameter gradients match finite differences") {
  const Axis axis{3, 5, 4};
  std::vector<double> x = normal_samples<double>(60, 1);
  const std::vector<double> dy = normal_samples<double>(60, 2);
  std::vector<double> y(60);

  std::vector<double> slopes = normal_samples<double>(5, 3);
  std::vector<double> dx(60);
  std::vector<double> dslopes(5);
  activa::prelu.backward(x, slopes, dy, dx, dslopes, axis);
  const auto prelu = [&] {
    activa::prelu(x, slopes, y, axis);
    return y;
  };
  check_gradient(x, dx, dy, prelu);
  check_gradient(slopes, dslopes, dy, prelu);

  std::vector<double> shape{0.3, 1.7};
  const auto [mu, sigma] = activa::ParametricGelu{shape[0], shape[1]}.parameter_gradients(x, dy);
  check_gradient(shape, {mu, sigma}, dy, [&] {
    activa::ParametricGelu{shape[0], shape[1]}(x, y);
    return y;
  });
}

TEST_CASE("parameter gradients do not stall over ten million elements", "[long]") {
  constexpr std::size_t count = 10'000'000;
  const std::vector<float> x(count, -0.7F);
  const std::vector<float> dy(count, 0.1F);
  std::vector<float> dx(count);
  for (const Axis axis : {Axis{1, 1, count}, Axis{count / 2, 2}, Axis{count / 200, 2, 100}}) {
    std::vector<float> dslopes(axis.size);
    activa::prelu.backward(x, std::vector<float>(axis.size, 0.25F), dy, dx, dslopes, axis);
    check_close(dslopes,
                std::vector<Real>(
                    axis.size, widen(x[0]) * widen(dy[0]) * count / static_cast<Real>(axis.size)),
                4);
  }

  const activa::ParametricGelu f{0.3, 1.7};
  const auto one = f.parameter_gradients(x.data(), dy.data(), 1);
  const auto all = f.parameter_gradients(x, dy);
  CHECK(std::abs(all.mu / (one.mu * count) - 1) < 5e-7);
  CHECK(std::abs(all.sigma / (one.sigma * count) - 1) < 5e-7);
}
