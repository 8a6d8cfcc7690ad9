// The ways to spell a call, which are the same for every function.
#include <activa/activa.hpp>
#include <array>

#include "support/checks.hpp"

using activa::rows;

TEST_CASE("ranges, pointers and rows give the same results") {
  const std::vector<float> x = normal_samples<float>(24, 1);
  std::vector<float> right(24);
  activa::gelu(x.data(), right.data(), 24);

  std::array<float, 24> array{};
  activa::gelu(x, array);
  CHECK(std::equal(array.begin(), array.end(), right.begin()));

  float plain[24] = {};
  activa::gelu(x, plain);
  CHECK(std::equal(right.begin(), right.end(), plain));

  std::vector<float> y(24);
  activa::gelu(rows(x.data(), 4, 6), rows(y.data(), 4, 6));
  CHECK(y == right);

  float start[24] = {};
  activa::gelu(x.data(), start, 5);
  CHECK(start[4] == right[4]);
  CHECK(start[5] == 0);
}

TEST_CASE("a functor is small, copyable and usable in std::transform") {
  static_assert(std::is_trivially_copyable_v<activa::Elu<>> && sizeof(activa::elu) <= 16);
  activa::LeakyRelu leaky{0.5};
  leaky = activa::LeakyRelu{0.25};
  std::vector<double> x{-4, 2};
  std::transform(x.begin(), x.end(), x.begin(), leaky);
  CHECK(x == std::vector<double>{-1, 2});
  CHECK(activa::fast::LeakyRelu{0.25}(-8.0F) == -2);
  const activa::Sigmoid logistic;
  CHECK(logistic(0.0) == activa::Sigmoid{}(0.0));
  CHECK(activa::silu(1.0F) == activa::Swish{}(1.0F));
}

TEST_CASE("empty input is valid") {
  std::vector<float> none;
  float* const null = nullptr;
  check_accepted([&] { activa::gelu(none, none); });
  check_accepted([&] { activa::gelu(null, null, 0); });
  check_accepted([&] { activa::gelu(rows(null, 0, 5, 9), rows(null, 0, 5)); });
  check_accepted([&] { activa::gelu(rows(null, 5, 0, 9), rows(null, 5, 0)); });
  for (const activa::Axis axis : {activa::Axis{0, 3}, activa::Axis{3, 0}, activa::Axis{3, 3, 0}}) {
    check_accepted([&] { activa::softmax(null, null, axis); });
    check_accepted([&] { activa::prelu(null, 0.5, null, axis); });
  }
  check_accepted([&] { activa::maxout(null, null, activa::Axis{0, 2}); });
}

TEMPLATE_TEST_CASE("strided rows with a bias match dense calls, and spare the padding", "", float,
                   double) {
  using T = TestType;
  for (const std::size_t columns : {1U, 2U, 3U, 4U, 5U, 8U, 11U, 16U, 21U, 37U, 59U, 70U}) {
    const std::size_t height = columns < 12 ? 3001 : 75;  // several chunks of short rows
    const std::size_t stride = columns + 3;
    const std::vector<T> x = normal_samples<T>(height * stride, 1);
    const std::vector<T> dy = normal_samples<T>(height * columns, 2);
    const std::vector<T> bias = normal_samples<T>(columns, 3);
    const auto view = [&](auto& matrix) { return rows(matrix.data(), height, columns, stride); };

    std::vector<T> plain = x;
    std::vector<T> biased = x;
    std::vector<T> dx = x;
    activa::tanh(view(plain), view(plain));
    std::vector<T> by_handle = x;
    const activa::AnyActivation<T> handle = activa::tanh;
    handle(view(x), view(by_handle));
    CHECK(by_handle == plain);
    activa::tanh(view(x), view(biased), activa::bias(bias));
    activa::tanh.backward(view(x), dy, view(dx), activa::accumulate, activa::bias(bias));

    std::vector<T> right_plain = x;
    std::vector<T> right_biased = x;
    std::vector<T> right_dx = x;
    for (std::size_t row = 0; row < height; ++row) {
      std::vector<T> sum(columns);
      std::transform(bias.begin(), bias.end(), &x[row * stride], sum.begin(), std::plus<>());
      activa::tanh(&x[row * stride], &right_plain[row * stride], columns);
      activa::tanh(sum.data(), &right_biased[row * stride], columns);
      activa::tanh.backward(sum.data(), &dy[row * columns], &right_dx[row * stride], columns,
                            activa::accumulate);
    }
    CHECK(plain == right_plain);
    CHECK(biased == right_biased);
    CHECK(dx == right_dx);
  }
}

TEST_CASE("a bias keeps a temporary alive") {
  const auto bias = activa::bias(std::vector<float>{1, 2});
  const std::vector<std::vector<float>> in_its_place(8, std::vector<float>(2, -9));
  std::vector<float> x{1, 1};
  activa::relu(x, x, bias);
  CHECK(x == std::vector<float>{2, 3});
}

TEST_CASE("Axis::of folds a shape around one dimension") {
  const auto parts = [](activa::Axis axis) {
    return std::array<std::size_t, 3>{axis.outer, axis.size, axis.inner};
  };
  const int channels = 3;
  const std::size_t width = 7;
  CHECK(parts(activa::Axis::of({2, channels, 5, width}, 1)) == parts({2, 3, 35}));
  CHECK(parts(activa::Axis::of({2, channels, 5, width}, -1)) == parts({30, 7}));
  CHECK(parts(activa::Axis::of(std::vector<std::int64_t>{2, 3, 5}, -3)) == parts({1, 2, 15}));
}
