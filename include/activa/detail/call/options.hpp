// What may follow the buffers in a call, in any order: a count or an Axis, and the options.
#pragma once

#include "buffer.hpp"

namespace activa {
namespace detail {

// Each option derives from the tag that a call asks for it by.
struct Count {
  std::size_t count;
};
struct Accumulate {};
struct BiasTag {};
struct ThreadsTag {};

template <class First, class Second = void>
struct Bias : BiasTag {
  First bias;
  Second second_bias;
};

template <class First>
struct Bias<First, void> : BiasTag {
  First bias;
};

template <class... Given>
struct Options : Given... {
  template <class Tag>
  static constexpr bool has = (std::is_base_of_v<Tag, Given> || ...);
};

template <class Given>
ACTIVA_HOST auto as_option(const Given& given) {
  if constexpr (std::is_integral_v<Given>) {
    return Count{Extent(given).value};
  } else {
    return given;
  }
}

template <class Given, class... Tags>
constexpr bool is_among = (std::is_base_of_v<Tags, Given> || ...);

template <class... Allowed, class... Given>
ACTIVA_HOST auto options(const Given&... given) {
  static_assert((is_among<decltype(as_option(given)), Allowed...> && ...),
                "activa: this call does not take one of the arguments after its buffers");
  return Options<decltype(as_option(given))...>{as_option(given)...};
}

// Calls work(first, last) to cover `items` pieces of `weight` elements each.
template <class Options, class Work>
ACTIVA_HOST void share([[maybe_unused]] const Options& options, std::size_t items,
                       [[maybe_unused]] std::size_t weight, const Work& work) {
  if constexpr (Options::template has<ThreadsTag>) {
    options.share(items, weight, work);
  } else {
    work(std::size_t{0}, items);
  }
}

}  // namespace detail

// Adds gradients to their outputs instead of replacing them.
inline constexpr detail::Accumulate accumulate{};

// One value a column, added to the input before the activation. A gated form takes two.
template <class... Values>
ACTIVA_HOST auto bias(const Values&... values) {
  return detail::Bias<decltype(detail::input("bias", values))...>{{},
                                                                  detail::input("bias", values)...};
}

}  // namespace activa
