if(NOT TARGET GTest::gmock)
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)
if(CMAKE_CROSSCOMPILING)
  # Listing a program's tests runs it, so that is left to ctest.
  set(CMAKE_GTEST_DISCOVER_TESTS_DISCOVERY_MODE PRE_TEST)
  # An emulator is too slow for every case.
  add_compile_definitions(VIERER_SAMPLED)
endif()

add_library(vierer_test_support STATIC support/gipf.cc support/ng.cc)
target_link_libraries(vierer_test_support PUBLIC
  vierer_harness GTest::gmock GTest::gmock_main)

add_custom_target(vierer_product_tests)

# One program for each folder, its tests labelled with the folder's name.
function(vierer_add_tests folder)
  set(target vierer_${folder}_tests)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cc)
  add_executable(${target} ${sources} support/english.cc)
  target_link_libraries(${target} PRIVATE GTest::gmock_main ${ARGN})
  if(NOT folder STREQUAL "base")
    target_link_libraries(${target} PRIVATE vierer_test_support)
  endif()
  # GoogleTest's macros are slow to optimise; what they test is built in full.
  target_compile_options(${target} PRIVATE ${VIERER_COLD_CODE})
  vierer_compile_together(${target})
  if(NOT folder STREQUAL "train")
    add_dependencies(vierer_product_tests ${target})
  endif()
  if(folder MATCHES "protocol|match|cli|picture")
    add_dependencies(${target} vierer)
  endif()
  if(folder MATCHES "protocol|match|cli" AND NOT CMAKE_BUILD_TYPE STREQUAL "Release")
    # These mostly wait for the program.
    target_compile_options(${target} PRIVATE -O0)
  endif()
  gtest_discover_tests(${target} DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS ${folder} TIMEOUT 600)
endfunction()

vierer_add_tests(base vierer::base)
target_compile_definitions(vierer_base_tests PRIVATE VIERER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
vierer_add_tests(engine vierer::formats)
vierer_add_tests(formats vierer::api)
vierer_add_tests(search vierer::search PkgConfig::highway)
set_source_files_properties(search/gipf/kernels_test.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
vierer_add_tests(allocation vierer::search)
vierer_add_tests(api vierer::api)
add_dependencies(vierer_search_tests gipf_baseline)
if(CMAKE_CROSSCOMPILING)
  # The others start programs, or need libraries that draw.
  return()
endif()

vierer_add_tests(picture vierer::api vierer_scenes nlohmann_json::nlohmann_json)
vierer_add_tests(protocol vierer::protocol)
target_sources(vierer_protocol_tests PRIVATE protocol/engine.cc)
# With a copy of the list of games that has one more line. The linker takes it in
# place of the library's.
vierer_add_tests(third_game vierer::protocol vierer::search)
set(list ${PROJECT_SOURCE_DIR}/api/games/list.cc)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list})
file(READ ${list} games)
string(REPLACE "  GAME(kNg)" "  GAME(kNg) \\\n  GAME(kStrip)" games "${games}")
file(CONFIGURE OUTPUT list_with_strip.cc CONTENT "${games}" @ONLY)
target_sources(vierer_third_game_tests PRIVATE
  third_game/binding.cc ${CMAKE_CURRENT_BINARY_DIR}/list_with_strip.cc)
vierer_add_tests(analysis vierer::analysis)
vierer_add_tests(match vierer::match)
vierer_add_tests(cli nlohmann_json::nlohmann_json)
vierer_add_tests(train vierer::learning)
target_compile_definitions(vierer_train_tests PRIVATE VIERER_TRAINER="$<TARGET_FILE:vierer_train>")
add_dependencies(vierer_train_tests vierer_train)
add_dependencies(vierer_cli_tests gipf_front ng_front)

add_subdirectory(fuzz)

add_test(NAME Layers.RefuseAnIncludeThatPointsTheWrongWay
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.sh)
add_test(NAME SystemCalls.AreRefusedOutsideBase
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/system_calls_test.sh)
add_test(NAME Dev.TakesItsToolsFromAptOrCondaForge COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/dev_test.sh)
add_test(NAME Docs.HaveNoBrokenLinkMissingPathOrLongCell COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs_test.sh)
set_tests_properties(Dev.TakesItsToolsFromAptOrCondaForge Docs.HaveNoBrokenLinkMissingPathOrLongCell
  PROPERTIES LABELS scripts)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  foreach(processor x86-64 x86-64-v3 x86-64-v4 sapphirerapids)
    add_test(NAME Kernels.CompileFor.${processor} COMMAND_EXPAND_LISTS
      COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -march=${processor} -I${PROJECT_SOURCE_DIR}
        "$<TARGET_PROPERTY:PkgConfig::highway,INTERFACE_COMPILE_OPTIONS>"
        ${PROJECT_SOURCE_DIR}/search/gipf/eval/network/lines/evaluator.cc)
    set_tests_properties(Kernels.CompileFor.${processor} PROPERTIES LABELS scripts)
  endforeach()
endif()

# ./dev test installs node and the packages that this needs.
add_test(NAME NodeUci.PlaysWholeGames
  COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/protocol/node-uci/games.test.js)
set_tests_properties(NodeUci.PlaysWholeGames PROPERTIES
  ENVIRONMENT VIERER=$<TARGET_FILE:vierer> LABELS protocol TIMEOUT 600)

# The page of `serve` in Chromium, which ./dev test installs too. ./dev test-site runs the rest.
file(GLOB specs CONFIGURE_DEPENDS web/*.spec.js)
list(FILTER specs EXCLUDE REGEX "/(browsers|random|site|study|update)\\.spec\\.js$")
foreach(spec IN LISTS specs)
  get_filename_component(name ${spec} NAME_WE)
  add_test(NAME Page.${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/web
    COMMAND npx --no-install playwright test ${name}.spec.js --project serve
      --output ${CMAKE_CURRENT_BINARY_DIR}/web/${name})
  set_tests_properties(Page.${name} PROPERTIES
    ENVIRONMENT VIERER=$<TARGET_FILE:vierer> LABELS web TIMEOUT 900)
endforeach()

add_test(NAME Batch.ResumesUnderGnuParallelAfterAKill
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/batch_test.sh $<TARGET_FILE:vierer>)
add_test(NAME Batch.TheSlurmScriptFinishesAPartWithABadEntry
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/slurm_test.sh $<TARGET_FILE:vierer>)
add_test(NAME Install.SolvesServesAndBuildsTheExample
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
set_tests_properties(Batch.ResumesUnderGnuParallelAfterAKill Batch.TheSlurmScriptFinishesAPartWithABadEntry
  Install.SolvesServesAndBuildsTheExample
  PROPERTIES LABELS scripts TIMEOUT 600)

# That test builds it against the installed files. Here it is only for the linter.
add_executable(vierer_example EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/docs/example/main.cc)
target_link_libraries(vierer_example PRIVATE vierer::api)
