// ONNX Runtime, with a model of one node and its buffers bound ahead.
#include <onnxruntime_cxx_api.h>

#include <map>
#include <memory>

#include "peers.hpp"

namespace {

// The model is small enough to write in protobuf's wire format. The field numbers are onnx.proto's.
std::string varint(std::size_t value) {
  std::string bytes;
  for (; value >= 128; value >>= 7) bytes += static_cast<char>(value % 128 + 128);
  return bytes + static_cast<char>(value);
}

std::string field(std::size_t number, std::size_t value) {
  return varint(number << 3) + varint(value);
}

std::string field(std::size_t number, const std::string& bytes) {
  return varint(number << 3 | 2) + varint(bytes.size()) + bytes;
}

std::string model_of(const std::string& operation, const Task& task) {
  const std::string shape = field(1, field(1, task.rows)) + field(1, field(1, task.columns));
  const std::string type =
      field(2, field(1, field(1, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT) + field(2, shape)));
  std::string node = field(1, "x") + field(2, "y") + field(4, operation);
  if (task.function == "gelu_tanh")
    node += field(5, field(1, "approximate") + field(4, "tanh") + field(20, 3));
  if (task.function == "swish")
    node += field(7, "com.microsoft") +
            field(5, field(1, "alpha") + std::string("\x15\0\0\x80\x3f", 5) + field(20, 1));
  const std::string graph = field(1, node) + field(2, "g") + field(11, field(1, "x") + type) +
                            field(12, field(1, "y") + type);
  return field(1, 9) + field(7, graph) + field(8, field(2, 20)) +
         field(8, field(1, "com.microsoft") + field(2, 1));
}

struct Bound {
  Ort::Session session;
  Ort::IoBinding binding{session};
  Ort::RunOptions options;

  explicit Bound(Ort::Session&& made) : session(std::move(made)) {}
};

}  // namespace

Call prepare_onnxruntime(const Task& task) {
  const std::map<std::string, std::string> operations{{"elu", "Elu"},
                                                      {"sigmoid", "Sigmoid"},
                                                      {"tanh", "Tanh"},
                                                      {"swish", "QuickGelu"},
                                                      {"gelu", "Gelu"},
                                                      {"gelu_tanh", "Gelu"},
                                                      {"softplus", "Softplus"},
                                                      {"mish", "Mish"},
                                                      {"relu", "Relu"},
                                                      {"leaky_relu", "LeakyRelu"},
                                                      {"softsign", "Softsign"},
                                                      {"softmax", "Softmax"},
                                                      {"log_softmax", "LogSoftmax"}};
  const auto found = operations.find(task.function);
  if (found == operations.end() || task.type != Type::f32 || task.backward) return {};

  // Never destroyed, because the sessions outlive this file's statics.
  static const Ort::Env& environment = *new Ort::Env(ORT_LOGGING_LEVEL_ERROR);
  Ort::SessionOptions options;
  options.SetIntraOpNumThreads(1).SetInterOpNumThreads(1);
  const std::string model = model_of(found->second, task);
  const auto bound =
      std::make_shared<Bound>(Ort::Session(environment, model.data(), model.size(), options));

  const auto cpu = Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeCPU);
  const std::int64_t shape[] = {static_cast<std::int64_t>(task.rows),
                                static_cast<std::int64_t>(task.columns)};
  const auto wrap = [&](void* data) {
    return Ort::Value::CreateTensor(cpu, static_cast<float*>(data), task.size(), shape, 2);
  };
  bound->binding.BindInput("x", wrap(task.x));
  bound->binding.BindOutput("y", wrap(task.y));
  return [bound] { bound->session.Run(bound->options, bound->binding); };
}
