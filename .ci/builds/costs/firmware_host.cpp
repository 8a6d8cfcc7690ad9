// Misuses firmware.cpp, and prints what its handler is given.
#include <cstdio>
#include <cstdlib>

extern "C" void layer(const float* x, float* y, std::size_t n);

[[noreturn]] void halt(const char* message) {
  std::puts(message);
  std::exit(0);
}

int main() {
  float x[124] = {};
  layer(x, x + 1, 123);
  return 1;
}
