// The 16-bit types, on all 65,536 values.
#include <activa/gated.hpp>
#include <bit>

#include "support/checks.hpp"
#include "support/subject.hpp"

using activa::bfloat16;
using activa::float16;
using std::bit_cast;

namespace {

template <class T>
std::vector<T> all_values() {
  std::vector<T> x(65536);
  for (std::size_t i = 0; i < x.size(); ++i) x[i].bits = static_cast<std::uint16_t>(i);
  return x;
}

// What the fields of a finite value mean.
template <class T>
Real decoded(std::size_t bits) {
  constexpr int fraction_bits = Precision<T>::digits - 1;
  const int exponent = static_cast<int>(bits % 32768 >> fraction_bits);
  const std::size_t significand =
      bits % (1U << fraction_bits) + (exponent > 0 ? 1U << fraction_bits : 0);
  const Real magnitude =
      std::ldexp(static_cast<Real>(significand),
                 std::max(exponent, 1) - 1 + Precision<T>::lowest_exponent - fraction_bits);
  return bits < 32768 ? magnitude : -magnitude;
}

template <class T>
void check_rounding() {
  // Each value, and the floats at and beside the midpoint to the next.
  std::vector<float> x;
  std::vector<std::uint16_t> right;
  const std::vector<T> values = all_values<T>();
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!std::isfinite(widen(values[i]))) continue;
    const auto low = static_cast<float>(decoded<T>(i));
    const auto middle = static_cast<float>((decoded<T>(i) + decoded<T>(i + 1)) / 2);
    x.insert(x.end(),
             {low, std::nextafter(middle, 0.0F), middle, std::nextafter(middle, 2 * middle)});
    for (const std::size_t bits : {i, i, i + i % 2, i + 1})
      right.push_back(static_cast<std::uint16_t>(bits));
  }
  std::vector<T> y(x.size());
  activa::identity(x, y);
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const bool flushed = std::fpclassify(x[i]) == FP_SUBNORMAL && widen(y[i]) == 0;
    wrong += T(x[i]).bits != right[i] || (y[i].bits != right[i] && !flushed) ? 1U : 0U;
  }
  CHECK(wrong == 0);

  const std::vector<float> special{bit_cast<float>(0x7fffffffU), bit_cast<float>(0x7f800001U),
                                   -infinite<float>, std::numeric_limits<float>::max()};
  y.resize(special.size());
  activa::identity(special, y);
  check_close(y, {not_a_number<Real>, not_a_number<Real>, -HUGE_VALL, HUGE_VALL}, 0);
}

template <class Native, class Ours>
void check_native() {
  const std::vector<Ours> x = normal_samples<Ours>(50, 1);
  Native native[50];  // not a vector, which would need the run-time library to convert
  std::memcpy(native, x.data(), 2 * x.size());
  activa::sigmoid(native, native);
  const std::vector<Ours> y = subject<Ours>("sigmoid").values(x);
  CHECK(std::memcmp(native, y.data(), 2 * y.size()) == 0);
}

}  // namespace

TEMPLATE_TEST_CASE("16-bit values convert to float exactly", "", float16, bfloat16) {
  using T = TestType;
  static_assert(sizeof(T) == 2 && !std::is_convertible_v<T, float> &&
                !std::is_convertible_v<float, T>);
  const std::vector<T> x = all_values<T>();
  std::vector<float> y(x.size());
  activa::identity(x, y);
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const Real plain = decoded<T>(i);
    const Real top = saturate<T>(HUGE_VALL);
    const Real right = std::abs(plain) < top    ? plain
                       : std::abs(plain) == top ? plain * HUGE_VALL
                                                : not_a_number<Real>;
    for (const Real result : {widen(x[i]), widen(y[i])})
      wrong += result == right || (std::isnan(result) && std::isnan(right)) ? 0U : 1U;
  }
  CHECK(wrong == 0);
}

TEMPLATE_TEST_CASE("floats round to the nearest 16-bit value, with ties to even", "", float16,
                   bfloat16) {
  check_rounding<TestType>();
#if defined(ACTIVA_DISPATCH)
  // Again as a processor with no instruction for it would.
  const unsigned extensions = activa::detail::simd::extensions.exchange(0);
  check_rounding<TestType>();
  activa::detail::simd::extensions = extensions;
#endif
}

TEMPLATE_TEST_CASE("every function is within its bound on every 16-bit input", "[long]", float16,
                   bfloat16) {
  using T = TestType;
  const std::vector<T> x = all_values<T>();
  for (const Subject<T>& subject : subjects<T>()) {
    INFO(subject.label());
    const std::vector<T> y = subject.values(x);
    const std::vector<T> d = subject.slopes(x);
    Comparison comparison;
    for (std::size_t i = 0; i < x.size(); ++i) {
      const Real at = widen(x[i]);
      const auto truth = std::isnan(at) ? reference::Truth<Real>{at, at}
                                        : subject.truth(std::clamp(at, -1e60L, 1e60L));
      const auto allowed = [&](const activa::ErrorBound& bound, Real of) {
        if (std::isnan(of)) return 0.0L;
        return subject.fast ? allowance<float>(bound, at, of) + ulp<T>(of) / 2 : ulp<T>(of);
      };
      comparison.add(at, y[i], truth.value, allowed(subject.value_error, truth.value));
      comparison.add(at, d[i], truth.slope, allowed(subject.derivative_error, truth.slope));
    }
    comparison.check();
  }
}

TEST_CASE("a functor's own loop gives bfloat16 the same bits as a handle's, from any address") {
  const std::vector<bfloat16> x = all_values<bfloat16>();
  std::vector<bfloat16> y(x.size() + 1);
  activa::sigmoid(x.data(), y.data() + 1, x.size());
  y.erase(y.begin());
  CHECK(same_bits(y, subject<bfloat16>("sigmoid").values(x)));
}

TEMPLATE_TEST_CASE("finite 16-bit inputs raise no invalid operation or division by zero", "[long]",
                   float16, bfloat16) {
  std::vector<TestType> x = all_values<TestType>();
  x.erase(std::remove_if(x.begin(), x.end(), [](auto v) { return !std::isfinite(widen(v)); }),
          x.end());
  std::vector<TestType> y(x.size());
  for (const auto& subject : subjects<TestType>()) {
    INFO(subject.label());
    const ExceptionFlags flags;
    subject.f(x, y);
    subject.f.derivative(x, y);
    flags.check_none_is_harmful();
  }
}

TEST_CASE("scalar calls take the 16-bit types") {
  CHECK(static_cast<float>(activa::relu(float16(1.5F))) == 1.5F);
  CHECK(static_cast<float>(activa::sigmoid.derivative(bfloat16(0))) == 0.25F);
}

#if defined(ACTIVA_HAS_NATIVE_FLOAT16)
TEST_CASE("the compiler's _Float16 works") { check_native<_Float16, float16>(); }
#endif
#if defined(__ARM_FP16_FORMAT_IEEE)
TEST_CASE("the compiler's __fp16 works") { check_native<__fp16, float16>(); }
#endif
#if defined(ACTIVA_HAS_NATIVE_BFLOAT16)
TEST_CASE("the compiler's __bf16 works") { check_native<__bf16, bfloat16>(); }
#endif
