// The <cmath> loop. The build compiles it under the name PREPARE, once for each set of flags.
#include <algorithm>
#include <cmath>

#include "task.hpp"
#include "textbook.hpp"

namespace {

template <class T>
struct Cmath {
  static constexpr bool has_erf = true;
  static T abs(T x) { return std::abs(x); }
  static T erf(T x) { return std::erf(x); }
  static T exp(T x) { return std::exp(x); }
  static T log1p(T x) { return std::log1p(x); }
  static T tanh(T x) { return std::tanh(x); }
  static T larger(T a, T b) { return a > b ? a : b; }
  static T if_positive(T x, T a, T b) { return x > 0 ? a : b; }
  template <class K>
  static T logistic(T x, K /*k*/) {
    return 1 / (1 + std::exp(-x));
  }
};

template <class T>
void softmax_row(const T* x, T* y, std::size_t n, bool log) {
  T peak = x[0];
  for (std::size_t i = 0; i < n; ++i) peak = Cmath<T>::larger(x[i], peak);
  T sum = 0;
  if (log) {
    for (std::size_t i = 0; i < n; ++i) sum += std::exp(x[i] - peak);
    const T shift = peak + std::log(sum);
    for (std::size_t i = 0; i < n; ++i) y[i] = x[i] - shift;
  } else {
    for (std::size_t i = 0; i < n; ++i) sum += y[i] = std::exp(x[i] - peak);
    const T share = 1 / sum;
    for (std::size_t i = 0; i < n; ++i) y[i] *= share;
  }
}

template <class T>
Call prepare_as(const Task& task) {
  const Operands<T> on(task);
  const auto k = [](double constant) { return static_cast<T>(constant); };

  Call call;
  textbook<Cmath<T>>([&](const char* name, auto value, auto slope) {
    if (task.function != name) return;
    if (task.backward) {
      call = [=] {
        std::transform(on.x, on.x + on.size, on.other, on.y,
                       [=](T a, T b) { return b * slope(a, k); });
      };
    } else {
      call = [=] { std::transform(on.x, on.x + on.size, on.y, [=](T a) { return value(a, k); }); };
    }
  });
  const auto offer = [&](const char* name, auto f) {
    if (task.function == name) call = [=] { std::transform(on.x, on.x + on.size, on.y, f); };
  };
  offer("log", [](T x) { return std::log(std::abs(x)); });
  offer("erf", [](T x) { return std::erf(x); });
  offer("sin", [](T x) { return std::sin(x); });
  offer("cos", [](T x) { return std::cos(x); });
  offer("round", [](T x) { return std::rint(x); });
  if (!task.backward && (task.function == "softmax" || task.function == "log_softmax")) {
    call = [=, columns = task.columns, log = task.function == "log_softmax"] {
      for (std::size_t i = 0; i < on.size; i += columns)
        softmax_row(on.x + i, on.y + i, columns, log);
    };
  }
  return call;
}

}  // namespace

Call PREPARE(const Task& task) {
  if (task.type == Type::f64) return prepare_as<double>(task);
  return task.type == Type::f32 ? prepare_as<float>(task) : Call{};
}
