// A cell times one call beside the baseline that it should keep up with.
#pragma once

#include <benchmark/benchmark.h>

#include <activa/activa.hpp>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "../task.hpp"

struct Cell {
  std::string suite;
  std::string function;
  std::string type;
  std::string shape;
  std::size_t elements;
};

inline void add_timing(const Cell& cell, const std::string& contestant, const Call& call) {
  const std::string name =
      cell.suite + "/" + cell.function + "/" + cell.type + "/" + cell.shape + "/" + contestant;
  benchmark::RegisterBenchmark(
      name.c_str(),
      [call, elements = cell.elements](benchmark::State& state) {
        for ([[maybe_unused]] auto iteration : state) call();
        state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(elements));
      })
      ->MinTime(0.002)
      ->UseRealTime();
}

inline void add_cell(const Cell& cell, const Call& call, const std::string& baseline_name,
                     const Call& baseline) {
  add_timing(cell, "activa", call);
  add_timing(cell, baseline_name, baseline);
}

// A buffer that lasts for the whole run, holding draw(random) over and over.
template <class T, class Draw>
T* filled(std::size_t count, Draw draw) {
  static std::vector<std::vector<T>> kept;
  constexpr std::size_t period = 65521;
  std::mt19937 random(static_cast<unsigned>(kept.size()));
  std::vector<T>& values = kept.emplace_back(count + 64);
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i] = i < period ? static_cast<T>(draw(random)) : values[i - period];
  void* start = values.data();
  std::size_t space = values.size() * sizeof(T);
  return static_cast<T*>(std::align(64, count * sizeof(T), start, space));
}

template <class T>
T* normal(std::size_t count, float deviation = 2) {
  return filled<T>(count, std::normal_distribution<float>(0, deviation));
}

void add_fusion_cells();
void add_interface_cells(unsigned seed);
void add_layout_cells();
void add_size_cells(unsigned seed);
void add_training_cells();
void add_type_cells();
void add_value_cells();
