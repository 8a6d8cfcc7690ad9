// Each kind of call on random shapes, with permuted, padded, reversed and broadcast strides,
// against a naive reference.
#include <activa/activa.hpp>
#include <activa/threads.hpp>
#include <set>

#include "support/strided.hpp"

namespace {

constexpr std::size_t rank = 4;
constexpr unsigned scenes = 200;
using At = Index<rank>;

// Calls test(scene, expect), where expect(result, truth) allows some epsilons of the larger of the
// truth and 1.
template <class T, class Test>
void in_each_scene(Real epsilons, const Test& test) {
  for (unsigned seed = 0; seed < scenes; ++seed) {
    INFO("seed " << seed);
    Scene<rank> scene(seed);
    Comparison comparison;
    test(scene, [&](auto result, Real truth) {
      const Real size = std::isfinite(truth) ? std::max<Real>(1, std::abs(truth)) : 0;
      comparison.add(0, result, truth, epsilons * epsilon<T>() * size);
    });
    comparison.check();
  }
}

// Calls visit(the line's index without the axis, the index of each of its elements).
template <class Visit>
void for_each_line(At shape, std::size_t axis, const Visit& visit) {
  At starts = shape;
  starts[axis] = 1;
  for_each_index(starts, [&](At index) {
    std::vector<At> line;
    for (; index[axis] < shape[axis]; ++index[axis]) line.push_back(index);
    visit(without(index, axis), line);
  });
}

// A double is precise enough here, and a long double is slow where it is emulated.
Real exponential(Real x) { return widen(std::exp(static_cast<double>(x))); }

Real log_sum_exp(const std::vector<Real>& logits) {
  Real total = 0;
  for (const Real logit : logits) total += exponential(logit);
  return widen(std::log(static_cast<double>(total)));
}

Real sigmoid_of(Real x) { return 1 / (1 + exponential(-x)); }

}  // namespace

TEMPLATE_TEST_CASE("a formula takes any strides, and broadcasts tensors and numbers", "[guard]",
                   float, double, activa::float16) {
  using T = TestType;
  const auto formula =
      activa::fuse<3>([](auto a, auto b, auto c) { return activa::results(a * b + c, a - b); });
  in_each_scene<T>(4, [&](auto& scene, const auto& expect) {
    const auto a = random_input<T>(scene, scene.thinned(scene.shape));
    const auto b = random_input<T>(scene, scene.thinned(without(scene.shape, 0)));
    const auto first = random_output<T>(scene, scene.shape);
    const auto second = random_output<T>(scene, scene.shape);
    formula(a.span, b.span, 0.5, first.span, second.span, activa::accumulate);
    for_each_index(scene.shape, [&](At i) {
      expect(first[i], 5 + widen(a[i]) * widen(b[without(i, 0)]) + 0.5L);
      expect(second[i], 5 + widen(a[i]) - widen(b[without(i, 0)]));
    });
  });
}

TEST_CASE("activations, gates, handles and tables take any strides", "[guard]") {
  const activa::AnyActivation<float> handle = activa::sigmoid;
  const activa::Quantized<std::int8_t> table(activa::relu, {1, 0}, {1, 0});
  in_each_scene<float>(16, [&](auto& scene, const auto& expect) {
    const auto x = random_input<float>(scene, scene.thinned(scene.shape));
    const auto up = random_input<float>(scene, scene.thinned(scene.shape));
    const auto bias = random_input<float>(scene, scene.thinned(scene.shape));
    const auto y = random_output<float>(scene, scene.shape);
    activa::sigmoid(x.span, y.span, activa::bias(bias.span));
    for_each_index(scene.shape, [&](At i) { expect(y[i], sigmoid_of(widen(x[i] + bias[i]))); });

    activa::gated(handle)(x.span, up.span, y.span);
    handle(y.span, y.span);
    for_each_index(scene.shape,
                   [&](At i) { expect(y[i], sigmoid_of(sigmoid_of(widen(x[i])) * widen(up[i]))); });

    const auto bytes = random_input<std::int8_t>(scene, scene.thinned(scene.shape), 20);
    const auto rectified = random_output<std::int8_t>(scene, scene.shape);
    table(bytes.span, rectified.span);
    for_each_index(scene.shape, [&](At i) {
      expect(static_cast<float>(rectified[i]), std::max<int>(bytes[i], 0));
    });
  });
}

