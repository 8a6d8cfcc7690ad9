// Whole steps in one pass, each beside the plainer calls that it should keep up with or beat.
#include <cmath>
#include <mdspan>

#include "cell.hpp"

namespace {

using activa::Axis;
using activa::rows;

constexpr std::size_t total = 16384;

class FusionCells {
 public:
  void add_attention(std::size_t width) const {
    const Axis axis{total / width, width};
    const Call softmax = [*this, axis] { activa::softmax(x_, y_, axis); };
    add(
        "cross-entropy with gradient", axis,
        [*this, axis] { activa::cross_entropy.with_gradient(x_, labels_, lines_, y_, axis); },
        "softmax", softmax);
    add(
        "sinks and log_totals", axis,
        [*this, axis] {
          activa::softmax(x_, y_, axis, activa::sinks(other_), activa::log_totals(lines_));
        },
        "softmax", softmax);
    add(
        "online_softmax", axis,
        [*this, axis] {
          std::fill_n(lines_, axis.outer, -HUGE_VALF);
          activa::online_softmax(x_, y_, lines_, lines_ + axis.outer, lines_ + 2 * axis.outer,
                                 axis);
        },
        "softmax", softmax);
    add(
        "soft_cap", axis, [*this, axis] { activa::softmax(x_, y_, axis, activa::soft_cap(30)); },
        "two calls",
        [*this, axis] {
          activa::SoftCap{30}(x_, y_, axis.elements());
          activa::softmax(y_, y_, axis);
        });
    const std::size_t window = std::min<std::size_t>(width / 8, 128);
    add(
        "window of an eighth, or 128", axis,
        [*this, axis, window] {
          activa::softmax(x_, y_, axis, activa::causal(1), activa::window(window));
        },
        "softmax", softmax);
  }

  void add_gates() const {
    const Axis flat{1, total};
    const Call swiglu = [*this] { activa::swiglu(x_, other_, y_, total); };
    add(
        "swiglu, interleaved", flat,
        [*this] { activa::swiglu(rows(x_, total, 1, 2), rows(x_ + 1, total, 1, 2), y_); }, "dense",
        swiglu);
    add(
        "swiglu, by name", flat,
        [*this, f = activa::gated(activa::AnyActivation<float>(activa::swish))] {
          f(x_, other_, y_, total);
        },
        "dense", swiglu);
    add(
        "swiglu, by fuse", flat,
        [*this] {
          activa::fuse<2>([](auto a, auto b) { return activa::silu(a) * b; })(x_, other_, y_,
                                                                              total);
        },
        "dense", swiglu);
    add(
        "ClampedSwiglu", flat, [*this] { activa::ClampedSwiglu{7, 1.702}(x_, other_, y_, total); },
        "swiglu", swiglu);
    add_backward("swiglu backward", activa::swiglu);
    add_backward("geglu backward", activa::geglu);
    add_backward("geglu_tanh backward", activa::geglu_tanh);
  }

  // The same work, spelled in the ways that could cost more than a pointer and a count.
  void add_spellings() const {
    const Axis row{1, 29};
    const auto race = [&](const std::string& name, const auto& f) {
      const Call by_pointer = [*this, f, row] { f(x_, y_, row.size); };
      add((name + " of 29, by rows").c_str(), row,
          [*this, f, row] { f(rows(x_, row.outer, row.size), rows(y_, row.outer, row.size)); },
          "pointers", by_pointer);
      add((name + " of 29, by mdspan").c_str(), row,
          [*this, f, row] {
            f(std::mdspan(x_, row.outer, row.size), std::mdspan(y_, row.outer, row.size));
          },
          "pointers", by_pointer);
      return by_pointer;
    };
    race("silu", activa::silu);
    const Call softmax = race("softmax", activa::softmax);
    add(
        "softmax of 29, by Axis with a scale", row,
        [*this, row] { activa::softmax(x_, y_, row, activa::scale(0.3)); }, "pointers", softmax);

    const Axis channels{1, 21, 4096};
    const float* const image = normal<float>(channels.elements());
    float* const out = normal<float>(channels.elements());
    add(
        "softmax over 21 channels of 4,096", channels,
        [=] { activa::softmax(image, out, channels); }, "21 rows",
        [=] { activa::softmax(image, out, Axis{21, 4096}); });
  }

  void add_formulas() const {
    const Axis flat{1, total};
    const auto grow = activa::fuse<1>([](auto v) { return activa::math::exp(0.3F * v); });
    const auto nested = activa::fuse<1>([grow](auto v) { return grow(activa::softplus(v)); });
    add(
        "exp(k softplus(x)), as a formula in a formula", flat,
        [*this, nested] { nested(x_, y_, total); }, "two calls",
        [*this, grow] {
          activa::softplus(x_, y_, total);
          grow(y_, y_, total);
        });
    const auto tiers = [&](const char* name, auto fast, auto full, auto... up) {
      add(
          name, flat, [=, *this] { fast(x_, up..., y_, total); }, "the default tier",
          [=, *this] { full(x_, up..., y_, total); });
    };
    tiers("the fast Swish{1.702}", activa::fast::Swish{1.702}, activa::Swish{1.702});
    tiers("the fast SoftCap", activa::fast::SoftCap{30}, activa::SoftCap{30});
    tiers("the fast ClampedSwiglu", activa::fast::clamped_swiglu, activa::clamped_swiglu, other_);
  }

 private:
  static void add(const char* function, Axis axis, const Call& call, const char* baseline_name,
                  const Call& baseline) {
    const std::string shape = std::to_string(axis.outer) + "x" + std::to_string(axis.size);
    add_cell({"fusion", function, "float", shape, axis.elements()}, call, baseline_name, baseline);
  }

  template <class Gated>
  void add_backward(const char* function, Gated gated) const {
    add(
        function, {1, total},
        [*this, gated] { gated.backward(x_, other_, x_ + total, y_, lines_, total); },
        "value and slope apart",
        [*this, gated] {
          gated.f(x_, y_, total);
          gated.f.backward(x_, other_, lines_, total);
        });
  }

  const float* x_ = normal<float>(2 * total);
  const float* other_ = normal<float>(total);
  const int* labels_ = filled<int>(total, std::uniform_int_distribution<int>(0, 9));
  float* y_ = normal<float>(total);
  float* lines_ = normal<float>(total);
};

}  // namespace

void add_fusion_cells() {
  const FusionCells cells;
  for (const std::size_t width : {10U, 64U, 256U, 1024U, 4096U}) cells.add_attention(width);
  cells.add_gates();
  cells.add_spellings();
  cells.add_formulas();
}
