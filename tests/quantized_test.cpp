#include <activa/activa.hpp>

#include "support/checks.hpp"
#include "support/subject.hpp"

TEMPLATE_TEST_CASE("a quantised table is correctly rounded for every function", "", std::int8_t,
                   std::uint8_t) {
  using Q = TestType;
  constexpr int lowest = std::is_signed_v<Q> ? -128 : 0;
  const activa::Quantization in{0.0473, lowest + 140};
  const activa::Quantization out{0.01117, lowest + 60};
  for (const Subject<double>& subject : subjects<double>()) {
    if (!subject.default_parameters) continue;
    INFO(subject.label());
    const activa::Quantized<Q> table(subject.f, in, out);
    int wrong = 0;
    for (int q = lowest; q < lowest + 256; ++q) {
      const Real steps =
          subject.truth(widen(in.scale) * (q - in.zero_point)).value / widen(out.scale);
      const Real right =
          std::clamp<Real>(std::nearbyint(steps) + out.zero_point, lowest, lowest + 255);
      wrong += table(static_cast<Q>(q)) == static_cast<Q>(right) ? 0 : 1;
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("quantised ties round to even") {
  const activa::Quantized<std::int8_t> halve(activa::identity, {1, 0}, {2, 0});
  std::vector<std::int8_t> x{1, 3, 5, -1, -3};
  halve(x, x);
  CHECK(x == std::vector<std::int8_t>{0, 2, 2, 0, -2});
}

TEST_CASE("a table applies to every byte at every length") {
  const activa::Quantized<std::uint8_t> scramble(
      [](double x) { return std::fmod(x * 77 + 5, 256); }, {1, 0}, {1, 0});
  const auto check_every_length = [&] {
    for (std::size_t n = 0; n <= 330; ++n) {
      std::vector<std::uint8_t> x(n + 1);
      std::iota(x.begin(), x.end(), static_cast<std::uint8_t>(n));
      std::vector<std::uint8_t> right = x;
      for (std::size_t i = 0; i < n; ++i) right[i] = static_cast<std::uint8_t>(x[i] * 77 + 5);
      scramble(x.data(), x.data(), n);
      REQUIRE(x == right);
    }
  };
  check_every_length();
#if defined(ACTIVA_DISPATCH)
  // Again as a processor with no byte permutes would.
  const unsigned extensions = activa::detail::simd::extensions.exchange(0);
  check_every_length();
  activa::detail::simd::extensions = extensions;
#endif
}
