// Seeded inputs.
#pragma once

#include <cstring>
#include <random>
#include <vector>

#include "tolerance.hpp"

template <class T>
std::vector<T> normal_samples(std::size_t count, unsigned seed, double deviation = 2) {
  std::mt19937 random(seed);
  std::normal_distribution<double> normal(0, deviation);
  std::vector<T> x(count);
  for (T& value : x) value = narrow<T>(widen(normal(random)));
  return x;
}

// Kinks, sign changes, cut-offs, and the edges of the exponent range and of its reduction.
inline std::vector<double> landmarks() {
  std::vector<double> points{0,
                             0.5,
                             0.7518,
                             1,
                             1.1924,
                             1.2785,
                             1.5,
                             2.5,
                             3,
                             6,
                             8.4,
                             10.6,
                             11.5,
                             13.1,
                             13.27,
                             13.4,
                             14.6,
                             17,
                             19.5,
                             21.2,
                             23,
                             24,
                             26,
                             37.5,
                             38.6,
                             39,
                             43.7,
                             52,
                             54,
                             87.3365,
                             88.7228,
                             91.9,
                             103.98,
                             354.89135644669199,
                             416.2,
                             470,
                             708.3964185322641,
                             709.7827,
                             715,
                             745.13,
                             800,
                             1e20,
                             0x1p60,
                             0x1p-60,
                             0x1p-126,
                             0x1p-149,
                             0x1p127,
                             3.4e38,
                             0x1p-1022,
                             0x1p-1074,
                             0x1p1023,
                             1.79e308};
  for (int step = 1; step < 256; step += 2) points.push_back(step * std::log(2.0) / 32);
  for (int step = 1; step < 32; step += 2) points.push_back(step * std::log(2.0) / 4);
  return points;
}

// Finite inputs over the whole line: the landmarks and their neighbours, then random ones.
template <class T>
std::vector<T> whole_line(std::size_t random_count) {
  using Limits = std::numeric_limits<T>;
  std::vector<T> x;
  const auto add = [&](Real value) {
    if (value > widen(Limits::max())) return;
    x.push_back(narrow<T>(value));
    x.push_back(narrow<T>(-value));
  };
  add(widen(Limits::max()));
  for (const double point : landmarks()) {
    for (const int steps : {-1, 0, 1}) add(std::abs(widen(point) + steps * ulp<T>(widen(point))));
  }
  std::mt19937_64 random(1);
  const auto uniform = [&](double low, double high) {
    return widen(std::uniform_real_distribution<double>(low, high)(random));
  };
  for (std::size_t i = 0; i < random_count; i += 12) {
    for (const double reach : {2.0, 8.0, 40.0, 0.75 * Limits::max_exponent}) add(uniform(0, reach));
    add(std::exp2(uniform(-30, 0)));
    add(std::exp2(uniform(Limits::min_exponent - Limits::digits, Limits::max_exponent)));
  }
  return x;
}

template <class T>
bool same_bits(const T& a, const T& b) {
  return std::memcmp(static_cast<const void*>(&a), static_cast<const void*>(&b), sizeof a) == 0;
}

template <class T>
bool same_bits(const std::vector<T>& a, const std::vector<T>& b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](T x, T y) { return same_bits(x, y); });
}
