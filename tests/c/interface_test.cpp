// The C interface gives the results of the C++ calls, and an error just where they throw.
#include <activa/activa.h>

#include <activa/activa.hpp>
#include <set>

#include "../support/checks.hpp"
#include "../support/subject.hpp"

namespace {

using Floats = std::vector<float>;

constexpr std::size_t height = 6;
constexpr std::size_t width = 21;
constexpr std::size_t count = height * width;
const Floats x = normal_samples<float>(count, 1, 4);
const Floats up = normal_samples<float>(count, 2, 4);
const Floats dy = normal_samples<float>(count, 3);

void check_activation(const Subject<float>& expected, decltype(activa_relu)& forward,
                      decltype(activa_relu_backward)& backward) {
  INFO(expected.label());
  Floats result(count);
  CHECK(forward(x.data(), result.data(), count) == 0);
  CHECK(result == expected.values(x));
  Floats dx(count);
  expected.f.backward(x, dy, dx);
  CHECK(backward(x.data(), dy.data(), result.data(), count) == 0);
  CHECK(result == dx);
}

// Against the scalar calls, which cost little to compile.
template <class Gate>
void check_gate(const Gate& gate, decltype(activa_glu)& forward,
                decltype(activa_glu_backward)& backward, Real epsilons) {
  Floats y(count);
  Floats dgate(count);
  Floats dup(count);
  CHECK(forward(x.data(), up.data(), y.data(), count) == 0);
  CHECK(backward(x.data(), up.data(), dy.data(), dgate.data(), dup.data(), count) == 0);
  std::vector<Real> truths[3];
  for (std::size_t i = 0; i < count; ++i) {
    const auto a = static_cast<double>(x[i]);
    const auto b = static_cast<double>(up[i]);
    constexpr double step = 1e-6;
    truths[0].push_back(widen(gate(a, b)));
    truths[1].push_back(widen(dy[i]) * widen((gate(a + step, b) - gate(a - step, b)) / (2 * step)));
    truths[2].push_back(widen(dy[i]) * widen((gate(a, b + step) - gate(a, b - step)) / (2 * step)));
  }
  check_close(y, truths[0], epsilons, 8);
  check_close(dgate, truths[1], epsilons, 8);
  check_close(dup, truths[2], epsilons, 8);
}

template <class F, class Forward, class Backward, class... Options>
void check_normaliser(const F& f, const Forward& forward, const Backward& backward,
                      const Options&... options) {
  Floats y(count);
  Floats dx(count);
  Floats result(count);
  f(activa::rows(x.data(), height, width), y.data(), options...);
  CHECK(forward(x.data(), result.data(), height, width) == 0);
  CHECK(result == y);
  f.backward_from_output(activa::rows(y.data(), height, width), dy.data(), dx.data(), options...);
  CHECK(backward(y.data(), dy.data(), result.data(), height, width) == 0);
  CHECK(result == dx);
}

template <class Function>
auto halved_in_threes(Function& function) {
  return [&function](auto... arguments) { return function(arguments..., 0.5F, 3); };
}

}  // namespace

