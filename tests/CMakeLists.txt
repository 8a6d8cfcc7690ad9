# The functions under test, compiled once for each element type.
foreach(element float double activa::float16 activa::bfloat16)
  string(REPLACE "activa::" "" name ${element})
  add_library(subjects_${name} STATIC support/subjects.cpp)
  target_compile_definitions(subjects_${name} PRIVATE ELEMENT=${element})
  target_link_libraries(subjects_${name} PUBLIC activa_strict)
endforeach()

if(ACTIVA_SWEEP)
  add_subdirectory(sweep)
endif()
