cmake_minimum_required(VERSION 3.21)

file(STRINGS include/activa/version.hpp version REGEX "^#define ACTIVA_VERSION_")
list(TRANSFORM version REPLACE "[^0-9]" "")
list(JOIN version "." version)

project(activa VERSION ${version} LANGUAGES CXX
        DESCRIPTION "Neural-network activation functions and their derivatives, at SIMD speed")

add_library(activa INTERFACE)
add_library(activa::activa ALIAS activa)
target_compile_features(activa INTERFACE cxx_std_17)
target_include_directories(activa INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

include(tools/cmake/c_library.cmake)

option(ACTIVA_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
if(ACTIVA_INSTALL)
  include(tools/cmake/install.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
  option(ACTIVA_TESTS "Build the tests and examples" OFF)
  option(ACTIVA_SWEEP "Build the accuracy sweep with the tests; needs MPFR" OFF)
  option(ACTIVA_EMULATE_AVX512 "Test only the AVX-512 path, by emulation; needs SIMDe" OFF)
  option(ACTIVA_BENCH "Build the benchmarks; needs Google Benchmark" OFF)
  option(ACTIVA_PEERS "Build the comparison with other libraries with the benchmarks" OFF)
  include(tools/cmake/development.cmake)

  if(ACTIVA_TESTS)
    enable_testing()
    enable_language(C)
    if(ACTIVA_EMULATE_AVX512)
      include(tests/support/emulation/emulation.cmake)
    endif()
    add_subdirectory(tests)
    add_subdirectory(examples)
  endif()
  if(ACTIVA_BENCH)
    add_subdirectory(bench)
  endif()
endif()
