include(${CMAKE_CURRENT_LIST_DIR}/activaTargets.cmake)

# A project in C needs a C++ compiler too, to build activa::c.
if(NOT CMAKE_CXX_COMPILER_LOADED)
  enable_language(CXX)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/c_library.cmake)
