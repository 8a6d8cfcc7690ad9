# Settings for the project's own programs. None of them reaches a user of activa::activa.

include(${CMAKE_CURRENT_LIST_DIR}/extract_code.cmake)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_C_STANDARD 23)
set(CMAKE_C_EXTENSIONS OFF)

add_library(activa_strict INTERFACE)
target_link_libraries(activa_strict INTERFACE activa::activa)
target_compile_options(activa_strict INTERFACE
                       -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion)
# Catch2's macros use __COUNTER__, which Clang holds against the file that expands them.
target_compile_options(activa_strict INTERFACE $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)

# The target activa_verify_interface_header_sets compiles each header alone. Of the two that it
# leaves out, one is part of a class, and the other is the whole of activa::c.
set_target_properties(activa PROPERTIES VERIFY_INTERFACE_HEADER_SETS ON)
set_source_files_properties(include/activa/detail/simd/shared_operations.inc
                            include/activa/detail/c/definitions.hpp PROPERTIES SKIP_LINTING ON)
