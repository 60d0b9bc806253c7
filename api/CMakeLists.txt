file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(vierer_api STATIC ${sources})
add_library(vierer::api ALIAS vierer_api)
target_link_libraries(vierer_api PUBLIC vierer::formats PRIVATE vierer::search)
