// Prints how deep the stack gets in the calls that nest two buffers: an interleaved gate that is
// chosen at run time.
#include <activa/activa.hpp>
#include <algorithm>
#include <cstdio>

namespace {

const char* deepest = nullptr;

struct Witness : activa::Activation<Witness> {
  template <class V>
  V value(V x) const {
    deepest = static_cast<const char*>(__builtin_frame_address(0));
    return x;
  }

  template <class V>
  V slope(V x) const {
    return x;
  }
};

constexpr std::size_t count = 16;
float pairs[2 * count];
float results[2 * count];

activa::Rows<float> column(float* first) { return activa::rows(first, count, 1, 2); }
auto gate() { return activa::gated(activa::AnyActivation<float>(Witness{})); }

[[gnu::noinline]] void forward() {
  const float bias[] = {1};
  gate()(column(pairs), column(pairs + 1), column(results), activa::bias(bias, bias));
}

[[gnu::noinline]] void backward() {
  gate().backward(column(pairs), column(pairs + 1), +pairs, column(results), column(results + 1));
}

}  // namespace

int main() {
  std::ptrdiff_t depth = 0;
  for (const auto call : {forward, backward}) {
    call();
    depth = std::max(depth, static_cast<const char*>(__builtin_frame_address(0)) - deepest);
  }
  std::printf("%td\n", depth);
}
