# Makes every program that links activa_strict run the AVX-512 path, on a processor with AVX2.

find_path(SIMDE_INCLUDE_DIR simde/x86/avx512.h REQUIRED)

add_library(emulation STATIC ${CMAKE_CURRENT_LIST_DIR}/intrinsics.cpp)
target_include_directories(emulation SYSTEM PUBLIC ${SIMDE_INCLUDE_DIR})
target_compile_options(emulation PRIVATE -O2
  PUBLIC -mavx2 -mfma -mf16c -mbmi2 -mno-avx512f -Wno-psabi -Wno-ignored-attributes)

target_link_libraries(activa_strict INTERFACE emulation)
target_compile_options(activa_strict INTERFACE "SHELL:-include ${CMAKE_CURRENT_LIST_DIR}/avx512.hpp")

add_executable(emulation_check ${CMAKE_CURRENT_LIST_DIR}/check.cpp)
target_link_libraries(emulation_check PRIVATE activa_strict)
add_test(NAME emulation COMMAND emulation_check)
