// What follows the buffers in a call, in any order: a count or an Axis, and the options.
#pragma once

#include "../loops/operands.hpp"
#include "../loops/pack.hpp"
#include "extent.hpp"

namespace activa {
struct Axis;
}

namespace activa::detail {

// Each kind is a bit, so that a number can stand for a set of them.
namespace option {
enum : unsigned {
  count = 1U << 0,
  axis = 1U << 1,
  threads = 1U << 2,
  accumulate = 1U << 3,
  bias = 1U << 4,
  scale = 1U << 5,
  soft_cap = 1U << 6,
  mask = 1U << 7,
  causal = 1U << 8,
  window = 1U << 9,
  lengths = 1U << 10,
  sinks = 1U << 11,
  log_totals = 1U << 12,
  weight = 1U << 13,
  along = 1U << 14,
  filled = 1U << 15,
  smoothing = 1U << 16,
  ignore_label = 1U << 17,
  sample_weights = 1U << 18,

  limits = causal | window | lengths | filled,
  logits = scale | soft_cap | mask | limits
};
}  // namespace option

// An Axis whose type says that it is the last, so that no loop is compiled for another.
struct LastAxis {
  std::size_t outer;
  std::size_t size;
  static constexpr std::size_t inner = 1;
};

template <unsigned Kind, class Value = Absent>
struct Option {
  Value value;
};

// 0 for what is no option.
template <class Given>
constexpr unsigned kind_of = is_integer<Given> ? unsigned{option::count} : 0U;
template <>
ACTIVA_HIDDEN inline constexpr unsigned kind_of<Axis> = option::axis;
template <>
ACTIVA_HIDDEN inline constexpr unsigned kind_of<LastAxis> = option::axis;
template <unsigned Kind, class Value>
constexpr unsigned kind_of<Option<Kind, Value>> = Kind;

template <class... Given>
struct Options {
  static constexpr unsigned kinds = (0U | ... | kind_of<Given>);

  template <unsigned Kinds>
  static constexpr bool has = (kinds & Kinds) != 0;

  Pack<const Given&...> given;

  // The value of an option, or Absent.
  template <unsigned Kind, std::size_t Index = 0>
  [[nodiscard]] ACTIVA_HOST_INLINE decltype(auto) get() const {
    if constexpr (!has<Kind>) {
      return Absent{};
    } else if constexpr (kind_of<std::decay_t<decltype(nth<Index>(given))>> != Kind) {
      return get<Kind, Index + 1>();
    } else if constexpr (Kind == option::count) {
      return std::size_t{Extent(nth<Index>(given)).value};
    } else if constexpr (Kind == option::axis) {
      return nth<Index>(given);
    } else {
      return (nth<Index>(given).value);
    }
  }

  template <unsigned Taken>
  ACTIVA_HOST_INLINE static constexpr bool check() {
    constexpr bool taken = (((kind_of<Given> & Taken) != 0) && ...);
    static_assert(taken,
                  "activa: this call does not take one of the arguments after its buffers; the "
                  "manual lists the calls that each option is for");
    constexpr bool distinct = (0U + ... + kind_of<Given>) == kinds;
    static_assert(!taken || distinct,
                  "activa: an option is given twice; combine two masks into one, and give either "
                  "scale or temperature");
    return taken && distinct;
  }
};

template <class... Given>
ACTIVA_HOST_INLINE Options<Given...> gather(const Given&... given) {
  return {{{given}...}};
}

template <class... Given>
constexpr bool accumulates = Options<Given...>::template has<option::accumulate>;

// Calls work(first, last) to cover `items` pieces of `weight` elements each, on threads if asked.
template <class Options, class Work>
ACTIVA_HOST_INLINE void split(const Options& options, std::size_t items, std::size_t weight,
                              const Work& work) {
  if constexpr (Options::template has<option::threads>) {
    options.template get<option::threads>().split(items, weight,
                                                  Options::template has<option::causal>, work);
  } else {
    work(std::size_t{0}, items);
  }
}

}  // namespace activa::detail
