// Eigen's array expressions, with its built-in logistic, tanh and erf.
#include <Eigen/Core>
#include <unsupported/Eigen/SpecialFunctions>

#include "../textbook.hpp"
#include "peers.hpp"

namespace {

// The formulas run on Eigen's packets, inside one expression, so a shared term is computed once.
template <class P>
struct Packet {
  P p;

  friend Packet operator+(Packet a, Packet b) { return {Eigen::internal::padd(a.p, b.p)}; }
  friend Packet operator-(Packet a, Packet b) { return {Eigen::internal::psub(a.p, b.p)}; }
  friend Packet operator*(Packet a, Packet b) { return {Eigen::internal::pmul(a.p, b.p)}; }
  friend Packet operator/(Packet a, Packet b) { return {Eigen::internal::pdiv(a.p, b.p)}; }
};

template <class T>
struct PacketMath {
  using P = typename Eigen::internal::packet_traits<T>::type;
  using V = Packet<P>;
  static constexpr bool has_erf = true;
  static V abs(V x) { return {Eigen::internal::pabs(x.p)}; }
  static V erf(V x) { return {Eigen::internal::perf(x.p)}; }
  static V exp(V x) { return {Eigen::internal::pexp(x.p)}; }
  static V log1p(V x) { return {Eigen::internal::generic_log1p(x.p)}; }
  static V tanh(V x) { return {Eigen::internal::ptanh(x.p)}; }
  static V larger(V a, V b) { return {Eigen::internal::pmax(a.p, b.p)}; }
  static V if_positive(V x, V a, V b) {
    return {Eigen::internal::pselect(Eigen::internal::pcmp_lt(Eigen::internal::pzero(x.p), x.p),
                                     a.p, b.p)};
  }
  template <class K>
  static V logistic(V x, K /*k*/) {
    return {Eigen::internal::scalar_logistic_op<T>().packetOp(x.p)};
  }
};

template <class T, class Formula>
struct Operation {
  using M = PacketMath<T>;
  Formula formula;

  [[nodiscard]] [[gnu::flatten]] typename M::P packetOp(const typename M::P& x) const {
    const auto k = [](double constant) {
      return typename M::V{Eigen::internal::pset1<typename M::P>(static_cast<T>(constant))};
    };
    return formula(typename M::V{x}, k).p;
  }
  T operator()(T x) const {
    return Eigen::internal::pfirst(packetOp(Eigen::internal::pset1<typename M::P>(x)));
  }
};

}  // namespace

template <class T, class Formula>
struct Eigen::internal::functor_traits<Operation<T, Formula>> {
  static constexpr int Cost = 30;
  static constexpr bool PacketAccess = true;
};

namespace {

template <class T>
using Array = Eigen::Map<Eigen::Array<T, Eigen::Dynamic, 1>>;

// 16-bit elements are widened to float within the expression, and rounded once.
template <class Stored, class T>
Call prepare_elementwise(const Task& task) {
  const auto n = static_cast<Eigen::Index>(task.size());
  const Array<Stored> x(static_cast<Stored*>(task.x), n);
  const Array<Stored> other(static_cast<Stored*>(task.other), n);
  auto* const y = static_cast<Stored*>(task.y);

  const auto alone = [=](auto f) -> Call {
    return [=]() __attribute__((flatten)) {
      const Operation<T, decltype(f)> operation{f};
      Array<Stored>(y, n) = x.template cast<T>().unaryExpr(operation).template cast<Stored>();
    };
  };
  const auto times_other = [=](auto f) -> Call {
    return [=]() __attribute__((flatten)) {
      const Operation<T, decltype(f)> operation{f};
      Array<Stored>(y, n) = (other.template cast<T>() * x.template cast<T>().unaryExpr(operation))
                                .template cast<Stored>();
    };
  };
  return textbook_call<PacketMath<T>>(task, alone, times_other);
}

template <class T>
Call prepare_as(const Task& task) {
  const bool log = task.function == "log_softmax";
  if (!log && task.function != "softmax") return prepare_elementwise<T, T>(task);
  const auto n = static_cast<Eigen::Index>(task.size());
  const auto columns = static_cast<Eigen::Index>(task.columns);
  const Array<T> x(static_cast<T*>(task.x), n);
  T* const y = static_cast<T*>(task.y);
  return [=]() __attribute__((flatten)) {
    for (Eigen::Index i = 0; i < n; i += columns) {
      const auto in = x.segment(i, columns);
      Array<T> out(y + i, columns);
      const T peak = in.maxCoeff();
      if (log) {
        out = in - (peak + std::log((in - peak).exp().sum()));
      } else {
        out = (in - peak).exp();
        out *= 1 / out.sum();
      }
    }
  };
}

}  // namespace

