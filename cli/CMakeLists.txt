file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(vierer ${sources})
set_target_properties(vierer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(vierer PRIVATE VIERER_VERSION="${PROJECT_VERSION}")
target_link_libraries(vierer PRIVATE
  vierer::api absl::function_ref absl::str_format CLI11::CLI11
  nlohmann_json::nlohmann_json Threads::Threads)
# CLI11 takes long to optimise, and runs once.
set_source_files_properties(options.cc PROPERTIES COMPILE_OPTIONS -O1)
