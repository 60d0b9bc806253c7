# Gives find_package(vierer) the targets vierer::engine, vierer::formats and vierer::api.

include(CMakeFindDependencyMacro)
find_dependency(absl)
find_dependency(Iconv)
find_dependency(PkgConfig)
find_dependency(Threads)
pkg_check_modules(libmagic REQUIRED IMPORTED_TARGET libmagic)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
include(${CMAKE_CURRENT_LIST_DIR}/vierer-targets.cmake)
