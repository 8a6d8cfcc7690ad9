// Runs every function and derivative on a GPU, against the same bounds as on the CPU.
#include <cstdio>

#include "../../tests/support/reference.hpp"
#include "../../tests/support/samples.hpp"

template <class F, class T>
__global__ void evaluate(F f, const T* x, T* y, T* d, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= n) return;
  y[i] = f(x[i]);
  d[i] = f.derivative(x[i]);
}

template <class T, activa::Accuracy Tier>
int count_broken(const char* label) {
  const std::vector<T> inputs = whole_line<T>(1 << 20);
  const std::size_t n = inputs.size();
  T* x = nullptr;
  if (cudaMallocManaged(&x, 3 * n * sizeof(T)) != cudaSuccess) std::exit(77);
  std::copy(inputs.begin(), inputs.end(), x);
  int broken = 0;
  activa::for_each_activation<Tier>([&](auto f, const char* name, auto...) {
    evaluate<<<n / 256 + 1, 256>>>(f, x, x + n, x + 2 * n, n);
    if (cudaDeviceSynchronize() != cudaSuccess) std::exit(1);
    Real share = 0;
    for (std::size_t i = 0; i < n; ++i) {
      const Real at = widen(x[i]);
      const auto truth = reference::of<T>(f, at);
      share = std::max(share, error_of(x[n + i], truth.value) /
                                  (allowance<T>(f.value_error, at, truth.value) +
                                   reference_noise<T>(truth.magnification, truth.value)));
      share = std::max(share, error_of(x[2 * n + i], truth.slope) /
                                  (allowance<T>(f.derivative_error, at, truth.slope) +
                                   reference_noise<T>(truth.magnification, truth.slope)));
    }
    std::printf("%s %s: %.2Lf of the bound\n", label, name, share);
    broken += share > 1;
  });
  cudaFree(x);
  return broken;
}

int main() {
  using activa::Accuracy;
  return count_broken<float, Accuracy::full>("float") +
         count_broken<float, Accuracy::fast>("fast") +
         count_broken<double, Accuracy::full>("double");
}
