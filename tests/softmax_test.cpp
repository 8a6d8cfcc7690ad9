#include "support/softmax.hpp"

#include <activa/softmax.hpp>
#include <array>

using activa::Axis;

namespace {

// Short and long rows, and inner sizes below, at and above every vector width.
std::vector<Axis> layouts() {
  std::vector<Axis> all;
  for (std::size_t size = 1; size <= 70; ++size)
    all.emplace_back(size <= 9 ? 37 : 1 + size % 3 * 9, size);
  for (const std::size_t size : {127U, 129U, 161U, 1000U}) all.emplace_back(2, size);
  for (const std::size_t inner : {2U, 3U, 5U, 8U, 15U, 16U, 37U}) {
    for (const std::size_t size : {1U, 2U, 3U, 5U, 17U, 56U, 62U, 100U})
      all.emplace_back(size <= 17 ? 11 : 2, size, inner);
  }
  return all;
}

// Runs f on several copies of one row, along the last axis and along inner ones.
template <class T>
void check_row(const SoftmaxSubject<T>& f, const std::vector<T>& row,
               const std::vector<Real>& right) {
  for (const std::size_t inner : {1U, 3U, 17U}) {
    INFO(f.label << " with inner " << inner);
    std::vector<T> x;
    std::vector<Real> repeated;
    for (std::size_t i = 0; i < row.size(); ++i) {
      x.insert(x.end(), inner, row[i]);
      repeated.insert(repeated.end(), inner, f.log ? std::log(right[i]) : right[i]);
    }
    check_close(f(x, {1, row.size(), inner}), repeated, 4, 0);
  }
}

}  // namespace

TEMPLATE_TEST_CASE("softmax is within its bounds in every layout", "", float, double,
                   activa::float16, activa::bfloat16) {
  using T = TestType;
  unsigned seed = 0;
  for (const Axis axis : layouts()) {
    ++seed;
    const std::vector<T> x = normal_samples<T>(axis.elements(), seed, seed % 2 == 0 ? 2 : 20);
    for (const SoftmaxSubject<T>& f : softmaxes<T>()) {
      std::vector<T> y(x.size());
      f.forward(x.data(), y.data(), axis);
      check_softmax(f, x, y, axis);
      CHECK(same_bits(f(x, axis), y));
    }
  }
}

TEMPLATE_TEST_CASE("a row has the same bits alone, among others, and with gaps between", "", float,
                   double) {
  using T = TestType;
  constexpr std::size_t count = 37;
  const auto check = [](const auto& f, const SoftmaxSubject<T>& dense) {
    for (std::size_t size = 1; size < 600; size += size < 70 ? 1 : 89) {
      INFO(dense.label << " over rows of " << size);
      const std::vector<T> x = normal_samples<T>(count * size, 1);
      const std::vector<T> right = dense(x, {count, size});
      std::vector<T> alone(x.size());
      std::vector<T> spaced(2 * x.size());
      for (std::size_t start = 0; start < x.size(); start += size)
        f(&x[start], &alone[start], size);
      CHECK((alone == right));
      f(x, activa::rows(spaced.data(), count, size, 2 * size), Axis{count, size});
      for (std::size_t row = 0; row < count; ++row)
        std::copy_n(&spaced[2 * row * size], size, &alone[row * size]);
      CHECK((alone == right));
    }
  };
  check(activa::softmax, softmaxes<T>()[0]);
  check(activa::log_softmax, softmaxes<T>()[1]);
}

TEST_CASE("softmax handles vocabulary-sized rows, with padding between them", "[long]") {
  constexpr std::size_t columns = 50257;
  constexpr std::size_t stride = 50304;
  const std::vector<float> x = normal_samples<float>(262144, 1);
  for (const auto& f : softmaxes<float>()) check_softmax(f, x, f(x), {1, x.size()});

  std::vector<float> y = x;
  activa::softmax(activa::rows(x.data(), 2, columns, stride),
                  activa::rows(y.data(), 2, columns, stride));
  std::vector<float> right = x;
  for (const std::size_t start : {std::size_t{0}, stride})
    activa::softmax(&x[start], &right[start], columns);
  CHECK((y == right));
}

TEST_CASE("a long sum does not stall, along any axis", "[long]") {
  constexpr std::size_t size = 10'000'000;
  const Real first = 0.7072167142L;
  for (const std::size_t inner : {1U, 2U, 16U}) {
    std::vector<float> x(size * inner);
    for (const auto& f : softmaxes<float>()) {
      INFO(f.label << " with inner " << inner);
      std::fill(x.begin(), x.end(), -17.0F);
      std::fill_n(x.begin(), inner, 0.0F);
      f.forward(x.data(), x.data(), {1, size, inner});
      const Real head = f.log ? std::log(first) : first;
      const Real tail = f.log ? head - 17 : head * std::exp(-17.0L);
      CHECK(error_of(x[inner - 1], head) <= softmax_allowance<float>(f.log, f.fast, head, 0));
      CHECK(error_of(x.back(), tail) <= softmax_allowance<float>(f.log, f.fast, tail, 17));
    }
  }
}

