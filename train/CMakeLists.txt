find_package(Eigen3 3.4 REQUIRED NO_MODULE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
list(FILTER sources EXCLUDE REGEX "/(main|gipf/model|ng/fit|picture/[a-z_]*)\\.cc$")
add_library(vierer_learning STATIC ${sources} gipf/model.cc ng/fit.cc)
add_library(vierer::learning ALIAS vierer_learning)
target_link_libraries(vierer_learning
  PUBLIC vierer::search vierer::match PRIVATE Eigen3::Eigen absl::str_format)
target_compile_definitions(vierer_learning PRIVATE VIERER_PROGRAM="$<TARGET_FILE:vierer>")
add_dependencies(vierer_learning vierer)
vierer_compile_together(vierer_learning)
# Only these need Eigen, and speed.
set_source_files_properties(gipf/model.cc ng/fit.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(vierer_train main.cc)
target_link_libraries(vierer_train PRIVATE vierer::learning CLI11::CLI11)
target_compile_options(vierer_train PRIVATE ${VIERER_COLD_CODE})

# The generated pictures, for training and for the tests.
pkg_check_modules(drawing REQUIRED IMPORTED_TARGET cairo gdlib)
file(GLOB sources CONFIGURE_DEPENDS picture/*.cc)
list(FILTER sources EXCLUDE REGEX "/main\\.cc$")
add_library(vierer_scenes STATIC ${sources})
target_link_libraries(vierer_scenes PUBLIC vierer::formats PkgConfig::drawing PkgConfig::codecs)
vierer_compile_together(vierer_scenes)

add_executable(vierer_reader_samples picture/main.cc)
target_link_libraries(vierer_reader_samples PRIVATE vierer_scenes)
