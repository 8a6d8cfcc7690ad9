// The options that turn a softmax's input into its logits: a scale, a mask and a limit a row.
#pragma once

#include "../../parameter.hpp"
#include "axis.hpp"

namespace activa {
namespace detail {

struct Scale {
  Parameter scale;
};

struct MaskTag {};
template <class Values>
struct Mask : MaskTag {
  Values mask;
};

// A limit fills in how many columns each of `count` rows sees.
struct LimitTag {};

struct Causal : LimitTag {
  std::size_t queries;  // 0 for as many as there are columns

  ACTIVA_HOST void fill(std::size_t* out, std::size_t first, std::size_t count,
                        std::size_t size) const {
    const std::size_t shortest = size - queries + 1;
    std::size_t length = shortest + first % queries;
    for (std::size_t i = 0; i < count; ++i) {
      out[i] = length;
      length = length == size ? shortest : length + 1;
    }
  }
};

struct LengthsTag : LimitTag {};
template <class Values>
struct Lengths : LengthsTag {
  Values lengths;

  ACTIVA_HOST void fill(std::size_t* out, std::size_t first, std::size_t count,
                        std::size_t /*size*/) const {
    for (std::size_t i = 0; i < count; ++i)
      out[i] = static_cast<std::size_t>(lengths.data[first + i]);
  }
};

struct Absent {};

template <class Factor, class V>
ACTIVA_LOOP V scaled([[maybe_unused]] const Factor& factor, V x) {
  if constexpr (std::is_same_v<Factor, Absent>) {
    return x;
  } else {
    return x * factor;
  }
}

template <class X, class Factor, class Masking>
struct Logits {
  static constexpr bool unmasked = std::is_same_v<Masking, Absent>;

  Strided<const X> x;
  Factor factor;
  Masking mask;

  template <class At>
  ACTIVA_LOOP typename At::Vector operator()(At at) const {
    using V = typename At::Vector;
    const V z = scaled(factor, at.load(x));
    if constexpr (unmasked) {
      return z;
    } else if constexpr (std::is_same_v<decltype(at.load(mask)), V>) {
      return z + at.load(mask);
    } else {
      return select(at.load(mask), z, -simd::infinite<V>());
    }
  }
};

template <class... Given>
ACTIVA_HOST auto logit_options(const Given&... given) {
  return options<Count, Axis, Scale, MaskTag, LimitTag, ThreadsTag>(given...);
}

template <class Options>
ACTIVA_HOST auto factor_of([[maybe_unused]] const Options& options) {
  if constexpr (Options::template has<Scale>) {
    return options.scale;
  } else {
    return Absent{};
  }
}

template <class Options, class Out>
ACTIVA_HOST auto mask_of([[maybe_unused]] const Options& options, [[maybe_unused]] Axis axis,
                         [[maybe_unused]] const Out& out) {
  if constexpr (Options::template has<MaskTag>) {
    auto mask = options.mask;
    using T = typename decltype(mask)::Element;
    if constexpr (!simd::is_flag<T>) check_elements<T, typename Out::Element>();
    const std::size_t width = axis.size * axis.inner;
    std::size_t rows = axis.outer;
    if (mask.form == Form::rows) rows = mask.rows;
    if (mask.form == Form::range && width > 0) rows = (mask.size() + width - 1) / width;
    fit(mask, rows, width);
    if (axis.outer > 0 && (rows == 0 || axis.outer % rows != 0)) {
      refuse("mask has %zu rows, which do not repeat evenly over %zu", rows, axis.outer);
    }
    check_apart(mask, out);
    return Repeating<T>{strided(mask), rows};
  } else {
    return Absent{};
  }
}

template <class Options, class Out>
ACTIVA_HOST auto limit_of([[maybe_unused]] const Options& options, Axis axis,
                          [[maybe_unused]] const Out& out) {
  if (Options::template has<LimitTag> && axis.inner > 1) {
    refuse("a limit needs the last axis, but inner is %zu", axis.inner);
  }
  if constexpr (Options::template has<Causal>) {
    if (options.queries > axis.size)
      refuse("causal has %zu queries, more than the %zu columns", options.queries, axis.size);
    if (axis.size == 0) return Causal{{}, 1};
    return Causal{{}, options.queries != 0 ? options.queries : axis.size};
  } else if constexpr (Options::template has<LengthsTag>) {
    auto lengths = options.lengths;
    fit_per_line(lengths, axis, out);
    for (std::size_t row = 0; row < lengths.size(); ++row) {
      if (static_cast<std::size_t>(lengths.data[row]) > axis.size) {
        refuse("lengths[%zu] is %lld, but must be from 0 to %zu", row,
               static_cast<long long>(lengths.data[row]), axis.size);
      }
    }
    return Lengths<decltype(lengths)>{{}, lengths};
  } else {
    return NoLimit{};
  }
}

template <class Options, class X, class Out>
ACTIVA_HOST auto logits_of(const Options& options, Axis axis, const X& x, const Out& out) {
  const auto mask = mask_of(options, axis, out);
  return Logits<typename X::Element, decltype(factor_of(options)),
                std::remove_const_t<decltype(mask)>>{strided(x), factor_of(options), mask};
}

}  // namespace detail

// Multiplies the input first, as attention does with 1 / sqrt(d).
ACTIVA_HOST detail::Scale scale(double factor) { return {Parameter::positive("scale", factor)}; }

// Divides the input first.
ACTIVA_HOST detail::Scale temperature(double value) {
  return scale(1 / static_cast<double>(Parameter::positive("temperature", value)));
}

// Numbers to add after scaling, or flags (bool or uint8_t) that are true where an entry takes
// part. A range or rows(...) with fewer rows than the input repeats.
template <class Values>
ACTIVA_HOST auto mask(const Values& values) {
  return detail::Mask<decltype(detail::input("mask", values))>{{}, detail::input("mask", values)};
}

// The rows come in groups of `queries`. The last of a group sees every column, and each one
// before it sees one fewer.
ACTIVA_HOST detail::Causal causal(std::size_t queries) {
  if (queries == 0) detail::refuse("causal needs at least one query, but has 0");
  return {{}, queries};
}

// The same for square groups: the first row sees one column.
ACTIVA_HOST detail::Causal causal() { return {{}, 0}; }

// Row i sees only its first values[i] columns.
template <class Values>
ACTIVA_HOST auto lengths(const Values& values) {
  const auto buffer = detail::input("lengths", values);
  static_assert(std::is_integral_v<typename decltype(buffer)::Element>,
                "activa: lengths must be integers");
  return detail::Lengths<std::remove_const_t<decltype(buffer)>>{{}, buffer};
}

}  // namespace activa
