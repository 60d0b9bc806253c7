# Files that are part of the program. This is a module, and also the script that its build step runs.

# Gives `target` a function `name` that returns the bytes of a file. Given
# patterns of files instead, it returns for each its path, a NUL, its text and
# another NUL.
function(vierer_embed target name)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cc)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE files)
  set(names_from "")
  if(ARGN MATCHES "[*]")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${files})
    set(names_from ${PROJECT_SOURCE_DIR})
  endif()
  add_custom_command(OUTPUT ${source} DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dname=${name} "-Dfiles=${files}" -Dnames_from=${names_from} -Dsource=${source}
      -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  return()
endif()

# One string literal, since compilers read that far faster than a list of numbers.
foreach(file IN LISTS files)
  file(READ ${file} digits HEX)
  if(names_from)
    file(RELATIVE_PATH path ${names_from} ${file})
    string(HEX ${path} path)
    set(digits ${path}00${digits}00)
  endif()
  string(REGEX REPLACE ".." "\\\\x\\0" escapes "${digits}")
  string(APPEND literal "${escapes}")
endforeach()
file(WRITE ${source} "#include \"absl/strings/string_view.h\"
static const char kBytes[] = \"${literal}\";
absl::string_view ${name}() { return {kBytes, sizeof kBytes - 1}; }
")
