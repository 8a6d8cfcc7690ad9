// XNNPACK's operators, created and set up ahead.
#include <xnnpack.h>

#include <cmath>
#include <map>
#include <memory>
#include <stdexcept>
#include <vector>

#include "peers.hpp"

namespace {

using Operator = std::shared_ptr<xnn_operator>;

struct Unsupported {};

void check(xnn_status status) {
  if (status == xnn_status_unsupported_hardware || status == xnn_status_unsupported_parameter)
    throw Unsupported{};
  if (status != xnn_status_success)
    throw std::runtime_error("XNNPACK failed with status " + std::to_string(status));
}

template <class Create, class... Arguments>
Operator created(Create create, Arguments... arguments) {
  constexpr std::uint32_t no_flags = 0;
  xnn_operator_t made = nullptr;
  check(create(arguments..., no_flags, &made));
  return {made, xnn_delete_operator};
}

xnn_datatype datatype_of(const Task& task) {
  const std::map<Type, xnn_datatype> types{{Type::f32, xnn_datatype_fp32},
                                           {Type::f16, xnn_datatype_fp16},
                                           {Type::bf16, xnn_datatype_bf16}};
  const auto found = types.find(task.type);
  if (found == types.end()) throw Unsupported{};
  return found->second;
}

// y = function(x)
Operator unary(const std::string& function, const Task& task) {
  struct Unary {
    xnn_unary_operator kind;
    xnn_unary_params parameters;
  };
  const std::map<std::string, Unary> functions{
      {"elu", {xnn_unary_elu, {.elu = {1}}}},
      {"sigmoid", {xnn_unary_sigmoid, {}}},
      {"tanh", {xnn_unary_tanh, {}}},
      {"gelu", {xnn_unary_gelu, {}}},
      {"gelu_tanh", {xnn_unary_approxgelu, {}}},
      {"relu", {xnn_unary_clamp, {.clamp = {0, INFINITY}}}},
      {"leaky_relu", {xnn_unary_leaky_relu, {.leaky_relu = {0.01F}}}}};
  const auto found = functions.find(function);
  if (found == functions.end()) throw Unsupported{};
  const xnn_datatype type = datatype_of(task);
  const Operator made = created(xnn_create_unary_elementwise_nc, found->second.kind, type, type,
                                &found->second.parameters, nullptr, nullptr, nullptr);
  const std::size_t n = task.size();
  check(xnn_reshape_unary_elementwise_nc(made.get(), 1, n, n, n, nullptr));
  check(xnn_setup_unary_elementwise_nc(made.get(), task.x, task.y));
  return made;
}

// y *= factor
Operator times(const void* factor, const Task& task) {
  const Operator made = created(xnn_create_binary_elementwise_nd, xnn_binary_multiply,
                                datatype_of(task), nullptr, nullptr, nullptr);
  const std::size_t n = task.size();
  check(xnn_reshape_binary_elementwise_nd(made.get(), 1, &n, 1, &n, nullptr));
  check(xnn_setup_binary_elementwise_nd(made.get(), task.y, factor, task.y));
  return made;
}

Operator softmax(const Task& task) {
  const auto make = [&](auto create, auto reshape, auto set_up) {
    const Operator made = created(create);
    check(reshape(made.get(), task.columns, task.columns, task.columns, task.rows, nullptr));
    const Operands<float> on(task);
    check(set_up(made.get(), on.x, on.y));
    return made;
  };
  if (task.type == Type::f32)
    return make(xnn_create_softmax_nc_f32, xnn_reshape_softmax_nc_f32, xnn_setup_softmax_nc_f32);
  if (task.type == Type::f16)
    return make(xnn_create_softmax_nc_f16, xnn_reshape_softmax_nc_f16, xnn_setup_softmax_nc_f16);
  throw Unsupported{};
}

// What is a multiple of the sigmoid runs as several operators, as it would in a model.
std::vector<Operator> operators_for(const Task& task) {
  if (task.backward) {
    if (task.function != "softplus") throw Unsupported{};
    return {unary("sigmoid", task), times(task.other, task)};
  }
  if (task.function == "swish") return {unary("sigmoid", task), times(task.x, task)};
  if (task.function == "swiglu")
    return {unary("sigmoid", task), times(task.x, task), times(task.other, task)};
  return {task.function == "softmax" ? softmax(task) : unary(task.function, task)};
}

}  // namespace

Call prepare_xnnpack(const Task& task) try {
  check(xnn_initialize(nullptr));
  return [operators = operators_for(task)] {
    for (const Operator& step : operators) xnn_run_operator(step.get(), nullptr);
  };
} catch (const Unsupported&) {
  return {};
}
