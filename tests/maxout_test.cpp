#include <activa/maxout.hpp>

#include "support/softmax.hpp"

using activa::Axis;

TEMPLATE_TEST_CASE("maxout picks the largest piece, and the first of equals takes the gradient", "",
                   float, double, activa::float16) {
  using T = TestType;
  for (const std::size_t pieces : {1U, 2U, 3U, 4U, 5U, 8U, 16U, 17U, 70U, 200U}) {
    for (const std::size_t inner : {1U, 2U, 3U, 4U, 7U, 19U}) {
      const Axis axis{37, pieces, inner};
      INFO(pieces << " pieces, inner " << inner);
      std::vector<T> z = normal_samples<T>(axis.elements(), 1);
      for (T& value : z) value = narrow<T>(std::round(widen(value)) - 9);  // for ties, below zero
      const std::vector<T> dy = normal_samples<T>(axis.outer * inner, 2);

      std::vector<T> right_y;
      std::vector<T> right_dz(z.size(), narrow<T>(0));
      for_each_line(axis, [&](std::size_t first, std::size_t step) {
        std::size_t best = first;
        for (std::size_t i = first; i < first + pieces * step; i += step)
          best = widen(z[i]) > widen(z[best]) ? i : best;
        right_dz[best] = dy[right_y.size()];
        right_y.push_back(z[best]);
      });

      std::vector<T> y(dy.size());
      std::vector<T> dz = z;
      activa::maxout(z, y, axis);
      activa::maxout.backward(dz, dy, dz, axis);
      CHECK(same_bits(y, right_y));
      CHECK(same_bits(dz, right_dz));
    }
  }
}

TEST_CASE("maxout of no units needs no pieces") {
  std::vector<float> none;
  check_accepted([&] { activa::maxout(none, none, activa::Axis{0, 0}); });
}

TEST_CASE("maxout keeps a NaN in any position") {
  for (const Axis axis : {Axis{40, 2}, Axis{20, 5}, Axis{2, 40}, Axis{2, 5, 3}, Axis{1, 3, 20}}) {
    for (std::size_t i = 0; i < axis.elements(); ++i) {
      std::vector<float> z = normal_samples<float>(axis.elements(), 3);
      z[i] = not_a_number<float>;
      std::vector<float> y(axis.outer * axis.inner);
      activa::maxout(z, y, axis);
      const auto nans = [](const std::vector<float>& values) {
        return std::count_if(values.begin(), values.end(),
                             [](float value) { return std::isnan(value); });
      };
      CHECK((nans(y) == 1 &&
             std::isnan(y[i / (axis.size * axis.inner) * axis.inner + i % axis.inner])));
      activa::maxout.backward(z, std::vector<float>(y.size(), 1), z, axis);
      CHECK((nans(z) == 1 && std::isnan(z[i])));
    }
  }
}

TEST_CASE("a tie beside a unit with a NaN still has one winner") {
  std::vector<float> z = normal_samples<float>(128, 6);
  z[0] = not_a_number<float>;
  z[2] = z[3] = 5;
  activa::maxout.backward(z, std::vector<float>(64, 1), z, Axis{64, 2});
  CHECK((z[2] == 1 && z[3] == 0));
}

TEST_CASE("maxout's backward pass matches finite differences") {
  for (const Axis axis : {Axis{12, 3}, Axis{3, 3, 4}}) {
    std::vector<double> z = normal_samples<double>(36, 4);
    const std::vector<double> dy = normal_samples<double>(12, 5);
    std::vector<double> dz(36);
    activa::maxout.backward(z, dy, dz, axis);
    check_gradient(z, dz, dy, [&] {
      std::vector<double> y(12);
      activa::maxout(z, y, axis);
      return y;
    });
    check_accumulates(
        dz, [&](auto& total) { activa::maxout.backward(z, dy, total, axis, activa::accumulate); });
  }
}
