# activa::c, which is compiled only for those who link it. The installed package has this file too.
if(TARGET activa_c)
  return()
endif()

file(CONFIGURE OUTPUT activa_c.cpp CONTENT "#define ACTIVA_IMPLEMENTATION\n#include <activa/activa.h>\n")
add_library(activa_c STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/activa_c.cpp)
add_library(activa::c ALIAS activa_c)
target_link_libraries(activa_c PRIVATE activa::activa)
# By value, as an imported activa::activa is not visible from other directories.
get_target_property(activa_includes activa::activa INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(activa_c INTERFACE ${activa_includes})
set_target_properties(activa_c PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(MSVC)
  target_compile_options(activa_c PRIVATE /bigobj)
else()
  # The loops are of no use unoptimised. Sections let the linker drop those that are not called.
  target_compile_options(activa_c PRIVATE $<$<CONFIG:,Debug>:-O2> -ffunction-sections)
endif()
