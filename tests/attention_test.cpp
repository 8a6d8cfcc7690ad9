// Softmax's fused options give the bits of preparing the logits first.
#include <activa/softmax.hpp>

#include "support/softmax.hpp"

using activa::Axis;
using activa::rows;

namespace {

constexpr float hidden = -infinite<float>;

// prepare(row, column, x) makes each logit.
template <class Prepare>
std::vector<float> unfused(std::vector<float> x, Axis axis, const Prepare& prepare,
                           bool log = false) {
  const std::size_t width = axis.size * axis.inner;
  for (std::size_t i = 0; i < x.size(); ++i) x[i] = prepare(i / width, i % width, x[i]);
  return softmaxes<float>()[log ? 1 : 0](x, axis);
}

// A limit changes the order of the sum, and so the last bit.
void check_nearly(const std::vector<float>& y, const std::vector<float>& right, Real floor = 0) {
  check_close(y, {right.begin(), right.end()}, 4, floor);
}

}  // namespace

TEST_CASE("a scale and a mask of numbers or flags, repeated over the rows") {
  for (const Axis axis : {Axis{6, 5}, Axis{6, 70}, Axis{6, 9, 3}, Axis{6, 3, 20}}) {
    const std::size_t width = axis.size * axis.inner;
    const std::vector<float> x = normal_samples<float>(axis.elements(), 1);
    std::vector<float> added = normal_samples<float>(3 * width, 2);
    std::vector<std::uint8_t> kept(width);
    for (std::size_t i = 0; i < width; ++i) kept[i] = static_cast<std::uint8_t>(i % 3 * 100);
    std::fill_n(added.begin(), width + 2, hidden);
    std::vector<float> y(x.size());

    activa::softmax(x, y, axis, activa::scale(0.125), activa::mask(added));
    CHECK(y == unfused(x, axis, [&](auto row, auto column, float z) {
            return z / 8 + added[row % 3 * width + column];
          }));

    activa::softmax(x, y, activa::mask(kept), activa::temperature(0.5), axis);
    CHECK(y == unfused(x, axis, [&](auto, auto column, float z) {
            return kept[column] != 0 ? 2 * z : hidden;
          }));
  }
}

TEST_CASE("a mask of bools hides even a NaN") {
  const std::vector<double> x{1, not_a_number<double>, 1, 5, 1};
  const bool kept[] = {true, false, true, false, false};
  std::vector<double> y(5);
  activa::softmax(x, y, activa::mask(kept));
  CHECK(y == std::vector<double>{0.5, 0, 0.5, 0, 0});
}

TEST_CASE("a causal limit hides later columns, whatever they hold") {
  for (const std::size_t size : {1U, 6U, 16U, 45U, 150U}) {
    for (const std::size_t queries : {size, (size + 2) / 3}) {
      const Axis axis{2 * queries, size};
      const auto seen = [&](std::size_t row, std::size_t column) {
        return column <= size - queries + row % queries;
      };
      std::vector<float> x = normal_samples<float>(axis.elements(), 3);
      for (std::size_t i = 0; i < x.size(); ++i)
        x[i] = seen(i / size, i % size) ? x[i] : not_a_number<float>;
      const auto masked = [&](auto row, auto column, float z) {
        return seen(row, column) ? z : hidden;
      };

      std::vector<float> y = x;
      activa::softmax(rows(y.data(), axis.outer, size), y,
                      queries == size ? activa::causal() : activa::causal(queries));
      check_nearly(y, unfused(x, axis, masked));
      activa::log_softmax(x, y, axis, activa::causal(queries));
      check_nearly(y, unfused(x, axis, masked, true), 1);
    }
  }
}

TEST_CASE("each row may have a length of its own") {
  for (const std::size_t size : {7U, 40U}) {
    const std::vector<std::size_t> lengths{0, 1, size, size - 3};
    const Axis axis{4, size};
    const std::vector<float> x = normal_samples<float>(axis.elements(), 4);
    std::vector<float> y(x.size(), -7);
    activa::softmax(x, y, axis, activa::lengths(lengths));
    check_nearly(y, unfused(x, axis, [&](auto row, auto column, float z) {
                   return column < lengths[row] ? z : hidden;
                 }));
  }
}

TEST_CASE("the backward pass takes the scale and the limit") {
  const Axis axis{10, 10};
  std::vector<double> x = normal_samples<double>(100, 5);
  const std::vector<double> dy = normal_samples<double>(100, 6);
  const auto forward = [&] {
    std::vector<double> y(100);
    activa::softmax(x, y, axis, activa::scale(0.3), activa::causal());
    return y;
  };
  std::vector<double> dx(100, -7);
  activa::softmax.backward_from_output(forward(), dy, dx, axis, activa::scale(0.3),
                                       activa::causal());
  check_gradient(x, dx, dy, forward);
}
