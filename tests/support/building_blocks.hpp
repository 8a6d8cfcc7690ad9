// The functions that a formula may call, each as an activation, with their references.
#pragma once

#include "reference.hpp"

enum class Builtin { expm1, log, log1p, erf, sin, cos, round };

// It has no slope, so its derivatives are those that a user's formula would get.
template <Builtin Which>
struct BuildingBlock : activa::Activation<BuildingBlock<Which>> {
  static constexpr activa::ErrorBound value_error{Which == Builtin::round ? 0.5 : 4};

  template <class V>
  V value(V x) const {
    if constexpr (Which == Builtin::expm1) return expm1(x);
    if constexpr (Which == Builtin::log) return log(x);
    if constexpr (Which == Builtin::log1p) return log1p(x);
    if constexpr (Which == Builtin::erf) return erf(x);
    if constexpr (Which == Builtin::sin) return sin(x);
    if constexpr (Which == Builtin::cos) return cos(x);
    if constexpr (Which == Builtin::round) return round(x);
  }
};

template <class F>
constexpr bool is_building_block = false;
template <Builtin Which>
constexpr bool is_building_block<BuildingBlock<Which>> = true;

// exp and tanh are left out, as the catalog has them.
template <class Visit>
void for_each_building_block(const Visit& visit) {
  visit(BuildingBlock<Builtin::expm1>{}, "expm1");
  visit(BuildingBlock<Builtin::log>{}, "log");
  visit(BuildingBlock<Builtin::log1p>{}, "log1p");
  visit(BuildingBlock<Builtin::erf>{}, "erf");
  visit(BuildingBlock<Builtin::sin>{}, "sin");
  visit(BuildingBlock<Builtin::cos>{}, "cos");
  visit(BuildingBlock<Builtin::round>{}, "round");
}

namespace reference {

using std::cos, std::erf, std::log, std::rint, std::sin;

template <class T, class R, Builtin Which>
Truth<R> of(const BuildingBlock<Which>& /*f*/, R x) {
  switch (Which) {
    case Builtin::expm1:
      return {expm1(x), exp(x), exp(x)};
    case Builtin::log:
      return {log(x), 1 / x, -1 / x / x};
    case Builtin::log1p:
      return {log1p(x), 1 / (1 + x), -1 / (1 + x) / (1 + x)};
    case Builtin::erf: {
      const R slope = exp(-x * x) / sqrt(atan(R(1)));
      return {erf(x), slope, -2 * x * slope, x * x};
    }
    case Builtin::sin:
      return {sin(x), cos(x), -sin(x)};
    case Builtin::cos:
      return {cos(x), -sin(x), -cos(x)};
    default:
      return {rint(x), 0};
  }
}

}  // namespace reference
