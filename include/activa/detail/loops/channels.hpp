// Loops for a tensor [outer][channels][inner] with one parameter a channel.
#pragma once

#include "cursor.hpp"
#include "reduction.hpp"

namespace activa::detail {

template <class V, class T>
ACTIVA_LOOP typename V::Element element_at(const T* from) {
  return simd::load<simd::Scalar<typename V::Element>>(from).raw;
}

// A channel that is this long is worth its own loop. Shorter ones share vectors, in strips.
constexpr std::size_t long_channel = 64;

// Whole channels, side by side, with each one's parameter repeated along it. Where a whole row is
// short and the next follows without a gap, the strip spans several rows.
template <class V>
struct Strip {
  static constexpr std::size_t capacity = 512;

  std::size_t start;     // its first column
  std::size_t channels;  // in one row
  std::size_t width;     // of those channels
  std::size_t height;    // in rows
  alignas(64) typename V::Element parameters[capacity + V::lanes];

  template <class P>
  ACTIVA_LOOP void fill(const P* values, std::size_t first, Axis axis, bool gapless) {
    start = first * axis.inner;
    channels = smaller(axis.size - first, capacity / axis.inner);
    width = channels * axis.inner;
    height = gapless && channels == axis.size ? capacity / width : 1;
    if (height > V::lanes) height -= height % V::lanes;  // so that it is whole vectors
    if (height > axis.outer) height = axis.outer;
    for (std::size_t row = 0; row < height; ++row)
      fill_row(parameters + row * width, values + first, axis.inner);
  }

  // Calls step(cursor, parameters, the vector's index in the strip) from row `first` to `last`.
  template <class Step>
  ACTIVA_LOOP void down(std::size_t first, std::size_t last, const Step& step) const {
    const std::size_t offset = start;
    for (std::size_t row = first; row < last; row += height) {
      along_row<V>(row, smaller(last - row, height) * width, [&](auto at) ACTIVA_STEP {
        const V values = at.load(+parameters);
        const std::size_t index = at.column / V::lanes;
        at.column += offset;
        step(at, values, index);
      });
    }
  }

 private:
  // It may write up to a vector past the end, which the next row or the spare space takes.
  template <class P>
  ACTIVA_LOOP void fill_row(typename V::Element* to, const P* values, std::size_t inner) const {
    if (inner == 1)
      return along_row<V>(0, channels,
                          [&](auto at) ACTIVA_STEP { store(to + at.column, at.load(values)); });
    for (std::size_t c = 0; c < channels; ++c) {
      for (std::size_t i = 0; i < inner; i += V::lanes)
        store(to + c * inner + i, V(element_at<V>(values + c)));
    }
  }
};

// Calls step(cursor) along one long channel of one row.
template <class V, class Step>
ACTIVA_LOOP void along_channel(std::size_t row, std::size_t channel, std::size_t inner,
                               const Step& step) {
  along_row<V>(row, inner, [&](auto at) ACTIVA_STEP {
    at.column += channel * inner;
    step(at);
  });
}

// Calls step(cursor, parameters) over the rows from `first` to `last`.
struct ChannelLoop {
  template <class V, class Step, class P>
  ACTIVA_LOOP static void run(Step step, const P* parameters, Axis axis, bool gapless,
                              std::size_t first, std::size_t last) {
    if (axis.inner >= long_channel || axis.size == 1) {
      for (std::size_t row = first; row < last; ++row) {
        for (std::size_t c = 0; c < axis.size; ++c) {
          const V value = element_at<V>(parameters + c);
          along_channel<V>(row, c, axis.inner, [&](auto at) ACTIVA_STEP { step(at, value); });
        }
      }
      return;
    }
    Strip<V> strip;
    for (std::size_t c = 0; c < axis.size; c += strip.channels) {
      strip.fill(parameters, c, axis, gapless);
      strip.down(first, last,
                 [&](auto at, V values, std::size_t /*index*/) ACTIVA_STEP { step(at, values); });
    }
  }
};

// The same, summing what the step returns into one gradient a channel.
template <bool Accumulating>
struct ChannelGradientLoop {
  template <class V, class Step, class P, class G>
  ACTIVA_LOOP static void run(Step step, const P* parameters, G* gradients, Axis axis,
                              bool gapless) {
    if (axis.inner >= long_channel || axis.inner == 0 || axis.size == 1) {
      for (std::size_t c = 0; c < axis.size; ++c)
        write<V>(gradients + c, channel_sum(step, V(element_at<V>(parameters + c)), c, axis));
      return;
    }
    Strip<V> strip;
    for (std::size_t c = 0; c < axis.size; c += strip.channels) {
      strip.fill(parameters, c, axis, gapless);
      strip_sums(step, strip, gradients + c, axis);
    }
  }

 private:
  // So many vectors are added plainly before they join a compensated sum, which is slower.
  static constexpr unsigned few = 8;

  template <class V, class G>
  ACTIVA_LOOP static void write(G* gradient, typename V::Element sum) {
    using One = simd::Scalar<typename V::Element>;
    simd::save(gradient, Accumulating ? simd::load<One>(gradient) + sum : One(sum));
  }

  template <class Step, class V>
  ACTIVA_LOOP static auto channel_sum(const Step& step, V value, std::size_t channel, Axis axis) {
    Sum<V> sum;
    V recent = 0;
    unsigned seen = 0;
    for (std::size_t row = 0; row < axis.outer; ++row) {
      along_channel<V>(row, channel, axis.inner, [&](auto at) ACTIVA_STEP {
        recent = recent + step(at, value);
        if (++seen % few != 0) return;
        sum.add(recent);
        recent = 0;
      });
    }
    sum.add(recent);
    return lane_total(sum);
  }

  template <class Step, class V, class G>
  ACTIVA_LOOP static void strip_sums(const Step& step, Strip<V>& strip, G* gradients, Axis axis) {
    const std::size_t vectors = (strip.height * strip.width + V::lanes - 1) / V::lanes;
    Sum<V> sums[Strip<V>::capacity / V::lanes];
    Lanes<V> recent[Strip<V>::capacity / V::lanes];
    for (std::size_t row = 0; row < axis.outer; row += few * strip.height) {
      for (std::size_t i = 0; i < vectors; ++i) recent[i].set(0);
      strip.down(row, smaller(row + few * strip.height, axis.outer),
                 [&](auto at, V values, std::size_t index)
                     ACTIVA_STEP { recent[index].set(recent[index].get() + step(at, values)); });
      for (std::size_t i = 0; i < vectors; ++i) sums[i].add(recent[i].get());
    }
    // The parameters have served, so their place takes each column's sum.
    auto* const columns = strip.parameters;
    for (std::size_t i = 0; i < vectors; ++i) store(columns + i * V::lanes, sums[i].total(0));
    for (std::size_t c = 0; c < strip.channels; ++c) {
      double sum = 0;
      for (std::size_t row = 0; row < strip.height; ++row) {
        for (std::size_t i = 0; i < axis.inner; ++i)
          sum += static_cast<double>(columns[row * strip.width + c * axis.inner + i]);
      }
      write<V>(gradients + c, static_cast<typename V::Element>(sum));
    }
  }
};

}  // namespace activa::detail