TEST_CASE("a dominant entry keeps the bound however small the rest are") {
  for (const std::size_t size : {2U, 16U, 32U, 64U, 160U, 1000U}) {
    for (int step = 0; step < 100; ++step) {
      std::vector<float> x(size, -14 - 0.07F * static_cast<float>(step));
      x[0] = 0;
      for (const auto& f : softmaxes<float>()) check_softmax(f, x, f(x), {1, size});
    }
  }
}

TEMPLATE_TEST_CASE("softmax of infinite and extreme logits", "", float, double) {
  using T = TestType;
  const T inf = infinite<T>;
  const T largest = std::numeric_limits<T>::max();
  for (const SoftmaxSubject<T>& f : softmaxes<T>()) {
    check_row<T>(f, {-inf, -inf, -inf}, {0, 0, 0});
    check_row<T>(f, {inf, 1}, {1, 0});
    check_row<T>(f, {inf, largest, inf, -inf, inf}, {1 / 3.0L, 0, 1 / 3.0L, 0, 1 / 3.0L});
    check_row<T>(f, {-inf, 2, 2}, {0, 0.5L, 0.5L});
    check_row<T>(f, {-largest, -inf, -largest}, {0.5L, 0, 0.5L});
    check_row<T>(f, {T{100000000}, T{100000000}}, {0.5L, 0.5L});
  }
  CHECK(softmaxes<T>()[0]({0, 0, narrow<T>(-1e30L)}) == std::vector<T>{0.5, 0.5, 0});
  CHECK(softmaxes<T>()[2]({0, 0, narrow<T>(-1e30L)}) == std::vector<T>{0.5, 0.5, 0});
  check_close(softmaxes<T>()[1]({0, -20}), {-2.06115362e-9L, -20}, 1e-6L / epsilon<T>(), 0);
}

TEST_CASE("a tie counts twice even beside a row that has no peak") {
  for (const float peakless : {-infinite<float>, not_a_number<float>}) {
    for (const std::size_t size : {2U, 16U, 100U}) {
      std::vector<float> x = normal_samples<float>(16 * size, 8);
      std::fill_n(x.begin(), size, peakless);
      x[size] = x[size + 1] = 100;
      check_close<float>({softmaxes<float>()[1](x, {16, size})[size]}, {-std::log(2.0L)}, 4, 0);
    }
  }
}

TEST_CASE("a float16 row is summed in float") {
  const std::vector<activa::float16> x(4096, activa::float16(3));
  CHECK(same_bits(softmaxes<activa::float16>()[0](x),
                  std::vector<activa::float16>(4096, activa::float16(0x1p-12F))));
}

TEMPLATE_TEST_CASE("rows do not affect each other, even through NaN or infinity", "", float,
                   double) {
  using T = TestType;
  for (const Axis axis : layouts()) {
    if (axis.outer * axis.inner < 2) continue;
    const std::vector<T> clean = normal_samples<T>(axis.elements(), 7);
    std::vector<T> x = clean;
    x[axis.size / 2 * axis.inner] = not_a_number<T>;
    x.back() = infinite<T>;
    for (const SoftmaxSubject<T>& f : softmaxes<T>()) {
      INFO(f.label << " over " << axis.outer << " x " << axis.size << " x " << axis.inner);
      const std::vector<T> y = f(x, axis);
      const std::vector<T> right = f(clean, axis);
      bool holds = true;
      for_each_line(axis, [&](std::size_t first, std::size_t step) {
        if (first + (axis.size - 1) * step == x.size() - 1) return;
        for (std::size_t i = first; i < first + axis.size * step; i += step)
          holds = holds && (first == 0 ? std::isnan(y[i]) : y[i] == right[i]);
      });
      CHECK(holds);
      const auto block = static_cast<std::ptrdiff_t>(axis.size * axis.inner);
      CHECK(f({clean.end() - block, clean.end()}, {1, axis.size, axis.inner}) ==
            std::vector<T>(right.end() - block, right.end()));
    }
  }
}

