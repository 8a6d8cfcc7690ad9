// Highway's math and fast_math, for the instruction set of the build.
#include <hwy/highway.h>
// These must come second.
#include <hwy/contrib/math/fast_math-inl.h>
#include <hwy/contrib/math/math-inl.h>

#include <cmath>

#include "../textbook.hpp"
#include "peers.hpp"

// Highway drops to 128 bits without a word if the compiler's flags lack one minor feature.
#if defined(__AVX2__)
static_assert(HWY_STATIC_TARGET <= HWY_AVX2);
#endif

namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
struct HighwayMath {
  using Element = T;
  using V = hn::Vec<hn::ScalableTag<T>>;
  static constexpr hn::ScalableTag<T> d{};
  static constexpr bool has_erf = false;
  static V abs(V x) { return hn::Abs(x); }
  static V exp(V x) { return hn::Exp(d, x); }
  static V exp_of_negative(V x) { return exp(x); }
  static V log1p(V x) { return hn::Log1p(d, x); }
  static V tanh(V x) { return hn::Tanh(d, x); }
  static V larger(V a, V b) { return hn::Max(a, b); }
  static V if_positive(V x, V a, V b) { return hn::IfThenElse(hn::Gt(x, hn::Zero(d)), a, b); }
  template <class K>
  static V logistic(V x, K k) {
    return k(1) / (k(1) + exp(hn::Neg(x)));
  }
};

// The fast tier's error is absolute, so these skip the care for subnormals and for a tiny log1p.
struct FastMath : HighwayMath<float> {
  static constexpr bool subnormals = false;
  static V exp(V x) { return hn::FastExp<subnormals>(d, x); }
  static V exp_of_negative(V x) { return hn::FastExpMinusOrZero(d, x); }
  static V log1p(V x) { return hn::FastLog<subnormals>(d, x + hn::Set(d, 1)); }
  static V tanh(V x) { return hn::FastTanh(d, x); }
  template <class K>
  static V logistic(V x, K k) {
    return k(1) / (k(1) + exp(hn::Neg(x)));
  }
};

// Highway has no sigmoid, and which way to it is quicker depends on the processor.
struct FastMathViaTanh : FastMath {
  template <class K>
  static V logistic(V x, K k) {
    return hn::MulAdd(tanh(k(0.5) * x), k(0.5), k(0.5));
  }
};

// Calls step(load, store) for each vector of n elements. A load pads the last one with `padding`.
template <class T, class Step>
void for_each_vector(std::size_t n, T padding, Step step) {
  const hn::ScalableTag<T> d;
  std::size_t i = 0;
  for (; i + hn::Lanes(d) <= n; i += hn::Lanes(d)) {
    step([&](const T* from) { return hn::LoadU(d, from + i); },
         [&](auto v, T* to) { hn::StoreU(v, d, to + i); });
  }
  if (i == n) return;
  step([&](const T* from) { return hn::LoadNOr(hn::Set(d, padding), d, from + i, n - i); },
       [&](auto v, T* to) { hn::StoreN(v, d, to + i, n - i); });
}

template <class T, class Step>
[[gnu::flatten]] void transform(const T* x, const T* other, T* y, std::size_t n, Step step) {
  for_each_vector<T>(n, 0, [&](auto load, auto store) { store(step(load(x), load(other)), y); });
}

template <class M, bool Log, class T>
[[gnu::flatten]] void softmax_row(const T* x, T* y, std::size_t n) {
  constexpr T lowest = hwy::LowestValue<T>();
  auto peak = hn::Set(M::d, lowest);
  for_each_vector(n, lowest, [&](auto load, auto /*store*/) { peak = hn::Max(peak, load(x)); });
  peak = hn::MaxOfLanes(M::d, peak);
  auto sums = hn::Zero(M::d);
  for_each_vector(n, lowest, [&](auto load, [[maybe_unused]] auto store) {
    const auto power = M::exp_of_negative(load(x) - peak);
    sums = sums + power;
    if constexpr (!Log) store(power, y);
  });
  const T sum = hn::ReduceSum(M::d, sums);
  if constexpr (Log) {
    const auto shift = peak + hn::Set(M::d, std::log(sum));
    transform(x, x, y, n, [=](auto a, auto /*b*/) { return a - shift; });
  } else {
    const auto share = hn::Set(M::d, 1 / sum);
    transform(y, y, y, n, [=](auto a, auto /*b*/) { return a * share; });
  }
}

template <class M, bool Log>
Call prepare_softmax(const Task& task) {
  return [on = Operands<typename M::Element>(task), columns = task.columns] {
    for (std::size_t i = 0; i < on.size; i += columns)
      softmax_row<M, Log>(on.x + i, on.y + i, columns);
  };
}

template <class M>
Call prepare_with(const Task& task) {
  if (task.function == "softmax" && !task.backward) return prepare_softmax<M, false>(task);
  if (task.function == "log_softmax" && !task.backward) return prepare_softmax<M, true>(task);

  using T = typename M::Element;
  const Operands<T> on(task);
  const auto k = [](double constant) { return hn::Set(M::d, static_cast<T>(constant)); };
  const auto alone = [=](auto f) -> Call {
    return [=] {
      transform(on.x, on.other, on.y, on.size, [=](auto a, auto /*b*/) { return f(a, k); });
    };
  };
  const auto times_other = [=](auto f) -> Call {
    return [=] {
      transform(on.x, on.other, on.y, on.size, [=](auto a, auto b) { return b * f(a, k); });
    };
  };
  return textbook_call<M>(task, alone, times_other);
}

}  // namespace

Call prepare_highway(const Task& task) {
  if (task.type == Type::f64) return prepare_with<HighwayMath<double>>(task);
  return task.type == Type::f32 ? prepare_with<HighwayMath<float>>(task) : Call{};
}

Call prepare_highway_fast(const Task& task) {
  return task.type == Type::f32 ? prepare_with<FastMath>(task) : Call{};
}

Call prepare_highway_fast_via_tanh(const Task& task) {
  return task.type == Type::f32 ? prepare_with<FastMathViaTanh>(task) : Call{};
}
