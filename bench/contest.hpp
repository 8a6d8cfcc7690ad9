// Times several contestants on the same work, and measures the error of what each one computed.
#pragma once

#include <vector>

#include "task.hpp"

struct Event {
  std::string suite;
  std::string function;
  Type type;
  bool backward;
  std::size_t rows;
  std::size_t columns;
  int deviation = 2;  // of the normal inputs
};

// Registers suite/function/type/shape/deviation:D/contestant for each that can take part.
void add_contest(const Event& event, const std::vector<Contestant>& contestants);
