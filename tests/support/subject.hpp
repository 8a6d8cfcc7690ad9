// The functions under test, compiled once and handed to each test as data.
#pragma once

#include <activa/any_activation.hpp>
#include <functional>
#include <string>
#include <vector>

#include "reference.hpp"
#include "tolerance.hpp"

template <class T>
struct Subject {
  std::string name;
  bool fast;
  bool default_parameters;
  activa::AnyActivation<T> f;
  activa::ErrorBound value_error;
  activa::ErrorBound derivative_error;
  std::function<reference::Truth<Real>(Real)> truth;
  std::function<T(T)> scalar_value;
  std::function<T(T)> scalar_slope;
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
};

// The catalog. Float has both tiers of it, and float and double have unusual parameters too.
template <class T>
const std::vector<Subject<T>>& subjects();

template <class T>
const Subject<T>& subject(std::string_view label) {
  for (const Subject<T>& candidate : subjects<T>()) {
    if (candidate.label() == label) return candidate;
  }
  std::fprintf(stderr, "no subject is called %s\n", std::string(label).c_str());
  std::abort();
}
