// One call, with a handler in place of exceptions and stdio.
[[noreturn]] void halt(const char* message);
#define ACTIVA_ON_MISUSE(message) halt(message)

#include <activa/tanh.hpp>

extern "C" void layer(const float* x, float* y, std::size_t n) { activa::tanh(x, y, n); }
