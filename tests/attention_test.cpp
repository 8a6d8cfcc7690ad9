// Known values for the softmax family's options. options_test.cpp crosses them all at random.
#include <activa/online_softmax.hpp>
#include <activa/softmax.hpp>
#include <cfloat>

#include "support/softmax.hpp"

using activa::Axis;

namespace {

constexpr float hidden = -infinite<float>;

template <class... Options>
std::vector<float> softmax_of(std::vector<float> x, const Options&... options) {
  activa::softmax(x, x, options...);
  return x;
}

}  // namespace

TEST_CASE("a scale applies to the gap below the peak, so it neither rounds nor overflows") {
  check_close(softmax_of({30.2606277F, 30.5393906F}, activa::temperature(0.1)),
              {0.0579963991L, 0.9420036009L}, 4, 0);
  CHECK(softmax_of({30, 40, 35}, activa::temperature(0x1p-126)) == std::vector<float>{0, 1, 0});
  CHECK(softmax_of({-FLT_MAX, FLT_MAX, 0}, activa::scale(1e300)) == std::vector<float>{0, 1, 0});
  CHECK(softmax_of({infinite<float>, 1}, activa::scale(0.5)) == std::vector<float>{1, 0});
  const Real lower = 1 / (1 + std::exp(4.0L));
  check_close(softmax_of({-0x1p127F, 0x1p127F}, activa::scale(0x1p-126)), {lower, 1 - lower}, 8, 0);
}

TEST_CASE("finite logits sum to 1 at any scale, with an additive mask too") {
  const std::vector<float> zeros(2);
  const auto masked = [](std::vector<float> x, const auto& scale, const std::vector<float>& mask) {
    return softmax_of(std::move(x), scale, activa::mask(mask));
  };
  CHECK(masked({-30, -40}, activa::temperature(1e-38), zeros) == std::vector<float>{1, 0});
  CHECK(masked({3e38F, 2e38F}, activa::scale(1e300), zeros) == std::vector<float>{1, 0});
  CHECK(masked({-3e38F, -2e38F}, activa::scale(1), {-3e38F, -3e38F}) == std::vector<float>{0, 1});
  check_close(masked({0, 0}, activa::scale(1e30), {0, 1}), {0.2689414214L, 0.7310585786L}, 4, 0);

  const std::vector<float> x{-30, -40};
  std::vector<float> weights(2);
  float peak[] = {hidden}, total[] = {0}, rescale[1];
  activa::online_softmax(x, weights, peak, total, rescale, activa::temperature(1e-38));
  CHECK((weights == std::vector<float>{1, 0} && total[0] == 1 && peak[0] == -FLT_MAX));
}

TEST_CASE("a scale of 0 gives equal weights, and a cap of 0 or infinity is none") {
  const std::vector<float> x{-3e38F, hidden, 3e38F};
  const std::vector<float> halves{0.5, 0, 0.5};
  CHECK(softmax_of(x, activa::scale(0)) == halves);
  CHECK(softmax_of(x, activa::scale(0), activa::mask(std::vector<float>(3))) == halves);
  CHECK(softmax_of(x, activa::scale(0), activa::soft_cap(2)) == halves);
  for (const double none : {0.0, HUGE_VAL})
    CHECK(softmax_of({1, 70, 72}, activa::soft_cap(none)) == softmax_of({1, 70, 72}));
}

TEST_CASE("a cap leaves -inf hidden") {
  CHECK(softmax_of({hidden, 0}, activa::soft_cap(2)) == std::vector<float>{0, 1});
}

TEST_CASE("a sink is compared with the unrounded logit") {
  const auto with_sink = [](float x, float scale, float sink) {
    return softmax_of({x}, activa::scale(static_cast<double>(scale)), activa::sinks(sink));
  };
  const Real logit = 2999 * widen(0.0884F);
  const auto sink = static_cast<float>(logit);
  check_close(with_sink(2999, 0.0884F, sink), {1 / (1 + std::exp(widen(sink) - logit))}, 4, 0);
  CHECK(with_sink(3e38F, 2, FLT_MAX) == std::vector<float>{1});
  CHECK(with_sink(-3e38F, 2, -FLT_MAX) == std::vector<float>{0});
}

TEST_CASE("a partly filled cache is told by filled, and lengths that may mean one are refused") {
  const auto decode = [](const auto& limit) {
    return softmax_of(std::vector<float>(8), Axis{1, 8}, activa::causal(1), activa::window(2),
                      limit);
  };
  CHECK(decode(activa::filled(4)) == std::vector<float>{0, 0, 0.5, 0.5, 0, 0, 0, 0});
  CHECK(decode(activa::lengths(8)) == std::vector<float>{0, 0, 0, 0, 0, 0, 0.5, 0.5});
  check_refused("write filled(n)", [&] { decode(activa::lengths(4)); });
  check_refused("filled[0] is 9, but must be from 0 to 8", [&] { decode(activa::filled(9)); });
  check_refused("or a mask", [] {
    softmax_of(std::vector<float>(16), Axis{2, 8}, activa::causal(2), activa::lengths(4));
  });
}

