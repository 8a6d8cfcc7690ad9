// Loops for a tensor [outer][channels][inner] with one parameter a channel.
#pragma once

#include "cursor.hpp"
#include "reduction.hpp"

namespace activa::detail {

struct Channels {
  std::size_t outer;
  std::size_t size;
  std::size_t inner;
  bool are_rows;  // of the buffers, as in a column-major matrix with gaps
  bool gapless;

  // A channel of 64 is worth its own loop. Shorter ones share vectors, in strips.
  [[nodiscard]] ACTIVA_HOST_INLINE bool share_vectors() const {
    return inner > 0 && inner < 64 && size > 1 && !are_rows;
  }
};

// Whole channels, side by side, with each one's parameter repeated along it. Where a whole row is
// short and the next follows without a gap, the strip spans several rows.
template <class V>
struct Strip {
  static constexpr std::size_t capacity =
      1536 / sizeof(typename V::Element);  // the stack holds 4 such

  std::size_t start;     // its first column
  std::size_t channels;  // in one row
  std::size_t width;     // of those channels
  std::size_t height;    // in rows
  alignas(64) typename V::Element parameters[capacity + V::lanes];

  template <class P>
  ACTIVA_LOOP void fill(const P* values, std::size_t first, Channels axis) {
    start = first * axis.inner;
    channels = smaller(axis.size - first, capacity / axis.inner);
    width = channels * axis.inner;
    height = axis.gapless && channels == axis.size ? capacity / width : 1;
    if (height > V::lanes) height -= height % V::lanes;  // so that it is whole vectors
    if (height > axis.outer) height = axis.outer;
    for (std::size_t row = 0; row < height; ++row)
      fill_row(parameters + row * width, values + first, axis.inner);
  }

  // Calls action(cursor, parameters, the vector's index in the strip) from row `first` to `last`.
  template <class Action>
  ACTIVA_LOOP void down(std::size_t first, std::size_t last, const Action& action) const {
    const std::size_t offset = start;
    for (std::size_t row = first; row < last; row += height) {
      along_row<V>(row, 0, smaller(last - row, height) * width, [&](auto at) ACTIVA_LOOP {
        const V values = at.load(+parameters);
        const std::size_t index = at.column / V::lanes;
        at.column += offset;
        action(at, values, index);
      });
    }
  }

 private:
  // It may write up to a vector past the end, which the next row or the spare space takes.
  template <class P>
  ACTIVA_LOOP void fill_row(typename V::Element* to, const P* values, std::size_t inner) const {
    if (inner == 1)
      return along_row<V>(0, 0, channels,
                          [&](auto at) ACTIVA_LOOP { store(to + at.column, at.load(values)); });
    for (std::size_t c = 0; c < channels; ++c) {
      for (std::size_t i = 0; i < inner; i += V::lanes)
        store(to + c * inner + i, V(element_at(values + c)));
    }
  }
};

// Calls action(cursor) along one long channel of one row.
template <class V, class Action>
ACTIVA_LOOP inline void along_channel(std::size_t row, std::size_t channel, Channels axis,
                                      const Action& action) {
  const std::size_t begin = axis.are_rows ? 0 : channel * axis.inner;
  along_row<V>(axis.are_rows ? channel : row, begin, begin + axis.inner, action);
}

// Calls action(cursor, parameters) over the rows from `first` to `last`.
struct ChannelLoop {
  template <class V, class Action, class P>
  ACTIVA_LOOP static void run(std::size_t first, std::size_t last, Action action,
                              const P* parameters, Channels axis) {
    if (!axis.share_vectors()) {
      for (std::size_t row = first; row < last; ++row) {
        for (std::size_t c = 0; c < axis.size; ++c) {
          const V value = element_at(parameters + c);
          along_channel<V>(row, c, axis, [&](auto at) ACTIVA_LOOP { action(at, value); });
        }
      }
      return;
    }
    Strip<V> strip;
    for (std::size_t c = 0; c < axis.size; c += strip.channels) {
      strip.fill(parameters, c, axis);
      strip.down(first, last,
                 [&](auto at, V values, std::size_t /*index*/) ACTIVA_LOOP { action(at, values); });
    }
  }
};

// The same, summing what the step returns into one gradient a channel.
struct ChannelGradientLoop {
  template <class V, class Action, class P, class G>
  ACTIVA_LOOP static void run(Action action, const P* parameters, G* gradients, Channels axis,
                              bool accumulating) {
    if (!axis.share_vectors()) {
      for (std::size_t c = 0; c < axis.size; ++c)
        write<V>(gradients + c, channel_sum(action, V(element_at(parameters + c)), c, axis),
                 accumulating);
      return;
    }
    Strip<V> strip;
    for (std::size_t c = 0; c < axis.size; c += strip.channels) {
      strip.fill(parameters, c, axis);
      strip_sums(action, strip, gradients + c, axis, accumulating);
    }
  }

 private:
  // So many vectors are added plainly before they join a compensated sum, which is slower.
  static constexpr unsigned plain_terms = 8;

  template <class V, class G>
  ACTIVA_LOOP static void write(G* gradient, typename V::Element sum, bool accumulating) {
    set_element(gradient, accumulating ? element_at(gradient) + sum : sum);
  }

  template <class Action, class V>
  ACTIVA_LOOP static auto channel_sum(const Action& action, V value, std::size_t channel,
                                      Channels axis) {
    Sum<V> sum;
    V recent = 0;
    unsigned seen = 0;
    for (std::size_t row = 0; row < axis.outer && axis.inner > 0; ++row) {
      along_channel<V>(row, channel, axis, [&](auto at) ACTIVA_LOOP {
        recent = recent + action(at, value);
        if (++seen % plain_terms != 0) return;
        sum.add(recent);
        recent = 0;
      });
    }
    sum.add(recent);
    return lane_total(sum);
  }

  template <class Action, class V, class G>
  ACTIVA_LOOP static void strip_sums(const Action& action, Strip<V>& strip, G* gradients,
                                     Channels axis, bool accumulating) {
    const std::size_t vectors = (strip.height * strip.width + V::lanes - 1) / V::lanes;
    Sum<V> sums[Strip<V>::capacity / V::lanes];
    Lanes<V> recent[Strip<V>::capacity / V::lanes];
    for (std::size_t row = 0; row < axis.outer; row += plain_terms * strip.height) {
      for (std::size_t i = 0; i < vectors; ++i) recent[i].set(0);
      strip.down(row, smaller(row + plain_terms * strip.height, axis.outer),
                 [&](auto at, V values, std::size_t index)
                     ACTIVA_LOOP { recent[index].set(recent[index].get() + action(at, values)); });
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
      write<V>(gradients + c, static_cast<typename V::Element>(sum), accumulating);
    }
  }
};

}  // namespace activa::detail
