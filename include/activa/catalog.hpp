// The list of element-wise functions. It drives look-up by name, the tests and the benchmarks.
#pragma once

#include "elu.hpp"
#include "exp.hpp"
#include "gated.hpp"
#include "gelu.hpp"
#include "hard.hpp"
#include "mish.hpp"
#include "relu.hpp"
#include "sigmoid.hpp"
#include "softplus.hpp"
#include "softsign.hpp"
#include "swish.hpp"
#include "tanh.hpp"

namespace activa {

// Calls visit(functor, name, aliases...) for each function, with its default parameters.
template <Accuracy Tier = Accuracy::full, class Visit>
ACTIVA_HOST constexpr void for_each_activation(Visit&& visit) {
  visit(Sigmoid<Tier>{}, "sigmoid", "logistic");
  visit(Tanh<Tier>{}, "tanh");
  visit(Relu<Tier>{}, "relu");
  visit(LeakyRelu<Tier>{}, "leaky_relu");
  visit(Elu<Tier>{}, "elu");
  visit(Swish<Tier>{}, "swish", "silu");
  visit(Softplus<Tier>{}, "softplus");
  visit(Softsign<Tier>{}, "softsign");
  visit(Gelu<Tier>{}, "gelu", "gelu_erf", "gelu_python");
  visit(GeluTanh<Tier>{}, "gelu_tanh", "gelu_new", "gelu_pytorch_tanh", "gelu_fast", "gelu_approx",
        "gelu_accurate", "gelu_python_tanh", "fast_gelu");
  visit(GeluQuick<Tier>{}, "gelu_quick", "quick_gelu");
  visit(Mish<Tier>{}, "mish");
  visit(Selu<Tier>{}, "selu");
  visit(Celu<Tier>{}, "celu");
  visit(LogSigmoid<Tier>{}, "log_sigmoid");
  visit(HardSigmoid<Tier>{}, "hard_sigmoid");
  visit(HardSwish<Tier>{}, "hard_swish", "hard_silu");
  visit(HardTanh<Tier>{}, "hard_tanh");
  visit(Relu6<Tier>{}, "relu6");
  visit(ReluSquared<Tier>{}, "relu_squared", "relu2", "squared_relu");
  visit(Exp<Tier>{}, "exp", "exponential");
  visit(Identity{}, "identity", "linear");
}

}  // namespace activa
