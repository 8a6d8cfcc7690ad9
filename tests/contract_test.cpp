// The promises that hold exactly, in both tiers.
#include <activa/activa.hpp>
#include <activa/detail/simd/float_mode.hpp>

#include "support/checks.hpp"
#include "support/subject.hpp"

TEMPLATE_TEST_CASE("NaN comes out exactly where it went in", "", float, double) {
  using T = TestType;
  std::vector<T> x = normal_samples<T>(70, 1);
  x[5] = infinite<T>;
  x[6] = -infinite<T>;
  for (const std::size_t i : {0U, 7U, 33U, 69U})
    x[i] = i % 2 == 0 ? not_a_number<T> : -not_a_number<T>;
  const auto same_nans = [&](const std::vector<T>& y) {
    return std::equal(x.begin(), x.end(), y.begin(),
                      [](T a, T b) { return std::isnan(a) == std::isnan(b); });
  };
  for (const Subject<T>& subject : subjects<T>()) {
    INFO(subject.label());
    CHECK(same_nans(subject.values(x)));
    CHECK(same_nans(subject.slopes(x)));
    CHECK(same_nans(subject.curvatures(x)));
    CHECK(std::isnan(subject.scalar_value(x[0])));
    CHECK(std::isnan(subject.scalar_slope(x[0])));
  }
}

TEMPLATE_TEST_CASE("infinite and huge inputs give the limit", "", float, double) {
  using T = TestType;
  for (const Subject<T>& subject : subjects<T>()) {
    for (const T sign : {T{-1}, T{1}}) {
      INFO(subject.label() << " towards " << sign << " times infinity");
      const reference::Truth<Real> limit = subject.truth(widen(sign) * 1e100L);
      const auto is_limit = [](T result, Real value) {
        if (std::abs(value) > 1e50L) return widen(result) == value * HUGE_VALL;
        if (std::abs(value) < 1e-50L) return result == 0;
        return error_of(result, widen(narrow<T>(value))) <= reference_noise<T>(0, value);
      };
      const T x = sign * infinite<T>;
      CHECK(is_limit(subject.values({x})[0], limit.value));
      CHECK(is_limit(subject.slopes({x})[0], limit.slope));
      CHECK(is_limit(subject.curvatures({x})[0], limit.curvature));
      CHECK(is_limit(subject.scalar_value(x), limit.value));
      CHECK(is_limit(subject.scalar_slope(x), limit.slope));
    }
  }
}

TEMPLATE_TEST_CASE("ranges hold, odd functions are odd, and zero maps to zero", "", float, double) {
  using T = TestType;
  const std::vector<T> x = whole_line<T>(6000);  // each input is followed by its negation
  for (const Subject<T>& subject : subjects<T>()) {
    INFO(subject.label());
    const std::vector<T> y = subject.values(x);
    const auto [lowest, highest] = std::minmax_element(y.begin(), y.end());
    CHECK(static_cast<double>(*lowest) >= range_of(subject.name).low);
    CHECK(static_cast<double>(*highest) <= range_of(subject.name).high);
    if (subject.truth(0).value == 0) CHECK(subject.values({T{0}, -T{0}}) == std::vector<T>{0, 0});
    if (subject.name != "tanh" && subject.name != "softsign") continue;
    bool odd = true;
    for (std::size_t i = 0; i < x.size(); i += 2) odd = odd && same_bits(y[i], -y[i + 1]);
    CHECK(odd);
  }
}

TEMPLATE_TEST_CASE("sigmoid and tanh never step backwards", "", float, double) {
  using T = TestType;
  for (const char* name : {"sigmoid", "tanh"}) {
    for (int phase = 0; phase < 50; ++phase) {
      std::vector<T> x;
      for (int step = -4000; step <= 4000; ++step)
        x.push_back(static_cast<T>(0.01 * (step + phase / 50.0)));
      const std::vector<T> y = subject<T>(name).values(x);
      INFO(name);
      CHECK(std::is_sorted(y.begin(), y.end()));
    }
  }
}

TEST_CASE("the fast tanh and sigmoid are fit for audio") {
  // Over a step of 2^-17 either rises by at most 7.7e-6, so a jump of 1e-6 shows in a difference.
  std::vector<float> x;
  for (int step = -(12 << 17); step <= 12 << 17; ++step)
    x.push_back(static_cast<float>(step) * 0x1p-17F);
  for (const char* name : {"fast::tanh", "fast::sigmoid"}) {
    INFO(name);
    const std::vector<float> y = subject<float>(name).values(x);
    float jump = 0;
    float step_backwards = 0;
    float highest = 0;
    for (std::size_t i = 2; i < y.size(); ++i) {
      jump = std::max(jump, std::abs((y[i] - y[i - 1]) - (y[i - 1] - y[i - 2])));
      highest = i == 2 ? y[i] : std::max(highest, y[i]);
      step_backwards = std::max(step_backwards, highest - y[i]);
    }
    CHECK(jump <= 1e-6F);
    CHECK(step_backwards <= 1e-6F);
  }
  for (const float quiet : {1e-30F, 1e-5F, 1e-2F})
    CHECK(std::abs(subject<float>("fast::tanh").f(quiet) / quiet - 1) <= 5e-4F);
}

