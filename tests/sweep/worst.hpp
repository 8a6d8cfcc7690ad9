// The largest error that a sweep has met for one function, on any instruction set.
#pragma once

#include <activa/isa.hpp>
#include <string>
#include <vector>

#include "../support/subject.hpp"

using activa::detail::simd::Isa;

enum class Part { value, derivative };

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
  return part == Part::value ? subject.value_error : subject.derivative_error;
}

template <class T>
void evaluate(const Subject<T>& subject, Part part, [[maybe_unused]] Isa isa, const T* x, T* y,
              std::size_t count) {
#if defined(ACTIVA_DISPATCH)
  activa::detail::simd::chosen_isa.store(isa, std::memory_order_relaxed);
#endif
  if (part == Part::value) {
    subject.f(x, y, count);
  } else {
    subject.f.derivative(x, y, count);
  }
}

struct TierResults {
  Worst full;
  Worst fast;
};

// Every float, or one block of them in every `stride`.
TierResults sweep_floats(const std::string& name, Part part, unsigned stride);

struct PartResults {
  Worst value;
  Worst derivative;
};

PartResults sample_doubles(const std::string& name, std::size_t samples);
