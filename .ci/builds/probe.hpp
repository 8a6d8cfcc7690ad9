// What probe.cpp, built with the flags under test, offers to check.cpp, which is built plainly.
#pragma once

#include <cstddef>

template <class T>
struct ProbeCalls {
  void (*elementwise)(int function, const T* x, T* values, T* slopes, T* scalars, std::size_t n);
  void (*softmax)(const T* x, const T* mask, T* y, T* log_y, std::size_t rows, std::size_t columns);
};

struct Probe {
  ProbeCalls<float> full;
  ProbeCalls<float> fast;
  ProbeCalls<double> doubles;
  const char* (*isa_name)();
  void (*misuse)();
};

extern const Probe probe;
