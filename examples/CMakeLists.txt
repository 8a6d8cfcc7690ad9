# Each example is also a test: by its exit status, or by what it prints.
function(add_example name)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE activa_strict ${ARGN})
  add_test(NAME example_${name} COMMAND ${name})
endfunction()

add_example(quick_start)
add_example(custom_activation)
add_example(flash_attention)
add_example(gradients)
add_example(lstm_step)
add_example(spirals)
add_example(transformer_step)
set_tests_properties(example_quick_start PROPERTIES
  PASS_REGULAR_EXPRESSION "gelu +-5.9195e-0+9 .*gelu. +-3.5469e-0+8 .*softmax +0.00010254 ")
set_tests_properties(example_custom_activation PROPERTIES
  PASS_REGULAR_EXPRESSION "= 1.928055, .* = 0.855341")
set_tests_properties(example_lstm_step PROPERTIES
  PASS_REGULAR_EXPRESSION "c = 0.8808 0.3240, h = 0.3534 0.2983")
add_test(NAME example_spirals_prelu COMMAND spirals prelu)
add_test(NAME example_spirals_parametric_gelu COMMAND spirals parametric_gelu)

if(ACTIVA_TEST_C)
  add_executable(from_c from_c.c)
  target_link_libraries(from_c PRIVATE activa::c activa_strict)
  set_target_properties(from_c PROPERTIES  LINKER_LANGUAGE C)
  add_test(NAME example_from_c COMMAND from_c)
  set_tests_properties(example_from_c PROPERTIES
    PASS_REGULAR_EXPRESSION "attention 0.2689 0.7311 0.0000.*loss 0.00730, gradient -0.00728")
endif()

find_package(Eigen3 QUIET)
if(Eigen3_FOUND)
  add_example(maxout_layer Eigen3::Eigen)
else()
  message(STATUS "Eigen is not installed, so leaving out the maxout example")
endif()

# The program that a page's C++ blocks make up.
function(add_page name page)
  extract_code(${PROJECT_SOURCE_DIR}/${page} ${name}.cpp)
  add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE activa_strict)
  add_test(NAME example_${name} COMMAND ${name})
endfunction()

add_page(readme README.md)

if(HAS_MDSPAN)
  add_example(physics_informed)
  add_example(snake)
  set_tests_properties(example_snake PROPERTIES PASS_REGULAR_EXPRESSION "alpha = 0.60 1.20 1.70")

  # The guide must print what it says it prints.
  add_page(guide docs/guide.md)
  read_blocks(${PROJECT_SOURCE_DIR}/docs/guide.md text printed)
  string(REGEX QUOTE printed "${printed}")
  set_tests_properties(example_guide PROPERTIES PASS_REGULAR_EXPRESSION "^${printed}$")
endif()