TEMPLATE_TEST_CASE("an element's bits depend on nothing but its input", "", float, double,
                   activa::float16, activa::bfloat16) {
  using T = TestType;
  // Wide enough to mix the common inputs with the rare ones in most vectors.
  std::vector<T> x = normal_samples<T>(67, 5, 6);
  x[40] = narrow<T>(widen(not_a_number<float>));
  for (const Subject<T>& subject : subjects<T>()) {
    INFO(subject.label());
    const std::vector<T> y = subject.values(x);
    const std::vector<T> d = subject.slopes(x);
    bool same = true;
    for (std::size_t i = 0; i < x.size(); ++i) {
      if (i != 40)
        same =
            same && same_bits(y[i], subject.f(x[i])) && same_bits(d[i], subject.f.derivative(x[i]));
    }
    CHECK(same);
    CHECK(same_bits(subject.values(std::vector<T>(37, narrow<T>(0.2L))),
                    std::vector<T>(37, subject.f(narrow<T>(0.2L)))));
  }
}

TEST_CASE("inputs that other libraries get wrong") {
  struct Case {
    const char* function;
    float x;
    Real right;
  };
  const float inf = infinite<float>;
  const std::vector<Case> cases{{"gelu", -6, -5.91952587e-9L},
                                {"gelu_tanh", -7, -2.315442262e-15L},
                                {"elu", -1e-6F, -9.999994975e-7L},
                                {"gelu_tanh", 10.6F, 10.60000038L},
                                {"swish", -90, -7.374611362e-38L},
                                {"tanh", 8.51089F, 0.999999919L},
                                {"sigmoid", -18, 1.522997951e-8L},
                                {"softplus", -30, 9.357622969e-14L},
                                {"gelu", inf, HUGE_VALL},
                                {"swish", -inf, 0},
                                {"softsign", inf, 1},
                                {"sigmoid", 1e30F, 1},
                                {"gelu", 3e38F, 3e38L},
                                {"softplus 1e+30", 0.5F, 0.5L}};
  for (const Case& known : cases) {
    INFO(known.function << " at " << known.x);
    const Subject<float>& f = subject<float>(known.function);
    for (const float result : {f.f(known.x), f.scalar_value(known.x)})
      CHECK(error_of(result, known.right) <= 4 * ulp<float>(known.right));
  }
  CHECK(error_of(subject<float>("sigmoid").f.derivative(17), 4.139937376e-8L) <=
        8 * ulp<float>(4.139937376e-8L));
  CHECK(subject<float>("gelu_tanh").f.derivative(1e20F) == 1);
  CHECK(widen(subject<activa::float16>("gelu_tanh").f.derivative(activa::float16(256))) == 1);
}

TEMPLATE_TEST_CASE("finite inputs raise no invalid operation or division by zero", "", float,
                   double) {
  using T = TestType;
  std::vector<T> x = whole_line<T>(1200);
  x.push_back(1);  // which leaves lanes unused
  for (const Subject<T>& subject : subjects<T>()) {
    INFO(subject.label());
    const ExceptionFlags flags;
    std::vector<T> results = subject.values(x);
    results = subject.slopes(x);
    results = subject.curvatures(x);
    results = subject.values({1});
    std::transform(x.begin(), x.end(), results.insert(results.end(), x.size(), 0),
                   subject.scalar_value);
    std::transform(x.begin(), x.end(), results.begin(), subject.scalar_slope);
    flags.check_none_is_harmful();
  }
}

TEMPLATE_TEST_CASE("an infinite dy gives 0 where a function is flat", "", float, double) {
  using T = TestType;
  const std::vector<T> x(37, -4);
  const std::vector<T> dy(37, infinite<T>);
  const std::vector<T> zeros(37, 0);
  const std::vector<T> sevens(37, 7);
  std::vector<T> dx;
  for (const char* name : {"relu", "relu6", "relu_squared", "hard_tanh", "hard_sigmoid",
                           "hard_swish", "leaky_relu 0"}) {
    INFO(name);
    subject<T>(name).f.backward(x, dy, dx = sevens, activa::accumulate);
    CHECK(dx == sevens);
    subject<T>(name).f.backward(x, dy, dx);
    CHECK(dx == zeros);
  }
  std::vector<T> other = sevens;
  activa::reglu.backward(x, x, dy, dx = sevens, other);
  CHECK((dx == zeros && other == zeros));
  activa::prelu.backward(x, 0, dy, dx = sevens, other.data());
  CHECK(dx == zeros);
}

TEST_CASE("a functor can be asked whether it takes an argument") {
  STATIC_REQUIRE(std::invocable<decltype(activa::gelu), float>);
  STATIC_REQUIRE(!std::invocable<decltype(activa::gelu), std::string>);
  STATIC_REQUIRE(!std::invocable<decltype(activa::swiglu), std::string, std::string>);
}

