find_package(benchmark REQUIRED)

add_executable(gipf_baseline baselines/gipf_baseline.cc)
add_executable(ng_baseline baselines/ng_baseline.cc)

# Shared with the tests: the cases, and running the two programs.
add_library(vierer_harness STATIC cases.cc ng_cases.cc process.cc)
target_link_libraries(vierer_harness PUBLIC vierer::engine)
target_compile_definitions(vierer_harness PUBLIC
  VIERER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  VIERER_PROGRAM="$<TARGET_FILE:vierer>"
  VIERER_GIPF_BASELINE="$<TARGET_FILE:gipf_baseline>"
  VIERER_NG_BASELINE="$<TARGET_FILE:ng_baseline>")

add_executable(vierer_compare compare.cc gipf_parts.cc ng_parts.cc)
add_dependencies(vierer_compare vierer gipf_baseline ng_baseline)
target_link_libraries(vierer_compare PRIVATE
  vierer_harness absl::str_format nlohmann_json::nlohmann_json)

add_executable(vierer_micro micro.cc ng_micro.cc)
target_link_libraries(vierer_micro PRIVATE
  vierer_harness vierer::search benchmark::benchmark_main)
