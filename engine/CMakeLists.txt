file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(vierer_engine STATIC ${sources})
add_library(vierer::engine ALIAS vierer_engine)
target_include_directories(vierer_engine PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/vierer>)
target_compile_features(vierer_engine PUBLIC cxx_std_20)
target_link_libraries(vierer_engine
  PUBLIC absl::inlined_vector absl::span absl::status absl::statusor absl::strings
  PRIVATE absl::flat_hash_map absl::function_ref)
vierer_compile_together(vierer_engine)
