// xtensor's containers and views. The data() of a view is that of the whole tensor.
#include <activa/activa.hpp>
#if __has_include(<xtensor/views/xview.hpp>)  // 0.26 moved its headers
#include <xtensor/containers/xtensor.hpp>
#include <xtensor/views/xview.hpp>
#else
#include <xtensor/xtensor.hpp>
#include <xtensor/xview.hpp>
#endif

#include "support/checks.hpp"

TEST_CASE("a tensor's last dimension is its columns, and a view is its own elements") {
  xt::xtensor<float, 2> m{{-1, -2, -3}, {-4, 5, -6}};
  auto row = xt::view(m, 1, xt::all());
  activa::relu(row, row);
  CHECK((m == xt::xtensor<float, 2>{{-1, -2, -3}, {0, 5, 0}}));

  auto column = xt::view(m, xt::all(), 1);
  activa::relu(column, column);
  CHECK((m == xt::xtensor<float, 2>{{-1, 0, -3}, {0, 5, 0}}));
  xt::xtensor<float, 2, xt::layout_type::column_major> other = m;
  activa::leaky_relu(xt::view(m, xt::range(0, 1), xt::all()), other);
  CHECK((other(1, 2) == -3 * 0.01F && other(1, 1) == 0));

  m.fill(2);
  activa::softmax(m, m);
  CHECK(m(1, 2) == 1 / 3.0F);
}
