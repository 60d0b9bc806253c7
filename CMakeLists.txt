cmake_minimum_required(VERSION 3.25)
project(vierer VERSION 0.1.0 LANGUAGES CXX)

option(VIERER_PROGRAM "Build the program, and not only the libraries" ${PROJECT_IS_TOP_LEVEL})
option(VIERER_DEVELOP "Build the tests and benchmarks too" OFF)
option(VIERER_UNITY "Compile several sources at a time" ON)
set(VIERER_SEARCH_FLAGS "" CACHE STRING "More flags for code that includes the searches")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-Wall -Wextra -Wshadow)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Both misfire inside the standard library and StatusOr when optimising.
  add_compile_options(-Wno-maybe-uninitialized -Wno-restrict)
else()
  # Clang blames us for what std::stable_sort does in libstdc++ 12.
  add_compile_options(-Wno-deprecated-declarations)
endif()

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(GNUInstallDirs)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
if(EMSCRIPTEN)
  include(site/libraries.cmake)
else()
  find_package(absl REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(libmagic REQUIRED IMPORTED_TARGET libmagic)
  pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy>=1.0.3)
  find_package(GIF 5.1 REQUIRED)
  pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libexif libpng libturbojpeg>=2.1 libwebp zlib)
endif()
# Without the first, Highway 1.0.3 does not compile for Zen 5 or Sapphire Rapids.
# Without the second, it would use no AVX2 for x86-64-v3, which lacks AES.
set_property(TARGET PkgConfig::highway APPEND PROPERTY
  INTERFACE_COMPILE_OPTIONS -DHWY_WANT_AVX3_DL -DHWY_DISABLE_PCLMUL_AES)

# Every shared library makes the program start later, so this takes the archives
# that lie beside those in a target's property.
function(vierer_prefer_archives target property)
  get_target_property(libraries ${target} ${property})
  foreach(library IN LISTS libraries)
    string(REGEX REPLACE "[.]so[.0-9]*$" ".a" archive ${library})
    if(PROJECT_IS_TOP_LEVEL AND EXISTS ${archive})
      string(REPLACE ${library} ${archive} libraries "${libraries}")
      set_target_properties(${target} PROPERTIES ${property} "${libraries}")
    endif()
  endforeach()
endfunction()
get_directory_property(imported IMPORTED_TARGETS)
list(FILTER imported INCLUDE REGEX "^absl::")
foreach(target IN LISTS imported)
  vierer_prefer_archives(${target} IMPORTED_LOCATION_NONE)
endforeach()
if(NOT EMSCRIPTEN)
  vierer_prefer_archives(GIF::GIF IMPORTED_LOCATION)
  vierer_prefer_archives(PkgConfig::codecs INTERFACE_LINK_LIBRARIES)
endif()

# For code that no search runs: its templates take long to optimise. Clang's
# sanitized code is too slow without, for the fuzzer above all.
set(VIERER_COLD_CODE $<IF:$<OR:$<CONFIG:Release>,$<CXX_COMPILER_ID:Clang>>,-O1,-O0>)
if(EMSCRIPTEN)
  set(VIERER_COLD_CODE -Oz)
endif()

# Compiles a target's sources several at a time, so that they share the work on
# their headers. That shortens a first build, and requires that no two of them
# define the same name.
function(vierer_compile_together target)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${VIERER_UNITY} UNITY_BUILD_BATCH_SIZE 12)
endfunction()

# Gives `target` a function `name` that returns the bytes of a file. Given
# patterns of files instead, it returns for each its path, a NUL, its text and
# another NUL.
function(vierer_embed target name)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cc)
  set(files ${ARGN})
  if(ARGN MATCHES "[*]")
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  endif()
  foreach(file IN LISTS files)
    set(path ${PROJECT_SOURCE_DIR}/${file})
    set(bytes ".incbin \"${path}\"\n")
    if(ARGN MATCHES "[*]")
      set(bytes ".asciz \"${file}\"\n${bytes}.byte 0\n")
    endif()
    # A compiler cache does not look into the file, so the source names its digest.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(SHA1 ${path} digest)
    string(APPEND assembly "${bytes}/* ${digest} */\n")
  endforeach()
  set(content [=[
#include "absl/strings/string_view.h"
asm(R"asm(.pushsection .rodata
@name@Begin:
@assembly@@name@End:
.popsection)asm");
extern "C" [[gnu::visibility("hidden")]] const char @name@Begin[], @name@End[];
absl::string_view @name@() {
  return absl::string_view(@name@Begin, @name@End - @name@Begin);
}
]=])
  if(EMSCRIPTEN)
    set(content [=[
#include "absl/strings/string_view.h"
#pragma clang diagnostic ignored "-Wc23-extensions"
static const unsigned char kBytes[] = {
#embed "@path@" /* @digest@ */
};
absl::string_view @name@() { return {reinterpret_cast<const char*>(kBytes), sizeof kBytes}; }
]=])
  endif()
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT "${content}")
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Each folder links only those above it; .ci/layers checks the includes.
add_subdirectory(base)
add_subdirectory(engine)
add_subdirectory(formats)
add_subdirectory(search)
add_subdirectory(api)

if(EMSCRIPTEN)
  foreach(layer base formats)
    target_compile_options(vierer_${layer} PRIVATE ${VIERER_COLD_CODE})
  endforeach()
  add_subdirectory(analysis)
  add_subdirectory(protocol)
  add_subdirectory(site)
elseif(VIERER_PROGRAM)
  find_package(CLI11 REQUIRED)
  find_package(nlohmann_json REQUIRED)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib>=0.11)
  pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
  add_subdirectory(analysis)
  add_subdirectory(protocol)
  add_subdirectory(match)
  add_subdirectory(cli)
  add_subdirectory(package)
endif()

if(VIERER_DEVELOP)
  enable_testing()
  # Not in build/site, which ./dev site replaces.
  add_subdirectory(site site_engine)
  add_subdirectory(train)
  add_subdirectory(bench)
  add_subdirectory(tests)
endif()
