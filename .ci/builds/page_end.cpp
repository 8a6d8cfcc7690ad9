// Calls on short arrays that lie against an unmapped page. Meant for qemu, where the lanes that an
// AVX2 load masks off can still fault. It prints its instruction set.
#include <activa/isa.hpp>
#include <activa/relu.hpp>
#include <cstdio>

#include "../../tests/support/guarded.hpp"

namespace {

template <class T>
bool holds(bool at_end) {
  const Guarded<T> memory;
  for (std::size_t count = 1; count <= 20; ++count) {
    T* const x = memory.place(count, at_end);
    for (std::size_t i = 0; i < count; ++i) x[i] = static_cast<T>(i) - 1;
    activa::relu(x, x, count);
    for (std::size_t i = 0; i < count; ++i) {
      if (x[i] != static_cast<T>(i == 0 ? 0 : i - 1)) return false;
    }
  }
  return true;
}

}  // namespace

int main() {
  std::puts(activa::isa_name());
  const bool all =
      holds<float>(true) && holds<float>(false) && holds<double>(true) && holds<double>(false);
  return all ? 0 : 1;
}
