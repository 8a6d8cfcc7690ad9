// The whole of an LSTM cell after its matrix products, in one pass.
#include <activa/activa.hpp>
#include <cstdio>
#include <vector>

int main() {
  const auto cell = activa::fuse<5>([](auto i, auto f, auto g, auto o, auto c) {
    const auto next = activa::sigmoid(f) * c + activa::sigmoid(i) * activa::tanh(g);
    return activa::results(next, activa::sigmoid(o) * activa::tanh(next));
  });

  // The product gives the four gates end to end.
  constexpr std::size_t units = 2;
  const std::vector<float> gates{0, 1, 0, 2, 1, -1, 0, 3};
  const float* const z = gates.data();
  std::vector<float> c(units, 1);
  std::vector<float> h(units);
  cell(z, z + units, z + 2 * units, z + 3 * units, c, c, h, units);
  std::printf("c = %.4f %.4f, h = %.4f %.4f\n", static_cast<double>(c[0]),
              static_cast<double>(c[1]), static_cast<double>(h[0]), static_cast<double>(h[1]));
}
