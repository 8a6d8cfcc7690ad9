# Writes the C++ blocks of a Markdown page to one file, so that the tests can compile them.
# As a script: cmake -DPAGE=... -DOUTPUT=... -P extract_code.cmake
function(extract_code page output)
  file(READ ${page} rest)
  set(code "")
  while(rest MATCHES "```cpp([^`]+)```(.*)")
    string(APPEND code "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_2}")
  endwhile()
  file(CONFIGURE OUTPUT ${output} CONTENT "${code}" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  extract_code(${PAGE} ${OUTPUT})
endif()
