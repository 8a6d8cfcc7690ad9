// Linked once, and then twice, into a program.
#include <activa/find.hpp>

void caller(const char* name, const float* x, float* y, std::size_t n) {
  if (const auto found = activa::find<float>(name)) (*found)(x, y, n);
}
