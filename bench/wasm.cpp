// A few calls beside the loops that a WebAssembly program would otherwise have. Google Benchmark
// does not build for WASI, so this keeps the best of many interleaved rounds itself.
#include <activa/activa.hpp>
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <functional>
#include <random>
#include <vector>

namespace {

constexpr std::size_t count = 2048;

using Call = std::function<void(const float*, float*, std::size_t)>;

struct Race {
  const char* function;
  Call ours;
  const char* rival_name;
  Call rival;
};

template <class F>
Call whole(F f) {
  return [f](const float* x, float* y, std::size_t n) { f(x, y, n); };
}

template <class F>
Call each(F f) {
  return [f](const float* x, float* y, std::size_t n) { std::transform(x, x + n, y, f); };
}

// Lambert's continued fraction to seven terms, which is within 1e-4. The compiler vectorises it.
float rational_tanh(float x) {
  const float held = std::min(std::max(x, -4.97F), 4.97F);
  const float square = held * held;
  return held * (135135 + square * (17325 + square * (378 + square))) /
         (135135 + square * (62370 + square * (3150 + square * 28)));
}

void libm_softmax(const float* x, float* y, std::size_t n) {
  const float peak = *std::max_element(x, x + n);
  float total = 0;
  for (std::size_t i = 0; i < n; ++i) total += y[i] = std::exp(x[i] - peak);
  const float reciprocal = 1 / total;
  for (std::size_t i = 0; i < n; ++i) y[i] *= reciprocal;
}

// Each turn takes another part of x, so that no branch predictor learns it.
double nanoseconds(const Call& call, const std::vector<float>& x, std::vector<float>& y) {
  constexpr std::size_t turns = 64;
  const auto start = std::chrono::steady_clock::now();
  for (std::size_t turn = 0; turn < turns; ++turn)
    call(&x[turn * count % x.size()], y.data(), count);
  const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
  return time.count() / (turns * count);
}

}  // namespace

int main() {
  const Race races[] = {
      {"sigmoid", whole(activa::sigmoid), "libm",
       each([](float x) { return 1 / (1 + std::exp(-x)); })},
      {"tanh", whole(activa::tanh), "libm", each([](float x) { return std::tanh(x); })},
      {"gelu", whole(activa::gelu), "libm",
       each([](float x) { return x / 2 * (1 + std::erf(x * 0.70710678F)); })},
      {"softmax", whole(activa::softmax), "libm", libm_softmax},
      {"fast tanh", whole(activa::fast::tanh), "a rational",
       each([](float x) { return rational_tanh(x); })}};

  std::vector<float> x(8 * count);
  std::vector<float> y(count);
  std::mt19937 random(1);
  std::normal_distribution<float> normal(0, 2);
  for (float& value : x) value = normal(random);

  for (const Race& race : races) {
    double ours = 1e9;
    double rival = 1e9;
    for (int round = 0; round < 300; ++round) {
      ours = std::min(ours, nanoseconds(race.ours, x, y));
      rival = std::min(rival, nanoseconds(race.rival, x, y));
    }
    std::printf("%-10s %.2f ns, %s %.2f ns: %.2f times as fast\n", race.function, ours,
                race.rival_name, rival, rival / ours);
  }
}
