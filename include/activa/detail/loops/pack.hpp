// A tuple whose every step is inlined, and which takes almost no time to compile.
#pragma once

#include <cstddef>
#include <utility>

#include "../simd/attributes.hpp"

namespace activa::detail {

template <std::size_t Index, class T>
struct PackItem {
  T value;
};

template <class Indices, class... T>
struct IndexedPack;

template <std::size_t... Index, class... T>
struct IndexedPack<std::index_sequence<Index...>, T...> : PackItem<Index, T>... {
  static constexpr std::size_t size = sizeof...(T);
};

template <class... T>
using Pack = IndexedPack<std::index_sequence_for<T...>, T...>;

template <std::size_t Index, class T>
ACTIVA_HOST_INLINE const T& nth(const PackItem<Index, T>& item) {
  return item.value;
}

}  // namespace activa::detail
