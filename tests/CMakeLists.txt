find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(STATUS "Catch2 is not installed, so downloading it")
  include(FetchContent)
  FetchContent_Declare(Catch2 GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v3.16.0
                       GIT_SHALLOW TRUE)
  FetchContent_MakeAvailable(Catch2)
endif()
find_package(Threads)
find_package(OpenMP QUIET)

if(ACTIVA_EMULATE_AVX512)
  set(isas avx512)
  set(label _emulated)
elseif(NOT ACTIVA_TEST_EVERY_ISA)
  set(isas best)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(isas avx512 avx2 sse2 scalar)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64|ARM64")
  set(isas neon)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "wasm32|ppc64le")
  set(isas portable)
else()
  set(isas scalar)
endif()
# Users' programs leave out the scalar array path where there is a vector one.
if(scalar IN_LIST isas)
  add_compile_definitions(ACTIVA_TEST_SCALAR_PATH)
endif()

# The functions under test, compiled once for each element type.
foreach(element float double activa::float16 activa::bfloat16)
  string(REPLACE "activa::" "" name ${element})
  add_library(subjects_${name} STATIC support/subjects.cpp)
  add_library(softmaxes_${name} OBJECT support/softmaxes.cpp)
  foreach(target subjects_${name} softmaxes_${name})
    target_compile_definitions(${target} PRIVATE ELEMENT=${element})
    list(APPEND subjects ${target})
  endforeach()
  target_link_libraries(subjects_${name} PUBLIC activa_strict)
  target_link_libraries(softmaxes_${name} PRIVATE test_options)
endforeach()

add_library(test_options INTERFACE)
target_link_libraries(test_options INTERFACE activa_strict Catch2::Catch2
                      $<TARGET_NAME_IF_EXISTS:Threads::Threads> $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_CXX>)
if(Catch2_FOUND AND Catch2_VERSION VERSION_LESS 3)
  target_compile_definitions(test_options INTERFACE CATCH2_SINGLE_HEADER CATCH_CONFIG_FAST_COMPILE)
endif()

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PRIVATE test_options)

add_executable(activa_tests buffers_test.cpp)
target_link_libraries(activa_tests PRIVATE ${subjects} test_main test_options)

# A group is compiled as one file, so that a loop which its tests share is compiled once.
function(add_test_group name)
  add_library(${name} OBJECT ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${name} PRIVATE test_options)
  target_link_libraries(activa_tests PRIVATE ${name})
endfunction()

add_test_group(options_tests options_test.cpp)
add_test_group(softmax_tests
  softmax_test.cpp properties_test.cpp attention_test.cpp cross_entropy_test.cpp learnable_test.cpp
  maxout_test.cpp)
add_test_group(elementwise_tests
  accuracy_test.cpp contract_test.cpp custom_test.cpp find_test.cpp forms_test.cpp fuse_test.cpp
  gated_test.cpp half_test.cpp quantized_test.cpp)
add_test_group(training_tests derived_test.cpp losses_test.cpp)

# Shapes, refusals, other libraries' types and the rules of differentiation are the same on every
# instruction set. So this group is built for one.
add_test_group(front_end_tests misuse_test.cpp known_losses_test.cpp random_formulas_test.cpp)
target_compile_definitions(front_end_tests PRIVATE ACTIVA_NATIVE)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  message(STATUS "WASI has no threads, so leaving out their tests")
else()
  target_sources(softmax_tests PRIVATE threads_test.cpp)
endif()

include(CheckIncludeFileCXX)
check_include_file_cxx(mdspan HAS_MDSPAN)
if(HAS_MDSPAN)
  add_test_group(strides_tests strides_test.cpp summed_test.cpp)
  # The other groups bring each instruction set's loops before the sanitizers, and this one the plan.
  if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
    target_compile_definitions(strides_tests PRIVATE ACTIVA_NATIVE)
  endif()
  target_sources(front_end_tests PRIVATE tensors_test.cpp)
else()
  message(STATUS "The standard library has no <mdspan>, so leaving out the tests that use it")
endif()

find_package(Eigen3 QUIET)
if(Eigen3_FOUND)
  extract_code(${PROJECT_SOURCE_DIR}/docs/recipes.md recipes.hpp)
  target_sources(front_end_tests PRIVATE matrices_test.cpp)
  if(HAS_MDSPAN)
    target_sources(front_end_tests PRIVATE recipes_test.cpp)
  endif()
  target_include_directories(front_end_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(front_end_tests PRIVATE Eigen3::Eigen)
else()
  message(STATUS "Eigen is not installed, so leaving out the tests of matrices and recipes")
endif()

find_package(xtensor QUIET)
if(xtensor_FOUND)
  target_sources(front_end_tests PRIVATE xtensor_test.cpp)
  target_link_libraries(front_end_tests PRIVATE xtensor)
else()
  message(STATUS "xtensor is not installed, so leaving out its tests")
endif()

foreach(isa ${isas})
  set(test ${isa}${label})
  add_test(NAME ${test} COMMAND activa_tests "~[long]")
  add_test(NAME ${test}_long COMMAND activa_tests "[long]")
  if(isa STREQUAL best)
    set(cap unset:)
  else()
    set(cap set:${isa})
  endif()
  set_tests_properties(${test} ${test}_long PROPERTIES ENVIRONMENT_MODIFICATION ACTIVA_MAX_ISA=${cap}
                       SKIP_RETURN_CODE 77)
endforeach()

if(ACTIVA_TEST_C)
  add_subdirectory(c)
endif()
if(ACTIVA_SWEEP)
  add_subdirectory(sweep)
endif()
