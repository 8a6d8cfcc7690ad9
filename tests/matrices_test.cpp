// Eigen's matrices are their logical rows and columns, whatever their storage order.
#include <Eigen/Core>
#include <activa/activa.hpp>
#include <unsupported/Eigen/CXX11/Tensor>

#include "support/checks.hpp"

namespace {

using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using ColumnMajor = Eigen::MatrixXf;

template <class Matrix>
Matrix random_matrix(Eigen::Index height, Eigen::Index width, unsigned seed) {
  const std::vector<float> values =
      normal_samples<float>(static_cast<std::size_t>(height * width), seed);
  return Eigen::Map<const RowMajor>(values.data(), height, width);
}

template <class Matrix>
std::vector<float> by_rows(const Matrix& matrix) {
  const RowMajor copy = matrix;  // NOLINT(performance-unnecessary-copy-initialization)
  return {copy.data(), copy.data() + copy.size()};
}

// call(x, y, options...) on a whole matrix, and on a block of one, gives what it does on rows().
template <class Matrix, class Call>
void check_as_rows(const Call& call) {
  for (const Eigen::Index height : {1, 2, 6, 19, 70}) {
    for (const Eigen::Index width : {1, 3, 20, 67}) {
      INFO(height << " by " << width);
      const auto whole = random_matrix<Matrix>(height + 3, width + 2, 1);
      const Matrix x = whole.block(2, 1, height, width);
      const Eigen::VectorXf per_column = random_matrix<ColumnMajor>(width, 1, 2);

      std::vector<float> right = by_rows(x);
      const auto view = activa::rows(right.data(), static_cast<std::size_t>(height),
                                     static_cast<std::size_t>(width));
      call(view, view, per_column);

      Matrix y(height, width);
      call(x, y, per_column);
      check_close(by_rows(y), {right.begin(), right.end()}, 8, 0);

      Matrix padded = whole;
      auto block = padded.block(2, 1, height, width);
      call(whole.block(2, 1, height, width), block, per_column);
      check_close(by_rows(block), {right.begin(), right.end()}, 8, 0);
      block = x;
      CHECK(padded == whole);
    }
  }
}

}  // namespace

TEMPLATE_TEST_CASE("a matrix or a block is its logical rows and columns", "", RowMajor,
                   ColumnMajor) {
  check_as_rows<TestType>(
      [](const auto& x, auto& y, const auto& b) { activa::relu(x, y, activa::bias(b)); });
  check_as_rows<TestType>([](const auto& x, auto& y, const auto& b) { activa::prelu(x, b, y); });
  check_as_rows<TestType>([](const auto& x, auto& y, const auto& /*b*/) { activa::softmax(x, y); });
  check_as_rows<TestType>([](const auto& x, auto& y, const auto& b) {
    const int most = static_cast<int>(b.size() + 1) / 2;
    activa::softmax(x, y, activa::mask(b), activa::lengths(most));
  });
}

TEST_CASE("softmax of a matrix normalises each row, and of its transpose each column") {
  ColumnMajor m(2, 3);
  m << 1, 2, 3, 4, 5, 6;
  ColumnMajor y(2, 3);
  const std::vector<Real> row{0.0900305732L, 0.2447284711L, 0.6652409558L};
  activa::softmax(m, y);
  check_close(by_rows(y), {row[0], row[1], row[2], row[0], row[1], row[2]}, 4, 0);
  activa::softmax(m.transpose(), y.transpose());
  check_close(by_rows(y.col(2)), {0.0474258732L, 0.9525741268L}, 4, 0);

  ColumnMajor added(2, 3);
  added << 0, 0, -infinite<float>, 1, 0, -1;
  activa::softmax(m, y, activa::mask(added), activa::lengths({3, 2}));
  check_close(by_rows(y), {0.2689414214L, 0.7310585786L, 0, 0.5L, 0.5L, 0}, 4, 0);
}

