// What the shapes of tensors mean, by known values. strides_test.cpp tries their strides at random.
#include <activa/activa.hpp>
#include <mdspan>
#include <span>
#if __has_include(<stdfloat>)
#include <stdfloat>
#endif

#include "support/checks.hpp"

namespace {

using Floats = std::vector<float>;

template <class T>
auto column_major(T* data, auto... extents) {
  return std::mdspan<T, std::dextents<int, sizeof...(extents)>, std::layout_left>(data, extents...);
}

template <class T, std::size_t Rank>
auto strided(T* data, const int (&extents)[Rank], const int (&strides)[Rank]) {
  return std::mdspan(data, std::layout_stride::mapping(std::dextents<int, Rank>(std::span(extents)),
                                                       std::span(strides)));
}

const std::vector<Real> one_two_three{0.0900305732L, 0.2447284711L, 0.6652409558L};

std::vector<Real> twice(std::vector<Real> values) {
  values.insert(values.end(), values.begin(), values.end());
  return values;
}

}  // namespace

TEST_CASE("a tensor's lines lie along its last dimension, or the one that along() names") {
  const float x[2][3] = {{1, 2, 3}, {4, 5, 6}};
  Floats y(6);
  activa::softmax(x, y);
  check_close(y, twice(one_two_three), 4, 0);

  const Floats by_column{1, 4, 2, 5, 3, 6};
  y.assign(6, 0);
  activa::softmax(column_major(by_column.data(), 2, 3), std::mdspan(y.data(), 2, 3));
  check_close(y, twice(one_two_three), 4, 0);

  activa::softmax(std::mdspan(by_column.data(), 3, 2), y, activa::along(0));
  check_close(Floats{y[1], y[3], y[5]}, one_two_three, 4, 0);
  check_refused("axis -3 is not among 2", [&] { activa::softmax(x, y, activa::along(-3)); });
}

TEST_CASE("a value for each line may keep the axis, or be a range") {
  const float x[2][2][2] = {{{1, 8}, {3, 2}}, {{5, 4}, {7, 6}}};
  Floats largest(4);
  const auto by = [&](auto per_line) {
    largest.assign(4, 0);
    activa::maxout(x, per_line, activa::along(1));
    return largest;
  };
  CHECK(by(std::span(largest)) == Floats{3, 8, 7, 6});
  CHECK(by(std::mdspan(largest.data(), 2, 1, 2)) == Floats{3, 8, 7, 6});
  CHECK(by(column_major(largest.data(), 2, 2)) == Floats{3, 7, 8, 6});
  check_refused("y is 1 by 2, but must be 2 by 2", [&] { by(std::mdspan(largest.data(), 1, 2)); });
}

TEST_CASE("inputs broadcast as in NumPy, and outputs and ranges do not") {
  const auto affine =
      activa::fuse<3>([](auto x, auto gain, auto shift) { return gain * x + shift; });
  const float gain[] = {1, 2, 3};
  const float x[] = {10, 20};
  Floats y(6);
  const std::mdspan out(y.data(), 2, 3);
  affine(std::mdspan(x, 2, 1), std::mdspan(gain, 3), 0.5F, out);
  CHECK(y == Floats{10.5, 20.5, 30.5, 20.5, 40.5, 60.5});
  affine(y, 2, -1, y);
  CHECK(y == Floats{20, 40, 60, 40, 80, 120});

  check_refused("input 2 has 3 elements, but must have 6", [&] { affine(out, gain, 0, out); });
  check_refused("input 1 is 2, but must be 2 by 3", [&] { affine(std::mdspan(x, 2), 1, 0, out); });
  check_refused("x is 2 by 3, but must be 1 by 3",
                [&] { activa::relu(out, std::mdspan(y.data(), 1, 3)); });
  check_refused("overlaps y", [&] { activa::relu(std::mdspan(y.data(), 1, 3), out); });
  CHECK(y == Floats{20, 40, 60, 40, 80, 120});
}

TEST_CASE("a range takes the order of the tensors beside it, unless that would be a guess") {
  const Floats x{1, 2, 3, 4, 5, 6, 7, 8};
  Floats y(8);
  activa::relu(column_major(x.data(), 2, 4), y);
  CHECK(y == x);
  check_refused("y has no shape, and the tensors beside it are not row-major",
                [&] { activa::relu(column_major(x.data(), 2, 2, 2), y); });
  check_refused("share no storage order", [&] {
    activa::reglu(column_major(x.data(), 2, 4), std::mdspan(x.data(), 2, 4), y.data());
  });
}