TEST_CASE("each activation has both passes in both tiers") {
#define CHECK_ACTIVATION(name, ...)                                                 \
  check_activation(subject<float>(#name), activa_##name, activa_##name##_backward); \
  check_activation(subject<float>("fast::" #name), activa_fast_##name,              \
                   activa_fast_##name##_backward);
  ACTIVA_ACTIVATIONS(CHECK_ACTIVATION)
  check_activation(subject<float>("swish"), activa_silu, activa_silu_backward);
  CHECK(std::string(activa_isa_name()) == activa::isa_name());
}

TEST_CASE("each gate has both passes in both tiers") {
#define CHECK_GATE(name)                                                 \
  check_gate(activa::name, activa_##name, activa_##name##_backward, 16); \
  check_gate(activa::name, activa_fast_##name, activa_fast_##name##_backward, 20000);
  ACTIVA_GATES(CHECK_GATE)
}

TEST_CASE("the softmax family works on each row") {
  check_normaliser(activa::softmax, activa_softmax, activa_softmax_backward);
  check_normaliser(activa::fast::softmax, activa_fast_softmax, activa_fast_softmax_backward);
  check_normaliser(activa::log_softmax, activa_log_softmax, activa_log_softmax_backward);
  check_normaliser(activa::softmax, halved_in_threes(activa_attention_softmax),
                   halved_in_threes(activa_attention_softmax_backward), activa::scale(0.5),
                   activa::causal(3));
}

TEST_CASE("cross-entropy gives the losses, and the gradient in place") {
  const std::vector<int> labels{0, 20, -100, 3, 3, 7};
  const auto logits = activa::rows(x.data(), height, width);
  Floats losses(height);
  Floats result(height, 7);
  activa::cross_entropy(logits, labels.data(), losses.data());
  CHECK(activa_cross_entropy(x.data(), labels.data(), result.data(), height, width) == 0);
  CHECK(result == losses);

  Floats dx(count);
  activa::cross_entropy.with_gradient(logits, labels.data(), losses.data(), dx.data(),
                                      activa::weight(0.25));
  Floats both = x;
  result.assign(height, 7);
  CHECK(activa_cross_entropy_with_gradient(both.data(), labels.data(), result.data(), both.data(),
                                           height, width, 0.25F) == 0);
  CHECK(result == losses);
  CHECK(both == dx);
}

TEST_CASE("a call gives an error code just where C++ throws, and then writes nothing") {
  std::mt19937 random(1);
  const auto any_of = [&](const auto& choices) { return choices[random() % std::size(choices)]; };
  const Floats before = normal_samples<float>(200, 4);
  Floats memory;
  std::set<int> errors;
  const auto check_agree = [&](const std::function<int()>& c, const std::function<void()>& cpp) {
    memory = before;
    const int error = c();
    errors.insert(error);
    CHECK((error == 0 || memory == before));
    CHECK((error == 0) == refusal_of(cpp).empty());
  };
  memory = before;
  float* const start = memory.data();
  float* const places[] = {nullptr, start, start, start + 1, start + 40, start + 80, start + 120};
  const std::size_t heights[] = {0, 1, 4, 4, 6, SIZE_MAX};
  const std::size_t widths[] = {1, 3, 3, 6, SIZE_MAX / 2};
  const float factors[] = {1, 0.5F, 2, 0, -1, infinite<float>, not_a_number<float>};
  for (int trial = 0; trial < 3000; ++trial) {
    const std::size_t r = any_of(heights);
    const std::size_t c = any_of(widths);
    const std::size_t queries = random() % 4;
    const float factor = any_of(factors);
    const std::vector<int> labels(6, static_cast<int>(random() % 6) - 1);
    const float* const in = any_of(places);
    float* const out = any_of(places);
    float* const other = any_of(places);
    INFO("trial " << trial);
    check_agree([&] { return activa_relu(in, out, r); }, [&] { activa::relu(in, out, r); });
    check_agree([&] { return activa_reglu_backward(in, in, in, out, other, r); },
                [&] { activa::reglu.backward(in, in, in, out, other, r); });
    check_agree([&] { return activa_attention_softmax(in, out, r, c, factor, queries); },
                [&] {
                  activa::softmax(activa::rows(in, r, c), out,
                                  activa::scale(static_cast<double>(factor)),
                                  activa::causal(queries));
                });
    check_agree(
        [&] {
          return activa_cross_entropy_with_gradient(in, labels.data(), other, out, r, c, factor);
        },
        [&] {
          activa::cross_entropy.with_gradient(activa::rows(in, r, c), labels.data(), other, out,
                                              activa::weight(static_cast<double>(factor)));
        });
  }

  std::set<std::string> messages{activa_error_message(-1)};
  for (const int error : errors) messages.insert(activa_error_message(error));
  CHECK(errors.size() == ACTIVA_ERROR_WEIGHT + 1);
  CHECK(messages.size() == errors.size() + 1);
}
