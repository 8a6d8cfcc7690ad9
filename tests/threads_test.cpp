#include <activa/activa.hpp>
#include <activa/threads.hpp>
#include <cfenv>
#include <thread>

#include "support/checks.hpp"

namespace {

struct Pool {
  std::size_t parts_run = 0;

  template <class Task>
  void operator()(std::size_t parts, const Task& task) {
    std::vector<std::thread> running;
    running.reserve(parts);
    for (std::size_t part = 0; part < parts; ++part) running.emplace_back(task, part);
    for (std::thread& thread : running) thread.join();
    parts_run += parts;
  }
};

// call(x, y, options...) gives the same bits over three threads as over one.
template <class Call>
void check_split(const Call& call) {
  const std::vector<float> x = normal_samples<float>(std::size_t{1001} * 150, 1);
  std::vector<float> right(x.size());
  std::vector<float> y(x.size());
  Pool pool;
  call(x.data(), right.data());
  call(x.data(), y.data(), activa::threads(pool, 3));
  CHECK(pool.parts_run == 3);
  CHECK(same_bits(y, right));
}

}  // namespace

TEST_CASE("threads give the bits of one thread") {
  using activa::rows;
  const activa::Axis axis{1001, 150};
  check_split([](auto x, auto y, auto... threads) { activa::sigmoid(x, y, 150149, threads...); });
  check_split([](auto x, auto y, auto... threads) {
    activa::relu.backward(x, x, y, 150149, activa::accumulate, threads...);
  });
  check_split([](auto x, auto y, auto... threads) {
    activa::reglu(rows(x, 1001, 149, 150), x, rows(y, 1001, 149), threads...);
  });
  const std::vector<int> lengths{9, 150, 0, 77, 1, 149, 30, 31, 32, 33, 100};
  check_split([=](auto x, auto y, auto... threads) {
    activa::softmax(x, y, axis, activa::causal(7), activa::filled(lengths, {11, 1}, {11, 91}),
                    threads...);
  });
  check_split([](auto x, auto y, auto... threads) {
    activa::gated(activa::AnyActivation<float>(activa::relu))(x, x, y, 150149, threads...);
  });
  check_split([=](auto x, auto y, auto... threads) { activa::prelu(x, x, y, axis, threads...); });
  check_split([](auto x, auto y, auto... threads) {
    activa::maxout(x, y, activa::Axis{1001, 5, 30}, threads...);
  });
}

TEST_CASE("workers take on the caller's floating-point mode") {
  const auto pool_in_default_mode = [](std::size_t parts, const auto& task) {
    std::fesetround(FE_TONEAREST);
    for (std::size_t part = 0; part < parts; ++part) task(part);
  };
  const std::vector<float> x = normal_samples<float>(100000, 3);
  std::vector<float> right(x.size());
  std::vector<float> y(x.size());
  std::fesetround(FE_UPWARD);
  activa::relu_squared(x, right);
  activa::relu_squared(x, y, activa::threads(pool_in_default_mode, 2));
  CHECK(std::fegetround() == FE_TONEAREST);
  CHECK(same_bits(y, right));
}

TEST_CASE("the option keeps a temporary pool alive") {
  std::size_t parts_run = 0;
  const auto option = activa::threads(
      [&](std::size_t parts, const auto& task) {
        while (parts_run < parts) task(parts_run++);
      },
      2);
  std::vector<float> x(70000, -1);
  activa::relu(x, x, option);
  CHECK(parts_run == 2);
  CHECK(x == std::vector<float>(70000, 0));
}

TEST_CASE("a small call stays on the caller's thread") {
  std::vector<float> x(5000, -1);
  Pool pool;
  activa::sigmoid(x, x, activa::threads(pool, 8));
  CHECK(pool.parts_run == 0);
  CHECK(x.back() > 0);
}

#if defined(_OPENMP)
TEST_CASE("OpenMP gives the bits of one thread") {
  std::vector<float> x = normal_samples<float>(200001, 2);
  std::vector<float> right(x.size());
  activa::sigmoid(x, right);
  activa::sigmoid(x, x, activa::threads());
  CHECK(same_bits(x, right));
}
#endif
