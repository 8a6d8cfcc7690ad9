// The largest error that a sweep has met for one function, on any instruction set.
#pragma once

#include <activa/isa.hpp>
#include <string>
#include <vector>

#include "../support/subject.hpp"

using activa::detail::simd::Isa;

enum class Part { value, slope, curvature };

template <class R>
const R& part_of(const reference::Truth<R>& truth, Part part) {
  return part == Part::value ? truth.value : part == Part::slope ? truth.slope : truth.curvature;
}

// Calls visit(functor) for the activation or building block of that name.
template <class Visit>
void with_functor(const std::string& name, const Visit& visit) {
  const auto if_named = [&](const auto& f, const char* candidate, auto... /*aliases*/) {
    if (name == candidate) visit(f);
  };
  activa::for_each_activation(if_named);
  for_each_building_block(if_named);
}

struct Worst {
  double share = 0;  // of the allowance, so above 1 the bound is broken
  double x = 0;
  Isa isa = Isa::scalar;

  void consider(Real candidate, double at, Isa on) {
    if (candidate > widen(share)) *this = {static_cast<double>(candidate), at, on};
  }
};

// The instruction sets that are built, and that this processor has.
inline std::vector<Isa> native_isas() {
  const Isa best = activa::detail::simd::best_isa();
  std::vector<Isa> all{best};
  for (const Isa isa : {Isa::avx2, Isa::sse2, Isa::scalar}) {
    if (isa < best && isa >= activa::detail::simd::lowest_built_isa) all.push_back(isa);
  }
  return all;
}

template <class T>
const activa::ErrorBound& bound_of(const Subject<T>& subject, Part part) {
  if (part == Part::value) return subject.value_error;
  return part == Part::slope ? subject.derivative_error : subject.second_derivative_error;
}

template <class T>
void evaluate(const Subject<T>& subject, Part part, [[maybe_unused]] Isa isa, const T* x, T* y,
              std::size_t count) {
#if defined(ACTIVA_DISPATCH)
  activa::detail::simd::chosen_isa.store(isa, std::memory_order_relaxed);
#endif
  if (part == Part::value) {
    subject.f(x, y, count);
  } else if (part == Part::slope) {
    subject.f.derivative(x, y, count);
  } else {
    subject.second_derivative(x, y, count);
  }
}

// Every float, or one block of them in every `stride`, through each tier of one function.
std::vector<Worst> sweep_floats(const std::vector<const Subject<float>*>& tiers, Part part,
                                unsigned stride);

// A result for each of the parts.
std::vector<Worst> sample_doubles(const std::string& name, const std::vector<Part>& parts,
                                  std::size_t samples);
