// Prints the most stack that any of the deepest calls uses. Each runs on a stack that was painted.
#include <ucontext.h>

#include <activa/activa.hpp>
#include <algorithm>
#include <cstdio>
#include <mdspan>

namespace {

constexpr std::size_t height = 64;
constexpr std::size_t width = 40;

template <class T>
struct Calls {
  static inline T x[2 * height * width];
  static inline T y[2 * height * width];
  static inline activa::detail::Working<T> sums[2 * height];
  static inline int labels[2 * height];

  static auto every_other(T* first) { return activa::rows(first, height, 1, 2); }
  static auto padded(T* first) { return activa::rows(first, height, width, width + 1); }

  // An interleaved gate that is chosen at run time nests two buffers.
  static void gates() {
    const auto gate =
        activa::gated(activa::AnyActivation<activa::detail::Working<T>>(activa::relu));
    const T bias[1] = {};
    gate(every_other(x), every_other(x + 1), every_other(y), activa::bias(bias, bias));
    gate.backward(every_other(x), every_other(x + 1), +x, every_other(y), every_other(y + 1));
  }

  static void channels() { activa::prelu.backward(padded(x), +x, padded(x), padded(y), +sums); }

  // One gradient is summed for each column, and another to a number.
  static void summed() {
    activa::fuse<3>([](auto v, auto gain, auto rate) { return gain * tanh(rate * v); })
        .backward(padded(x), std::mdspan(+x, width), 0.5, padded(x), padded(y),
                  std::mdspan(+sums, width), sums[width]);
  }

  // Each shape takes another tile.
  static void lines() {
    for (const activa::Axis axis : {activa::Axis{height, 3},
                                    {height, 10},
                                    {height, width},
                                    {4, 600},
                                    {4, 10, 3},
                                    {1, 100, 3},
                                    {1, 10, height}}) {
      const auto spaced = [&](T* first) {
        const std::size_t row = axis.size * axis.inner;
        return std::mdspan(
            first, std::layout_stride::mapping(std::extents(axis.outer, axis.size, axis.inner),
                                               std::array{row + 1, axis.inner, 1UZ}));
      };
      activa::cross_entropy.with_gradient(spaced(x), +labels, +sums, spaced(y), axis);
      activa::log_softmax.backward_from_output(+x, +x, +y, axis);
    }
  }
};

std::ptrdiff_t depth_of(void (*call)()) {
  constexpr char paint = 0x5a;
  static char stack[1 << 16];
  std::ranges::fill(stack, paint);
  ucontext_t caller;
  ucontext_t callee;
  getcontext(&callee);
  callee.uc_stack = {stack, 0, sizeof stack};
  callee.uc_link = &caller;
  makecontext(&callee, call, 0);
  swapcontext(&caller, &callee);
  return std::end(stack) - std::ranges::find_if(stack, [](char byte) { return byte != paint; });
}

template <class T>
std::ptrdiff_t deepest() {
  return std::max({depth_of(Calls<T>::gates), depth_of(Calls<T>::channels),
                   depth_of(Calls<T>::summed), depth_of(Calls<T>::lines)});
}

}  // namespace

int main() { std::printf("%td\n", std::max(deepest<double>(), deepest<activa::bfloat16>())); }
