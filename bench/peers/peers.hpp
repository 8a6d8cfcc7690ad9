#pragma once

#include "../task.hpp"

Call prepare_eigen(const Task& task);
Call prepare_highway(const Task& task);
Call prepare_highway_fast(const Task& task);
Call prepare_highway_fast_via_tanh(const Task& task);
Call prepare_libmvec(const Task& task);
Call prepare_onednn(const Task& task);
Call prepare_onnxruntime(const Task& task);
Call prepare_pytorch(const Task& task);
Call prepare_xnnpack(const Task& task);
