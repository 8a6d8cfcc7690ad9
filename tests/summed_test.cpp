// The gradient of a broadcast input, which is summed to its shape.
#include <activa/activa.hpp>
#include <activa/threads.hpp>
#include <mdspan>

#include "support/checks.hpp"

namespace {

using Extents3 = std::array<std::size_t, 3>;

const auto shifted_product =
    activa::fuse<3>([](auto x, auto gain, auto shift) { return x * gain + shift * shift; });

// Runs the parts backwards, which would change a sum that depended on their order.
constexpr auto backwards = [](std::size_t parts, const auto& task) {
  while (parts > 0) task(--parts);
};

// Small whole numbers, so that every sum is exact in any order.
struct Integers {
  Extents3 shape;
  bool column_major;
  std::vector<float> values;

  Integers(Extents3 extents, std::mt19937& random)
      : shape(extents), column_major(random() % 4 == 0), values(shape[0] * shape[1] * shape[2]) {
    for (float& value : values) value = static_cast<float>(random() % 7) - 3;
  }

  auto view() {
    const Extents3 strides = column_major ? Extents3{1, shape[0], shape[0] * shape[1]}
                                          : Extents3{shape[1] * shape[2], shape[2], 1};
    return std::mdspan(values.data(),
                       std::layout_stride::mapping(std::dextents<std::size_t, 3>(shape), strides));
  }

  // The element that broadcasts to that index.
  float& at(Extents3 index) {
    return view()[index[0] % shape[0], index[1] % shape[1], index[2] % shape[2]];
  }
};

template <class... Accumulate>
void check_random_broadcasts(Accumulate... accumulate) {
  std::mt19937 random(1);
  for (std::size_t trial = 0; trial < 200; ++trial) {
    Extents3 shape{1 + random() % 4, 1 + random() % 9, 1 + random() % 20};
    if (trial % 4 != 3) shape[trial % 4] = 1 + random() % (trial % 8 < 4 ? 70 : 1500);
    const auto part_of_shape = [&] {
      Extents3 part = shape;
      for (std::size_t& extent : part) extent = random() % 2 == 0 ? 1 : extent;
      return part;
    };
    Integers inputs[] = {{shape, random}, {part_of_shape(), random}, {part_of_shape(), random}};
    auto& [x, gain, shift] = inputs;
    Integers dy(shape, random);
    Integers gradients[] = {{x.shape, random}, {gain.shape, random}, {shift.shape, random}};
    std::vector<Integers> right(std::begin(gradients), std::end(gradients));
    if (sizeof...(Accumulate) == 0) {
      for (Integers& sums : right) std::ranges::fill(sums.values, 0);
    }
    for (std::size_t i = 0; i < x.values.size(); ++i) {
      const Extents3 index{i / shape[2] / shape[1], i / shape[2] % shape[1], i % shape[2]};
      right[0].at(index) += dy.at(index) * gain.at(index);
      right[1].at(index) += dy.at(index) * x.at(index);
      right[2].at(index) += dy.at(index) * 2 * shift.at(index);
    }
    shifted_product.backward(x.view(), gain.view(), shift.view(), dy.view(), gradients[0].view(),
                             gradients[1].view(), gradients[2].view(), accumulate...);
    INFO("trial " << trial);
    for (std::size_t k = 0; k < 3; ++k) CHECK(gradients[k].values == right[k].values);
  }
}

}  // namespace

TEST_CASE("a gradient is summed over whichever dimensions its input lacks") {
  check_random_broadcasts();
  check_random_broadcasts(activa::accumulate);
}

TEST_CASE("summed gradients do not stall, and have the same bits on any number of threads") {
  constexpr std::size_t height = 20001;
  constexpr std::size_t width = 10;
  std::vector<float> x = normal_samples<float>(height * width, 1, 0.001);
  for (float& value : x) value += 0.7F;
  const std::vector<float> dy(x.size(), 0.1F);
  const std::vector<float> gain(width, 1);
  std::vector<Real> right(width + 1);
  for (std::size_t i = 0; i < x.size(); ++i) right[i % width] += widen(x[i]) * widen(dy[i]);
  right[width] = height * width * widen(dy[0]);

  const auto sums_on = [&](std::size_t workers) {
    std::vector<float> sums(width + 1);
    shifted_product.backward(std::mdspan(x.data(), height, width), std::mdspan(gain.data(), width),
                             0.5F, dy, std::ignore, std::mdspan(sums.data(), width), sums[width],
                             activa::threads(backwards, workers));
    return sums;
  };
  check_close(sums_on(1), right, 4);
  for (const std::size_t workers : {2U, 3U, 5U}) CHECK(same_bits(sums_on(workers), sums_on(1)));
}

TEST_CASE("a 16-bit gradient is rounded once, and an empty sum is 0") {
  using activa::bfloat16;
  const auto product = activa::fuse<2>([](auto x, auto gain) { return x * gain; });
  for (const std::size_t height : {0U, 1024U}) {
    std::vector<bfloat16> x(3 * height, bfloat16(1));
    const std::vector<bfloat16> gain(3, bfloat16(5));
    std::vector<bfloat16> dgain(3, bfloat16(7));
    const std::mdspan matrix(x.data(), height, 3);
    product.backward(matrix, std::mdspan(gain.data(), 3), matrix, matrix,
                     std::mdspan(dgain.data(), 3));
    check_close(dgain, std::vector<Real>(3, static_cast<Real>(height)), 0);
    CHECK(same_bits(x, std::vector<bfloat16>(3 * height, bfloat16(5))));
  }
}

TEST_CASE("a gradient must have the shape of its input") {
  std::mt19937 random(1);
  Integers x({2, 3, 4}, random);
  Integers gain({1, 1, 4}, random);
  Integers wrong({1, 3, 1}, random);
  Integers dx = x;
  Integers dgain = gain;
  const auto call = [&](Integers& first, Integers& second, Integers& third) {
    shifted_product.backward(x.view(), gain.view(), gain.view(), x.view(), first.view(),
                             second.view(), third.view());
  };
  check_refused("gradient of input 3", [&] { call(dx, dgain, wrong); });
  check_refused("gradient of input 1", [&] { call(wrong, dgain, gain); });
  check_refused("overlaps", [&] { call(dx, dgain, dgain); });
  CHECK((dx.values == x.values && dgain.values == gain.values));
}
