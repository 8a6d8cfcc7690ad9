// Look-up by name, for model loaders. Only a file that calls find() pays to compile every function.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "any_activation.hpp"
#include "catalog.hpp"

namespace activa {
namespace detail {

// Whether `text` spells `name`, in any case and with any spaces, hyphens and underscores.
ACTIVA_HOST bool spells(std::string_view text, const char* name) {
  for (const char letter : text) {
    if (letter == ' ' || letter == '-' || letter == '_') continue;
    if (*name == '_') ++name;
    if (*name == 0 || *name != (letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter))
      return false;
    ++name;
  }
  return *name == 0;
}

template <Accuracy Tier>
ACTIVA_HOST constexpr std::size_t count_activations() {
  std::size_t count = 0;
  for_each_activation<Tier>([&](const auto&... /*row*/) ACTIVA_LAMBDA { ++count; });
  return count;
}

}  // namespace detail

// The function with that name or alias, with its default parameters; empty if there is none.
template <class T, Accuracy Tier = Accuracy::full>
ACTIVA_HOST std::optional<AnyActivation<T>> find(std::string_view name) {
  std::optional<AnyActivation<T>> found;
  for_each_activation<Tier>([&](const auto& f, const auto*... spellings) ACTIVA_LAMBDA {
    if ((detail::spells(name, spellings) || ...)) found = AnyActivation<T>(f);
  });
  return found;
}

// An array of std::string_view: each function's own name, without its aliases.
template <Accuracy Tier = Accuracy::full>
ACTIVA_HOST constexpr auto names() {
  std::array<std::string_view, detail::count_activations<Tier>()> all{};
  std::size_t count = 0;
  for_each_activation<Tier>([&](const auto& /*f*/, const char* name, const auto*... /*aliases*/)
                                ACTIVA_LAMBDA { all[count++] = name; });
  return all;
}

namespace fast {

template <class T>
ACTIVA_HOST std::optional<AnyActivation<T>> find(std::string_view name) {
  return activa::find<T, Accuracy::fast>(name);
}

}  // namespace fast
}  // namespace activa
