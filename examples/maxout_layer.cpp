// A whole maxout layer, y = max over k of (x W + b), trained by backpropagation to fit two convex
// functions. Eigen does the matrix products, and its matrices go straight into activa.
#include <Eigen/Core>
#include <activa/maxout.hpp>
#include <cstdio>
#include <random>

using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

// From -1 to 1, and the same on every platform.
Matrix uniform(Eigen::Index rows, Eigen::Index columns) {
  static std::mt19937 random(1);
  return Matrix::NullaryExpr(rows, columns,
                             [] { return static_cast<float>(random()) / 0x1p31F - 1; });
}

int main() {
  constexpr int samples = 256;
  constexpr int d = 2;  // inputs
  constexpr int m = 2;  // units
  constexpr int k = 8;  // pieces of each unit

  const Matrix x = uniform(samples, d);
  Matrix target(samples, m);
  target << x.rowwise().norm(), x.cwiseAbs().rowwise().sum();

  // W is [d, m, k], so the pieces of a unit end up side by side in z.
  Matrix w = uniform(d, Eigen::Index{m} * k);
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
  return loss < 5e-3F ? 0 : 1;
}