TEST_CASE("a mask serves lines that lie side by side") {
  for (const Axis axis : {Axis{6, 9, 3}, Axis{6, 3, 20}}) {
    const std::vector<float> x = normal_samples<float>(axis.elements(), 1);
    std::vector<float> added = normal_samples<float>(axis.size * axis.inner, 2);
    added[1] = hidden;
    std::vector<float> logits = x;
    for (std::size_t i = 0; i < x.size(); ++i) logits[i] = x[i] / 8 + added[i % added.size()];
    check_softmax(softmaxes<float>()[0], logits,
                  softmax_of(x, axis, activa::scale(0.125), activa::mask(added)), axis);
  }
}

TEST_CASE("a mask hides even NaN and infinity") {
  const std::vector<float> x{1, not_a_number<float>, 1, infinite<float>};
  const bool kept[] = {true, false, true, false};
  const float added[] = {0, hidden, 0, hidden};
  CHECK(softmax_of(x, activa::mask(kept)) == std::vector<float>{0.5, 0, 0.5, 0});
  CHECK(softmax_of(x, activa::mask(added)) == std::vector<float>{0.5, 0, 0.5, 0});
}

TEST_CASE("limits combine, and a query with no key sees nothing") {
  const auto limited = [](Axis axis, std::size_t queries, const auto& lengths) {
    return softmax_of(std::vector<float>(axis.elements()), axis, activa::causal(queries), lengths);
  };
  CHECK(limited({4, 4}, 4, activa::lengths({2, 2, 2, 2})) ==
        std::vector<float>{1, 0, 0, 0, 0.5, 0.5, 0, 0, 0.5, 0.5, 0, 0, 0.5, 0.5, 0, 0});
  CHECK(limited({1, 4}, 1, activa::lengths(4)) == std::vector<float>(4, 0.25));
  CHECK(limited({3, 2}, 3, activa::lengths(2)) == std::vector<float>{0, 0, 1, 0, 0.5, 0.5});
}

TEST_CASE("ALiBi is a mask with a row for each head, which its queries share") {
  // The bias -slope (query - key) differs from slope key by a constant in each row.
  constexpr std::size_t heads = 2;
  constexpr std::size_t tokens = 5;
  const float slopes[heads] = {0.5, 0.125};
  std::vector<float> ramps;
  std::vector<float> biased = normal_samples<float>(heads * tokens * tokens, 1);
  const std::vector<float> x = biased;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const std::size_t head = i / tokens / tokens, query = i / tokens % tokens, key = i % tokens;
    if (query == 0) ramps.push_back(slopes[head] * static_cast<float>(key));
    biased[i] = key > query ? hidden : x[i] - slopes[head] * static_cast<float>(query - key);
  }
  const Axis axis{heads * tokens, tokens};
  const std::vector<float> right = softmaxes<float>()[0](biased, axis);
  check_close(
      softmax_of(x, axis, activa::causal(), activa::mask(ramps, {heads, 1}, {heads, tokens})),
      {right.begin(), right.end()}, 8);
}

TEST_CASE("a sink joins the total, and the backward pass needs no word of it") {
  std::vector<double> x = normal_samples<double>(7, 2);
  const std::vector<double> dy = normal_samples<double>(7, 3);
  const auto forward = [&] {
    std::vector<double> y(7);
    activa::softmax(x, y, activa::sinks(1.5));
    return y;
  };
  std::vector<double> dx(7);
  softmaxes<double>()[0].backward(forward().data(), dy.data(), dx.data(), {1, 7});
  check_gradient(x, dx, dy, forward);
  x.assign(7, 1.5);
  CHECK(forward() == std::vector<double>(7, 0.125));
}

TEST_CASE("sinks and log_totals are the same where short rows share vectors") {
  constexpr std::size_t count = 37;
  const std::vector<float> sinks = normal_samples<float>(count, 2);
  for (std::size_t size = 1; size < 34; ++size) {
    INFO("rows of " << size);
    std::vector<float> batch = normal_samples<float>(count * size, 1);
    std::vector<float> alone = batch;
    std::vector<float> logs(count);
    std::vector<float> own_logs(count);
    const auto in_place = [](float* x, Axis axis, const float* sink, float* log) {
      activa::softmax(x, x, axis, activa::soft_cap(5), activa::sinks(sink),
                      activa::log_totals(log));
    };
    in_place(batch.data(), {count, size}, sinks.data(), logs.data());
    for (std::size_t i = 0; i < count; ++i)
      in_place(&alone[i * size], {1, size}, &sinks[i], &own_logs[i]);
    CHECK((batch == alone && logs == own_logs));
  }
}

TEST_CASE("an option keeps a temporary alive") {
  const auto mask = activa::mask(std::vector<float>{0, hidden, 0, hidden});
  const auto lengths = activa::lengths(std::vector<int>{2});
  const std::vector<std::vector<float>> in_their_place(8, std::vector<float>(4, -9));
  CHECK(softmax_of({1, 1, 1, 1}, mask) == std::vector<float>{0.5, 0, 0.5, 0});
  CHECK(softmax_of({1, 1, 1, 1}, Axis{1, 4}, activa::causal(1), lengths) ==
        std::vector<float>{0.5, 0.5, 0, 0});
}

TEST_CASE("log_softmax's backward pass leaves out what a mask hid") {
  const std::vector<double> y{-1.3132616875182228, -0.31326168751822286, -HUGE_VAL};
  const std::vector<double> dy{1, 1, 1};
  std::vector<double> dx(3, 7);
  softmaxes<double>()[1].backward(y.data(), dy.data(), dx.data(), {1, 3});
  check_close(dx, {0.46211715726000974L, -0.46211715726000974L, 0}, 8, 0);
}
