file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
list(FILTER sources EXCLUDE REGEX "/(main|picture/[a-z_]*)\\.cc$")
add_library(vierer_learning STATIC ${sources})
add_library(vierer::learning ALIAS vierer_learning)
target_link_libraries(vierer_learning PUBLIC vierer::api vierer::search PRIVATE absl::str_format)
vierer_compile_together(vierer_learning)
# The two games have types of the same names.
file(GLOB gipf CONFIGURE_DEPENDS gipf/*.cc)
set_source_files_properties(${gipf} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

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
