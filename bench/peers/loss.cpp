// Cross-entropy with its gradient, beside PyTorch's forward and backward kernels, below autograd.
#include <ATen/ATen.h>

#include "../forms/cell.hpp"
#include "peers.hpp"

void add_loss_cells() {
  for (const std::int64_t classes : {10, 1024}) {
    const std::int64_t lines = 16384 / classes;
    const activa::Axis axis{lines, classes};
    const at::Tensor x = at::randn({lines, classes}) * 2;
    const at::Tensor labels = at::randint(classes, {lines}, at::kLong);
    const at::Tensor ones = at::ones({lines});
    at::Tensor losses = at::empty({lines});
    at::Tensor total_weight = at::empty({});
    at::Tensor logs = at::empty_like(x);
    at::Tensor dlogs = at::empty_like(x);
    at::Tensor dx = at::empty_like(x);
    constexpr std::int64_t ignored = -100;
    add_cell(
        {"fusion", "cross-entropy, beside a peer", "float",
         std::to_string(lines) + "x" + std::to_string(classes), axis.elements()},
        [=] {
          activa::cross_entropy.with_gradient(x.data_ptr<float>(), labels.data_ptr<std::int64_t>(),
                                              losses.data_ptr<float>(), dx.data_ptr<float>(), axis);
        },
        "PyTorch",
        [=]() mutable {
          at::_log_softmax_out(logs, x, 1, false);
          at::nll_loss_forward_out(losses, total_weight, logs, labels, {}, at::Reduction::None,
                                   ignored);
          at::nll_loss_backward_out(dlogs, ones, logs, labels, {}, at::Reduction::None, ignored,
                                    total_weight);
          at::_log_softmax_backward_data_out(dx, dlogs, logs, 1, at::kFloat);
        });
  }
}
