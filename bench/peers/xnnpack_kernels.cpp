// XNNPACK's kernels without its operators' overhead, as an engine that embeds them would call them.
// They are the ones that its operators choose on this processor. Each takes its length in bytes.
#include <algorithm>
#include <cmath>

#include "peers.hpp"

using Unary = void(std::size_t bytes, const float* x, float* y, const void* parameters);
using Binary = void(std::size_t bytes, const float* a, const float* b, float* y,
                    const void* parameters);
using Exponentials = void(std::size_t bytes, const float* x, const float* peak, float* y,
                          float* total, const void* parameters);

// Each is declared under a short name, and linked by its own.
namespace xnn {
#if defined(__AVX512F__)
Unary maximum asm("xnn_f32_rmax_ukernel__avx512f_u64_acc4");
Unary sigmoid asm("xnn_f32_vsigmoid_ukernel__avx512f_rr2_lut32_p2_perm2_scalef_div_u64");
Unary tanh asm("xnn_f32_vtanh_ukernel__avx512f_rational_9_8_div_u32");
Unary gelu asm("xnn_f32_vgelu_ukernel__avx512f_rational_12_10_div_u32");
Binary add asm("xnn_f32_vadd_ukernel__avx512f_u32");
Binary multiply asm("xnn_f32_vmul_ukernel__avx512f_u32");
Binary times_number asm("xnn_f32_vmulc_ukernel__avx512f_u32");
Exponentials exponentials asm("xnn_f32_raddstoreexpminusmax_ukernel__avx512f_rr2_p5_u64_acc2");
#else
Unary maximum asm("xnn_f32_rmax_ukernel__avx_u32_acc4");
Unary sigmoid asm("xnn_f32_vsigmoid_ukernel__avx2_rr1_p5_div_u16");
Unary tanh asm("xnn_f32_vtanh_ukernel__fma3_rational_9_8_div_u16");
Unary gelu asm("xnn_f32_vgelu_ukernel__fma3_rational_12_10_div_u16");
Binary add asm("xnn_f32_vadd_ukernel__avx_u16");
Binary multiply asm("xnn_f32_vmul_ukernel__avx_u16");
Binary times_number asm("xnn_f32_vmulc_ukernel__avx_u16");
Exponentials exponentials asm("xnn_f32_raddstoreexpminusmax_ukernel__avx2_rr2_p5_u32_acc2");
#endif
}  // namespace xnn

namespace {

struct Normaliser {
  float peak = -HUGE_VALF;
  float total = 0;
};

Normaliser softmax(const float* x, float* y, std::size_t count) {
  const std::size_t bytes = count * sizeof(float);
  Normaliser found;
  xnn::maximum(bytes, x, &found.peak, nullptr);
  xnn::exponentials(bytes, x, &found.peak, y, &found.total, nullptr);
  const float reciprocal = 1 / found.total;
  xnn::times_number(bytes, y, &reciprocal, y, nullptr);
  return found;
}

// In pieces, so that the products find the sigmoid in the first-level cache.
void swiglu(const float* gate, const float* up, float* y, std::size_t count) {
  constexpr std::size_t piece = 1024;
  for (std::size_t i = 0; i < count; i += piece) {
    const std::size_t bytes = std::min(piece, count - i) * sizeof(float);
    xnn::sigmoid(bytes, gate + i, y + i, nullptr);
    xnn::multiply(bytes, y + i, gate + i, y + i, nullptr);
    if (up != nullptr) xnn::multiply(bytes, y + i, up + i, y + i, nullptr);
  }
}

void lstm(const Step& step) {
  constexpr std::size_t most_units = 512;
  const std::size_t n = step.size;
  const std::size_t bytes = n * sizeof(float);
  alignas(64) float gates[4 * most_units];
  xnn::sigmoid(2 * bytes, step.x, gates, nullptr);
  xnn::tanh(bytes, step.x + 2 * n, gates + 2 * n, nullptr);
  xnn::sigmoid(bytes, step.x + 3 * n, gates + 3 * n, nullptr);
  for (std::size_t i = 0; i < n; ++i)
    step.extra[i] = gates[n + i] * step.other[i] + gates[i] * gates[2 * n + i];
  xnn::tanh(bytes, step.extra, step.y, nullptr);
  xnn::multiply(bytes, step.y, gates + 3 * n, step.y, nullptr);
}

template <class Action>
Call on_each_row(const Step& step, Action action) {
  return [=] {
    for (std::size_t row = 0; row < step.outer; ++row)
      action(row, step.x + row * step.size, step.y + row * step.size);
  };
}

}  // namespace

Call prepare_xnnpack_kernels(const Task& task) {
  if (task.type != Type::f32 || task.backward) return {};
  const Operands<float> on(task);
  const auto unary = [on](Unary* kernel) -> Call {
    return [=] { kernel(on.size * sizeof(float), on.x, on.y, nullptr); };
  };
  if (task.function == "sigmoid") return unary(xnn::sigmoid);
  if (task.function == "tanh") return unary(xnn::tanh);
  if (task.function == "gelu") return unary(xnn::gelu);
  if (task.function == "swish") return [on] { swiglu(on.x, nullptr, on.y, on.size); };
  if (task.function == "swiglu") return [on] { swiglu(on.x, on.other, on.y, on.size); };
  if (task.function != "softmax") return {};
  return [on, columns = task.columns] {
    for (std::size_t i = 0; i < on.size; i += columns) softmax(on.x + i, on.y + i, columns);
  };
}

Call prepare_xnnpack_step(const Step& step) {
  switch (step.kind) {
    case Step::Kind::attention:
      return on_each_row(step, [step](std::size_t row, const float* x, float* y) {
        const std::size_t seen = step.visible(row);
        xnn::times_number(seen * sizeof(float), x, &Step::scale, y, nullptr);
        softmax(y, y, seen);
        std::fill(y + seen, y + step.size, 0.0F);
      });
    case Step::Kind::biased_gelu:
      return on_each_row(step, [step](std::size_t /*row*/, const float* x, float* y) {
        xnn::add(step.size * sizeof(float), x, step.other, y, nullptr);
        xnn::gelu(step.size * sizeof(float), y, y, nullptr);
      });
    case Step::Kind::cross_entropy:
      return on_each_row(step, [step](std::size_t row, const float* x, float* y) {
        const auto [peak, total] = softmax(x, y, step.size);
        step.extra[row] = std::log(total) + peak - x[step.labels[row]];
        y[step.labels[row]] -= 1;
      });
    case Step::Kind::lstm:
      return [step] { lstm(step); };
    default:
      return {};
  }
}
