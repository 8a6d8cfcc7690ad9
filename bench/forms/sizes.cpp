// Sizes drawn at random from 1 to 100M, misaligned, beside memcpy of the same bytes.
#include <cmath>
#include <cstring>

#include "cell.hpp"

void add_size_cells(unsigned seed) {
  constexpr std::size_t largest = 100'000'000;
  float* const all_x = normal<float>(largest + 16);
  float* const all_y = normal<float>(largest + 16);
  std::mt19937 random(seed);
  for (int decade = 0; decade < 8; ++decade) {
    const auto n = static_cast<std::size_t>(
        std::pow(10, decade + std::uniform_real_distribution<>(0.3, 1)(random)));
    const float* const x = all_x + random() % 16;
    float* const y = all_y + random() % 16;
    const auto add = [&](const char* function, const Call& call) {
      add_cell({"sizes", function, "float", std::to_string(n), n}, call, "memcpy",
               [=] { std::memcpy(y, x, n * sizeof(float)); });
    };
    add("relu", [=] { activa::relu(x, y, n); });
    add("sigmoid", [=] { activa::sigmoid(x, y, n); });
    add("gelu", [=] { activa::gelu(x, y, n); });
    add("fast gelu", [=] { activa::fast::gelu(x, y, n); });
    add("gelu derivative", [=] { activa::gelu.derivative(x, y, n); });
    add("softmax", [=] { activa::softmax(x, y, n); });
  }
}
