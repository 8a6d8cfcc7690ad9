find_package(benchmark REQUIRED)

add_library(contest STATIC contest.cpp ours.cpp plain_loop.cpp)
target_compile_definitions(contest PRIVATE PREPARE=prepare_cmath)
target_link_libraries(contest PUBLIC activa_strict benchmark::benchmark)

add_executable(activa_bench functions.cpp)
target_link_libraries(activa_bench PRIVATE contest)

find_package(Eigen3 REQUIRED)
find_package(OpenMP REQUIRED)
add_executable(activa_forms
  forms/main.cpp forms/fusion.cpp forms/interfaces.cpp forms/layouts.cpp forms/sizes.cpp
  forms/training.cpp forms/types.cpp forms/values.cpp)
target_link_libraries(activa_forms PRIVATE contest activa::c Eigen3::Eigen OpenMP::OpenMP_CXX)

if(ACTIVA_PEERS)
  add_subdirectory(peers)
endif()
