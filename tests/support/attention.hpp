// A random attention problem with a value for every option, and its naive reference. Each buffer
// lies against a guard page.
#pragma once

#include <activa/softmax.hpp>
#include <array>
#include <tuple>

#include "guarded.hpp"
#include "softmax.hpp"

// The options that a call uses.
namespace uses {
enum : unsigned {
  scale = 1,
  cap = 2,
  added = 4,
  flags = 8,
  causal = 16,
  window = 32 | causal,
  lengths = 64,
  sinks = 128,
  log_totals = 256,
  filled = 512
};
}  // namespace uses

using Shape = std::array<std::size_t, 3>;  // batch, heads, queries

// Values for each row, which a random choice of the leading dimensions shares.
template <class T>
class RowValues {
 public:
  template <class Draw>
  RowValues(Shape input, std::size_t width, std::mt19937& random, const Draw& draw)
      : input_(input), own_(input), width_(width) {
    for (std::size_t& extent : own_) extent = random() % 2 == 0 ? extent : 1;
    data_ = memory_.place(size(), random() % 2 == 0);
    std::generate_n(data_, size(), draw);
  }

  [[nodiscard]] T at(std::size_t row, std::size_t column = 0) const {
    const std::size_t batch = row / input_[2] / input_[1] % own_[0];
    const std::size_t head = row / input_[2] % input_[1] % own_[1];
    return data_[((batch * own_[1] + head) * own_[2] + row % input_[2] % own_[2]) * width_ +
                 column];
  }

  template <class Make>
  [[nodiscard]] auto option(const Make& make) const {
    return make(data_, own_, input_);
  }

 private:
  [[nodiscard]] std::size_t size() const { return own_[0] * own_[1] * own_[2] * width_; }

  Shape input_;
  Shape own_;
  std::size_t width_;
  Guarded<T> memory_;
  T* data_;
};

template <class T, unsigned Uses>
class Attention {
  using Working = activa::detail::Working<T>;

  std::mt19937 random_;

 public:
  template <unsigned Option>
  static constexpr bool has = (Uses & Option) == Option;

  explicit Attention(unsigned seed) : random_(seed) {
    std::fill_n(y, size(), narrow<T>(7));  // so that a zero must have been written
    for (std::size_t i = 0; i < size(); ++i) {
      const bool is_read = within_limits(i / keys, i % keys);
      x[i] = narrow<T>(is_read ? offset_ + normal(spread_) : not_a_number<Real>);
    }
  }

  const Shape shape{between(1, 2), between(1, 3), between(1, 6)};
  const std::size_t rows = shape[0] * shape[1] * shape[2];
  const std::size_t keys = between(1, random_() % 2 == 0 ? 20 : 200);
  const double scale =
      has<uses::scale> ? static_cast<double>(static_cast<Working>(std::exp(normal(2)))) : 1;
  T* const x = place(0, size());
  T* const y = place(1, size());
  T* const dy = place(2, size());
  T* const per_row = place(3, rows);

  [[nodiscard]] std::size_t size() const { return rows * keys; }

  // Calls f(buffers..., the axis, options...).
  template <class F, class... Buffers>
  void call(const F& f, Buffers... buffers) const {
    const auto mask = [](auto... parts) { return activa::mask(parts...); };
    const auto lengths = [](auto... parts) { return activa::lengths(parts...); };
    const auto filled = [](auto... parts) { return activa::filled(parts...); };
    const auto sinks = [](auto... parts) { return activa::sinks(parts...); };
    std::apply(
        f, std::tuple_cat(
               std::tuple(buffers...), only_if<uses::lengths>(lengths_.option(lengths)),
               only_if<uses::scale>(activa::scale(scale)),
               only_if<uses::filled>(filled_.option(filled)),
               only_if<uses::sinks>(sinks_.option(sinks)), std::tuple(activa::Axis{rows, keys}),
               only_if<uses::added>(added_.option(mask)), only_if<uses::flags>(flags_.option(mask)),
               only_if<uses::window>(activa::window(window_)),
               only_if<uses::cap>(activa::soft_cap(cap_)),
               only_if<uses::causal>(activa::causal(shape[2])),
               only_if<uses::log_totals>(activa::log_totals(per_row))));
  }

