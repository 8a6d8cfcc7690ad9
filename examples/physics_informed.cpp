// A physics-informed network solves u'' = -sin x, with u = 0 at both 0 and pi. It sees only the
// equation, and must find u = sin x.
#include <activa/activa.hpp>
#include <algorithm>
#include <cstdio>
#include <mdspan>
#include <numbers>
#include <numeric>

#include "dense.hpp"

constexpr std::size_t points = 32;
constexpr std::size_t units = 12;

// What one hidden unit adds to u and to u''. Training differentiates both.
const auto unit = activa::fuse<4>([](auto x, auto weight, auto bias, auto gain) {
  const auto z = weight * x + bias;
  return activa::results(gain * tanh(z),
                         gain * weight * weight * activa::tanh.second_derivative(z));
});

// Broadcasting pairs each point, in a column, with each unit, in a row.
auto column(Matrix& values) { return std::mdspan(values.data(), points, 1); }
auto row(Matrix& values) { return std::mdspan(values.data(), units); }
auto grid(Matrix& values) { return std::mdspan(values.data(), points, units); }

double sum_of_row(const Matrix& terms, std::size_t point) {
  return std::reduce(terms.data() + point * units, terms.data() + (point + 1) * units);
}

int main() try {
  std::mt19937 random(1);
  Learned weight(noise(units, 0.5, random));
  Learned bias(noise(units, 1, random));
  Learned gain(noise(units, 0.1, random));
  Matrix x(points);
  for (std::size_t i = 0; i < points; ++i)
    x[i] = std::numbers::pi * static_cast<double>(i) / (points - 1);

  Matrix u(points * units);
  Matrix curvature(points * units);
  Matrix boundary_error(points);
  for (int step = 0; step < 4000; ++step) {
    unit(column(x), row(weight.value), row(bias.value), row(gain.value), grid(u), grid(curvature));
    // The loss is half the sum of these errors' squares. So each is the gradient of every term in
    // its row, and the equation's errors take the place of their terms.
    for (const std::size_t end : {0UZ, points - 1}) boundary_error[end] = sum_of_row(u, end);
    for (std::size_t i = 0; i < points; ++i)
      std::fill_n(&curvature[i * units], units, sum_of_row(curvature, i) + std::sin(x[i]));
    unit.backward(column(x), row(weight.value), row(bias.value), row(gain.value),
                  column(boundary_error), grid(curvature), std::ignore, row(weight.gradient),
                  row(bias.gradient), row(gain.gradient));
    for (Learned* numbers : {&weight, &bias, &gain}) numbers->step(0.02 * std::pow(0.999, step));
  }

  double worst = 0;
  for (std::size_t i = 0; i < points; ++i)
    worst = std::max(worst, std::abs(sum_of_row(u, i) - std::sin(x[i])));
  std::printf("u is within %.1e of sin x\n", worst);
  return worst < 1e-3 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
