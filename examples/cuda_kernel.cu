// The scalar forms are __host__ __device__, so a functor goes straight into your own kernel.
#include <activa/activa.hpp>
#include <cmath>
#include <cstdio>

template <class F>
__global__ void bias_and_activate(F f, float* x, float bias, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] = f(x[i] + bias);
}

__global__ void swiglu_with_gelu_gradient(float* x, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] = activa::swiglu(x[i], activa::gelu.derivative(x[i]));
}

int main() {
  constexpr int n = 1024;
  float* x = nullptr;
  if (const cudaError_t error = cudaMallocManaged(&x, n * sizeof(float))) {
    std::printf("no GPU: %s\n", cudaGetErrorString(error));
    return 77;
  }
  float on_host[n];
  for (int i = 0; i < n; ++i) x[i] = on_host[i] = i / 100.0F - 5;

  bias_and_activate<<<n / 256, 256>>>(activa::Elu{0.5}, x, 1, n);
  swiglu_with_gelu_gradient<<<n / 256, 256>>>(x, n);
  if (cudaDeviceSynchronize() != cudaSuccess) return 1;

  // The array calls still work in host code.
  float slope[n];
  for (float& value : on_host) value += 1;
  activa::Elu{0.5}(on_host, on_host);
  activa::gelu.derivative(on_host, slope);
  activa::swiglu(on_host, slope, on_host);

  int agreeing = 0;
  for (int i = 0; i < n; ++i) agreeing += std::abs(x[i] - on_host[i]) < 1e-5F;
  std::printf("%d of %d results agree with the CPU\n", agreeing, n);
  cudaFree(x);
  return agreeing == n ? 0 : 1;
}
