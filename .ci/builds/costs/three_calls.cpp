// Linked many times into one program.
#include <activa/activa.hpp>

void caller(const float* x, float* y, std::size_t n) {
  activa::tanh(x, y, n);
  activa::gelu(x, y, n);
  activa::softmax(x, y, n);
}