TEST_CASE("parameter gradients take any strides", "[guard]") {
  in_each_scene<double>(10000, [&](auto& scene, const auto& expect) {
    const auto axis = static_cast<std::size_t>(scene.between(0, rank - 1));
    const Index<1> channels{scene.one_in(4) ? 1 : scene.shape[axis]};
    const auto x = random_input<double>(scene, scene.thinned(scene.shape));
    const auto dy = random_input<double>(scene, scene.shape);
    const auto slopes = random_input<double>(scene, channels);
    const auto y = random_output<double>(scene, scene.shape);
    const auto dx = random_output<double>(scene, scene.shape);
    const auto dslopes = random_output<double>(scene, channels);
    activa::prelu(x.span, slopes.span, y.span, activa::along(axis));
    activa::prelu.backward(x.span, slopes.span, dy.span, dx.span, dslopes.span, activa::along(axis),
                           activa::accumulate);
    std::vector<Real> sums(static_cast<std::size_t>(channels[0]), 5);
    Real by_mu = 0;
    for_each_index(scene.shape, [&](At i) {
      const Real input = widen(x[i]);
      const Real slope = input > 0 ? 1 : widen(slopes[{i[axis]}]);
      expect(y[i], slope * input);
      expect(dx[i], 5 + slope * widen(dy[i]));
      sums[static_cast<std::size_t>(i[axis] % channels[0])] +=
          std::min<Real>(input, 0) * widen(dy[i]);
      by_mu -=
          widen(dy[i]) * input * exponential(-input * input / 2) / std::sqrt(2 * std::acos(-1.0L));
    });
    for_each_index(channels,
                   [&](Index<1> c) { expect(dslopes[c], sums[static_cast<std::size_t>(c[0])]); });
    expect(activa::ParametricGelu{0, 1}.parameter_gradients(x.span, dy.span).mu, by_mu);
  });
}

TEST_CASE("softmax and its backward pass work along any axis of any strides", "[guard]") {
  in_each_scene<float>(64, [&](auto& scene, const auto& expect) {
    const auto axis = static_cast<std::size_t>(scene.between(0, rank - 1));
    const auto along = activa::along(static_cast<int>(axis) - (scene.one_in(2) ? int{rank} : 0));
    const auto lines = without(scene.shape, axis);
    const auto x = random_input<float>(scene, scene.thinned(scene.shape));
    const auto dy = random_input<float>(scene, scene.thinned(scene.shape));
    const auto sinks = random_input<float>(scene, scene.thinned(lines));
    const auto y = random_output<float>(scene, scene.shape);
    const auto dx = random_output<float>(scene, scene.shape);
    const auto logs = random_output<float>(scene, lines);
    activa::softmax(x.span, y.span, along, activa::sinks(sinks.span),
                    activa::log_totals(logs.span));
    activa::softmax.backward_from_output(y.span, dy.span, dx.span, along);
    for_each_line(scene.shape, axis, [&](auto line, const std::vector<At>& elements) {
      std::vector<Real> logits{widen(sinks[line])};
      Real mean = 0;
      for (const At i : elements) logits.push_back(widen(x[i])), mean += widen(y[i]) * widen(dy[i]);
      const Real log = log_sum_exp(logits);
      expect(logs[line], log);
      for (const At i : elements) {
        expect(y[i], exponential(widen(x[i]) - log));
        expect(dx[i], widen(y[i]) * (widen(dy[i]) - mean));
      }
    });
  });
}

TEST_CASE("a mask and a temperature broadcast along any axis", "[guard]") {
  in_each_scene<float>(64, [&](auto& scene, const auto& expect) {
    const auto axis = static_cast<std::size_t>(scene.between(0, rank - 1));
    const auto lines = without(scene.shape, axis);
    const auto x = random_input<float>(scene, scene.shape);
    const auto mask = random_input<float>(scene, scene.thinned(without(scene.shape, 0)));
    const RandomTensor<double, rank - 1> temperatures(scene, scene.thinned(lines), true, [&] {
      return static_cast<double>(scene.between(1, 16)) / 4;
    });
    const auto logs = random_output<float>(scene, lines);
    activa::logsumexp(x.span, logs.span, activa::along(axis), activa::mask(mask.span),
                      activa::temperature(temperatures.span));
    for_each_line(scene.shape, axis, [&](auto line, const std::vector<At>& elements) {
      std::vector<Real> logits;
      for (const At i : elements)
        logits.push_back(widen(x[i]) / widen(temperatures[line]) + widen(mask[without(i, 0)]));
      expect(logs[line], log_sum_exp(logits));
    });
  });
}

TEST_CASE("the limits of attention follow the indices, whatever the strides", "[guard]") {
  in_each_scene<float>(64, [&](auto& scene, const auto& expect) {
    const auto [batch, heads, queries, keys] = scene.shape;
    const auto lines = without(scene.shape, 3);
    const std::ptrdiff_t window = scene.between(1, keys);
    const auto x = random_input<float>(scene, scene.shape);
    const auto filled = random_integers(scene, scene.thinned(lines), 0, keys);
    const auto lengths = random_integers(scene, scene.thinned(lines), keys / 2, keys);
    const auto y = random_output<float>(scene, scene.shape);
    activa::log_softmax(x.span, y.span, activa::causal(), activa::window(window),
                        activa::filled(filled.span), activa::lengths(lengths.span));
    for_each_line(scene.shape, 3, [&](auto line, const std::vector<At>& elements) {
      std::vector<Real> logits;
      for (const At i : elements) {
        const std::ptrdiff_t behind = filled[line] - queries + i[2] - i[3];
        const bool is_seen = behind >= 0 && behind < window && i[3] < lengths[line];
        logits.push_back(is_seen ? widen(x[i]) : -HUGE_VALL);
      }
      const Real log = log_sum_exp(logits);
      for (const At i : elements) {
        const Real logit = logits[static_cast<std::size_t>(i[3])];
        expect(y[i], std::isinf(logit) ? logit : logit - log);
      }
    });
  });
}

