// Calls on more than 2^31 elements. Needs 9 GB of memory.
#include <activa/activa.hpp>
#include <algorithm>
#include <cmath>
#include <vector>

int main() {
  constexpr std::size_t count = (std::size_t{1} << 31) + 1003;
  std::vector<float> x(count, 0);
  const auto all_near = [&](double right) {
    return std::all_of(x.begin(), x.end(), [=](float value) {
      return std::abs(static_cast<double>(value) / right - 1) < 5e-7;
    });
  };
  activa::sigmoid(x, x);
  if (!all_near(0.5)) return 1;
  activa::softmax(x, x);
  if (!all_near(1.0 / count)) return 2;
  activa::log_softmax(x, x);
  if (!all_near(-std::log(count))) return 3;
  activa::prelu(x, -1, x);
  if (!all_near(std::log(count))) return 4;
  x.back() = 100;
  float largest = 0;
  activa::maxout(x, &largest, activa::Axis{1, count});
  return largest == 100 ? 0 : 5;
}
