cmake_minimum_required(VERSION 3.25)
project(vierer VERSION 0.1.0 LANGUAGES CXX)

option(VIERER_PROGRAM "Build the program, and not only the libraries" ${PROJECT_IS_TOP_LEVEL})
option(VIERER_PYTHON "Build the Python module" OFF)
option(VIERER_DEVELOP "Build the tests and benchmarks too" OFF)
option(VIERER_LEVELS "On x86-64, add code for AVX2 and for AVX-512, and choose when the program starts" OFF)
option(VIERER_STATIC "Link every library but the C library into the program" OFF)
option(VIERER_UNITY "Compile several sources at a time" ON)
set(VIERER_SOURCES "" CACHE PATH "The libraries' sources; see cmake/libraries_from_source.cmake")
set(VIERER_SEARCH_FLAGS "" CACHE STRING "More flags for code that includes the searches")

if(EMSCRIPTEN)
  set(VIERER_PROGRAM OFF)
endif()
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

if(NOT EMSCRIPTEN)
  # The libraries may go into a shared one, such as the Python module. With hidden symbols that costs no speed.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
endif()
if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
endif()

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
endif()
if(CMAKE_CROSSCOMPILING AND VIERER_SOURCES)
  include(cmake/libraries_from_source.cmake)
else()
  include(cmake/libraries.cmake)
endif()
# Without the first, Highway 1.0.3 does not compile for Zen 5 or Sapphire Rapids.
# Without the second, it would use no AVX2 for x86-64-v3, which lacks AES.
set_property(TARGET PkgConfig::highway APPEND PROPERTY
  INTERFACE_COMPILE_OPTIONS -DHWY_WANT_AVX3_DL -DHWY_DISABLE_PCLMUL_AES)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  # NEON, since our kernels need vectors of a known size. The first turns off Highway's choice at run time,
  # for which version 1.0.3 marks its functions so that they cannot be inlined.
  set_property(TARGET PkgConfig::highway APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS TOOLCHAIN_MISS_SYS_AUXV_H
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
endif()
include(cmake/embed.cmake)
include(cmake/levels.cmake)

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

# Each folder links only those above it; .ci/layers checks the includes.
add_subdirectory(base)
add_subdirectory(engine)
add_subdirectory(formats)
add_subdirectory(search)
add_subdirectory(api)

# build/package and build/site are builds of their own, so those folders get other names.
if(EMSCRIPTEN OR VIERER_PROGRAM OR VIERER_PYTHON)
  add_subdirectory(analysis)
  add_subdirectory(protocol)
endif()
if(EMSCRIPTEN)
  foreach(layer base formats)
    target_compile_options(vierer_${layer} PRIVATE ${VIERER_COLD_CODE})
  endforeach()
  add_subdirectory(site)
endif()
if(VIERER_PROGRAM)
  add_subdirectory(match)
  add_subdirectory(cli)
  add_subdirectory(package package_rules)
endif()
if(VIERER_PYTHON OR VIERER_LINT_PYTHON)
  add_subdirectory(python)
endif()

if(VIERER_DEVELOP)
  enable_testing()
  if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(site site_engine)
    add_subdirectory(train)
  endif()
  add_subdirectory(bench)
  add_subdirectory(tests)
endif()