TEMPLATE_TEST_CASE("the backward passes and logsumexp are within their bounds in every layout", "",
                   float, double, activa::float16, activa::bfloat16) {
  using T = TestType;
  unsigned seed = 0;
  for (const Axis axis : layouts()) {
    ++seed;
    const std::vector<T> x = normal_samples<T>(axis.elements(), seed, seed % 2 == 0 ? 2 : 20);
    const std::vector<T> dy = normal_samples<T>(x.size(), seed + 1);
    for (const SoftmaxSubject<T>& f : softmaxes<T>()) {
      INFO(f.label << " over " << axis.outer << " x " << axis.size << " x " << axis.inner);
      const std::vector<T> y = f(x, axis);
      std::vector<T> dx = dy;
      std::vector<T> sums(axis.outer * axis.inner);
      f.backward(y.data(), dx.data(), dx.data(), axis);
      f.logsumexp(x.data(), sums.data(), axis);
      Comparison comparison;
      auto sum = sums.begin();
      for_each_line(axis, [&](std::size_t first, std::size_t step) {
        check_softmax_gradient(f.log, f.fast, &y[first], &dy[first], &dx[first], axis.size, step);
        const ReferenceRow row(line_of(x, first, step, axis.size));
        comparison.add(row.peak, *sum++, row.logsumexp(), logsumexp_allowance<T>(f.fast, row));
      });
      comparison.check();
    }
  }
}

TEST_CASE("softmax's backward passes match finite differences") {
  for (const SoftmaxSubject<double>& f : softmaxes<double>()) {
    for (const Axis axis :
         {Axis{1, 1}, Axis{3, 7}, Axis{17, 3}, Axis{2, 41}, Axis{2, 9, 3}, Axis{1, 4, 17}}) {
      std::vector<double> x = normal_samples<double>(axis.elements(), 1);
      const std::vector<double> dy = normal_samples<double>(x.size(), 2);
      std::vector<double> dx(x.size());
      f.backward(f(x, axis).data(), dy.data(), dx.data(), axis);
      check_gradient(x, dx, dy, [&] { return f(x, axis); });
    }
  }
}

TEMPLATE_TEST_CASE("a confident class keeps its tiny gradient", "", float, double) {
  using T = TestType;
  const SoftmaxSubject<T>& f = softmaxes<T>()[1];
  for (int eighths = 0; eighths < 640; ++eighths) {
    const T lead = static_cast<T>(eighths) / 8;
    const std::vector<T> dy{-1, 0};
    std::vector<T> dx(2);
    f.backward(f({lead, 0}).data(), dy.data(), dx.data(), {1, 2});
    const Real rest = 1 / (1 + std::exp(widen(lead)));  // 2.061153618e-9 for a lead of 20
    check_close(dx, {-rest, rest}, 1e-5L / epsilon<float>(), 0);
  }
}

TEMPLATE_TEST_CASE("finite logits raise no invalid operation or division by zero", "", float,
                   double, activa::bfloat16) {
  using T = TestType;
  unsigned seed = 0;
  for (const Axis axis : layouts()) {
    ++seed;
    std::vector<T> x =
        normal_samples<T>(axis.elements(), seed, std::array{1.0, 1e3, 5e37}[seed % 3]);
    for (T& logit : x) logit = narrow<T>(-std::abs(widen(logit)) - 1000 * (seed % 2));
    const std::vector<T> dy = normal_samples<T>(x.size(), seed);
    std::vector<T> out(x.size());
    for (const SoftmaxSubject<T>& f : softmaxes<T>()) {
      INFO(f.label << " over " << axis.outer << " x " << axis.size << " x " << axis.inner);
      const ExceptionFlags flags;
      f.backward(f(x, axis).data(), dy.data(), out.data(), axis);
      f.logsumexp(x.data(), out.data(), axis);
      flags.check_none_is_harmful();
    }
  }
}

TEST_CASE("a logit that overflows takes all the weight, with no invalid operation") {
  std::vector<float> x{3e38F, 1, 2};
  const std::vector<float> zeros(3);
  const ExceptionFlags flags;
  activa::softmax(x, x, activa::scale(2), activa::mask(zeros), activa::sinks(0));
  flags.check_none_is_harmful();
  CHECK(x == std::vector<float>{1, 0, 0});
}

TEST_CASE("logsumexp of infinite logits, and of none") {
  const float inf = infinite<float>;
  const std::vector<float> x{-inf, -inf, inf, 1, not_a_number<float>, inf};
  std::vector<float> y(3);
  activa::logsumexp(x, y, Axis{3, 2});
  check_close(y, {-HUGE_VALL, HUGE_VALL, not_a_number<Real>}, 0);
  activa::logsumexp(x.data(), y.data(), Axis{3, 0});
  CHECK(y == std::vector<float>(3, -inf));
  y.assign(3, 0);
  activa::logsumexp(activa::rows<const float>(nullptr, 3, 0, 2), y);
  CHECK(y == std::vector<float>(3, -inf));
}
