#include <activa/find.hpp>

#include "support/checks.hpp"
#include "support/subject.hpp"

namespace {

std::optional<activa::AnyActivation<float>> find(std::string_view name) {
  return activa::find<float>(name);
}

bool finds(std::string_view name, std::string_view function) {
  const std::vector<float> x = normal_samples<float>(50, 1, 4);
  std::vector<float> y(x.size());
  const auto f = find(name);
  if (f) (*f)(x.data(), y.data(), x.size());
  return y == subject<float>(function).values(x);
}

}  // namespace

TEST_CASE("every listed name finds its function") {
  static_assert(activa::names().front() == "sigmoid");
  for (const std::string_view name : activa::names()) CHECK(finds(name, name));
}

TEST_CASE("case and separators do not matter, and aliases work") {
  for (const char* name : {"HardSwish", "hard-swish", " Hard Swish ", "HARDSWISH", "h_a_r_d_swish"})
    CHECK(finds(name, "hard_swish"));
  CHECK(finds("SiLU", "swish"));
  CHECK(finds("logistic", "sigmoid"));
  CHECK(finds("gelu_new", "gelu_tanh"));
  CHECK(finds("gelu_pytorch_tanh", "gelu_tanh"));
  for (const char* name : {"gelu_accurate", "gelu_python_tanh", "FastGelu"})
    CHECK(finds(name, "gelu_tanh"));
  CHECK(finds("ReLU6", "relu6"));
  CHECK(finds("Tanhshrink", "tanh_shrink"));
}

TEST_CASE("a loader can ask for another framework's meaning of a name") {
  using activa::Framework;
  const auto value = [](const char* name, Framework framework, float x) {
    return activa::find<float>(name, framework).value_or(activa::identity)(x);
  };
  CHECK(value("HardSigmoid", Framework::onnx, 1.25F) == 0.75F);
  CHECK(value("HardSigmoid", Framework::keras, 1.5F) == 0.75F);
  CHECK(value("leaky_relu", Framework::keras, -5) == -1);
  CHECK(value("ThresholdedRelu", Framework::onnx, 0.75F) == 0);
  CHECK(value("LeakyRelu", Framework::onnx, -100) == -1);
  CHECK(value("gelu", Framework::jax, -3) == subject<float>("gelu_tanh").f(-3));
  CHECK(value("gelu_erf", Framework::jax, -3) == subject<float>("gelu").f(-3));
}

TEST_CASE("an unknown name finds nothing") {
  for (const char* name : {"", "_", "gel", "gelus", "relu7", "softmax"}) CHECK_FALSE(find(name));
  CHECK_FALSE(find(std::string_view("relu\0", 5)));
}

TEST_CASE("a handle keeps its functor's parameters, and takes strided rows") {
  const activa::AnyActivation<float> f = activa::LeakyRelu{0.5};
  std::vector<float> x{-2, -4, -6, -8};
  f(activa::rows(x.data(), 2, 1, 2), activa::rows(x.data(), 2, 1, 2));
  CHECK(x == std::vector<float>{-1, -4, -3, -8});
}
