// One call of each kind, for compilers and flags that the whole suite is too slow to try. It prints
// its instruction set, and fails if a result is wrong.
#include <activa/activa.hpp>
#include <activa/threads.hpp>
#include <cstdio>

namespace {

bool is_about(float value, float right) { return value > right - 1e-3F && value < right + 1e-3F; }

bool elementwise_calls_hold() {
  const float x[3] = {-1, 0, 1};
  float y[3] = {};
  activa::gelu(x, y);
  float strided[3] = {};
  const auto pool = [](std::size_t parts, const auto& task) {
    while (parts-- > 0) task(parts);
  };
  activa::gelu(activa::rows(x, 2, 1, 2), activa::rows(strided, 2, 1, 2), activa::threads(pool, 2));
  const double wide[3] = {-1, 0, 1};
  double gradient[3] = {};
  activa::tanh.backward(wide, wide, gradient);
  activa::float16 halves[3] = {};
  activa::sigmoid(x, halves);
  return is_about(y[2], 0.8413F) && is_about(strided[2], 0.8413F) &&
         is_about(static_cast<float>(gradient[0]), -0.42F) &&
         is_about(static_cast<float>(halves[2]), 0.7311F);
}

bool softmax_holds() {
  const float x[6] = {2, 4, 6, 2, 4, 6};
  const bool keep[3] = {false, true, true};
  float y[6] = {};
  activa::softmax(x, y, activa::Axis{2, 3}, activa::scale(0.5), activa::mask(keep),
                  activa::causal(2));
  return is_about(y[1], 1) && is_about(y[5], 0.7311F);
}

bool find_holds() {
  const auto found = activa::find<float>("silu");
  float x[1] = {1};
  if (found) (*found)(x, x);
  return is_about(x[0], 0.7311F);
}

bool quantized_holds() {
  const activa::Quantized<std::int8_t> relu(activa::relu, {1, 0}, {0.5, 0});
  std::int8_t x[100] = {-3, 3};
  relu(x, x);
  return x[0] == 0 && x[1] == 6;
}

}  // namespace

int main() {
  std::puts(activa::isa_name());
  return elementwise_calls_hold() && softmax_holds() && find_holds() && quantized_holds() ? 0 : 1;
}
