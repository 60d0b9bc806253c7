file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(vierer_api STATIC ${sources})
add_library(vierer::api ALIAS vierer_api)
target_link_libraries(vierer_api PUBLIC vierer::formats PRIVATE vierer::search)

file(GLOB games CONFIGURE_DEPENDS games/*.cc)
vierer_copy(games vierer_api ${games})
vierer_link_copies(games vierer_api binding/game_factory.cc)
