// The loop for many long rows.
#pragma once

#include "row.hpp"

namespace activa::detail {

// One loop works on three rows, each at a different pass:
//
//   turn     0        1        2        3
//   row a    scan     sum      write
//   row b             scan     sum      write
//   row c                      scan     sum
//
// The sum is bound by arithmetic and the other two by memory, so they hide behind it. A row's bits
// still depend on no other row, and it may be worked on in place.
template <std::size_t Width>
struct RowPipeline {
  template <class V, Sums P, class Limit>
  ACTIVA_LOOP static void run(const Work<P, Limit>* work, std::size_t first, std::size_t last,
                              std::size_t size) {
    using Row = RowTile<V, Width, Limit>;
    using State = P::template State<V>;
    const P passes = work->passes;
    RowLimits<Limit> limits(work->limit, first, size);
    Scratch<V, Width> scratch[4];
    Columns to_sum{};
    Columns to_write{};
    State of_summed{};
    State of_written{};
    const bool prefetches = gains_by_prefetching<V, P>(last - first, size);
    for (std::size_t row = first; row < last + (Writes<P> ? 2 : 1); ++row) {
      const bool scans = row < last;
      const bool sums = row > first && row <= last;
      const bool writes = Writes<P> && row > first + 1;
      const Columns to_scan = scans ? limits.next() : Columns{};
      const Row scanned(row, size, to_scan, scratch[row % 4].vectors);
      const Row summed(row - 1, size, to_sum, scratch[(row - 1) % 4].vectors);
      const Row written(row - 2, size, to_write, scratch[(row - 2) % 4].vectors);
      const auto scan_term = [&](auto at) ACTIVA_LOOP { return passes.scan(scanned, at); };
      const auto sum_term = [&](auto at)
                                ACTIVA_LOOP { return sum_at(summed, passes, of_summed, at); };
      const auto write = [&](auto at) ACTIVA_LOOP {
        if constexpr (Writes<P>) write_at(written, passes, of_written, at);
      };

      RunningTotal<typename P::template Scan<V>, V> scan(Width);
      RunningTotal<typename P::template Total<V>, V> sum(Width);
      const std::size_t scan_steps = scans ? scanned.steps() : 0;
      const std::size_t sum_steps = sums ? summed.steps() : 0;
      const std::size_t write_steps = writes ? written.steps() : 0;
      const std::size_t prefetch_steps = prefetches && row + 1 < last ? size / Row::step : 0;
      const std::size_t steps =
          larger(larger(prefetch_steps, scan_steps), larger(sum_steps, write_steps));
      for (std::size_t i = 0; i < steps; ++i) {
        if constexpr (Prefetches<P>) {
          if (i < prefetch_steps)
            passes.template prefetch<Row::step>({row + 1, i * Row::step}, scanned.sees_step(i));
        }
        if (ACTIVA_LIKELY(i < scan_steps)) scan.add(scan_term(scanned.at(i)));
        if (ACTIVA_LIKELY(i < write_steps)) written.each_of_step(i, write);
        if (ACTIVA_LIKELY(i < sum_steps)) sum.add(sum_term(summed.at(i)));
      }

      // The results that the next turn waits for come first.
      State of_scanned{};
      if (scans)
        passes.after_scan(
            scanned, of_scanned,
            fold_lanes<typename P::template Scan<V>>(scanned.with_rest(scan, scan_term)));
      if (sums)
        passes.after_sum(
            summed, of_summed,
            fold_lanes<typename P::template Total<V>>(summed.with_rest(sum, sum_term)));
      if (writes) {
        written.each_of_rest(write);
        finish(written, passes, of_written);
      }
      if (!Writes<P> && sums) finish(summed, passes, of_summed);
      to_write = to_sum;
      of_written = of_summed;
      to_sum = to_scan;
      of_summed = of_scanned;
    }
  }
};

}  // namespace activa::detail
