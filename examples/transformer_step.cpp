// The activations of one transformer block, in bfloat16: attention's softmax, then SwiGLU.
#include <activa/activa.hpp>
#include <cmath>
#include <cstdio>
#include <vector>

using activa::bfloat16;

// Stands in for the result of a matrix product.
std::vector<bfloat16> projection(std::size_t count) {
  std::vector<bfloat16> values(count);
  for (std::size_t i = 0; i < count; ++i)
    values[i] = bfloat16(6 * std::sin(static_cast<float>(i * i + 1)));
  return values;
}

double real(bfloat16 value) { return static_cast<double>(static_cast<float>(value)); }

int main() {
  constexpr std::size_t heads = 2;
  constexpr std::size_t tokens = 5;
  constexpr std::size_t head_size = 64;
  constexpr std::size_t hidden = 48;

  // One call scales the scores, hides a padding token and the future, and normalises in place.
  std::vector<bfloat16> scores = projection(heads * tokens * tokens);
  const bool is_text[tokens] = {true, true, false, true, true};
  activa::softmax(scores, scores, activa::Axis{heads * tokens, tokens},
                  activa::scale(1 / std::sqrt(head_size)), activa::mask(is_text), activa::causal());

  bool right = true;
  std::printf("attention of the first head\n");
  for (std::size_t query = 0; query < tokens; ++query) {
    double sum = 0;
    for (std::size_t key = 0; key < tokens; ++key) {
      const double weight = real(scores[query * tokens + key]);
      right = right && (weight > 0) == (key <= query && is_text[key]);
      sum += weight;
      std::printf(" %.3f", weight);
    }
    right = right && std::abs(sum - 1) < 0.01;
    std::printf("\n");
  }

  // The gate and the up projection are the two halves of one matrix.
  const std::vector<bfloat16> both = projection(tokens * 2 * hidden);
  std::vector<bfloat16> y(tokens * hidden);
  activa::swiglu(activa::rows(both.data(), tokens, hidden, 2 * hidden),
                 activa::rows(both.data() + hidden, tokens, hidden, 2 * hidden), y);

  const double expected = real(both[0]) / (1 + std::exp(-real(both[0]))) * real(both[hidden]);
  std::printf("swiglu(%g, %g) = %g\n", real(both[0]), real(both[hidden]), real(y[0]));
  return right && std::abs(real(y[0]) / expected - 1) < 0.004 ? 0 : 1;
}
