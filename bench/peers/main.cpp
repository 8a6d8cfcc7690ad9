// activa beside the other libraries.
#include <array>

#include "../contest.hpp"
#include "../forms/cell.hpp"
#include "../run.hpp"
#include "peers.hpp"

namespace {

using Functions = std::vector<std::string>;

#if defined(__clang__)
constexpr const char* compiler = __VERSION__;
#else
constexpr const char* compiler = "GCC " __VERSION__;
#endif

std::vector<Contestant> default_tier() {
  std::vector<Contestant> all = peers();
  all.insert(all.begin(), {"activa", prepare_activa});
  return all;
}

// The report knows these by the word "fast", and leaves out a name's "via".
std::vector<Contestant> both_tiers() {
  std::vector<Contestant> all = default_tier();
  all.insert(all.end(), {{"activa fast", prepare_activa_fast},
                         {"Highway fast", prepare_highway_fast},
                         {"Highway fast via tanh", prepare_highway_fast_via_tanh}});
  return all;
}

void add_headline(const char* suite, Type type, int deviation,
                  const std::vector<Contestant>& contestants) {
  const auto add = [&](const Functions& functions, bool backward) {
    for (const std::string& function : functions)
      add_contest({suite, function, type, backward, 1, 2048, deviation}, contestants);
  };
  const Functions trained{"elu", "sigmoid", "tanh", "swish", "gelu", "gelu_tanh", "softplus"};
  add(trained, false);
  add({"mish", "softmax", "log_softmax"}, false);
  add(trained, true);
}

void add_forward(const char* suite, const Functions& functions, Type type, std::size_t rows,
                 std::size_t columns) {
  for (const std::string& function : functions)
    add_contest({suite, function, type, false, rows, columns}, default_tier());
}

}  // namespace

std::vector<Contestant> peers() {
  std::vector<Contestant> all{{"Eigen", prepare_eigen},
                              {"Highway", prepare_highway},
                              {"libmvec", prepare_libmvec},
                              {"oneDNN", prepare_onednn},
                              {"PyTorch", prepare_pytorch},
                              {"XNNPACK", prepare_xnnpack},
                              {"XNNPACK via kernels", prepare_xnnpack_kernels}};
  // Nothing holds this one to a lower instruction set.
  if (std::getenv("ACTIVA_MAX_ISA") == nullptr)
    all.push_back({"ONNX Runtime", prepare_onnxruntime});
  return all;
}

int main(int argc, char** argv) {
  for (const int deviation : {1, 2, 4})
    add_headline("headline", Type::f32, deviation, both_tiers());
  add_headline("double", Type::f64, 2, default_tier());
  for (const Type type : {Type::bf16, Type::f16})
    add_forward("half", {"sigmoid", "tanh", "swish", "gelu", "gelu_tanh", "softmax"}, type, 1,
                16384);
  for (const std::size_t size : {16U, 24U, 50U, 100U, 200U})
    add_forward("row", {"softmax"}, Type::f32, 1, size);
  for (const std::size_t size : {2048U, 32000U, 256000U})
    add_forward("long row", {"softmax"}, Type::f32, 1, size);
  for (const auto [rows, columns] : std::initializer_list<std::array<std::size_t, 2>>{
           {8, 512}, {8, 4096}, {32, 172}, {32, 1000}, {256, 512}, {512, 128}})
    add_forward("batch", {"softmax"}, Type::f32, rows, columns);
  add_forward("rows", {"softmax", "log_softmax"}, Type::f32, 4096, 10);
  add_forward("cheap", {"relu", "leaky_relu", "softsign"}, Type::f32, 1, 2048);
  add_forward("gated", {"swiglu"}, Type::f32, 1, 2048);
  for (const std::size_t size : {16U, 64U, 333U, 262144U})
    add_forward("sizes", {"relu", "sigmoid", "tanh", "swish", "gelu"}, Type::f32, 1, size);
  add_forward("memory", {"relu", "sigmoid", "swish", "gelu", "softplus"}, Type::f32, 1, 1U << 25);

  for (const char* function : {"log", "erf", "sin", "cos", "round"}) {
    for (const Type type : {Type::f32, Type::f64})
      add_contest({"math", function, type, false, 1, 2048},
                  {{"activa", prepare_activa}, {"libmvec", prepare_libmvec}});
  }

  add_steps();
  add_fusion_cells();
  add_loss_cells();
  add_lstm_cells();
  add_training_cells();
  add_autograd_cells();

  benchmark::AddCustomContext("compiler", compiler);
  return run_benchmarks(argc, argv);
}
