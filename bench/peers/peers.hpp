#pragma once

#include <vector>

#include "../task.hpp"
#include "steps.hpp"

// Those that the default tier races.
std::vector<Contestant> peers();

void add_autograd_cells();
void add_loss_cells();
void add_lstm_cells();

Call prepare_eigen(const Task& task);
Call prepare_highway(const Task& task);
Call prepare_highway_fast(const Task& task);
Call prepare_highway_fast_via_tanh(const Task& task);
Call prepare_libmvec(const Task& task);
Call prepare_onednn(const Task& task);
Call prepare_onnxruntime(const Task& task);
Call prepare_pytorch(const Task& task);
Call prepare_xnnpack(const Task& task);
Call prepare_xnnpack_kernels(const Task& task);
