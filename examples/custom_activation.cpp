// An activation of your own: one formula gets its derivatives, every call form and every
// instruction set.
#include <activa/activa.hpp>
#include <cstdio>
#include <vector>

// LiSHT: x tanh x
struct Lisht : activa::Activation<Lisht> {
  template <class V>
  V value(V x) const {
    return x * tanh(x);
  }
};

int main() {
  constexpr Lisht lisht{};
  const std::vector<double> x{-2, 0.5};
  std::vector<double> y(2);
  std::vector<double> dx(2);
  lisht(x, y);
  lisht.backward(x, std::vector<double>{1, 1}, dx);
  std::printf("lisht(-2) = %.6f, lisht'(0.5) = %.6f\n", y[0], dx[1]);
}
