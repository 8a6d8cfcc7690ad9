// The functions under test, compiled once and handed to each test as data.
#pragma once

#include <activa/any_activation.hpp>
#include <functional>
#include <string>
#include <vector>

#include "building_blocks.hpp"
#include "tolerance.hpp"

template <class T>
struct Subject {
  std::string name;
  bool fast;
  bool default_parameters;
  activa::AnyActivation<T> f;
  activa::ErrorBound value_error;
  activa::ErrorBound derivative_error;
  activa::ErrorBound second_derivative_error;
  std::function<reference::Truth<Real>(Real)> truth;
  std::function<T(T)> scalar_value;
  std::function<T(T)> scalar_slope;
  std::function<T(T)> scalar_curvature;
  // Empty for the fast tier, which shares the formula, and for 16-bit types.
  std::function<void(const T* x, T* d, std::size_t count)> second_derivative;
  // Empty where the output does not determine the derivative.
  std::function<void(const std::vector<T>& y, const std::vector<T>& dy, std::vector<T>& dx)>
      backward_from_output;
  std::function<T(T)> slope_from_output;

  [[nodiscard]] std::string label() const { return (fast ? "fast::" : "") + name; }

  [[nodiscard]] std::vector<T> values(std::vector<T> x) const {
    f(x, x);
    return x;
  }

  [[nodiscard]] std::vector<T> slopes(std::vector<T> x) const {
    f.derivative(x, x);
    return x;
  }

  [[nodiscard]] std::vector<T> curvatures(std::vector<T> x) const {
    if (second_derivative) {
      second_derivative(x.data(), x.data(), x.size());
    } else {
      std::ranges::transform(x, x.begin(), scalar_curvature);
    }
    return x;
  }
};

// The catalog. Float has both tiers of it, and float and double have unusual parameters too.
template <class T>
const std::vector<Subject<T>>& subjects();

// Empty for 16-bit types.
template <class T>
const std::vector<Subject<T>>& building_blocks();

template <class T>
const Subject<T>& subject(std::string_view label) {
  for (const auto* list : {&subjects<T>(), &building_blocks<T>()}) {
    for (const Subject<T>& candidate : *list) {
      if (candidate.label() == label) return candidate;
    }
  }
  std::fprintf(stderr, "no subject is called %s\n", std::string(label).c_str());
  std::abort();
}
