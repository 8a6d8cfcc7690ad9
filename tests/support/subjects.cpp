// Compiled once for each element type, which ELEMENT names.
#include <sstream>

#include "subject.hpp"

namespace {

using activa::Accuracy;
using T = ELEMENT;
using Working = activa::detail::Working<T>;
constexpr bool is_half = activa::detail::simd::is_half<T>;

template <class F>
Subject<T> make_subject(const F& f, const std::string& name, Accuracy tier,
                        bool default_parameters) {
  Subject<T> made{name,
                  tier == Accuracy::fast,
                  default_parameters,
                  f,
                  F::value_error,
                  F::derivative_error,
                  F::second_derivative_error,
                  [f](Real x) { return reference::of<Working>(f, x); },
                  [f](T x) { return f(x); },
                  [f](T x) { return f.derivative(x); },
                  [f](T x) { return f.second_derivative(x); },
                  {},
                  {},
                  {}};
  if constexpr (F::accuracy == Accuracy::full && !is_half)
    made.second_derivative = [f](const T* x, T* d, std::size_t n) { f.second_derivative(x, d, n); };
  if constexpr (activa::has_slope_from_output<F> && !is_half) {
    made.backward_from_output = [f](const auto& y, const auto& dy, auto& dx) {
      f.backward_from_output(y, dy, dx);
    };
    made.slope_from_output = [f](T y) { return f.derivative_from_output(y); };
  }
  return made;
}

template <Accuracy Tier>
void add_unusual_parameters(std::vector<Subject<T>>& all) {
  const auto add = [&](const auto& f, const char* name, auto... parameters) {
    std::ostringstream text;
    ((text << name) << ... << (" " + (std::ostringstream() << parameters).str()));
    all.push_back(make_subject(f, text.str(), Tier, false));
  };
  for (const double p : {0.0, 1e-30, 0.2, 1.5, 30.0, 1e30, -1e-30, -0.7, -1e30}) {
    add(activa::LeakyRelu<Tier>(p), "leaky_relu", p);
    add(activa::Elu<Tier>(p), "elu", p);
    add(activa::Swish<Tier>(p), "swish", p);
    add(activa::Threshold<Tier>(p, -2), "threshold", p);
    if (p >= 0) add(activa::HardShrink<Tier>(p), "hard_shrink", p);
    if (p >= 0) add(activa::SoftShrink<Tier>(p), "soft_shrink", p);
    if (p == 0) continue;
    add(activa::Softplus<Tier>(p), "softplus", p);
    add(activa::Celu<Tier>(p), "celu", p);
    add(activa::HardSigmoid<Tier>(p), "hard_sigmoid", p);
    if (p < 0) continue;
    add(activa::SoftCap<Tier>(p), "soft_cap", p);
    add(activa::Squareplus<Tier>(p), "squareplus", p);
    add(activa::HardTanh<Tier>(-p, 2 * p), "hard_tanh", p);
    for (const double mu : {0.0, 0.5, -3.0})
      add(activa::ParametricGelu<Tier>(mu, p), "parametric_gelu", mu, p);
  }
}

template <Accuracy Tier>
void add_tier(std::vector<Subject<T>>& all) {
  activa::for_each_activation<Tier>([&](const auto& f, const char* name, auto... /*aliases*/) {
    all.push_back(make_subject(f, name, Tier, true));
  });
  if constexpr (!is_half) add_unusual_parameters<Tier>(all);
}

template <class Element>
std::vector<Subject<Element>> make_subjects() {
  std::vector<Subject<Element>> all;
  add_tier<Accuracy::full>(all);
  if constexpr (std::is_same_v<Element, float>) add_tier<Accuracy::fast>(all);
  // The conversions do not depend on the tier, so a few fast functions stand for the rest.
  if constexpr (activa::detail::simd::is_half<Element>) {
    all.push_back(make_subject(activa::fast::tanh, "tanh", Accuracy::fast, true));
    all.push_back(make_subject(activa::fast::gelu, "gelu", Accuracy::fast, true));
  }
  return all;
}

template <class Element>
std::vector<Subject<Element>> make_building_blocks() {
  std::vector<Subject<Element>> all;
  if constexpr (!activa::detail::simd::is_half<Element>) {
    for_each_building_block([&](const auto& f, const char* name) {
      all.push_back(make_subject(f, name, Accuracy::full, true));
    });
  }
  return all;
}

}  // namespace

template <>
const std::vector<Subject<T>>& subjects<T>() {
  static const std::vector<Subject<T>> all = make_subjects<T>();
  return all;
}

template <>
const std::vector<Subject<T>>& building_blocks<T>() {
  static const std::vector<Subject<T>> all = make_building_blocks<T>();
  return all;
}
