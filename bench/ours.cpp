// activa, and memcpy as the floor. Built with plain -O2.
#include <activa/activa.hpp>
#include <cstring>

#include "task.hpp"

namespace {

template <activa::Accuracy Tier, class T>
Call prepare_as(const Task& task) {
  const Operands<T> on(task);
  const activa::Axis axis{task.rows, task.columns};

  Call call;
  activa::for_each_activation<Tier>([&](auto f, const char* name, auto... /*aliases*/) {
    if (task.function != name) return;
    if (task.backward) {
      call = [=] { f.backward(on.x, on.other, on.y, on.size); };
    } else {
      call = [=] { f(on.x, on.y, on.size); };
    }
  });
  const auto offer = [&](const char* name, auto f) {
    if (task.function != name) return;
    if (task.backward) {
      call = [=] { f.backward_from_output(on.x, on.other, on.y, axis); };
    } else {
      call = [=] { f(on.x, on.y, axis); };
    }
  };
  offer("softmax", activa::Softmax<Tier>{});
  offer("log_softmax", activa::LogSoftmax<Tier>{});
  if constexpr (Tier == activa::Accuracy::full && std::is_floating_point_v<T>) {
    const auto offer_formula = [&](const char* name, auto formula) {
      if (task.function == name) call = [=] { activa::fuse<1>(formula)(on.x, on.y, on.size); };
    };
    offer_formula("log", [](auto x) { return log(abs(x)); });
    offer_formula("erf", [](auto x) { return erf(x); });
    offer_formula("sin", [](auto x) { return sin(x); });
    offer_formula("cos", [](auto x) { return cos(x); });
    offer_formula("round", [](auto x) { return round(x); });
  }
  if (task.function == "swiglu" && !task.backward) {
    call = [=, f = activa::gated(activa::Swish<Tier>{})] { f(on.x, on.other, on.y, on.size); };
  }
  return call;
}

}  // namespace

Call prepare_activa(const Task& task) {
  constexpr auto full = activa::Accuracy::full;
  switch (task.type) {
    case Type::f64:
      return prepare_as<full, double>(task);
    case Type::f16:
      return prepare_as<full, activa::float16>(task);
    case Type::bf16:
      return prepare_as<full, activa::bfloat16>(task);
    default:
      return prepare_as<full, float>(task);
  }
}

Call prepare_activa_fast(const Task& task) {
  return task.type == Type::f32 ? prepare_as<activa::Accuracy::fast, float>(task) : Call{};
}

Call prepare_memcpy(const Task& task) {
  if (task.type != Type::f32 || task.backward) return {};
  return
      [x = task.x, y = task.y, bytes = task.size() * sizeof(float)] { std::memcpy(y, x, bytes); };
}
