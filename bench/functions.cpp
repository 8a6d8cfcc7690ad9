// Every function, forward and backward, beside the <cmath> loop and memcpy.
#include <activa/find.hpp>

#include "contest.hpp"
#include "run.hpp"

int main(int argc, char** argv) {
  const std::vector<Contestant> contestants{{"activa", prepare_activa},
                                            {"activa fast", prepare_activa_fast},
                                            {"cmath", prepare_cmath},
                                            {"memcpy", prepare_memcpy}};
  std::vector<std::string> functions{"softmax", "log_softmax", "swiglu"};
  for (const std::string_view name : activa::names()) functions.emplace_back(name);
  for (const std::string& function : functions) {
    for (const bool backward : {false, true}) {
      for (const std::size_t size : {16U, 2048U, 262144U, 1U << 25}) {
        add_contest({"functions", function, Type::f32, backward, 1, size}, contestants);
      }
    }
  }
  return run_benchmarks(argc, argv);
}
