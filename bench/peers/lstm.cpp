// An LSTM cell through fuse, beside the Eigen expression. Both are built for this processor.
#define ACTIVA_NATIVE

#include "../lstm.hpp"

#include <Eigen/Core>

#include "../forms/cell.hpp"
#include "peers.hpp"

namespace {

// The next cell state goes to a buffer of its own, so that every call does the same work.
struct Lstm {
  std::size_t units;
  const float* gates = normal<float>(4 * units);
  const float* c = normal<float>(units);
  float* next_c = normal<float>(units);
  float* h = normal<float>(units);

  template <activa::Accuracy Tier>
  void by_fuse() const {
    lstm_cell<Tier>(gates, gates + units, gates + 2 * units, gates + 3 * units, c, next_c, h,
                    units);
  }

  [[gnu::flatten]] void by_eigen() const {
    const auto n = static_cast<Eigen::Index>(units);
    const auto in = [n](const float* data) { return Eigen::Map<const Eigen::ArrayXf>(data, n); };
    Eigen::Map<Eigen::ArrayXf> next(next_c, n);
    next = in(gates + n).logistic() * in(c) + in(gates).logistic() * in(gates + 2 * n).tanh();
    Eigen::Map<Eigen::ArrayXf>(h, n) = in(gates + 3 * n).logistic() * next.tanh();
  }
};

}  // namespace

void add_lstm_cells() {
  for (const std::size_t units : {8U, 24U, 128U, 512U}) {
    const Lstm lstm{units};
    const Cell cell{"fusion", "LSTM cell", "float", std::to_string(units), units};
    add_cell(
        cell, [=] { lstm.by_fuse<activa::Accuracy::full>(); }, "Eigen", [=] { lstm.by_eigen(); });
    add_timing(cell, "activa fast", [=] { lstm.by_fuse<activa::Accuracy::fast>(); });
  }
}
