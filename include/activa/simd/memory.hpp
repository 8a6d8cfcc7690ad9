// Loads and stores of every element type: a whole vector, or only its first lanes.
#pragma once

#include "half.hpp"
#include "twin.hpp"

namespace activa::simd {

template <class T>
constexpr bool is_flag = std::is_same_v<T, bool> || std::is_same_v<T, std::uint8_t>;

// Copies fewer than 2 * Chunk elements in pieces of constant size, so that it calls nothing.
template <std::size_t Chunk, class T>
ACTIVA_INLINE void copy_few(T* to, const T* from, std::size_t count) {
  if constexpr (Chunk > 0) {
    const std::size_t done = count & Chunk;
    if (done != 0) std::memcpy(to, from, Chunk * sizeof(T));
    copy_few<Chunk / 2>(to + done, from + done, count);
  }
}

// 0, 1, 2, ...
template <class V>
ACTIVA_HOST V lane_numbers() {
  static constexpr
      typename V::Element numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return V::load(numbers);
}

// The first `count` elements, one by one. Loading a vector that was just written in pieces stalls.
template <class V>
ACTIVA_HOST V load_lanes(const typename V::Element* from, std::size_t count) {
  V values = 0;
  for (int lane = 0; lane < static_cast<int>(V::lanes) - 1; ++lane) {
    if (lane < static_cast<int>(count))
      values = select(lane_numbers<V>() == lane, from[lane], values);
  }
  return values;
}

// With a count, only that many elements are read, and the other lanes are zero. The count must be
// below V::lanes unless V::has_masked_memory. Flags load as a mask.
template <class V, class T, class... Count>
ACTIVA_INLINE auto load(const T* from, Count... count) {
  using Encoding = typename EncodingOf<T>::type;
  if constexpr (is_twin<V>) {
    using Result = std::conditional_t<is_flag<T>, typename V::Mask, V>;
    return Result{load<typename V::Half>(from), load<typename V::Half>(from + V::lanes / 2)};
  } else if constexpr (std::is_same_v<T, typename V::Element>) {
    if constexpr (sizeof...(Count) > 0 && !V::has_masked_load) {
      return load_lanes<V>(from, count...);
    } else {
      return V::load(from, count...);
    }
  } else if constexpr (sizeof...(Count) > 0 && !V::has_masked_memory) {
    T whole[V::lanes] = {};
    copy_few<V::lanes / 2>(whole, from, count...);
    return load<V>(whole);
  } else if constexpr (is_flag<T>) {
    return V::load_flags(from, count...);
  } else if constexpr (std::is_same_v<Encoding, HalfFormat> && V::has_float16) {
    return V::load_float16(from, count...);
  } else {
    return Encoding::decode(V::load_halves(from, count...));
  }
}

template <class V, class T, class... Count>
ACTIVA_INLINE void save(T* to, V values, Count... count) {
  using Encoding = typename EncodingOf<T>::type;
  if constexpr (is_twin<V>) {
    save(to, values.first);
    save(to + V::lanes / 2, values.second);
  } else if constexpr (sizeof...(Count) > 0 && !V::has_masked_memory) {
    T whole[V::lanes];
    save(whole, values);
    copy_few<V::lanes / 2>(to, whole, count...);
  } else if constexpr (!is_half<T>) {
    store(to, values, count...);
  } else if constexpr (std::is_same_v<Encoding, HalfFormat> && V::has_float16) {
    store_float16(to, values, count...);
  } else {
    if constexpr (std::is_same_v<Encoding, BrainFormat> && V::has_masked_memory) {
      if (try_store_bfloat16(to, values, count...)) return;
    }
    store_halves(to, Encoding::encode(values), count...);
  }
}

}  // namespace activa::simd
