// XNNPACK's operators, created and set up ahead.
#include <cpuinfo.h>
#include <xnnpack.h>

#include <cmath>
#include <memory>

#include "peers.hpp"

namespace {

bool start() {
  cpuinfo_initialize();
  if (KEEP_TO_AVX2) cpuinfo_isa.avx512f = false;
  return xnn_initialize(nullptr) == xnn_status_success;
}

}  // namespace

Call prepare_xnnpack(const Task& task) {
  static const bool started = start();
  if (!started || task.type != Type::f32 || task.backward) return {};
  const std::size_t n = task.columns;
  xnn_operator_t made = nullptr;
  decltype(&xnn_setup_elu_nc_f32) set_up = nullptr;
  if (task.function == "elu") {
    xnn_create_elu_nc_f32(n, n, n, 1, 0, &made);
    set_up = xnn_setup_elu_nc_f32;
  } else if (task.function == "sigmoid") {
    xnn_create_sigmoid_nc_f32(n, n, n, 0, &made);
    set_up = xnn_setup_sigmoid_nc_f32;
  } else if (task.function == "relu") {
    xnn_create_clamp_nc_f32(n, n, n, 0, INFINITY, 0, &made);
    set_up = xnn_setup_clamp_nc_f32;
  } else if (task.function == "leaky_relu") {
    xnn_create_leaky_relu_nc_f32(n, n, n, 0.01F, 0, &made);
    set_up = xnn_setup_leaky_relu_nc_f32;
  } else if (task.function == "softmax") {
    xnn_create_softmax_nc_f32(n, n, n, 0, &made);
    set_up = xnn_setup_softmax_nc_f32;
  }
  if (made == nullptr) return {};
  set_up(made, task.rows, static_cast<const float*>(task.x), static_cast<float*>(task.y), nullptr);
  return [held = std::shared_ptr<xnn_operator>(made, xnn_delete_operator)] {
    xnn_run_operator(held.get(), nullptr);
  };
}
