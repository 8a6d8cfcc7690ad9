// activa beside the other libraries.
#include "../contest.hpp"
#include "../run.hpp"
#include "peers.hpp"

int main(int argc, char** argv) {
  std::vector<Contestant> all{{"activa", prepare_activa},   {"activa fast", prepare_activa_fast},
                              {"Eigen", prepare_eigen},     {"Highway", prepare_highway},
                              {"libmvec", prepare_libmvec}, {"oneDNN", prepare_onednn},
                              {"PyTorch", prepare_pytorch}, {"XNNPACK", prepare_xnnpack}};
  // ONNX Runtime has no way to keep to AVX2.
  if (!KEEP_TO_AVX2) all.push_back({"ONNX Runtime", prepare_onnxruntime});

  const std::vector<std::string> trained{"elu",  "sigmoid",   "tanh",    "swish",
                                         "gelu", "gelu_tanh", "softplus"};
  std::vector<std::string> headline = trained;
  headline.insert(headline.end(), {"mish", "softmax", "log_softmax"});
  const std::vector<std::string> cheap{"relu", "leaky_relu", "softsign"};

  const auto add = [&](const char* suite, const std::vector<std::string>& functions, Type type,
                       bool backward, std::size_t rows, std::size_t columns) {
    for (const std::string& function : functions)
      add_contest({suite, function, type, backward, rows, columns}, all);
  };
  for (const Type type : {Type::f32, Type::f64}) {
    add("headline", headline, type, false, 1, 2048);
    add("headline", trained, type, true, 1, 2048);
  }
  add("other", cheap, Type::f32, false, 1, 2048);
  add("other", {"softmax", "log_softmax"}, Type::f32, false, 4096, 10);
  for (const std::size_t size : {2048U, 65536U}) {
    add("other", {"swiglu"}, Type::f32, false, 1, size);
    for (const Type type : {Type::f16, Type::bf16})
      add("half", {"sigmoid", "tanh", "swish", "gelu", "gelu_tanh", "softmax"}, type, false, 1,
          size);
  }
  for (const std::size_t size : {8U, 16U, 64U, 333U, 262144U, 1U << 25}) {
    add("sizes", headline, Type::f32, false, 1, size);
    add("sizes", cheap, Type::f32, false, 1, size);
  }
  return run_benchmarks(argc, argv);
}
