// The lists of element-wise functions and of gates. They are macros so that C can read them too.
#ifndef ACTIVA_DETAIL_CATALOG_H
#define ACTIVA_DETAIL_CATALOG_H

// X(functor, its name, aliases...)
#define ACTIVA_ACTIVATIONS(X)                                                            \
  X(sigmoid, "sigmoid", "logistic")                                                      \
  X(tanh, "tanh")                                                                        \
  X(relu, "relu")                                                                        \
  X(leaky_relu, "leaky_relu")                                                            \
  X(elu, "elu")                                                                          \
  X(swish, "swish", "silu")                                                              \
  X(softplus, "softplus")                                                                \
  X(softsign, "softsign")                                                                \
  X(gelu, "gelu", "gelu_erf", "gelu_python")                                             \
  X(gelu_tanh, "gelu_tanh", "gelu_new", "gelu_pytorch_tanh", "gelu_fast", "gelu_approx", \
    "gelu_accurate", "gelu_python_tanh", "fast_gelu")                                    \
  X(gelu_quick, "gelu_quick", "quick_gelu")                                              \
  X(mish, "mish")                                                                        \
  X(selu, "selu")                                                                        \
  X(celu, "celu")                                                                        \
  X(log_sigmoid, "log_sigmoid")                                                          \
  X(hard_sigmoid, "hard_sigmoid")                                                        \
  X(hard_swish, "hard_swish", "hard_silu")                                               \
  X(hard_tanh, "hard_tanh")                                                              \
  X(relu6, "relu6")                                                                      \
  X(relu_squared, "relu_squared", "relu2", "squared_relu")                               \
  X(exp, "exp", "exponential")                                                           \
  X(identity, "identity", "linear")                                                      \
  X(hard_shrink, "hard_shrink")                                                          \
  X(soft_shrink, "soft_shrink")                                                          \
  X(tanh_shrink, "tanh_shrink")                                                          \
  X(squareplus, "squareplus")

// X(functor)
#define ACTIVA_GATES(X) X(glu) X(reglu) X(geglu) X(geglu_tanh) X(swiglu) X(clamped_swiglu)

#endif
