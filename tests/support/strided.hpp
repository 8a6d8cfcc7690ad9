// Tensors with random strides, against a guard page.
#pragma once

#include <algorithm>
#include <array>
#include <mdspan>
#include <random>

#include "checks.hpp"
#include "guarded.hpp"

// A layout for std::mdspan whose strides may also be zero or negative, as other libraries' are.
struct AnyStrides {
  template <class Extents>
  struct mapping {
    using extents_type = Extents;
    using index_type = Extents::index_type;
    using size_type = Extents::size_type;
    using rank_type = Extents::rank_type;
    using layout_type = AnyStrides;

    Extents shape;
    std::array<index_type, Extents::rank()> strides;
    index_type offset;
    index_type span;

    [[nodiscard]] const Extents& extents() const { return shape; }
    [[nodiscard]] index_type stride(rank_type d) const { return strides[d]; }
    [[nodiscard]] index_type required_span_size() const { return span; }
    [[nodiscard]] index_type operator()(auto... index) const {
      std::size_t d = 0;
      index_type at = offset;
      ((at += index * strides[d++]), ...);
      return at;
    }
    static constexpr bool is_always_unique() { return false; }
    static constexpr bool is_always_exhaustive() { return false; }
    static constexpr bool is_always_strided() { return true; }
    static constexpr bool is_unique() { return false; }
    static constexpr bool is_exhaustive() { return false; }
    static constexpr bool is_strided() { return true; }
    bool operator==(const mapping&) const = default;
  };
};

template <std::size_t Rank>
using Index = std::array<std::ptrdiff_t, Rank>;

template <class T, std::size_t Rank>
using AnySpan = std::mdspan<T, std::dextents<std::ptrdiff_t, Rank>, AnyStrides>;

template <class T, std::size_t Rank>
AnySpan<T, Rank> any_span(T* data, Index<Rank> shape, Index<Rank> strides) {
  std::ptrdiff_t offset = 0;
  std::ptrdiff_t span = 1;
  for (std::size_t d = 0; d < Rank; ++d) {
    span += (shape[d] - 1) * std::abs(strides[d]);
    offset += (shape[d] - 1) * std::max<std::ptrdiff_t>(0, -strides[d]);
  }
  return {data, {std::dextents<std::ptrdiff_t, Rank>(shape), strides, offset, span}};
}

template <std::size_t Rank, class Visit>
void for_each_index(Index<Rank> shape, const Visit& visit) {
  if (std::ranges::count(shape, 0) > 0) return;
  for (Index<Rank> index{};;) {
    visit(index);
    std::size_t d = Rank;
    while (d > 0 && ++index[d - 1] == shape[d - 1]) index[--d] = 0;
    if (d == 0) return;
  }
}

template <std::size_t Rank>
Index<Rank - 1> without(Index<Rank> all, std::size_t axis) {
  Index<Rank - 1> rest{};
  for (std::size_t d = 0; d + 1 < Rank; ++d) rest[d] = all[d < axis ? d : d + 1];
  return rest;
}

// The random choices of one call. Its tensors tend to share a storage order, as real ones do.
template <std::size_t Rank>
class Scene {
 public:
  explicit Scene(unsigned seed) : random(seed), share_of_odd_(seed % 4) {
    constexpr std::ptrdiff_t most = 3000;
    std::ptrdiff_t size = 1;
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::shuffle(order_, random);
    for (const std::size_t d : order_) {
      const std::ptrdiff_t limit = std::array{1, 3, 6, 40, 40, 3000}[random() % 6];
      size *= shape[d] = between(1, std::min(limit, most / size));
    }
    if (one_in(2)) std::ranges::sort(order_);
  }

  std::mt19937 random;
  Index<Rank> shape{};

  bool one_in(unsigned n) { return random() % n == 0; }
  std::ptrdiff_t between(std::ptrdiff_t low, std::ptrdiff_t high) {
    return std::uniform_int_distribution<std::ptrdiff_t>(low, high)(random);
  }
  bool is_odd() { return random() % 8 < share_of_odd_; }