TEST_CASE("an Axis sees a row-major tensor as its elements in order") {
  const Floats x{1, 2, 3, 4, 5, 6};
  Floats y(6);
  activa::softmax(std::mdspan(x.data(), 3, 2), std::mdspan(y.data(), 3, 2), activa::Axis{2, 3});
  check_close(y, twice(one_two_three), 4, 0);
  check_refused("x is not row-major, as an Axis needs; use along()",
                [&] { activa::softmax(column_major(x.data(), 3, 2), y, activa::Axis{3, 2}); });
  check_refused("would run over the gaps in x", [&] {
    activa::softmax(activa::rows(x.data(), 2, 2, 3), y.data(), activa::Axis{1, 4});
  });
}

TEST_CASE("an option of lower rank is refused, and one of full rank broadcasts") {
  const Floats x(12);
  Floats y(12);
  const int lengths[] = {1, 2};
  const auto softmax = [&](auto per_sequence) {
    activa::softmax(std::mdspan(x.data(), 2, 2, 3), y, activa::lengths(per_sequence));
  };
  softmax(std::mdspan(lengths, 2, 1));
  CHECK(y == Floats{1, 0, 0, 1, 0, 0, 0.5, 0.5, 0, 0.5, 0.5, 0});
  check_refused("lengths is 2, but must be 2 by 2", [&] { softmax(std::mdspan(lengths, 2)); });
}

TEST_CASE("causal() takes its queries from a tensor of rank 3 or more") {
  Floats x(16);
  const std::mdspan scores(x.data(), 2, 2, 4);
  activa::softmax(scores, scores, activa::causal(), activa::filled(2));
  CHECK(x == Floats{1, 0, 0, 0, 0.5, 0.5, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0});
}

TEST_CASE("an interleaved gate takes its biases as strided tensors, and not as pointers") {
  const float pairs[] = {1, 10, 2, 20, 3, 30, 4, 40};
  const float biases[] = {0, 1, -3, 2};
  Floats y(4);
  activa::reglu(strided(pairs, {2, 2}, {4, 2}), strided(pairs + 1, {2, 2}, {4, 2}), y,
                activa::bias(strided(biases, {2}, {2}), strided(biases + 1, {2}, {2})));
  CHECK(y == Floats{11, 0, 93, 42});
  check_refused("bias is a pointer beside one column with gaps", [&] {
    activa::reglu(activa::rows(pairs, 4, 1, 2), activa::rows(pairs + 1, 4, 1, 2), y,
                  activa::bias(+biases, biases + 1));
  });
}

TEST_CASE("values that could lie along two dimensions are refused") {
  const Floats values{1, 2};
  Floats x(8, -1);
  const std::mdspan square(x.data(), 2, 2);
  const std::mdspan cube(x.data(), 2, 2, 2);
  const std::mdspan channels(values.data(), 2, 1, 1);
  check_refused("bias is one column, beside a square matrix", [&] {
    activa::relu(square, square, activa::bias(std::mdspan(values.data(), 2, 1)));
  });
  check_refused("along() chooses their axis", [&] { activa::prelu(cube, channels, cube); });
  activa::prelu(cube, channels, cube, activa::along(0));
  CHECK(x == Floats{-1, -1, -1, -1, -2, -2, -2, -2});
}

TEST_CASE("tensors may be empty, or have rank 0") {
  float* const null = nullptr;
  Floats logs(2);
  check_accepted([&] { activa::relu(std::mdspan(logs.data(), 1, 2), std::mdspan(null, 0, 2)); });
  activa::logsumexp(column_major(null, 2, 0), logs);
  CHECK(logs == Floats(2, -infinite<float>));
  const std::mdspan<float, std::extents<int>> one(logs.data());
  activa::relu(one, one);
  CHECK(logs == Floats{0, -infinite<float>});
}

TEST_CASE("a bad value for one line is refused before any line is written") {
  Floats x(8, 1);
  const int labels[] = {0, 0, 0, 2};
  const float scales[] = {1, 1, 1, -1};
  Floats losses(4, 7);
  const auto lines = strided(x.data(), {2, 2, 2}, {1, 2, 4});
  check_refused("labels[3] is 2", [&] {
    activa::cross_entropy(lines, std::mdspan(labels, 2, 2), std::mdspan(losses.data(), 2, 2));
  });
  check_refused("scale must be",
                [&] { activa::softmax(x, x, activa::Axis{4, 2}, activa::scale(scales)); });
  CHECK((x == Floats(8, 1) && losses == Floats(4, 7)));
}

#if defined(__STDCPP_FLOAT32_T__) && defined(__STDCPP_FLOAT64_T__)
TEST_CASE("std::float32_t and std::float64_t are elements") {
  std::vector<std::float32_t> x{-1, 2};
  std::float64_t wide[] = {-1, 2};
  activa::relu(x, x);
  activa::relu(wide, wide);
  CHECK((x[0] == 0 && x[1] == 2 && wide[0] == 0 && wide[1] == 2));
  static_assert(std::is_same_v<decltype(activa::relu(x[0])), std::float32_t>);
  CHECK((activa::sigmoid(wide[0]) == 0.5));
}
#endif