TEST_CASE("storage orders may differ, and a vector may have gaps") {
  const auto x = random_matrix<ColumnMajor>(5, 3, 3);
  RowMajor y(5, 3);
  activa::relu(x, y);
  CHECK(y == x.cwiseMax(0));
  y.col(1).setOnes();
  activa::relu(x.row(1), y.col(1).head(3));
  CHECK(y.col(1).head(3) == x.row(1).cwiseMax(0).transpose());
  check_refused("x has 3 elements, but must have 15", [&] { activa::relu(x.row(1), y); });
}

TEST_CASE("an Eigen::Tensor is its indices, in either layout") {
  const auto check = []<int Layout>(Eigen::Tensor<float, 2, Layout> x) {
    x.setValues({{1, 2, 3}, {4, 5, 6}});
    activa::softmax(x, x);
    for (const int row : {0, 1}) {
      check_close(std::vector{x(row, 0), x(row, 1), x(row, 2)},
                  {0.0900305732L, 0.2447284711L, 0.6652409558L}, 4, 0);
    }
  };
  check(Eigen::Tensor<float, 2, Eigen::ColMajor>(2, 3));
  check(Eigen::Tensor<float, 2, Eigen::RowMajor>(2, 3));
}

TEST_CASE("the halves of a matrix make a WaveNet's gate") {
  const auto z = random_matrix<ColumnMajor>(16, 5, 3);
  ColumnMajor y(8, 5);
  activa::gated(activa::tanh, activa::sigmoid)(z.topRows(8), z.bottomRows(8), y);
  const std::vector<float> right =
      by_rows(z.topRows(8).array().tanh() / (1 + (-z.bottomRows(8)).array().exp()));
  check_close(by_rows(y), {right.begin(), right.end()}, 8);
}

TEST_CASE("a vector goes with any shape of its size") {
  const auto x = random_matrix<ColumnMajor>(6, 1, 4);
  ColumnMajor row(1, 6);
  std::vector<float> flat(6);
  activa::relu(x, row);
  activa::relu(x.data(), row, 6);
  activa::relu(x, flat);
  CHECK(by_rows(row) == by_rows(x.cwiseMax(0)));
  CHECK(flat == by_rows(row));
}

TEST_CASE("a mask that is a matrix has the input's columns, or under an Axis its shape") {
  const auto x = random_matrix<RowMajor>(4, 6, 6);
  const auto added = random_matrix<RowMajor>(4, 6, 7);
  const RowMajor small = added.topLeftCorner(2, 3);
  const RowMajor turned = added.transpose();
  const activa::Axis axis{2, 2, 6};
  RowMajor y(4, 6);
  std::vector<float> right(24);
  activa::softmax(x, y, axis, activa::mask(added));
  activa::softmax(x.data(), right.data(), axis, activa::mask(added.data()));
  check_refused("mask is", [&] { activa::softmax(x, y, activa::mask(small)); });
  check_refused("mask is 6 by 4", [&] { activa::softmax(x, y, axis, activa::mask(turned)); });
  CHECK(by_rows(y) == right);
}

TEST_CASE("matrices that do not go together are refused") {
  const auto x = random_matrix<ColumnMajor>(2, 3, 5);
  const RowMajor z = x;
  ColumnMajor y = ColumnMajor::Zero(2, 3);
  ColumnMajor turned = ColumnMajor::Zero(3, 2);
  RowMajor turned_z = turned;
  const activa::Axis axis{2, 3};
  check_refused("y is 3 by 2, but must be 2 by 3", [&] { activa::relu(x, turned); });
  check_refused("y is 3 by 2, but must be 2 by 3", [&] { activa::softmax(z, turned_z, axis); });
  check_refused("x is not row-major", [&] { activa::softmax(x, y, axis); });
  check_refused("the count is 5", [&] { activa::relu(x.data(), y, 5); });
  check_refused("mask is for 2 rows, but the input has 3", [&] {
    activa::softmax(turned, turned, activa::mask(y.leftCols(2)), activa::lengths(1));
  });
  Eigen::VectorXf vector = Eigen::VectorXf::Zero(3);
  check_refused("a matrix of one column", [&] { activa::softmax(vector, turned.leftCols(1)); });
  check_refused("a matrix of one column", [&] { activa::softmax(turned.leftCols(1), vector); });
  CHECK((vector.isZero(0) && y.isZero(0) && turned.isZero(0) && turned_z.isZero(0)));
}
