// Prints each function and its derivative as a gnuplot data block, headed by its name.
#include <activa/activa.hpp>
#include <cstdio>

namespace {

template <class F>
void print_curve(const F& f, const char* name) {
  std::printf("%s value derivative\n", name);
  for (int step = -700; step <= 700; ++step) {
    const double x = step / 100.0;
    std::printf("%g %g %g\n", x, f(x), f.derivative(x));
  }
  std::printf("\n\n");
}

}  // namespace

int main() {
  activa::for_each_activation(
      [](const auto& f, const char* name, auto... /*aliases*/) { print_curve(f, name); });
  print_curve(activa::SoftCap{2}, "SoftCap{2}");
  print_curve(activa::Threshold{1, 0}, "Threshold{1,0}");
  print_curve(activa::ParametricGelu{1, 2}, "ParametricGelu{1,2}");
}
