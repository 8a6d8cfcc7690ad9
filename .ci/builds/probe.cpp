#include "probe.hpp"

#include <activa/activa.hpp>

// A second copy, built for a wider instruction set, is linked first under another name.
#if !defined(PROBE)
#define PROBE probe
#endif

namespace {

using activa::Accuracy;

template <Accuracy Tier, class T>
void elementwise(int function, const T* x, T* values, T* slopes, T* scalars, std::size_t n) {
  activa::for_each_activation<Tier>([&](const auto& f, auto... /*names*/) {
    if (function-- != 0) return;
    f(x, values, n);
    f.derivative(x, slopes, n);
    for (std::size_t i = 0; i < n; ++i) scalars[i] = f(x[i]);
  });
}

template <Accuracy Tier, class T>
void softmax(const T* x, const T* mask, T* y, T* log_y, std::size_t rows, std::size_t columns) {
  activa::Softmax<Tier>{}(activa::rows(x, rows, columns), y, activa::mask(mask));
  activa::LogSoftmax<Tier>{}(activa::rows(x, rows, columns), log_y, activa::mask(mask));
}

template <Accuracy Tier, class T>
constexpr ProbeCalls<T> calls{elementwise<Tier, T>, softmax<Tier, T>};

void misuse() {
  float x[4] = {};
  activa::relu(x, x + 1, 2);
}

}  // namespace

extern const Probe PROBE;
const Probe PROBE{calls<Accuracy::full, float>, calls<Accuracy::fast, float>,
                  calls<Accuracy::full, double>, [] { return activa::isa_name(); }, misuse};
