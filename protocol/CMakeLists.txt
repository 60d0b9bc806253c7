file(GLOB sources CONFIGURE_DEPENDS *.cc server/*.cc client/*.cc)
add_library(vierer_protocol STATIC ${sources})
add_library(vierer::protocol ALIAS vierer_protocol)
target_compile_definitions(vierer_protocol PUBLIC VIERER_VERSION="${PROJECT_VERSION}")
target_link_libraries(vierer_protocol PUBLIC
  vierer::analysis absl::function_ref absl::str_format nlohmann_json::nlohmann_json
  Threads::Threads)
target_compile_options(vierer_protocol PRIVATE ${VIERER_COLD_CODE})
vierer_compile_together(vierer_protocol)

if(NOT VIERER_PROGRAM)
  return()
endif()

# Apart, so that a program that only wants the protocol needs no HTTP library.
file(GLOB sources CONFIGURE_DEPENDS http/*.cc)
add_library(vierer_http STATIC ${sources})
target_link_libraries(vierer_http PUBLIC vierer::protocol PRIVATE vierer::httplib)
target_compile_options(vierer_http PRIVATE ${VIERER_COLD_CODE})
vierer_compile_together(vierer_http)
vierer_embed(vierer_http EmbeddedSite web/*.html web/*.css web/*.js web/*.svg positions/*.txt)
