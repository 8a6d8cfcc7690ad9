// Bad arguments are refused by name, before anything is written.
#include <activa/activa.hpp>

#include "support/checks.hpp"

using activa::Axis;
using activa::rows;

namespace {

class Buffers {
 public:
  std::vector<float> a = normal_samples<float>(24, 1);
  std::vector<float> b = normal_samples<float>(24, 2);
  std::vector<float> five = normal_samples<float>(5, 3);
  float* x = a.data();
  float* y = b.data();
  float* null = nullptr;

  void refuses(const std::string& words, const std::function<void()>& call) const {
    const auto before = std::make_tuple(a, b, five);
    check_refused(words, call);
    CHECK((before == std::make_tuple(a, b, five)));
  }
};

}  // namespace

TEST_CASE_METHOD(Buffers, "sizes that do not fit") {
  refuses("y has 5 elements, but must have 24", [&] { activa::relu(a, five); });
  refuses("dy has 5 elements", [&] { activa::relu.backward(a, five, b); });
  refuses("y has 5 elements, but must have 6", [&] { activa::relu(x, five, 6); });
  refuses("up has 5 elements", [&] { activa::reglu(a, five, b); });
  refuses("y is 3 by 4, but must be 4 by 3", [&] { activa::relu(rows(x, 4, 3), rows(y, 3, 4)); });
  refuses("x has stride 2, less than its 3 columns",
          [&] { activa::relu(rows(x, 4, 3, 2), rows(y, 4, 3)); });
  refuses("bias has 5 elements, but must have 6",
          [&] { activa::relu(rows(x, 4, 6), b, activa::bias(five)); });
  refuses("x has 24 elements, but must have 30", [&] { activa::softmax(a, b, Axis{5, 6}); });
  refuses("y has 5 elements, but must have 12", [&] { activa::maxout(a, five, Axis{12, 2}); });
  refuses("slopes has 5 elements, but must have 6", [&] { activa::prelu(a, five, b, Axis{4, 6}); });
  refuses("at least one piece", [&] { activa::maxout(x, y, Axis{4, 0}); });
  refuses("axis 2 is not among 2 dimensions", [] { static_cast<void>(Axis::of({4, 6}, 2)); });
}

TEST_CASE_METHOD(Buffers, "sizes that overflow") {
  const volatile std::size_t huge = SIZE_MAX / 2;
  refuses("negative: -1", [&] { activa::relu(x, y, -1); });
  refuses("negative: -4", [&] { activa::softmax(x, y, Axis{-4, 6}); });
  refuses("more than memory can hold", [&] { activa::relu(x, y, std::size_t{huge}); });
  refuses("overflows", [&] { activa::relu(rows(x, 4, 3, huge), rows(y, 4, 3)); });
  refuses("overflows", [&] { activa::softmax(x, y, Axis{huge, 4}); });
  refuses("overflows", [&] { activa::softmax(x, y, Axis{1, huge, 4}); });
  refuses("overflows", [&] { static_cast<void>(Axis::of({huge, 4, 2}, 2)); });
}

TEST_CASE_METHOD(Buffers, "null pointers") {
  refuses("x is null", [&] { activa::relu(null, y, 3); });
  refuses("dx is null", [&] { activa::relu.backward(x, y, null, 3); });
  refuses("slopes is null", [&] { activa::prelu(x, null, y, Axis{4, 6}); });
  refuses("y is null", [&] { activa::maxout(x, null, Axis{4, 6}); });
}

TEST_CASE_METHOD(Buffers, "buffers that overlap without being the same") {
  refuses("overlaps y", [&] { activa::relu(x, x + 1, 8); });
  refuses("overlaps y", [&] { activa::relu(x + 7, x, 8); });
  refuses("overlaps dx", [&] { activa::relu.backward(y, x, x + 1, 8); });
  refuses("overlaps y", [&] { activa::relu(rows(x, 3, 4, 8), rows(x + 3, 3, 4, 8)); });
  refuses("overlaps y", [&] { activa::relu(rows(x, 2, 4, 8), rows(x + 5, 2, 4, 8)); });
  refuses("overlaps y", [&] { activa::relu(rows(x, 3, 4, 8), rows(x, 3, 4)); });
  refuses("overlaps y", [&] { activa::relu(rows(x, 3, 2, 9), rows(x + 2, 3, 2, 7)); });
  refuses("overlaps bias", [&] { activa::relu(rows(x, 4, 6), rows(y, 4, 6), activa::bias(y)); });
  refuses("overlaps dup", [&] { activa::reglu.backward(x, x, x, y, y, 8); });
  refuses("overlaps y", [&] { activa::maxout(x, x, Axis{12, 2}); });
  refuses("overlaps y", [&] { activa::softmax(x, x + 1, 8); });
  refuses("dslopes (5 elements) overlaps dx",
          [&] { activa::prelu.backward(x, five, x, y, y, Axis{4, 5}); });
  check_accepted([&] { activa::relu(x, x + 8, 8); });
  check_accepted([&] { activa::relu(rows(x, 3, 4, 8), rows(x + 4, 3, 4, 8)); });
  check_accepted([&] { activa::relu(rows(x, 2, 2, 9), rows(x + 2, 2, 2, 3)); });
}

