add_executable(c_tests interface_test.cpp)
target_link_libraries(c_tests PRIVATE activa::c subjects_float test_main test_options)
add_test(NAME c_interface COMMAND c_tests)

find_package(Python3 QUIET)
if(Python3_FOUND AND UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_library(activa_shared MODULE $<TARGET_OBJECTS:activa_c>)
  set_target_properties(activa_shared PROPERTIES LINKER_LANGUAGE C)
  add_dependencies(activa_shared activa_c)
  add_test(NAME c_from_python COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/ctypes_test.py
                                      $<TARGET_FILE:activa_shared>)
else()
  message(STATUS "Leaving out the test of ctypes, which needs Python on Unix")
endif()
