// Times the call forms, layouts, sizes, types and kinds of input. The SEED variable draws the
// sizes.
#include "../run.hpp"
#include "cell.hpp"

int main(int argc, char** argv) {
  const char* seed = std::getenv("SEED");
  add_fusion_cells();
  add_layout_cells();
  add_size_cells(seed != nullptr ? static_cast<unsigned>(std::stoul(seed)) : 1);
  add_type_cells();
  add_value_cells();
  return run_benchmarks(argc, argv);
}