TEST_CASE("cross-entropy, maxout and online_softmax take any strides", "[guard]") {
  in_each_scene<float>(64, [&](auto& scene, const auto& expect) {
    const auto axis = static_cast<std::size_t>(scene.between(0, rank - 1));
    const auto along = activa::along(axis);
    const auto lines = without(scene.shape, axis);
    const auto x = random_input<float>(scene, scene.shape);
    const auto labels = random_integers(scene, scene.thinned(lines), -1, scene.shape[axis] - 1);
    const auto output = [&](auto shape) { return random_output<float>(scene, shape); };
    const auto dx = output(scene.shape), dz = output(scene.shape), weights = output(scene.shape);
    const auto losses = output(lines), peaks = output(lines), totals = output(lines),
               rescales = output(lines);
    activa::cross_entropy.with_gradient(x.span, labels.span, losses.span, dx.span, along);
    activa::maxout.backward(x.span, losses.span, dz.span, along);
    activa::online_softmax(x.span, weights.span, peaks.span, totals.span, rescales.span, along);
    for_each_line(scene.shape, axis, [&](auto line, const std::vector<At>& elements) {
      std::vector<Real> logits;
      for (const At i : elements) logits.push_back(widen(x[i]));
      const auto first_largest = std::ranges::max_element(logits);
      const Real log = log_sum_exp(logits);
      const Real peak = std::max<Real>(5, *first_largest);
      const int label = labels[line];
      expect(losses[line], label < 0 ? 0 : log - logits[static_cast<std::size_t>(label)]);
      expect(peaks[line], peak);
      expect(rescales[line], exponential(5 - peak));
      expect(totals[line], 5 * exponential(5 - peak) + exponential(log - peak));
      for (const At i : elements) {
        expect(dx[i], label < 0 ? 0 : exponential(widen(x[i]) - log) - (i[axis] == label ? 1 : 0));
        expect(dz[i], i[axis] == first_largest - logits.begin() ? widen(losses[line]) : 0);
        expect(weights[i], exponential(widen(x[i]) - peak));
      }
    });
  });
}

TEST_CASE("strided buffers are refused exactly when they overlap") {
  std::mt19937 random(1);
  const auto between = [&](int low, int high) {
    return std::uniform_int_distribution<std::ptrdiff_t>(low, high)(random);
  };
  std::vector<float> memory(400);
  std::size_t refusals = 0;
  for (int trial = 0; trial < 20000; ++trial) {
    const Index<3> shape{between(1, 3), between(1, 4), between(1, 4)};
    const auto somewhere = [&] {
      return any_span(memory.data() + between(0, 30), shape,
                      {between(-30, 30), between(-12, 12), between(-4, 4)});
    };
    const auto x = somewhere();
    const auto y = trial % 16 == 0 ? x : somewhere();
    std::set<const float*> written;
    bool in_place = true;
    bool shares = false;
    for_each_index(shape, [&](Index<3> i) { written.insert(&y[i]); });
    for_each_index(shape, [&](Index<3> i) {
      in_place = in_place && &x[i] == &y[i];
      shares = shares || written.contains(&x[i]);
    });
    const bool overlaps = written.size() < y.size() || (shares && !in_place);
    const std::string refusal = refusal_of([&] { activa::relu(x, y); });
    refusals += overlaps ? 1 : 0;
    if (overlaps != refusal.contains("overlap")) FAIL("trial " << trial << ": " << refusal);
  }
  CHECK((refusals > 5000 && refusals < 15000));
}

TEST_CASE("threads share the planes of a strided call") {
  const auto backwards = [](std::size_t parts, const auto& task) {
    while (parts-- > 0) task(parts);
  };
  const Index<3> shape{7, 61, 300};
  std::vector<float> source = normal_samples<float>(std::size_t{7} * 62 * 601, 1);
  std::vector<float> right(source.size());
  std::vector<float> shared(source.size());
  const auto check = [&](Index<3> strides, const auto& call) {
    const auto x = any_span(source.data(), shape, strides);
    call(x, any_span(right.data(), shape, strides));
    call(x, any_span(shared.data(), shape, strides), activa::threads(backwards, 3));
    CHECK(same_bits(shared, right));
  };
  for (const Index<3> strides :
       {Index<3>{62L * 301, 301, 1}, {61L * 600, 600, 2}, {1, 7, 7L * 61}}) {
    check(strides, [](auto x, auto y, auto... threads) { activa::relu(x, y, threads...); });
    check(strides, [](auto x, auto y, auto... threads) {
      activa::softmax.backward_from_output(x, x, y, activa::along(1), threads...);
    });
  }
}