Call prepare_eigen(const Task& task) {
  switch (task.type) {
    case Type::f64:
      return prepare_as<double>(task);
    case Type::f16:
      return prepare_elementwise<Eigen::half, float>(task);
    case Type::bf16:
      return prepare_elementwise<Eigen::bfloat16, float>(task);
    default:
      return prepare_as<float>(task);
  }
}

Call prepare_eigen_step(const Step& step) {
  const auto size = static_cast<Eigen::Index>(step.size);
  const auto row = [size](const float* data, std::size_t index) {
    return Array<float>(const_cast<float*>(data) + static_cast<Eigen::Index>(index) * size, size);
  };
  const auto exponentials = [](auto in, auto out, float scale) {
    const float peak = in.maxCoeff();
    out = ((in - peak) * scale).exp();
    return peak;
  };
  switch (step.kind) {
    case Step::Kind::attention:
      return [=]() __attribute__((flatten)) {
        for (std::size_t i = 0; i < step.outer; ++i) {
          const auto seen = static_cast<Eigen::Index>(step.visible(i));
          auto out = row(step.y, i);
          exponentials(row(step.x, i).head(seen), out.head(seen), Step::scale);
          out.head(seen) *= 1 / out.head(seen).sum();
          out.tail(size - seen).setZero();
        }
      };
    case Step::Kind::biased_gelu:
      return [=]() __attribute__((flatten)) {
        for (std::size_t i = 0; i < step.outer; ++i) {
          const auto sum = row(step.x, i) + row(step.other, 0);
          row(step.y, i) = 0.5F * sum * (1 + (sum * 0.70710678F).erf());
        }
      };
    case Step::Kind::cross_entropy:
      return [=]() __attribute__((flatten)) {
        for (std::size_t i = 0; i < step.outer; ++i) {
          auto out = row(step.y, i);
          const float peak = exponentials(row(step.x, i), out, 1);
          const float total = out.sum();
          step.extra[i] = std::log(total) + peak - row(step.x, i)[step.labels[i]];
          out *= 1 / total;
          out[step.labels[i]] -= 1;
        }
      };
    case Step::Kind::channels:
      // In strips, which stay in the cache between the passes.
      return [=]() __attribute__((flatten)) {
        using Strip = Eigen::Array<float, 256, 1>;
        for (std::size_t first = 0; first < step.inner; first += Strip::SizeAtCompileTime) {
          const auto in = [&](std::size_t c) {
            return Strip::Map(step.x + c * step.inner + first);
          };
          const auto out = [&](std::size_t c) {
            return Strip::Map(step.y + c * step.inner + first);
          };
          Strip peaks = in(0);
          Strip totals = Strip::Zero();
          for (std::size_t c = 1; c < step.size; ++c) peaks = peaks.max(in(c));
          for (std::size_t c = 0; c < step.size; ++c) totals += out(c) = (in(c)-peaks).exp();
          totals = totals.inverse();
          for (std::size_t c = 0; c < step.size; ++c) out(c) *= totals;
        }
      };
    case Step::Kind::lstm:
      return [=]() __attribute__((flatten)) {
        auto next = row(step.extra, 0);
        next = row(step.x, 1).logistic() * row(step.other, 0) +
               row(step.x, 0).logistic() * row(step.x, 2).tanh();
        row(step.y, 0) = row(step.x, 3).logistic() * next.tanh();
      };
    default:
      return {};
  }
}
