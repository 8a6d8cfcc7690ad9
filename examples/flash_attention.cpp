// Attention by blocks of keys never holds all the scores, and agrees with plain attention.
#include <activa/activa.hpp>
#include <cmath>
#include <cstdio>
#include <vector>

using Matrix = std::vector<float>;  // row by row

constexpr std::size_t queries = 6;
constexpr std::size_t keys = 96;
constexpr std::size_t width = 16;

Matrix wavy(std::size_t rows, float phase) {
  Matrix m(rows * width);
  for (std::size_t i = 0; i < m.size(); ++i)
    m[i] = 2 * std::sin(phase * static_cast<float>(i * i + 1));
  return m;
}

// Each query's dot product with `count` keys.
Matrix scores(const Matrix& q, const float* k, std::size_t count) {
  Matrix s(queries * count);
  for (std::size_t i = 0; i < s.size(); ++i) {
    for (std::size_t d = 0; d < width; ++d)
      s[i] += q[i / count * width + d] * k[i % count * width + d];
  }
  return s;
}

// out += weights v
void add_values(Matrix& out, const Matrix& weights, const float* v, std::size_t count) {
  for (std::size_t i = 0; i < out.size(); ++i) {
    for (std::size_t key = 0; key < count; ++key)
      out[i] += weights[i / width * count + key] * v[key * width + i % width];
  }
}

int main() {
  const Matrix q = wavy(queries, 1);
  const Matrix k = wavy(keys, 2);
  const Matrix v = wavy(keys, 3);
  const auto scale = activa::scale(1 / std::sqrt(width));

  Matrix plain(queries * width);
  Matrix weights = scores(q, k.data(), keys);
  activa::softmax(weights, weights, activa::Axis{queries, keys}, scale);
  add_values(plain, weights, v.data(), keys);

  constexpr std::size_t block = 32;
  Matrix out(queries * width);
  Matrix peaks(queries, -INFINITY);
  Matrix totals(queries, 0);
  Matrix rescales(queries);
  for (std::size_t first = 0; first < keys; first += block) {
    weights = scores(q, &k[first * width], block);
    activa::online_softmax(weights, weights, peaks, totals, rescales, activa::Axis{queries, block},
                           scale);
    for (std::size_t i = 0; i < out.size(); ++i) out[i] *= rescales[i / width];
    add_values(out, weights, &v[first * width], block);
  }

  float difference = 0;
  for (std::size_t i = 0; i < out.size(); ++i)
    difference += std::abs(out[i] / totals[i / width] - plain[i]);
  std::printf("the differences add up to %.1e\n", static_cast<double>(difference));
  return difference < 1e-4F ? 0 : 1;
}