TEST_CASE("derivatives at kinks are PyTorch's") {
  CHECK(activa::relu.derivative(0.0) == 0);
  CHECK(activa::leaky_relu.derivative(0.0) == 0.01);
  CHECK(activa::Elu{0.5}.derivative(0.0) == 0.5);
  CHECK(activa::Celu{0.5}.derivative(0.0) == 1);
  CHECK(activa::selu.derivative(0.0) == 1.7580993408473768599);
  CHECK(activa::hard_swish.derivative(-3.0) == 0);
  CHECK(activa::hard_swish.derivative(3.0) == 1);
  for (const double side : {-1.0, 1.0}) {
    CHECK(activa::hard_sigmoid.derivative(3 * side) == 0);
    CHECK(activa::hard_tanh.derivative(side) == 0);
    CHECK(activa::hard_shrink.derivative(side / 2) == 0);
    CHECK(activa::soft_shrink.derivative(side / 2) == 0);
    CHECK(activa::hard_swish.second_derivative(3 * side) == 0);
    CHECK(activa::relu6.derivative(3 + 3 * side) == 0);
  }
}

TEST_CASE("parameters mean what their definitions say") {
  const auto is = [](double result, double right) { return std::abs(result - right) < 1e-14; };
  CHECK(is(activa::LeakyRelu{3}(-2.0), -6));
  CHECK(is(activa::Elu{2}(-1.0), 2 * std::expm1(-1)));
  CHECK(is(activa::Celu{2}(-1.0), 2 * std::expm1(-0.5)));
  CHECK(is(activa::Swish{2}(1.5), 1.5 / (1 + std::exp(-3))));
  CHECK(is(activa::Softplus{2}(1.5), std::log1p(std::exp(3)) / 2));
  CHECK(is(activa::SoftCap{30}(15.0), 30 * std::tanh(0.5)));
  CHECK(is(activa::HardSigmoid{0.2, 0.25}(1.0), 0.45));
  CHECK(is(activa::HardTanh{-2, HUGE_VAL}(-5.0), -2));
  CHECK(is(activa::ParametricGelu{1, 2}(3.0), 1.5 * std::erfc(-std::sqrt(0.5))));
  CHECK(activa::HardShrink{2}(-2.5) == -2.5);
  CHECK(activa::SoftShrink{2}(-2.5) == -0.5);
  CHECK(activa::Threshold{1, 7}(1.0) == 7);
  CHECK(activa::Squareplus{16}(3.0) == 4);
  CHECK(activa::LeakyRelu{0.1}(-1.0F) == -0.1F);
  CHECK(activa::Softplus{1e300}(-1.0F) == 0);
  CHECK(activa::fast::gelu(0.3) == activa::gelu(0.3));
}

#if defined(ACTIVA_X86) || defined(ACTIVA_NEON)
namespace {

class FlushToZero {
 public:
  FlushToZero() {
#if defined(ACTIVA_X86)
    _mm_setcsr(_mm_getcsr() | 0x8040);
#else
    __asm__ volatile("msr fpcr, %0" : : "r"(std::uint64_t{1} << 24));
#endif
  }
  FlushToZero(const FlushToZero&) = delete;
  FlushToZero& operator=(const FlushToZero&) = delete;
  ~FlushToZero() { saved_.apply(); }

  static bool is_on() {
    const volatile float tiny = std::numeric_limits<float>::min();
    const volatile float half = tiny / 2;
    return same_bits(float{half}, 0.0F);
  }

 private:
  activa::detail::simd::FloatMode saved_;
};

}  // namespace

TEST_CASE("flush-to-zero costs nothing but subnormals, and stays set") {
  std::vector<float> x = whole_line<float>(1200);
  x.erase(std::remove_if(x.begin(), x.end(),
                         [](float value) { return std::fpclassify(value) == FP_SUBNORMAL; }),
          x.end());
  for (const Subject<float>& subject : subjects<float>()) {
    if (!subject.default_parameters) continue;
    INFO(subject.label());
    std::vector<float> y;
    std::vector<float> d;
    {
      const FlushToZero flushing;
      y = subject.values(x);
      d = subject.slopes(x);
      REQUIRE(FlushToZero::is_on());
    }
    Comparison comparison;
    for (std::size_t i = 0; i < x.size(); ++i) {
      const Real at = widen(x[i]);
      const reference::Truth<Real> truth = subject.truth(at);
      const auto slack = [](Real of) {
        return std::abs(of) < 2 * smallest_normal<float>() ? 2 * smallest_normal<float>() : 0;
      };
      comparison.add(at, y[i], truth.value,
                     allowance<float>(subject.value_error, at, truth.value) + slack(truth.value));
      comparison.add(
          at, d[i], truth.slope,
          allowance<float>(subject.derivative_error, at, truth.slope) + slack(truth.slope));
    }
    comparison.check();
  }
  REQUIRE_FALSE(FlushToZero::is_on());
}
#endif