TEST_CASE_METHOD(Buffers, "invalid parameters") {
  const double nan = not_a_number<double>;
  refuses("sigma must be finite and above zero", [] { activa::ParametricGelu{0, 0}; });
#if !defined(ACTIVA_ON_MISUSE)
  refuses("but is 0", [] { activa::ParametricGelu{0, 0}; });
  refuses("but is -1", [] { activa::ParametricGelu{0, -1}; });
#endif
  refuses("mu must be", [&] { activa::ParametricGelu{nan, 1}; });
  refuses("alpha must be", [&] { activa::LeakyRelu{nan}; });
  refuses("alpha must be", [] { activa::Elu{HUGE_VAL}; });
  refuses("alpha must be", [] { activa::Celu{0}; });
  refuses("beta must be", [&] { activa::Swish{nan}; });
  refuses("beta must be", [] { activa::Softplus{0}; });
  refuses("c must be", [] { activa::SoftCap{0}; });
  refuses("min_value must be", [&] { activa::HardTanh{nan, 1}; });
  refuses("max_value must be at least min_value", [] { activa::HardTanh{1, -1}; });
  refuses("soft_cap must be", [] { activa::soft_cap(-1); });
  refuses("at least one column", [] { activa::window(0); });
  refuses("negative: -1", [] { activa::causal(-1); });
  refuses("temperature must be", [] { activa::temperature(0); });
  refuses("for the output to determine",
          [&] { activa::LeakyRelu{-1}.backward_from_output(a, a, b); });
  refuses("for the output to determine", [&] { activa::Elu{-1}.derivative_from_output(a, b); });
  refuses("output's scale", [] { activa::Quantized<std::int8_t>(activa::relu, {1, 0}, {0, 0}); });
  refuses("input's zero_point",
          [] { activa::Quantized<std::uint8_t>(activa::relu, {1, -1}, {1, 0}); });
}

TEST_CASE_METHOD(Buffers, "softmax options that do not fit") {
  const std::vector<int> lengths{1, 2, 7, 0};
  refuses("mask has 5 elements", [&] { activa::softmax(rows(x, 4, 6), b, activa::mask(five)); });
  refuses("needs the last axis", [&] { activa::softmax(a, b, Axis{2, 6, 2}, activa::causal()); });
  const auto softmax = [&](const auto& option) { activa::softmax(rows(x, 4, 6), b, option); };
  refuses("as in causal(1)", [&] { softmax(activa::causal()); });
  refuses("groups of 3 queries, but there are 4", [&] { softmax(activa::causal(3)); });
  refuses("lengths[2] is 7", [&] { softmax(activa::lengths(lengths)); });
  refuses("lengths[1] is negative", [&] { softmax(activa::lengths({1, -1, 1, 1})); });
  refuses("lengths is for 2 rows, but the input has 4", [&] { softmax(activa::lengths({1, 1})); });
  refuses("as a tensor that broadcasts", [&] { softmax(activa::mask(rows(x, 2, 6))); });
  refuses("y (24 elements) overlaps",
          [&] { activa::softmax(rows(x, 4, 6), b, activa::log_totals(y)); });
  refuses("overlaps y", [&] { softmax(activa::mask(b)); });

  const auto broadcast = [&](std::vector<int> own, std::vector<int> input) {
    softmax(activa::mask(rows(x, 2, 6), own, input));
  };
  check_accepted([&] { broadcast({2}, {2, 2}); });
  refuses("dimension of 2, where the input has 4", [&] { broadcast({2, 1}, {4, 1}); });
  refuses("the input to have 6 rows, but it has 4", [&] { broadcast({2, 1}, {2, 3}); });
  refuses("mask has 12 elements, but must have 24", [&] { broadcast({2, 2}, {2, 2}); });
  refuses("3 leading dimensions, and the input 2", [&] { broadcast({1, 2, 1}, {2, 2}); });
}

TEST_CASE_METHOD(Buffers, "a range whose data() is not its elements") {
  struct Tail {
    float* all;

    [[nodiscard]] float* data() const { return all; }
    [[nodiscard]] float* begin() const { return all + 12; }
    [[nodiscard]] static std::size_t size() { return 12; }
  };
  struct Reversed {
    float* all;

    [[nodiscard]] float* data() const { return all; }
    [[nodiscard]] static std::size_t size() { return 12; }
    [[nodiscard]] auto begin() const { return std::make_reverse_iterator(all + 12); }
  };
  refuses("is not contiguous", [&] { activa::relu(Tail{x}, Tail{x}); });
  refuses("y is not contiguous", [&] { activa::relu(x, Reversed{y}, 12); });
}
