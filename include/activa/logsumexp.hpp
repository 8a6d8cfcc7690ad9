// ln(sum of e^x), for each line.
#pragma once

#include "accuracy.hpp"
#include "detail/call/along_axis.hpp"
#include "detail/loops/logits.hpp"
#include "half.hpp"
#include "isa.hpp"
#include "options.hpp"
#include "views.hpp"

namespace activa {
namespace detail {

// peak + ln(the total of e^(logit - peak))
template <Accuracy Tier, class Scores, class Y>
struct LogSumExpPasses : LogTotal<Tier == Accuracy::fast, Scores> {
  template <class V>
  using State = Peaks<V>;

  Y* y;

  template <Tile Lines, class V>
  ACTIVA_LOOP void after_sum(const Lines& tile, State<V>& state, V sum) const {
    tile.per_line().store(y, this->log_sum_exp(tile, state, this->log_total(tile, state, sum)));
  }
};

template <Accuracy Tier>
struct LogSumExpForward : AxisAlgorithm {
  static constexpr unsigned takes = option::logits | option::sinks;

  template <class Scores, class Y>
  ACTIVA_HOST_INLINE static LogSumExpPasses<Tier, Scores, Y> passes(Scores scores, Y* y) {
    return {{{scores, {}}}, y};
  }
};

}  // namespace detail

// It takes softmax's options, except log_totals.
template <Accuracy Tier = Accuracy::full>
struct LogSumExp {
  static constexpr Accuracy accuracy = Tier;

  template <class X, class Y = detail::Missing, class... Options>
  ACTIVA_HOST_INLINE void operator()(const X& x, Y&& y = {}, const Options&... options) const {
    detail::along_axis(detail::LogSumExpForward<Tier>{}, detail::gather(options...),
                       detail::input("x", x), detail::per_line(detail::output<Y>("y", y)));
  }
};

ACTIVA_CONSTANT LogSumExp<> logsumexp{};

namespace fast {
using LogSumExp = activa::LogSumExp<Accuracy::fast>;
ACTIVA_CONSTANT LogSumExp logsumexp{};
}  // namespace fast

}  // namespace activa
