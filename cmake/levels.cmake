# One program for every x86-64 processor, with the fast paths where it has them.
#
# With VIERER_LEVELS, the hot code is compiled again for x86-64-v3 (AVX2) and for x86-64-v4 (AVX-512). Every symbol
# of such a copy gets a suffix. Otherwise the linker would merge the inline functions and templates of all copies,
# and plain code might call one with AVX. base/processor.h chooses a copy when the program runs.
#
# So a type that passes between a copy and the rest must have one layout at every level. And a copy has static
# variables of its own, and must have none whose constructor runs before main(), but for <iostream>'s.
# tests/platforms/test_linux.py runs a package on processors without AVX.

set(VIERER_COPIES "")
# The renaming needs GNU's binutils, or LLVM's on ELF.
if(VIERER_LEVELS AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND NOT APPLE)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 19)
    message(FATAL_ERROR "VIERER_LEVELS needs GCC, or Clang 19 or later. Set CXX=g++.")
  endif()
  set(VIERER_COPIES v3 v4)
endif()

# Adds some of `target`'s sources, with its flags, to the copies of `group`.
function(vierer_copy group target)
  foreach(level IN LISTS VIERER_COPIES)
    set(objects ${target}_${level})
    add_library(${objects} OBJECT ${ARGN})
    foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS)
      set_property(TARGET ${objects} PROPERTY ${property} $<TARGET_PROPERTY:${target},${property}>)
    endforeach()
    get_target_property(together ${target} UNITY_BUILD)
    if(together)
      vierer_compile_together(${objects})
    endif()
    # On Windows, GCC aligns the stack to 16 bytes only, and yet moves wider vectors there as if they were aligned.
    target_compile_options(${objects} PRIVATE -march=x86-64-${level}
      $<$<PLATFORM_ID:Windows>:-Wa,-muse-unaligned-vector-move>)
    set_property(GLOBAL APPEND PROPERTY vierer_${group}_${level} $<TARGET_OBJECTS:${objects}>)
  endforeach()
endfunction()

# Makes a library of each copy of `group`, for `target`. Its source `chooser` calls them.
function(vierer_link_copies group target chooser)
  set_source_files_properties(${chooser} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  foreach(level IN LISTS VIERER_COPIES)
    set(library vierer_${group}_${level})
    get_property(objects GLOBAL PROPERTY ${library})
    add_library(${library} STATIC ${objects})
    set_target_properties(${library} PROPERTIES LINKER_LANGUAGE CXX)
    add_custom_command(TARGET ${library} POST_BUILD VERBATIM
      COMMAND ${PROJECT_SOURCE_DIR}/scripts/rename_symbols.sh $<TARGET_FILE:${library}> _${level}
        ${CMAKE_NM} ${CMAKE_OBJDUMP} ${CMAKE_OBJCOPY})
    target_link_libraries(${library} PRIVATE ${target})
    target_link_libraries(${target} PRIVATE ${library})
    set_source_files_properties(${chooser} PROPERTIES COMPILE_DEFINITIONS VIERER_LEVELS)
    set_property(GLOBAL APPEND PROPERTY vierer_copies ${library})
  endforeach()
endfunction()
