#include <activa/activa.hpp>
#include <iomanip>
#include <iostream>
#include <vector>

void print(const char* name, const std::vector<float>& values) {
  std::cout << std::setw(8) << name << std::setprecision(5);
  for (const float value : values) std::cout << std::setw(13) << value;
  std::cout << '\n';
}

int main() {
  const std::vector<float> x{-6, -1, 0, 1, 3};
  std::vector<float> y(x.size());
  std::cout << "running on " << activa::isa_name() << '\n';
  print("x", x);

  activa::gelu(x, y);
  print("gelu", y);

  activa::gelu.derivative(x, y);
  print("gelu'", y);

  activa::softmax(x, y);
  print("softmax", y);
}
