# activa::c, which is compiled only for those who link it. The installed package has this file too.
if(TARGET activa_c)
  return()
endif()

add_library(activa_c STATIC EXCLUDE_FROM_ALL)
add_library(activa::c ALIAS activa_c)
block()
  foreach(part RANGE 1 6)
    file(CONFIGURE OUTPUT activa_c_${part}.cpp CONTENT
         "#define ACTIVA_IMPLEMENTATION\n#define ACTIVA_C_PART ${part}\n#include <activa/activa.h>\n")
    target_sources(activa_c PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/activa_c_${part}.cpp)
  endforeach()

  # By value, as an imported activa::activa is not visible from other directories.
  get_target_property(includes activa::activa HEADER_DIRS)
  target_include_directories(activa_c INTERFACE ${includes})
endblock()
target_link_libraries(activa_c PRIVATE activa::activa)
set_target_properties(activa_c PROPERTIES
                      POSITION_INDEPENDENT_CODE ON CXX_SCAN_FOR_MODULES OFF UNITY_BUILD OFF)

if(MSVC)
  target_compile_options(activa_c PRIVATE /bigobj)
else()
  # The loops are of no use unoptimised. Sections let the linker drop those that are not called.
  target_compile_options(activa_c PRIVATE $<$<CONFIG:,Debug>:-O2> -ffunction-sections)
endif()
