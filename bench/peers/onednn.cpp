// oneDNN's primitives, created ahead and executed through the C interface, which costs less.
#include <map>
#include <oneapi/dnnl/dnnl.hpp>

#include "peers.hpp"

namespace {

using dnnl::algorithm;
using dnnl::memory;

const dnnl::engine engine(dnnl::engine::kind::cpu, 0);
const dnnl::stream stream(engine);

Call call_of(const dnnl::primitive& primitive, const std::map<int, memory>& held) {
  std::vector<dnnl_exec_arg_t> arguments;
  for (const auto& [role, buffer] : held) arguments.push_back({role, buffer.get()});
  return [primitive, held, arguments] {
    dnnl_primitive_execute(primitive.get(), stream.get(), static_cast<int>(arguments.size()),
                           arguments.data());
  };
}

struct Eltwise {
  algorithm kind;
  float alpha;
};

dnnl::primitive make_primitive(const Task& task, const memory::desc& layout) {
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
  const std::map<Type, memory::data_type> types{{Type::f32, memory::data_type::f32},
                                                {Type::f64, memory::data_type::f64},
                                                {Type::f16, memory::data_type::f16},
                                                {Type::bf16, memory::data_type::bf16}};
  const memory::desc layout(
      {static_cast<memory::dim>(task.rows), static_cast<memory::dim>(task.columns)},
      types.at(task.type), memory::format_tag::ab);
  const dnnl::primitive primitive = make_primitive(task, layout);
  if (!primitive) return {};

  if (task.backward) {
    return call_of(primitive, {{DNNL_ARG_SRC, {layout, engine, task.x}},
                               {DNNL_ARG_DIFF_DST, {layout, engine, task.other}},
                               {DNNL_ARG_DIFF_SRC, {layout, engine, task.y}}});
  }
  return call_of(primitive, {{DNNL_ARG_SRC, {layout, engine, task.x}},
                             {DNNL_ARG_DST, {layout, engine, task.y}}});
} catch (const dnnl::error& error) {
  if (error.status != dnnl_unimplemented) throw;
  return {};
}

Call prepare_onednn_step(const Step& step) {
  const auto wrap = [](const float* data, auto... extents) {
    const auto order = sizeof...(extents) == 2 ? memory::format_tag::ab : memory::format_tag::abc;
    return memory({{static_cast<memory::dim>(extents)...}, memory::data_type::f32, order}, engine,
                  const_cast<float*>(data));
  };
  if (step.kind == Step::Kind::channels) {
    const memory x = wrap(step.x, step.outer, step.size, step.inner);
    const memory y = wrap(step.y, step.outer, step.size, step.inner);
    return call_of(
        dnnl::softmax_forward({engine, dnnl::prop_kind::forward_inference,
                               algorithm::softmax_accurate, x.get_desc(), y.get_desc(), 1}),
        {{DNNL_ARG_SRC, x}, {DNNL_ARG_DST, y}});
  }
  if (step.kind != Step::Kind::biased_gelu) return {};
  const memory x = wrap(step.x, step.outer, step.size);
  const memory bias = wrap(step.other, 1, step.size);
  const memory y = wrap(step.y, step.outer, step.size);
  dnnl::post_ops then;
  then.append_eltwise(algorithm::eltwise_gelu_erf, 0, 0);
  dnnl::primitive_attr fused;
  fused.set_post_ops(then);
  return call_of(dnnl::binary({engine, algorithm::binary_add, x.get_desc(), bias.get_desc(),
                               y.get_desc(), fused}),
                 {{DNNL_ARG_SRC_0, x}, {DNNL_ARG_SRC_1, bias}, {DNNL_ARG_DST, y}});
}
