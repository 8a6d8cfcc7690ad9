// ATen's _out calls, below autograd.
#include <ATen/ATen.h>
#include <c10/core/InferenceMode.h>

#include <map>

#include "peers.hpp"

Call prepare_pytorch(const Task& task) {
  static const c10::InferenceMode inference;
  const std::map<Type, at::ScalarType> types{{Type::f32, at::kFloat},
                                             {Type::f64, at::kDouble},
                                             {Type::f16, at::kHalf},
                                             {Type::bf16, at::kBFloat16}};
  const auto wrap = [&](void* data) {
    return at::from_blob(
        data, {static_cast<std::int64_t>(task.rows), static_cast<std::int64_t>(task.columns)},
        types.at(task.type));
  };
  const at::Tensor x = wrap(task.x);
  const at::Tensor other = wrap(task.other);
  at::Tensor y = wrap(task.y);

  const std::map<std::string, Call> forward{
      {"elu", [=]() mutable { at::elu_out(y, x); }},
      {"sigmoid", [=]() mutable { at::sigmoid_out(y, x); }},
      {"tanh", [=]() mutable { at::tanh_out(y, x); }},
      {"swish", [=]() mutable { at::silu_out(y, x); }},
      {"gelu", [=]() mutable { at::gelu_out(y, x); }},
      {"gelu_tanh", [=]() mutable { at::gelu_out(y, x, "tanh"); }},
      {"softplus", [=]() mutable { at::softplus_out(y, x); }},
      {"mish", [=]() mutable { at::mish_out(y, x); }},
      {"relu", [=]() mutable { at::clamp_min_out(y, x, 0); }},
      {"leaky_relu", [=]() mutable { at::leaky_relu_out(y, x); }},
      {"softmax", [=]() mutable { at::_softmax_out(y, x, 1, false); }},
      {"log_softmax", [=]() mutable { at::_log_softmax_out(y, x, 1, false); }},
      {"swiglu", [=]() mutable { at::mul_out(y, at::silu_out(y, x), other); }}};
  // Sigmoid and tanh go backward only from their outputs, so from x they take two calls.
  const std::map<std::string, Call> backward{
      {"elu", [=]() mutable { at::elu_backward_out(y, other, 1, 1, 1, false, x); }},
      {"sigmoid", [=]() mutable { at::sigmoid_backward_out(y, other, at::sigmoid_out(y, x)); }},
      {"tanh", [=]() mutable { at::tanh_backward_out(y, other, at::tanh_out(y, x)); }},
      {"swish", [=]() mutable { at::silu_backward_out(y, other, x); }},
      {"gelu", [=]() mutable { at::gelu_backward_out(y, other, x); }},
      {"gelu_tanh", [=]() mutable { at::gelu_backward_out(y, other, x, "tanh"); }},
      {"softplus", [=]() mutable { at::softplus_backward_out(y, other, x, 1, 20); }}};
  const auto& calls = task.backward ? backward : forward;
  const auto found = calls.find(task.function);
  return found == calls.end() ? Call{} : found->second;
}

Call prepare_pytorch_step(const Step& step) {
  const auto outer = static_cast<std::int64_t>(step.outer);
  const auto size = static_cast<std::int64_t>(step.size);
  const auto inner = static_cast<std::int64_t>(step.inner);
  const auto wrap = [](const float* data, at::IntArrayRef shape) {
    return at::from_blob(const_cast<float*>(data), shape, at::kFloat);
  };
  const at::Tensor x = wrap(step.x, {outer, size, inner});
  at::Tensor y = wrap(step.y, {outer, size, inner});
  switch (step.kind) {
    case Step::Kind::biased_gelu:
      return
          [=, bias = wrap(step.other, {size, 1})]() mutable { at::gelu_(at::add_out(y, x, bias)); };
    case Step::Kind::channels:
      return [=]() mutable { at::_softmax_out(y, x, 1, false); };
    case Step::Kind::attention: {
      const auto queries = static_cast<std::int64_t>(step.queries);
      const at::Tensor mask = at::full({queries, size}, -HUGE_VAL).triu(size - queries + 1);
      return
          [=, scores = x.view({-1, queries, size}), out = y.view({-1, queries, size})]() mutable {
            at::_softmax_out(out, at::add_out(out, mask, scores, Step::scale), 2, false);
          };
    }
    default:
      return {};
  }
}
