// A whole maxout layer, y = max over k of (x W + b), trained by backpropagation to fit two convex
// functions. Eigen does the matrix products, and its matrices go straight into activa.
#include <Eigen/Core>
#include <activa/maxout.hpp>
#include <cstdio>

using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

int main() {
  constexpr int samples = 256;
  constexpr int d = 2;  // inputs
  constexpr int m = 2;  // units
  constexpr int k = 8;  // pieces of each unit

  const Matrix x = Matrix::Random(samples, d);
  Matrix target(samples, m);
  target << x.rowwise().norm(), x.cwiseAbs().rowwise().sum();

  // W is [d, m, k], so the pieces of a unit end up side by side in z.
  Matrix w = Matrix::Random(d, Eigen::Index{m} * k);
  Eigen::RowVectorXf b = Eigen::RowVectorXf::Zero(w.cols());
  const activa::Axis pieces{samples * m, k};

  Matrix y(samples, m);
  Matrix dz(samples, w.cols());
  float loss = 0;
  for (int step = 0; step <= 2000; ++step) {
    const Matrix z = (x * w).rowwise() + b;
    activa::maxout(z, y, pieces);
    loss = (y - target).squaredNorm() / samples;
    if (step % 500 == 0) std::printf("step %4d: loss %.6f\n", step, static_cast<double>(loss));

    const Matrix dy = 2 * (y - target) / samples;
    activa::maxout.backward(z, dy, dz, pieces);
    w -= 0.3F * x.transpose() * dz;
    b -= 0.3F * dz.colwise().sum();
  }
  return loss < 2e-3F ? 0 : 1;
}
