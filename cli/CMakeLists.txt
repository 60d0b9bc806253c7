file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_executable(vierer ${sources})
set_target_properties(vierer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(vierer PRIVATE
  vierer_http vierer::match CLI11::CLI11 PkgConfig::libedit)
target_compile_options(vierer PRIVATE ${VIERER_COLD_CODE})
vierer_compile_together(vierer)
