# Settings for the project's own programs. None of them reaches a user of activa::activa.

include(${CMAKE_CURRENT_LIST_DIR}/extract_code.cmake)

set(CMAKE_CXX_STANDARD 17 CACHE STRING "The C++ standard of the project's own programs")
set(CMAKE_CXX_EXTENSIONS OFF)
option(ACTIVA_WERROR "Treat warnings as errors" OFF)

add_library(activa_strict INTERFACE)
target_link_libraries(activa_strict INTERFACE activa::activa)
if(MSVC)
  target_compile_options(activa_strict INTERFACE /W4 /permissive- /bigobj
                         $<$<BOOL:${ACTIVA_WERROR}>:/WX>)
else()
  target_compile_options(activa_strict INTERFACE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
                         -Wdouble-promotion $<$<BOOL:${ACTIVA_WERROR}>:-Werror>)
endif()
