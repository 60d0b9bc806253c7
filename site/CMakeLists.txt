# The engine as WebAssembly. build.js joins it with the page.

if(NOT EMSCRIPTEN)
  # Only for the linter.
  add_library(vierer_site OBJECT EXCLUDE_FROM_ALL engine.cc)
  target_link_libraries(vierer_site PRIVATE vierer::protocol)
  return()
endif()

add_executable(engine engine.cc)
target_link_libraries(engine PRIVATE vierer::protocol)
target_compile_options(engine PRIVATE ${VIERER_COLD_CODE})
set_target_properties(engine PROPERTIES SUFFIX .mjs LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
target_link_options(engine PRIVATE
  # Higher levels need a newer wasm-opt than conda-forge's Emscripten has.
  -O1 -Wl,--strip-all,--compress-relocations --no-entry
  --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0
  -sALLOW_MEMORY_GROWTH -Wno-pthreads-mem-growth -sSTACK_SIZE=4MB -sINITIAL_MEMORY=16MB
  -sEXPORTED_FUNCTIONS=_OpenSession,_Hear,_TakeOutput,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,stringToNewUTF8)

# Whoever publishes the site passes these libraries on.
file(GLOB licences ${PROJECT_SOURCE_DIR}/LICENSE ${VIERER_SOURCES}/abseil/LICENSE ${VIERER_SOURCES}/file/COPYING
  ${VIERER_SOURCES}/licences/*h*w*y* ${VIERER_SOURCES}/licences/*json*
  ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
set(notices "This site holds Vierer, Abseil, Highway, libmagic, nlohmann-json, and Emscripten's runtime with musl.\n")
foreach(licence IN LISTS licences)
  file(READ ${licence} text)
  string(APPEND notices "\n========\n\n${text}")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/licences.txt "${notices}")
