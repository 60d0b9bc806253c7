file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(vierer_engine STATIC ${sources})
add_library(vierer::engine ALIAS vierer_engine)
target_link_libraries(vierer_engine
  PUBLIC vierer::base absl::inlined_vector PRIVATE absl::flat_hash_map absl::flat_hash_set absl::function_ref)
vierer_compile_together(vierer_engine)
vierer_copy(games vierer_engine ${sources})
