# Builds the libraries for another system: WebAssembly, Windows or ARM.
#
# VIERER_SOURCES names a folder with these. scripts/fetch_sources.sh makes one.
#
#   abseil/ file/                        for every target
#   include/                             the headers hwy/ and nlohmann/; for the program also CLI/ and httplib.h
#   exif/ gif/ jpeg/ png/ webp/ zlib/    not for WebAssembly
#   googletest/                          for the tests
#   licences/                            a text for each library, to be passed on

enable_language(C)
if(EMSCRIPTEN)
  # One build serves with threads and without. All its parts need these flags.
  add_compile_options(-pthread -msimd128)
  add_link_options(-pthread)
endif()

block()
  set(ABSL_PROPAGATE_CXX_STD ON)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG -w")
  if(EMSCRIPTEN)
    set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG -w")
  endif()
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

foreach(target PkgConfig::highway nlohmann_json::nlohmann_json CLI11::CLI11 vierer::httplib)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${VIERER_SOURCES}/include)
endforeach()

# A C library, from those of the files in `folder` that exist. Their own build
# systems would take minutes to find the few answers that are written down here.
function(vierer_c_library name folder)
  list(TRANSFORM ARGN REPLACE .+ ${VIERER_SOURCES}/${folder}/\\0.c OUTPUT_VARIABLE sources)
  file(GLOB sources ${sources})
  add_library(${name} STATIC ${sources})
  target_compile_options(${name} PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O2> -w)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${name})
  target_include_directories(${name} SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/${name} ${VIERER_SOURCES}/${folder})
endfunction()
function(vierer_header path text)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${path} CONTENT "${text}\n" @ONLY)
endfunction()

set(parts apprentice ascmagic buffer cdf cdf_time compress der encoding fmtcheck fsmagic funcs is_csv
  is_json is_simh is_tar magic print readcdf softmagic)
set(has ASCTIME_R ASPRINTF CTIME_R GMTIME_R INTTYPES_H LOCALTIME_R MKSTEMP STDINT_H UNISTD_H VASPRINTF)
if(WIN32)
  list(APPEND parts dprintf getline pread strcasestr)
  # Windows has no regular expressions. Naming an encoding needs none.
  vierer_header(magic/regex.h "typedef int regex_t;
typedef struct { int rm_so, rm_eo; } regmatch_t;
enum { REG_EXTENDED, REG_ICASE, REG_NEWLINE, REG_NOSUB, REG_NOMATCH };
#define regcomp(...) 1
#define regexec(...) REG_NOMATCH
#define regerror(...) 0
#define regfree(...)")
else()
  list(APPEND has DPRINTF GETLINE PREAD STRCASESTR)
endif()
if(EMSCRIPTEN)
  list(APPEND has STRLCAT STRLCPY)
else()
  list(APPEND parts strlcat strlcpy)
endif()
vierer_c_library(magic file/src ${parts})
add_library(PkgConfig::libmagic ALIAS magic)
file(READ ${VIERER_SOURCES}/file/src/magic.h.in header)
string(REPLACE X.YY 0 header "${header}")
vierer_header(magic/magic.h "${header}")
list(TRANSFORM has PREPEND HAVE_)
target_compile_definitions(magic PRIVATE _GNU_SOURCE _POSIX_THREAD_SAFE_FUNCTIONS VERSION="0" ${has})
if(WIN32)
  target_compile_options(magic PRIVATE "-Dpipe(ends)=-1")  # Only for compressed files, which it never gets.
  target_link_libraries(magic PRIVATE shlwapi)
endif()

if(EMSCRIPTEN)
  # For std::jthread and std::stop_token.
  add_compile_options(-fexperimental-library)
  return()
endif()

# The decoders of pictures.

vierer_c_library(zlib zlib adler32 compress crc32 deflate inf* trees zutil)
vierer_c_library(png png png pngerror pngget pngmem pngpread pngr* pngset pngtrans pngw*)
configure_file(${VIERER_SOURCES}/png/scripts/pnglibconf.h.prebuilt png/pnglibconf.h COPYONLY)
target_compile_definitions(png PRIVATE PNG_ARM_NEON_OPT=0)
target_link_libraries(png PUBLIC zlib)

vierer_c_library(gif gif dgif_lib gif_err gif_hash gifalloc openbsd-reallocarray)
add_library(GIF::GIF ALIAS gif)

vierer_c_library(webp webp src/dec/* src/utils/* src/dsp/alpha_processing* src/dsp/cpu src/dsp/dec* src/dsp/filters*
  src/dsp/lossless src/dsp/lossless_neon src/dsp/lossless_sse* src/dsp/rescaler* src/dsp/upsampling* src/dsp/yuv*)
target_include_directories(webp SYSTEM PUBLIC ${VIERER_SOURCES}/webp/src)

vierer_c_library(exif exif libexif/* libexif/canon/* libexif/fuji/* libexif/olympus/* libexif/pentax/* libexif/apple/*)
vierer_header(exif/config.h "#define GETTEXT_PACKAGE \"libexif\"")
vierer_header(exif/libexif/_stdint.h "#include <stdint.h>")

# libjpeg-turbo cannot be a sub-project.
include(ExternalProject)
set(jpeg ${PROJECT_BINARY_DIR}/jpeg)
ExternalProject_Add(jpeg SOURCE_DIR ${VIERER_SOURCES}/jpeg PREFIX ${jpeg} BINARY_DIR ${jpeg}
  CMAKE_ARGS --toolchain ${CMAKE_TOOLCHAIN_FILE} -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS=-w"
    -DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER} -DCMAKE_INSTALL_PREFIX=${jpeg}
    -DENABLE_SHARED=OFF -DWITH_SIMD=OFF
  BUILD_COMMAND ${CMAKE_COMMAND} --build . --target turbojpeg-static
  BUILD_BYPRODUCTS ${jpeg}/libturbojpeg.a INSTALL_COMMAND ""
  LOG_CONFIGURE ON LOG_BUILD ON LOG_OUTPUT_ON_FAILURE ON)

add_library(PkgConfig::codecs INTERFACE IMPORTED)
file(GLOB header ${VIERER_SOURCES}/jpeg/turbojpeg.h ${VIERER_SOURCES}/jpeg/src/turbojpeg.h)
file(COPY ${header} DESTINATION ${jpeg}/include)
target_include_directories(PkgConfig::codecs INTERFACE ${jpeg}/include)
target_link_libraries(PkgConfig::codecs INTERFACE exif png webp ${jpeg}/libturbojpeg.a)

if(VIERER_DEVELOP)
  add_subdirectory(${VIERER_SOURCES}/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
  # The test of the kernels asks which instructions the processor has.
  add_library(highway STATIC ${VIERER_SOURCES}/include/hwy/targets.cc ${VIERER_SOURCES}/include/hwy/per_target.cc)
  target_include_directories(highway PRIVATE ${VIERER_SOURCES}/include)
  target_link_libraries(PkgConfig::highway INTERFACE highway)
endif()
