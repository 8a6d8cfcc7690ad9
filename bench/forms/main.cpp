// Times the call forms, layouts, types and kinds of input. The SEED variable draws the sizes.
#include "../run.hpp"
#include "cell.hpp"

int main(int argc, char** argv) {
  const char* setting = std::getenv("SEED");
  const unsigned seed = setting != nullptr ? static_cast<unsigned>(std::stoul(setting)) : 1;
  add_fusion_cells();
  add_interface_cells(seed);
  add_layout_cells();
  add_size_cells(seed);
  add_training_cells();
  add_type_cells();
  add_value_cells();
  return run_benchmarks(argc, argv);
}
