# The libraries, built for WebAssembly. `./dev site` fetches what this needs.

set(VIERER_SOURCES "" CACHE PATH "Holds the sources abseil/ and file/, and in include/ the headers hwy/ and nlohmann/")

# One build serves with threads and without. All its parts need these flags.
add_compile_options(-pthread -msimd128)
add_link_options(-pthread)

block()
  set(ABSL_PROPAGATE_CXX_STD ON)
  set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG -w")
  add_subdirectory(${VIERER_SOURCES}/abseil abseil EXCLUDE_FROM_ALL SYSTEM)
  # Its ninety small sources would spend minutes on the same standard headers.
  target_precompile_headers(absl_log_severity PRIVATE <algorithm> <atomic> <chrono> <functional> <mutex> <random> <sstream>)
  get_directory_property(folders DIRECTORY ${VIERER_SOURCES}/abseil/absl SUBDIRECTORIES)
  foreach(folder IN LISTS folders)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
      get_target_property(type ${target} TYPE)
      if(type STREQUAL "STATIC_LIBRARY" AND NOT target STREQUAL "absl_log_severity")
        target_precompile_headers(${target} REUSE_FROM absl_log_severity)
      endif()
      # Debian's Abseil asks for libatomic, which Emscripten lacks.
      get_target_property(libraries ${target} INTERFACE_LINK_LIBRARIES)
      if(libraries)
        list(FILTER libraries EXCLUDE REGEX "-latomic|-Wl,--p")
        set_target_properties(${target} PROPERTIES INTERFACE_LINK_LIBRARIES "${libraries}")
      endif()
    endforeach()
  endforeach()
endblock()

# For std::jthread and std::stop_token.
add_compile_options(-fexperimental-library)

foreach(target PkgConfig::highway nlohmann_json::nlohmann_json)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${VIERER_SOURCES}/include)
endforeach()

# libmagic's `configure` would take a minute to find these few answers.
set(magic ${VIERER_SOURCES}/file/src)
set(parts apprentice ascmagic buffer cdf cdf_time compress der encoding fmtcheck fsmagic funcs is_csv
  is_json is_simh is_tar magic print readcdf softmagic)
list(TRANSFORM parts REPLACE .+ ${magic}/\\0.c)
file(GLOB parts ${parts})
file(READ ${magic}/magic.h.in header)
string(REPLACE X.YY 0 header "${header}")
file(WRITE ${PROJECT_BINARY_DIR}/magic/magic.h.new "${header}")
configure_file(${PROJECT_BINARY_DIR}/magic/magic.h.new magic/magic.h COPYONLY)
set(has ASCTIME_R ASPRINTF CTIME_R DPRINTF GETLINE GMTIME_R INTTYPES_H LOCALTIME_R MKSTEMP PREAD STDINT_H
  STRCASESTR STRLCAT STRLCPY UNISTD_H VASPRINTF)
list(TRANSFORM has PREPEND HAVE_)
enable_language(C)
add_library(magic STATIC ${parts})
add_library(PkgConfig::libmagic ALIAS magic)
target_compile_definitions(magic PRIVATE _GNU_SOURCE VERSION="0" ${has})
target_compile_options(magic PRIVATE -Oz -w)
target_include_directories(magic SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/magic)
