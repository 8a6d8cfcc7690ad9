#include <activa/activa.hpp>

extern "C" void process(float* x, std::size_t n) {
  if (const auto found = activa::find<float>("gelu")) (*found)(x, x, n);
  activa::swish(x, x, n);
  activa::softmax(x, x, n);
}
