# The extension module. `pip install .` builds it, and joins it with vierer/*.py.

file(GLOB sources CONFIGURE_DEPENDS *.cc)
if(NOT VIERER_PYTHON)
  # Only for the linter, which names an environment that has nanobind.
  file(GLOB headers ${VIERER_LINT_PYTHON}/include/python3* ${VIERER_LINT_PYTHON}/lib/python3.??/site-packages/nanobind/include)
  add_library(vierer_python OBJECT EXCLUDE_FROM_ALL ${sources})
  target_include_directories(vierer_python SYSTEM PRIVATE ${headers})
  target_link_libraries(vierer_python PRIVATE vierer::protocol)
  vierer_compile_together(vierer_python)
  return()
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module OPTIONAL_COMPONENTS Development.SABIModule)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind 2 CONFIG REQUIRED)

nanobind_add_module(_core STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(_core PRIVATE vierer::protocol absl::cleanup)
vierer_compile_together(_core)
# Libraries from conda or Homebrew are not where the system looks.
set_target_properties(_core PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS _core LIBRARY DESTINATION vierer)
include(../cmake/licences.cmake)
vierer_install_licences(vierer/licences)
