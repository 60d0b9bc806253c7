file(GLOB sources CONFIGURE_DEPENDS *.cc)
# Without libFuzzer it is never built, and is here only for the linter.
add_executable(vierer_fuzz EXCLUDE_FROM_ALL ${sources} ${PROJECT_SOURCE_DIR}/cli/play/seats.cc)
target_link_libraries(vierer_fuzz PRIVATE vierer_http vierer::search vierer::match)
target_link_options(vierer_fuzz PRIVATE -fsanitize=fuzzer)
vierer_compile_together(vierer_fuzz)
