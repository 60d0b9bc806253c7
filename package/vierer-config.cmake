# Gives find_package(vierer) the targets vierer::engine, vierer::formats and vierer::api.

include(CMakeFindDependencyMacro)
find_dependency(absl)
find_dependency(GIF)
find_dependency(Iconv)
find_dependency(PkgConfig)
find_dependency(Threads)
pkg_check_modules(libmagic REQUIRED IMPORTED_TARGET libmagic)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libexif libpng libturbojpeg libwebp zlib)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
include(${CMAKE_CURRENT_LIST_DIR}/vierer-targets.cmake)
