#pragma once

#include <benchmark/benchmark.h>

#include <activa/isa.hpp>
#include <string>
#include <vector>

// Runs what is registered. The repetitions are interleaved, so that drift treats all alike.
inline int run_benchmarks(int argc, char** argv) {
  std::vector<std::string> words{argv[0], "--benchmark_enable_random_interleaving=true",
                                 "--benchmark_repetitions=9",
                                 "--benchmark_report_aggregates_only=true"};
  words.insert(words.end(), argv + 1, argv + argc);
  std::vector<char*> arguments;
  arguments.reserve(words.size());
  for (std::string& word : words) arguments.push_back(word.data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 1;
  benchmark::AddCustomContext("isa", activa::isa_name());
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
