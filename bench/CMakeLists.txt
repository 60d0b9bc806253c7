add_executable(gipf_baseline baselines/gipf_baseline.cc)
add_executable(ng_baseline baselines/ng_baseline.cc)

# Shared with the tests: the cases, and running the two programs.
add_library(vierer_harness STATIC cases.cc process.cc)
target_link_libraries(vierer_harness PUBLIC vierer::engine)
target_compile_definitions(vierer_harness PUBLIC
  VIERER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  VIERER_PROGRAM="$<TARGET_FILE:vierer>"
  VIERER_GIPF_BASELINE="$<TARGET_FILE:gipf_baseline>"
  VIERER_NG_BASELINE="$<TARGET_FILE:ng_baseline>"
  VIERER_GIPF_FRONT="$<TARGET_FILE:gipf_front>"
  VIERER_NG_FRONT="$<TARGET_FILE:ng_front>")

# The baselines as UGI engines.
add_library(vierer_front STATIC fronts/front.cc)
target_link_libraries(vierer_front PUBLIC vierer::protocol)
target_compile_options(vierer_front PUBLIC ${VIERER_COLD_CODE})
foreach(game gipf ng)
  add_executable(${game}_front fronts/${game}_front.cc)
  add_dependencies(${game}_front ${game}_baseline)
  target_link_libraries(${game}_front PRIVATE vierer_front)
  target_compile_definitions(${game}_front PRIVATE
    VIERER_BASELINE="$<TARGET_FILE:${game}_baseline>")
endforeach()

if(CMAKE_CROSSCOMPILING)
  return()
endif()
find_package(benchmark REQUIRED)

file(GLOB parts CONFIGURE_DEPENDS parts/*.cc)
add_executable(vierer_compare compare.cc ${parts})
vierer_compile_together(vierer_compare)
set_source_files_properties(parts/ng.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(vierer_compare PRIVATE ${VIERER_COLD_CODE})
add_dependencies(vierer_compare vierer gipf_front ng_front)
target_compile_definitions(vierer_compare PRIVATE
  VIERER_MATCHES_DIR="${CMAKE_CURRENT_BINARY_DIR}/matches")
target_link_libraries(vierer_compare PRIVATE
  vierer_harness vierer::match absl::str_format nlohmann_json::nlohmann_json)

add_executable(vierer_micro micro/gipf.cc micro/network.cc micro/ng.cc)
# So that its scalar kernels are scalar.
set_source_files_properties(micro/network.cc PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
target_link_libraries(vierer_micro PRIVATE
  vierer_harness vierer::search benchmark::benchmark_main)

add_executable(vierer_pictures pictures.cc)
target_compile_options(vierer_pictures PRIVATE ${VIERER_COLD_CODE})
add_dependencies(vierer_pictures vierer)
target_link_libraries(vierer_pictures PRIVATE vierer_harness vierer_scenes absl::str_format)
