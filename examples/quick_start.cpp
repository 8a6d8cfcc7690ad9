#include <activa/activa.hpp>
#include <cstdio>
#include <vector>

int main() {
  const std::vector<float> x{-6, -1, 0, 1, 3};
  std::vector<float> y(x.size());
  std::vector<float> slope(x.size());
  std::vector<float> probability(x.size());

  activa::gelu(x, y);
  activa::gelu.derivative(x, slope);
  activa::softmax(x, probability);

  std::printf("running on %s\n%4s %12s %12s %12s\n", activa::isa_name(), "x", "gelu", "gelu'",
              "softmax");
  for (std::size_t i = 0; i < x.size(); ++i) {
    std::printf("%4g %12.5g %12.5g %12.5g\n", double{x[i]}, double{y[i]}, double{slope[i]},
                double{probability[i]});
  }
}
