// An LSTM cell's derived backward pass, beside PyTorch's autograd. PyTorch's forward pass is not
// timed.
#include <ATen/ATen.h>
#include <c10/core/InferenceMode.h>
#include <torch/csrc/autograd/autograd.h>

#include "../forms/cell.hpp"
#include "../lstm.hpp"
#include "peers.hpp"

void add_autograd_cells() {
  const c10::InferenceMode training(false);
  for (const std::int64_t units : {512, 16384, 262144}) {
    const auto n = static_cast<std::size_t>(units);
    const at::Tensor inputs = at::randn({5, units}) * 2;
    const at::Tensor dy = at::randn({2, units});
    const at::Tensor dx = at::empty_like(inputs);
    std::vector<at::Tensor> leaves;
    for (const at::Tensor& input : inputs.unbind())
      leaves.push_back(input.clone().requires_grad_());
    const at::Tensor next =
        leaves[1].sigmoid() * leaves[4] + leaves[0].sigmoid() * leaves[2].tanh();
    const at::Tensor h = leaves[3].sigmoid() * next.tanh();

    const auto ours = [=] {
      lstm_backward(inputs.data_ptr<float>(), dy.data_ptr<float>(), dx.data_ptr<float>(), n);
    };
    const auto theirs = [=, gradients = dy.unbind()] {
      const c10::InferenceMode off(false);
      return torch::autograd::grad({next, h}, leaves, gradients, /*retain_graph=*/true);
    };
    ours();
    if (!at::stack(theirs()).allclose(dx, 1e-4, 1e-4))
      throw std::runtime_error("the LSTM cell's gradients differ");
    add_cell({"training", "an LSTM cell's backward pass, beside autograd", "float",
              std::to_string(n), n},
             ours, "PyTorch", theirs);
  }
}
