// Formulas drawn at random, whose derived gradients are held to finite differences in long double.
#include <activa/activa.hpp>

#include "support/checks.hpp"
#include "support/reference.hpp"

namespace {

// Each instruction makes a new value from two earlier ones. The first two values are the inputs.
struct Instruction {
  std::size_t operation;
  std::size_t left;
  std::size_t right;
};

constexpr std::size_t operation_count = 20;
constexpr std::size_t program_length = 6;
using Program = std::array<Instruction, program_length>;

template <class F, class V>
V apply_functor(const F& f, V x) {
  if constexpr (std::is_same_v<V, Real>) {
    return reference::of<double>(f, x).value;
  } else {
    return f(x);
  }
}

Real select(bool condition, Real a, Real b) { return condition ? a : b; }

// V is a formula's vector, or long double. Every operation is defined for all numbers.
template <class V>
V operate(std::size_t operation, V a, V b) {
  using std::abs, std::clamp, std::cos, std::erf, std::exp, std::expm1, std::fma, std::log,
      std::log1p, std::sin, std::sqrt, std::tanh;
  switch (operation) {  // clang-format off
    case 0: return a + b;
    case 1: return 0.5L - a - b;
    case 2: return a * b;
    case 3: return a / (1 + b * b);
    case 4: return fma(a, b, -a);
    case 5: return sqrt(a * a + 1);
    case 6: return exp(-abs(a));
    case 7: return expm1(tanh(a));
    case 8: return log(2 + cos(a));
    case 9: return log1p(a * a);
    case 10: return erf(a);
    case 11: return sin(a) * b;
    case 12: return select(a > 0.125L, b, 2 * a);
    case 13: return select(a > 0.125L, log(a), V(3));
    case 14: return clamp(a, -0.75L, 0.75L);
    case 15: return apply_functor(activa::gelu, a);
    case 16: return apply_functor(activa::silu, a) * b;
    case 17: return apply_functor(activa::softplus, a);
    case 18: return apply_functor(activa::relu, a - 0.125L);
    default: return apply_functor(activa::mish, a);
  }  // clang-format on
}

template <class V>
V evaluate(const Program& program, V a, V b) {
  std::array<V, 2 + program_length> values{a, b};
  for (std::size_t i = 0; i < program_length; ++i)
    values[2 + i] =
        operate(program[i].operation, values[program[i].left], values[program[i].right]);
  return values.back();
}

Program random_program(unsigned seed) {
  std::mt19937 random(seed);
  Program program{};
  for (std::size_t i = 0; i < program_length; ++i)
    program[i] = {random() % operation_count, 1 + i - random() % 2, random() % (2 + i)};
  return program;
}

// Along the line where both inputs are equal.
struct Diagonal : activa::Activation<Diagonal> {
  Program program;

  explicit Diagonal(const Program& steps) : program(steps) {}

  template <class V>
  V value(V x) const {
    return evaluate(program, x, x);
  }
};

}  // namespace

TEST_CASE("the gradients of random formulas match finite differences") {
  constexpr std::size_t count = 11;
  constexpr Real step = 0x1p-22L;
  for (unsigned seed = 0; seed < 300; ++seed) {
    INFO("seed " << seed);
    const Program program = random_program(seed);
    const std::vector<double> a = normal_samples<double>(count, 3 * seed, 1);
    const std::vector<double> b = normal_samples<double>(count, 3 * seed + 1, 1);
    const std::vector<double> dy = normal_samples<double>(count, 3 * seed + 2, 1);
    std::vector<double> da(count);
    std::vector<double> db(count);
    activa::fuse<2>([&](auto x, auto y) {
      return evaluate(program, x, y);
    }).backward(a, b, dy, da, db);

    const auto differences = [&](Real along_a, Real along_b) {
      std::vector<Real> each;
      for (std::size_t i = 0; i < count; ++i) {
        const auto at = [&](Real h) {
          return evaluate(program, widen(a[i]) + h * along_a, widen(b[i]) + h * along_b);
        };
        each.push_back(widen(dy[i]) * (at(step) - at(-step)) / (2 * step));
      }
      return each;
    };
    check_close(da, differences(1, 0), 1e-7L / epsilon<double>());
    check_close(db, differences(0, 1), 1e-7L / epsilon<double>());
  }
}

TEST_CASE("the second derivatives of random formulas match finite differences") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    INFO("seed " << seed);
    const Diagonal f(random_program(seed));
    std::vector<double> x = normal_samples<double>(1, seed, 1);
    check_gradient(x, {f.second_derivative(x[0])}, {1},
                   [&] { return std::vector{f.derivative(x[0])}; });
  }
}
