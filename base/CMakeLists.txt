file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/(descriptor|files|process|signals|sockets|terminal)\\.cc$")
endif()
add_library(vierer_base STATIC ${sources})
add_library(vierer::base ALIAS vierer_base)
target_include_directories(vierer_base PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/vierer>)
target_compile_features(vierer_base PUBLIC cxx_std_20)
target_link_libraries(vierer_base
  PUBLIC absl::span absl::status absl::statusor absl::strings Threads::Threads PRIVATE absl::cord)
vierer_embed(vierer_base EmbeddedEnglishMessages assets/messages/en.txt)
vierer_embed(vierer_base EmbeddedGermanMessages assets/messages/de.txt)
vierer_compile_together(vierer_base)
