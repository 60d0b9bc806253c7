file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(vierer_formats STATIC ${sources})
add_library(vierer::formats ALIAS vierer_formats)
target_link_libraries(vierer_formats
  PUBLIC vierer::engine absl::function_ref PRIVATE Iconv::Iconv PkgConfig::libmagic)
vierer_compile_together(vierer_formats)
