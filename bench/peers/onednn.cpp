// oneDNN's primitives, created ahead and executed through the C interface, which costs less.
#include <map>
#include <oneapi/dnnl/dnnl.hpp>

#include "peers.hpp"

namespace {

using dnnl::algorithm;
using dnnl::memory;

struct Eltwise {
  algorithm kind;
  float alpha;
};

dnnl::primitive make_primitive(const Task& task, const dnnl::engine& engine,
                               const memory::desc& layout) {
  const std::map<std::string, Eltwise> functions{{"elu", {algorithm::eltwise_elu, 1}},
                                                 {"sigmoid", {algorithm::eltwise_logistic, 0}},
                                                 {"tanh", {algorithm::eltwise_tanh, 0}},
                                                 {"swish", {algorithm::eltwise_swish, 1}},
                                                 {"gelu", {algorithm::eltwise_gelu_erf, 0}},
                                                 {"gelu_tanh", {algorithm::eltwise_gelu_tanh, 0}},
                                                 {"softplus", {algorithm::eltwise_soft_relu, 1}},
                                                 {"mish", {algorithm::eltwise_mish, 0}},
                                                 {"relu", {algorithm::eltwise_relu, 0}},
                                                 {"leaky_relu", {algorithm::eltwise_relu, 0.01F}}};
  if (task.function == "softmax" || task.function == "log_softmax") {
    const auto kind =
        task.function == "softmax" ? algorithm::softmax_accurate : algorithm::softmax_log;
    return dnnl::softmax_forward(
        {engine, dnnl::prop_kind::forward_inference, kind, layout, layout, 1});
  }
  const auto found = functions.find(task.function);
  if (found == functions.end()) return {};
  const auto [kind, alpha] = found->second;
  const auto purpose =
      task.backward ? dnnl::prop_kind::forward_training : dnnl::prop_kind::forward_inference;
  const dnnl::eltwise_forward::primitive_desc forward(engine, purpose, kind, layout, layout, alpha,
                                                      0);
  if (!task.backward) return dnnl::eltwise_forward(forward);
  return dnnl::eltwise_backward({engine, kind, layout, layout, layout, alpha, 0, forward});
}

}  // namespace

Call prepare_onednn(const Task& task) try {
  static const dnnl::engine engine(dnnl::engine::kind::cpu, 0);
  static const dnnl::stream stream(engine);
  const std::map<Type, memory::data_type> types{{Type::f32, memory::data_type::f32},
                                                {Type::f64, memory::data_type::f64},
                                                {Type::f16, memory::data_type::f16},
                                                {Type::bf16, memory::data_type::bf16}};
  const memory::desc layout(
      {static_cast<memory::dim>(task.rows), static_cast<memory::dim>(task.columns)},
      types.at(task.type), memory::format_tag::ab);
  const dnnl::primitive primitive = make_primitive(task, engine, layout);
  if (!primitive) return {};

  const std::vector<memory> held{
      {layout, engine, task.x}, {layout, engine, task.other}, {layout, engine, task.y}};
  std::vector<dnnl_exec_arg_t> arguments{
      {DNNL_ARG_SRC, held[0].get()},
      {task.backward ? DNNL_ARG_DIFF_SRC : DNNL_ARG_DST, held[2].get()}};
  if (task.backward) arguments.push_back({DNNL_ARG_DIFF_DST, held[1].get()});
  return [primitive, held, arguments] {
    dnnl_primitive_execute(primitive.get(), stream.get(), static_cast<int>(arguments.size()),
                           arguments.data());
  };
} catch (const dnnl::error& error) {
  if (error.status != dnnl_unimplemented) throw;
  return {};
}
