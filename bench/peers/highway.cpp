// Highway's math, for the instruction set of the build.
#include <hwy/highway.h>
// This one must come second.
#include <hwy/contrib/math/math-inl.h>

#include "../textbook.hpp"
#include "peers.hpp"

namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
struct HighwayMath {
  using V = hn::Vec<hn::ScalableTag<T>>;
  static constexpr hn::ScalableTag<T> d{};
  static constexpr bool has_erf = false;
  static V abs(V x) { return hn::Abs(x); }
  static V exp(V x) { return hn::Exp(d, x); }
  static V log1p(V x) { return hn::Log1p(d, x); }
  static V tanh(V x) { return hn::Tanh(d, x); }
  static V larger(V a, V b) { return hn::Max(a, b); }
  static V if_positive(V x, V a, V b) { return hn::IfThenElse(hn::Gt(x, hn::Zero(d)), a, b); }
  template <class K>
  static V logistic(V x, K k) {
    return k(1) / (k(1) + exp(hn::Neg(x)));
  }
};

template <class T, class Step>
[[gnu::flatten]] void transform(const T* x, const T* dy, T* y, std::size_t n, Step step) {
  const hn::ScalableTag<T> d;
  std::size_t i = 0;
  for (; i + hn::Lanes(d) <= n; i += hn::Lanes(d))
    hn::StoreU(step(hn::LoadU(d, x + i), hn::LoadU(d, dy + i)), d, y + i);
  if (i < n)
    hn::StoreN(step(hn::LoadN(d, x + i, n - i), hn::LoadN(d, dy + i, n - i)), d, y + i, n - i);
}

template <class T>
Call prepare_as(const Task& task) {
  const Operands<T> on(task);
  const auto k = [](double constant) {
    return hn::Set(HighwayMath<T>::d, static_cast<T>(constant));
  };

  Call call;
  textbook<HighwayMath<T>>([&](const char* name, auto value, auto slope) {
    if (task.function != name) return;
    if (task.backward) {
      call = [=] {
        transform(on.x, on.other, on.y, on.size, [=](auto a, auto b) { return b * slope(a, k); });
      };
    } else {
      call = [=] {
        transform(on.x, on.other, on.y, on.size, [=](auto a, auto /*b*/) { return value(a, k); });
      };
    }
  });
  return call;
}

}  // namespace

Call prepare_highway(const Task& task) {
  if (task.type == Type::f64) return prepare_as<double>(task);
  return task.type == Type::f32 ? prepare_as<float>(task) : Call{};
}
