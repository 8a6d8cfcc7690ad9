// Look-up by name, for model loaders. Only a file that calls find() pays to compile every function.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "any_activation.hpp"
#include "catalog.hpp"
#include "detail/call/names.hpp"

namespace activa {

// Whose meaning a name has. Hugging Face's is PyTorch's.
enum class Framework { pytorch, onnx, keras, jax };

namespace detail {
inline namespace ACTIVA_BUILD {

// Not inlined, so that a program holds the look-up once, and compiled for size.
template <class T, Accuracy Tier>
[[gnu::cold]]
ACTIVA_HIDDEN ACTIVA_NOINLINE std::optional<AnyActivation<T>> find(std::string_view name,
                                                                   Framework framework) {
  if (framework == Framework::onnx && is_name(name, "hard_sigmoid"))
    return AnyActivation<T>(HardSigmoid<Tier>{0.2});
  if (framework == Framework::keras && is_name(name, "leaky_relu"))
    return AnyActivation<T>(LeakyRelu<Tier>{0.2});
  if (is_name(name, "thresholded_relu")) return AnyActivation<T>(Threshold<Tier>{1, 0});
  if (framework == Framework::jax && is_name(name, "gelu")) name = "gelu_tanh";
  std::optional<AnyActivation<T>> found;
  for_each_activation<Tier>([&]<class F>(const F& f, const auto*... spellings) {
    if (!(is_name(name, spellings) || ...)) return;
    // Given f itself, the handle would bring in the loops for other parameters too.
    if constexpr (SimplerAtDefaults<F>) {
      found = AnyActivation<T>(AtDefaults<F>{});
    } else {
      found = AnyActivation<T>(f);
    }
  });
  return found;
}

}  // namespace ACTIVA_BUILD
}  // namespace detail

// The function with that name or alias, with that framework's defaults; empty if there is none.
template <class T, Accuracy Tier = Accuracy::full>
ACTIVA_HOST_INLINE std::optional<AnyActivation<T>> find(std::string_view name,
                                                        Framework framework = Framework::pytorch) {
  return detail::find<T, Tier>(name, framework);
}

// An array of std::string_view: each function's own name, without its aliases.
template <Accuracy Tier = Accuracy::full>
ACTIVA_HOST_INLINE constexpr auto names() {
#define ACTIVA_NAME(functor, name, ...) std::string_view(name),
  constexpr std::array all{ACTIVA_ACTIVATIONS(ACTIVA_NAME)};
#undef ACTIVA_NAME
  return all;
}

namespace fast {

template <class T>
ACTIVA_HOST_INLINE std::optional<AnyActivation<T>> find(std::string_view name,
                                                        Framework framework = Framework::pytorch) {
  return detail::find<T, Accuracy::fast>(name, framework);
}

}  // namespace fast
}  // namespace activa
