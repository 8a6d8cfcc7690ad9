// Loads and stores of every element type: a whole vector, or only its first lanes.
#pragma once

#include "fragment.hpp"
#include "half.hpp"

namespace activa::detail::simd {

template <class T>
constexpr bool is_flag = std::is_same_v<T, bool> || std::is_same_v<T, std::uint8_t>;

template <class T>
ACTIVA_HIDDEN inline constexpr T counting[] = {0, 1,  2,  3,  4,  5,  6,  7, 8,
                                               9, 10, 11, 12, 13, 14, 15, 16};

template <class V>
ACTIVA_HOST_INLINE V lane_numbers() {
  return V::load(counting<typename V::Element>);
}

// For a number up to V::lanes. Loading it is quicker than converting it.
template <class V>
ACTIVA_HOST_INLINE V lane_number(std::size_t lane) {
  return counting<typename V::Element>[lane];
}

template <class V>
ACTIVA_HOST_INLINE auto first_lanes(std::size_t count) {
  if constexpr (V::has_masked_memory) {
    return typename V::Mask{V::Mask::first(count)};
  } else {
    return lane_numbers<V>() < lane_number<V>(count);
  }
}

// The lanes of a vector, in memory. A single lane can be read or written there.
template <class V>
struct Lanes {
  alignas(V) typename V::Element at[V::lanes];

  Lanes() = default;
  ACTIVA_HOST_INLINE explicit Lanes(V values) { set(values); }
  ACTIVA_HOST_INLINE void set(V values) { store(at, values); }
  [[nodiscard]] ACTIVA_HOST_INLINE V get() const { return V::load(at); }
};

// With a count, only that many elements are read, and the other lanes are zero. The count must be
// below V::lanes unless V::has_masked_memory. Flags load as a mask.
template <class V, class T, class... Count>
ACTIVA_INLINE auto load(const T* from, Count... count) {
  using Encoding = typename EncodingOf<T>::type;
  if constexpr (std::is_same_v<T, typename V::Element>) {
    return V::load(from, count...);
  } else if constexpr (is_flag<T>) {
    return V::load_flags(from, count...);
  } else if constexpr (std::is_same_v<Encoding, Float16Encoding> && V::has_float16) {
    return V::load_float16(from, count...);
  } else {
    return Encoding::decode(V::load_16bit(from, count...));
  }
}

template <class V, class T, class... Count>
ACTIVA_INLINE void save(T* to, V values, Count... count) {
  using Encoding = typename EncodingOf<T>::type;
  if constexpr (sizeof...(Count) > 0 && !V::has_masked_memory) {
    T whole[V::lanes];
    save(whole, values);
    copy_short<V::lanes / 2>(to, whole, count...);
  } else if constexpr (!is_half<T>) {
    store(to, values, count...);
  } else if constexpr (std::is_same_v<Encoding, Float16Encoding> && V::has_float16) {
    store_float16(to, values, count...);
  } else {
    if constexpr (std::is_same_v<Encoding, Bfloat16Encoding> && V::has_masked_memory) {
      if (try_store_bfloat16(to, values, count...)) return;
    }
    store_16bit(to, Encoding::encode(values), count...);
  }
}

}  // namespace activa::detail::simd