  [[nodiscard]] bool within_limits(std::size_t row, std::size_t column) const {
    const std::size_t end = has<uses::filled> ? filled_.at(row) : keys;
    const auto own = static_cast<long>(row % shape[2] + end) - static_cast<long>(shape[2]);
    const long behind = own - static_cast<long>(column);
    return column < end && (!has<uses::causal> || behind >= 0) &&
           (!has<uses::window> || behind < static_cast<long>(window_)) &&
           (!has<uses::lengths> || static_cast<int>(column) < lengths_.at(row));
  }

  // A row's logits, which are -inf where hidden, and last its sink.
  [[nodiscard]] std::vector<Real> logits(std::size_t row) const {
    std::vector<Real> all(keys + 1, -HUGE_VALL);
    for (std::size_t i = 0; i < keys; ++i) {
      if (!within_limits(row, i) || (has<uses::flags> && flags_.at(row, i) == 0)) continue;
      all[i] = widen(scale) * widen(x[row * keys + i]);
      if (has<uses::cap>) all[i] = widen(cap_) * std::tanh(all[i] / widen(cap_));
      if (has<uses::added>) all[i] += widen(added_.at(row, i));
    }
    if (has<uses::sinks>) all[keys] = widen(sinks_.at(row));
    return all;
  }

  // How far rounding the logits to the element type can move the gap between two of them.
  [[nodiscard]] Real rounding_of(const std::vector<Real>& logits, bool always = false) const {
    // Where long double is only a double, the reference itself rounds a scaled score.
    constexpr bool reference_rounds = has<uses::scale> && sizeof(Real) == sizeof(Working);
    if (!always && !reference_rounds && !has<uses::cap> && !has<uses::added>) return 0;
    Real largest = 8;  // for a mask that cancels its score
    for (const Real logit : logits)
      largest = std::max(largest, std::isfinite(logit) ? std::abs(logit) : 0);
    return (has<uses::cap> ? 8 : 2) * epsilon<Working>() * largest;
  }

  Real normal(double deviation) {
    return widen(std::normal_distribution<double>(0, deviation)(random_));
  }

 private:
  std::size_t between(std::size_t low, std::size_t high) {
    return low + random_() % (high - low + 1);
  }

  T* place(std::size_t buffer, std::size_t count) {
    return memory()[buffer].place(count, random_() % 2 == 0);
  }

  static const Guarded<T>* memory() {
    static const Guarded<T> buffers[4];
    return buffers;
  }

  template <unsigned Option, class Given>
  static auto only_if([[maybe_unused]] const Given& given) {
    if constexpr (has<Option>) {
      return std::tuple<Given>(given);
    } else {
      return std::tuple<>();
    }
  }

  const double spread_ = random_() % 2 == 0 ? 1 : 10;
  const Real offset_ = random_() % 3 == 0 ? normal(100) : 0;
  const double cap_ = static_cast<double>(between(1, 50));
  const std::size_t window_ = between(1, keys + 1);
  const RowValues<T> added_{shape, keys, random_, [this] {
                              return narrow<T>(random_() % 4 == 0 ? -HUGE_VALL : normal(2));
                            }};
  const RowValues<std::uint8_t> flags_{
      shape, keys, random_, [this] { return static_cast<std::uint8_t>(random_() % 3 * 100); }};
  const RowValues<int> lengths_{shape, 1, random_,
                                [this] { return static_cast<int>(between(0, keys)); }};
  const RowValues<std::size_t> filled_{shape, 1, random_, [this] { return between(0, keys); }};
  const RowValues<T> sinks_{shape, 1, random_, [this] { return narrow<T>(normal(5)); }};
};
