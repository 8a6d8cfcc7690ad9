// With ACTIVA_NATIVE, this should be nothing but the formula.
#include <activa/tanh.hpp>
#include <array>

void in_place(std::array<float, 16>& x) { activa::tanh(x, x); }

std::array<float, 16> by_value(const std::array<float, 16>& x) {
  std::array<float, 16> y;
  activa::tanh(x, y);
  return y;
}
