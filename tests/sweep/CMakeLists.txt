find_library(MPFR mpfr REQUIRED)

add_executable(activa_sweep main.cpp floats.cpp doubles.cpp)
target_link_libraries(activa_sweep PRIVATE subjects_float subjects_double ${MPFR})
# Only the measuring loops. The functions under test are built as users build them.
set_source_files_properties(floats.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native;-fno-trapping-math")

add_test(NAME sweep COMMAND activa_sweep --stride 256)
