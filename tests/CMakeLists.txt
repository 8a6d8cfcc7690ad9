find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(STATUS "Catch2 is not installed, so downloading it")
  include(FetchContent)
  FetchContent_Declare(Catch2 GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v3.8.1
                       GIT_SHALLOW TRUE)
  FetchContent_MakeAvailable(Catch2)
endif()
find_package(Threads REQUIRED)
find_package(OpenMP QUIET)

# Users' programs leave out the scalar array path where there is a vector one.
add_compile_definitions(ACTIVA_TEST_SCALAR_PATH)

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
target_link_libraries(test_options INTERFACE activa_strict Catch2::Catch2 Threads::Threads
                      $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_CXX>)
if(Catch2_FOUND AND Catch2_VERSION VERSION_LESS 3)
  target_compile_definitions(test_options INTERFACE CATCH2_SINGLE_HEADER CATCH_CONFIG_FAST_COMPILE)
endif()

add_executable(activa_tests buffers_test.cpp support/main.cpp)
target_link_libraries(activa_tests PRIVATE ${subjects} test_options)

# A group is compiled as one file, so that a loop which its tests share is compiled once.
function(add_test_group name)
  add_library(${name} OBJECT ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${name} PRIVATE test_options)
  target_link_libraries(activa_tests PRIVATE ${name})
endfunction()

add_test_group(softmax_tests softmax_test.cpp properties_test.cpp)
add_test_group(options_tests options_test.cpp)
add_test_group(fusion_tests cross_entropy_test.cpp fuse_test.cpp gated_test.cpp)
add_test_group(axis_tests
  attention_test.cpp learnable_test.cpp maxout_test.cpp misuse_test.cpp threads_test.cpp)
add_test_group(elementwise_tests
  accuracy_test.cpp contract_test.cpp custom_test.cpp find_test.cpp forms_test.cpp
  half_test.cpp quantized_test.cpp)

find_package(Eigen3 QUIET)
if(Eigen3_FOUND)
  add_test_group(eigen_tests matrices_test.cpp)
  target_link_libraries(eigen_tests PRIVATE Eigen3::Eigen)
else()
  message(STATUS "Eigen is not installed, so leaving out the tests of matrices")
endif()
find_package(xtensor 0.24...<0.26 QUIET)
if(xtensor_FOUND)
  add_test_group(xtensor_tests tensors_test.cpp)
  target_link_libraries(xtensor_tests PRIVATE xtensor)
else()
  message(STATUS "xtensor 0.24 or 0.25 is not installed, so leaving out the tests of tensors")
endif()

if(ACTIVA_EMULATE_AVX512)
  set(isas avx512)
  set(label _emulated)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(isas avx512 avx2 sse2 scalar)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64|ARM64")
  set(isas neon scalar)
else()
  set(isas scalar)
endif()
foreach(isa ${isas})
  set(test ${isa}${label})
  add_test(NAME ${test} COMMAND activa_tests "~[long]")
  add_test(NAME ${test}_long COMMAND activa_tests "[long]")
  set_tests_properties(${test} ${test}_long PROPERTIES ENVIRONMENT ACTIVA_MAX_ISA=${isa} SKIP_RETURN_CODE 77)
endforeach()

if(ACTIVA_SWEEP)
  add_subdirectory(sweep)
endif()
