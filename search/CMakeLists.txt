file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(vierer_search STATIC ${sources})
add_library(vierer::search ALIAS vierer_search)
target_link_libraries(vierer_search PUBLIC vierer::engine Threads::Threads PRIVATE absl::cleanup PkgConfig::highway)
vierer_embed(vierer_search EmbeddedGipfNetwork assets/gipf.nnue)
# So that a seeded search gives the same on every processor.
target_compile_options(vierer_search PRIVATE -ffp-contract=off)
target_compile_options(vierer_search PUBLIC ${VIERER_SEARCH_FLAGS})
