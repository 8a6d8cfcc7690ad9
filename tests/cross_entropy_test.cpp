#include <activa/cross_entropy.hpp>

#include "support/guarded.hpp"
#include "support/softmax.hpp"

using activa::Axis;

namespace {

// About a third of the lines are confident, a third may have a tie, and a seventh are ignored.
template <class T>
std::vector<int> choose_labels(T* x, Axis axis, std::mt19937& random) {
  std::vector<int> labels;
  for_each_line(axis, [&](std::size_t first, std::size_t step) {
    const std::size_t label = random() % axis.size;
    if (random() % 3 == 0) x[first + label * step] = narrow<T>(10 + random() % 30);
    if (random() % 3 == 0) x[first] = x[first + label * step];
    labels.push_back(random() % 7 == 0 ? -100 : static_cast<int>(label));
  });
  return labels;
}

template <class T, activa::Accuracy Tier, class... Accumulate>
void check_random_shapes(Accumulate... accumulate) {
  constexpr bool accumulating = sizeof...(Accumulate) > 0;
  constexpr Real weight = 0.25L;
  using Working = activa::detail::Working<T>;
  const Real relative =
      Tier == activa::Accuracy::fast ? 2.5e-4L : 1e-5L * epsilon<Working>() / epsilon<float>();
  const Guarded<T> memory[3];
  const Guarded<int> label_memory;
  std::mt19937 random(1);
  for (unsigned seed = 0; seed < 150; ++seed) {
    const Axis axis{1 + random() % 20, 1 + random() % (seed % 2 == 0 ? 9 : 90),
                    seed % 3 == 0 ? 1 + random() % 20 : 1};
    if (axis.elements() > 8000) continue;
    INFO(axis.outer << " x " << axis.size << " x " << axis.inner);
    std::vector<T> logits = normal_samples<T>(axis.elements(), seed);
    const std::vector<int> chosen = choose_labels(logits.data(), axis, random);
    const bool at_end = seed % 4 < 2;
    T* const x = memory[0].place(logits.size(), at_end);
    T* const dx = accumulating ? memory[1].place(logits.size(), at_end) : x;
    T* const losses = memory[2].place(chosen.size(), at_end);
    int* const labels = label_memory.place(chosen.size(), at_end);
    const Real before = accumulating ? 0.5L : 0;
    std::fill_n(losses, chosen.size(), narrow<T>(-7));
    std::fill_n(dx, logits.size(), narrow<T>(before));
    std::copy(logits.begin(), logits.end(), x);
    std::copy(chosen.begin(), chosen.end(), labels);

    const ExceptionFlags flags;
    activa::CrossEntropy<Tier>{}.with_gradient(x, labels, losses, dx, axis, activa::weight(0.25),
                                               accumulate...);
    flags.check_none_is_harmful();

    Comparison comparison;
    const auto compare = [&](T result, Real right, Real base) {
      comparison.add(right, result, base + right,
                     relative * std::abs(right) + base * epsilon<Working>() +
                         storage_allowance<T>(base + right));
    };
    std::size_t line = 0;
    for_each_line(axis, [&](std::size_t first, std::size_t step) {
      const std::vector<Real> row = line_of(logits, first, step, axis.size);
      const ReferenceRow truth(row);
      const bool ignored = chosen[line] < 0;
      const auto label = static_cast<std::size_t>(chosen[line]);
      compare(losses[line++], ignored ? 0 : -truth.log_softmax(row[label]), 0);
      for (std::size_t i = 0; i < axis.size; ++i) {
        const Real gradient =
            i == label ? std::expm1(truth.log_softmax(row[i])) : truth.softmax(row[i]);
        compare(dx[first + i * step], ignored ? 0 : weight * gradient, before);
      }
    });
    comparison.check();
  }
}

}  // namespace

TEST_CASE("cross-entropy and its gradient keep their relative accuracy along any axis", "[guard]") {
  check_random_shapes<float, activa::Accuracy::full>();
  check_random_shapes<double, activa::Accuracy::full>(activa::accumulate);
  check_random_shapes<activa::bfloat16, activa::Accuracy::fast>();
}

TEST_CASE("a line of cross-entropy has the same bits alone and in a batch, in place with ties") {
  constexpr std::size_t lines = 37;
  std::mt19937 random(2);
  for (std::size_t size = 1; size < 70; ++size) {
    INFO("lines of " << size);
    std::vector<float> batch = normal_samples<float>(lines * size, 1);
    std::fill_n(batch.begin(), size, 3.0F);
    const std::vector<int> labels = choose_labels(batch.data(), {lines, size}, random);
    std::vector<float> alone = batch;
    std::vector<float> losses(lines);
    std::vector<float> own_losses(lines);
    const auto in_place = [](float* x, const int* label, float* loss, Axis axis) {
      activa::cross_entropy.with_gradient(x, label, loss, x, axis);
    };
    in_place(batch.data(), labels.data(), losses.data(), {lines, size});
    for (std::size_t i = 0; i < lines; ++i)
      in_place(&alone[i * size], &labels[i], &own_losses[i], {1, size});
    CHECK((batch == alone && losses == own_losses));
  }
}

TEST_CASE("the gradient of cross-entropy matches finite differences") {
  std::vector<double> x = normal_samples<double>(23, 1);
  const std::uint8_t label[] = {20};
  std::vector<double> loss(1);
  std::vector<double> dx(x.size());
  activa::cross_entropy.with_gradient(x, label, loss, dx);
  check_gradient(x, dx, {1}, [&] {
    activa::cross_entropy(x, label, loss);
    return loss;
  });
}

TEST_CASE("cross-entropy of known logits, and labels that are wrong") {
  std::vector<float> x{20, 0, not_a_number<float>, 1, 3, -infinite<float>};
  std::vector<float> losses(3, 7);
  const auto call = [&](std::vector<int> labels) {
    activa::cross_entropy.with_gradient(x.data(), labels, losses, x.data(), Axis{3, 2});
  };
  check_refused("labels[2] is 2, but there are 2 classes", [&] { call({0, 0, 2}); });
  check_refused("labels has 2 elements, but must have 3", [&] { call({0, 0}); });
  check_refused("weight must be finite", [] { activa::weight(HUGE_VAL); });
  CHECK((x[0] == 20 && losses == std::vector<float>(3, 7)));

  call({0, -1, 1});
  const Real tiny = 2.061153618e-9L;
  check_close(losses, {tiny, 0, HUGE_VALL}, 8, 0);
  check_close(x, {-tiny, tiny, 0, 0, 1, -1}, 8, 0);
}
