file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(vierer_search STATIC ${sources})
add_library(vierer::search ALIAS vierer_search)
target_link_libraries(vierer_search PUBLIC vierer::engine Threads::Threads PRIVATE absl::cleanup PkgConfig::highway)
# The site loads these when it first searches; see site/engine.cc.
if(NOT EMSCRIPTEN)
  vierer_embed(vierer_search EmbeddedGipfNetwork assets/gipf.nnue)
  vierer_embed(vierer_search EmbeddedGipfCostNetwork assets/gipf-cost.nnue)
  vierer_embed(vierer_search EmbeddedNgNetwork assets/ng.nnue)
  vierer_embed(vierer_search EmbeddedConnectFourBook assets/connect4.book)
endif()
vierer_embed(vierer_search EmbeddedRectangleOrder assets/order-rectangle.nnue)
vierer_embed(vierer_search EmbeddedShapedOrder assets/order-shaped.nnue)
# Under a sanitizer these loops would be most of the tests' time. The test that
# compares the targets has its own copies, which are checked.
set(network_loops flat/evaluator.cc lines/evaluator.cc lines/reader.cc)
list(TRANSFORM network_loops PREPEND gipf/eval/network/)
list(APPEND network_loops ng/eval/network/evaluator.cc)
set_source_files_properties(${network_loops} PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=all")
# So that a seeded search gives the same on every processor.
target_compile_options(vierer_search PRIVATE -ffp-contract=off)
target_compile_options(vierer_search PUBLIC ${VIERER_SEARCH_FLAGS})
vierer_copy(games vierer_search ${sources})
if(EMSCRIPTEN)
  # A call is dear in WebAssembly, and passes every bitboard of three words through memory.
  file(GLOB_RECURSE hot CONFIGURE_DEPENDS gipf/solver/*.cc)
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS "-mllvm;-inline-threshold=1200")
endif()
