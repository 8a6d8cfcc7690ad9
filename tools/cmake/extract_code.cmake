# Writes the C++ blocks of a Markdown page to one file, so that the tests can compile them.
# As a script: cmake -DPAGE=... -DOUTPUT=... -P extract_code.cmake

# Sets `result` to the page's blocks in that language, one after another.
function(read_blocks page language result)
  file(READ ${page} rest)
  set(blocks "")
  while(rest MATCHES "```${language}\n([^`]+)```(.*)")
    string(APPEND blocks "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_2}")
  endwhile()
  set(${result} "${blocks}" PARENT_SCOPE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
endfunction()

function(extract_code page output)
  read_blocks(${page} cpp code)
  file(CONFIGURE OUTPUT ${output} CONTENT "${code}" @ONLY)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  extract_code(${PAGE} ${OUTPUT})
endif()
