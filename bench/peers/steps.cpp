// The steps of real models, each raced by every library that can do it. Built with plain -O2.
#include <cmath>
#include <mdspan>

#include "../forms/cell.hpp"
#include "../lstm.hpp"
#include "peers.hpp"

namespace {

using Kind = Step::Kind;

Call prepare_activa_step(const Step& s) {
  using namespace activa;
  switch (s.kind) {
    case Kind::attention:
      return [s] {
        const std::size_t heads = s.outer / s.queries;
        softmax(std::mdspan(s.x, heads, s.queries, s.size), s.y, scale(Step::scale), causal());
      };
    case Kind::swiglu:
      return [s] { swiglu(s.x, s.other, s.y, s.size); };
    case Kind::biased_gelu:
      return [s] { gelu(std::mdspan(s.x, s.outer, s.size), s.y, bias(s.other)); };
    case Kind::cross_entropy:
      return
          [s] { cross_entropy.with_gradient(s.x, s.labels, s.extra, s.y, Axis{s.outer, s.size}); };
    case Kind::lstm:
      return [s] {
        const std::size_t n = s.size;
        lstm_cell<>(s.x, s.x + n, s.x + 2 * n, s.x + 3 * n, s.other, s.extra, s.y, n);
      };
    default:
      return [s] { softmax(s.x, s.y, Axis{s.outer, s.size, s.inner}); };
  }
}

double logistic(double x) { return 1 / (1 + std::exp(-x)); }

// The largest error in any output, over that output's size or a floor.
class Checker {
 public:
  explicit Checker(const Step& step) : s_(step) {
    for (std::size_t row = 0; row < s_.outer; ++row) {
      if (s_.kind == Kind::swiglu || s_.kind == Kind::biased_gelu || s_.kind == Kind::lstm) {
        for (std::size_t i = 0; i < s_.size; ++i) check_element(row * s_.size + i, i);
      } else {
        for (std::size_t line = 0; line < s_.inner; ++line) check_line(row, line);
      }
    }
  }

  [[nodiscard]] bool is_right() const { return right_; }

 private:
  void compare(double result, double truth, double floor = 1) {
    right_ = right_ && std::abs(result - truth) <= 1e-3 * std::max(floor, std::abs(truth));
  }

  void check_element(std::size_t at, std::size_t column) {
    const double x = s_.x[at];
    const double other = s_.other[column];
    if (s_.kind == Kind::swiglu) return compare(s_.y[at], x * logistic(x) * other);
    if (s_.kind == Kind::biased_gelu)
      return compare(s_.y[at], (x + other) * std::erfc(-(x + other) / std::sqrt(2)) / 2);
    const auto gate = [&](std::size_t i) -> double { return s_.x[i * s_.size + at]; };
    const double next = logistic(gate(1)) * other + logistic(gate(0)) * std::tanh(gate(2));
    compare(s_.extra[at], next);
    compare(s_.y[at], logistic(gate(3)) * std::tanh(next));
  }

  void check_line(std::size_t row, std::size_t line) {
    const bool is_attention = s_.kind == Kind::attention;
    const auto at = [&](std::size_t i) { return (row * s_.size + i) * s_.inner + line; };
    const auto weight = [&](std::size_t i) {
      if (!is_attention) return std::exp(double{s_.x[at(i)]});
      return i < s_.visible(row) ? std::exp(double{Step::scale} * double{s_.x[at(i)]}) : 0;
    };
    double total = 0;
    for (std::size_t i = 0; i < s_.size; ++i) total += weight(i);
    const std::size_t label =
        s_.kind == Kind::cross_entropy ? static_cast<std::size_t>(s_.labels[row]) : s_.size;
    if (label < s_.size) compare(s_.extra[row], std::log(total / weight(label)));
    for (std::size_t i = 0; i < s_.size; ++i)
      compare(s_.y[at(i)], weight(i) / total - (i == label ? 1 : 0), 1e-12);
  }

  const Step& s_;
  bool right_ = true;
};

// The steps that are a single function are contests for every peer that has it.
Call as_task(Prepare prepare, const Step& s) {
  if (s.kind != Kind::swiglu && s.kind != Kind::softmax) return {};
  return prepare({s.kind == Kind::swiglu ? "swiglu" : "softmax", Type::f32, false, s.outer, s.size,
                  const_cast<float*>(s.x), const_cast<float*>(s.other), s.y});
}

void add_step(const char* name, Kind kind, activa::Axis shape, std::size_t queries = 1) {
  const std::size_t count = shape.elements();
  const auto classes = static_cast<std::int64_t>(shape.size);
  const Step step{kind,
                  shape.outer,
                  shape.size,
                  shape.inner,
                  queries,
                  normal<float>(kind == Kind::lstm ? 4 * count : count),
                  normal<float>(shape.size, 1),
                  filled<std::int64_t>(shape.outer,
                                       std::uniform_int_distribution<std::int64_t>(0, classes - 1)),
                  normal<float>(count),
                  normal<float>(std::max(shape.outer, shape.size))};
  const auto enter = [&](const std::string& contestant, const Call& call) {
    if (!call) return;
    std::fill_n(step.y, count, -7);
    call();
    if (!Checker(step).is_right()) throw std::runtime_error(contestant + " is wrong in " + name);
    add_timing({"steps", name, "float", std::to_string(count), count}, contestant, call);
  };
  enter("activa", prepare_activa_step(step));
  enter("Eigen via step", prepare_eigen_step(step));
  enter("oneDNN via step", prepare_onednn_step(step));
  enter("PyTorch via step", prepare_pytorch_step(step));
  enter("XNNPACK via step", prepare_xnnpack_step(step));
  for (const Contestant& peer : peers()) enter(peer.name, as_task(peer.prepare, step));
}

}  // namespace

void add_steps() {
  add_step("attention, a prompt of 512 with 32 heads", Kind::attention, {32 * 512, 512}, 512);
  add_step("attention, one token over 1,000 keys", Kind::attention, {32, 1000});
  add_step("swiglu of 14,336", Kind::swiglu, {1, 14336});
  add_step("gelu with a bias, 128 by 3,072", Kind::biased_gelu, {128, 3072});
  add_step("softmax over 128,256 tokens", Kind::softmax, {1, 128256});
  add_step("cross-entropy with its gradient, 64 by 50,257", Kind::cross_entropy, {64, 50257});
  add_step("softmax over 21 channels of 64 by 64", Kind::channels, {1, 21, 64 * 64});
  add_step("an LSTM cell of 64", Kind::lstm, {1, 64});
}
