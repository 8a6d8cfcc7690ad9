// Holds the emulation to Intel's definitions, at the points where an imitation tends to differ.
#include <activa/detail/simd/dispatch.hpp>
#include <cfenv>
#include <cmath>
#include <cstdio>
#include <limits>

#include "../guarded.hpp"

namespace {

int failures = 0;

void expect(bool holds, int line) {
  if (!holds) std::printf("%s:%d does not hold\n", __FILE__, line);
  failures += holds ? 0 : 1;
}
#define EXPECT(...) expect(__VA_ARGS__, __LINE__)

template <class T>
void check() {
  using V = activa::detail::simd::avx512::Vec<T>;
  using Limits = std::numeric_limits<T>;
  const auto v = [](T x) { return opaque(V(x)); };
  const auto is = [](V a, T right) {
    const T last = a.raw[V::lanes - 1];
    return std::isnan(right) ? std::isnan(last)
                             : last == right && std::signbit(last) == std::signbit(right);
  };
  const T nan = Limits::quiet_NaN();
  const T inf = Limits::infinity();
  const T epsilon = Limits::epsilon();
  const T top = Limits::max_exponent;

  // Fused.
  EXPECT(is(fma(v(1 + epsilon), v(1 - epsilon), v(-1)), -epsilon * epsilon));
  EXPECT(is(fnma(v(1 + epsilon), v(1 - epsilon), v(1)), epsilon * epsilon));

  // min and max give their second operand for a NaN or for two zeros.
  EXPECT(is(at_most(v(nan), v(1)), nan) && is(at_most(v(1), v(nan)), 1));
  EXPECT(is(at_least(v(nan), v(1)), nan) && is(at_least(v(1), v(nan)), 1));
  EXPECT(is(at_most(v(0), v(-T{0})), 0) && is(at_least(v(-T{0}), v(0)), -T{0}));

  EXPECT(is(ldexp(v(0), v(inf)), nan) && is(ldexp(v(inf), v(-inf)), nan));
  EXPECT(is(capped_abs(v(Limits::signaling_NaN()), v(2)), nan));

  // Nothing from here on is an invalid operation.
  std::feclearexcept(FE_ALL_EXCEPT);
  EXPECT(is(capped_abs(v(-3), v(2)), 2) && is(capped_abs(v(-1), v(2)), 1));
  EXPECT(is(capped_abs(v(nan), v(2)), 2) && is(capped_abs(v(-1), v(nan)), 1));

  EXPECT(is(ldexp(v(3), v(T{-0.5})), T{1.5}));
  EXPECT(is(ldexp(v(T{0.5}), v(top)), Limits::max() / (2 - epsilon)));
  EXPECT(is(ldexp(v(Limits::denorm_min()), v(1)), 2 * Limits::denorm_min()));
  EXPECT(is(ldexp(v(3), v(2 - top - Limits::digits)), 2 * Limits::denorm_min()));
  EXPECT(is(ldexp(v(nan), v(-inf)), 0) && is(ldexp(v(nan), v(inf)), inf));
  EXPECT(is(ldexp(v(-1), v(Limits::lowest())), -T{0}) && is(ldexp(v(1), v(nan)), nan));
  EXPECT(is(ldexp_from(v(inf), v(-inf), v(0)), 0));

  EXPECT(is(nearest_integer(v(T{2.5})), 2) && is(nearest_integer(v(T{-0.5})), -T{0}));

  EXPECT(!any(v(nan) < v(1)) && !any(v(nan) <= v(1)) && all(is_nan(v(nan))));
  EXPECT(std::fetestexcept(FE_INVALID) == 0);

  const Guarded<T> memory;
  T* const last_three = memory.place(3, true);
  store(last_three, v(7), 3);
  EXPECT(lanes_set(V::load(last_three, 3) == v(7)) == 3 && is(V::load(last_three, 3), 0));
}

}  // namespace

int main() {
  check<float>();
  check<double>();
  return failures == 0 ? 0 : 1;
}
