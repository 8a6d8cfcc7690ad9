// Prints how deep the stack gets in the call that nests two buffers: an interleaved backward pass
// whose gate is chosen at run time.
#include <activa/activa.hpp>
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

[[gnu::noinline]] void differentiate(const float* pairs, float* gradients) {
  const auto column = [](auto* first) { return activa::rows(first, 4, 1, 2); };
  activa::gated(activa::AnyActivation<float>(Witness{}))
      .backward(column(pairs), column(pairs + 1), pairs, column(gradients), column(gradients + 1));
}

}  // namespace

int main() {
  const float pairs[8] = {};
  float gradients[8] = {};
  differentiate(pairs, gradients);
  std::printf("%td\n", static_cast<const char*>(__builtin_frame_address(0)) - deepest);
}