  // Some of the extents become 1, for an input to broadcast.
  template <std::size_t Own>
  Index<Own> thinned(Index<Own> extents) {
    for (std::ptrdiff_t& extent : extents) extent = is_odd() ? 1 : extent;
    return extents;
  }

  // The dimensions from the slowest to the fastest.
  template <std::size_t Own>
  std::array<std::size_t, Own> order() {
    std::array<std::size_t, Own> own{};
    std::ranges::copy_if(order_, own.begin(), [](std::size_t d) { return d < Own; });
    if (is_odd()) std::ranges::shuffle(own, random);
    return own;
  }

 private:
  unsigned share_of_odd_;
  std::array<std::size_t, Rank> order_{};
};

// It checks at its end that nothing was written between its elements.
template <class T, std::size_t Rank>
class RandomTensor {
 public:
  // An input may also repeat itself by a stride of 0.
  template <class AnyScene, class Draw>
  RandomTensor(AnyScene& scene, Index<Rank> shape, bool is_input, const Draw& draw)
      : shape_(shape) {
    Index<Rank> strides{};
    std::ptrdiff_t size = 1;
    for (const std::ptrdiff_t extent : shape) size *= extent;
    std::ptrdiff_t room = static_cast<std::ptrdiff_t>(Guarded<T>::capacity) / size;
    std::ptrdiff_t next = 1;
    const auto order = scene.template order<Rank>();
    for (std::size_t i = Rank; i-- > 0;) {
      if (scene.is_odd() && scene.one_in(2) && room >= 2) next += scene.between(1, next), room /= 2;
      const bool repeats = is_input && scene.is_odd() && scene.one_in(4);
      strides[order[i]] = repeats ? 0 : scene.is_odd() && scene.one_in(4) ? -next : next;
      if (!repeats) next *= shape[order[i]];
    }
    length_ = static_cast<std::size_t>(any_span<T>(nullptr, shape, strides).mapping().span);
    T* const data = memory_.place(length_, scene.one_in(2));
    std::fill_n(data, length_, gap());
    span = any_span(data, shape, strides);
    for_each_index(shape, [&](Index<Rank> index) { span[index] = draw(); });
  }

  RandomTensor(const RandomTensor&) = delete;
  RandomTensor& operator=(const RandomTensor&) = delete;

  ~RandomTensor() {
    for_each_index(shape_, [&](Index<Rank> index) { span[index] = gap(); });
    const std::vector<T> gaps(length_, gap());
    CHECK(same_bits(gaps, std::vector<T>(span.data_handle(), span.data_handle() + length_)));
  }

  // The element that broadcasts to that index.
  [[nodiscard]] T operator[](Index<Rank> index) const {
    for (std::size_t d = 0; d < Rank; ++d) index[d] %= shape_[d];
    return span[index];
  }

  AnySpan<T, Rank> span;

 private:
  static T gap() { return static_cast<T>(77); }

  Index<Rank> shape_;
  std::size_t length_;
  Guarded<T> memory_;
};

template <class T, std::size_t Rank, class AnyScene>
RandomTensor<T, Rank> random_input(AnyScene& scene, Index<Rank> shape, float deviation = 2) {
  std::normal_distribution<float> normal(0, deviation);
  return {scene, shape, true, [&] { return static_cast<T>(normal(scene.random)); }};
}

// Every element starts at 5.
template <class T, std::size_t Rank, class AnyScene>
RandomTensor<T, Rank> random_output(AnyScene& scene, Index<Rank> shape) {
  return {scene, shape, false, [] { return static_cast<T>(5); }};
}

template <std::size_t Rank, class AnyScene>
RandomTensor<int, Rank> random_integers(AnyScene& scene, Index<Rank> shape, std::ptrdiff_t low,
                                        std::ptrdiff_t high) {
  return {scene, shape, true, [&] { return static_cast<int>(scene.between(low, high)); }};
}
