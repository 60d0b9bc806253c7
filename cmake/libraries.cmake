# Finds the installed libraries. If any are missing, one error names them all.

set(missing "")
# Records a library that is not `found`, with its package in Debian and in conda-forge.
macro(vierer_require found debian conda)
  if(NOT ${found})
    list(APPEND missing ${debian})
    list(APPEND missing_conda ${conda})
  endif()
endmacro()
macro(vierer_require_module name debian conda)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(${name} QUIET IMPORTED_TARGET ${ARGN})
  endif()
  vierer_require(${name}_FOUND "${debian}" "${conda}")
endmacro()

find_package(PkgConfig QUIET)
vierer_require(PKG_CONFIG_FOUND pkgconf pkg-config)
find_package(absl QUIET)
vierer_require(absl_FOUND libabsl-dev libabseil)
find_package(GIF 5.1 QUIET)
vierer_require(GIF_FOUND libgif-dev giflib)
vierer_require_module(libmagic libmagic-dev libmagic libmagic)
vierer_require_module(highway libhwy-dev libhwy libhwy>=1.0.3)
vierer_require_module(codecs "libexif-dev;libpng-dev;libturbojpeg0-dev;libwebp-dev"
  "libexif;libjpeg-turbo;libpng;libwebp-base;zlib" libexif libpng libturbojpeg>=2.1 libwebp zlib)
if(VIERER_PROGRAM OR VIERER_PYTHON)
  find_package(nlohmann_json QUIET)
  vierer_require(nlohmann_json_FOUND nlohmann-json3-dev nlohmann_json)
endif()
if(VIERER_PROGRAM)
  find_package(CLI11 QUIET)
  vierer_require(CLI11_FOUND libcli11-dev cli11)

  # macOS has it without a file for pkg-config.
  find_path(LIBEDIT_INCLUDE_DIR editline/readline.h)
  find_library(LIBEDIT_LIBRARY edit)
  vierer_require(LIBEDIT_INCLUDE_DIR libedit-dev libedit)
  add_library(vierer::libedit INTERFACE IMPORTED)
  target_include_directories(vierer::libedit INTERFACE ${LIBEDIT_INCLUDE_DIR})
  target_link_libraries(vierer::libedit INTERFACE ${LIBEDIT_LIBRARY})

  # cpp-httplib is one header. Only Debian's and Ubuntu's is a shared library, which pkg-config knows.
  if(PKG_CONFIG_FOUND AND NOT VIERER_SOURCES)
    pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib>=0.11)
  endif()
  add_library(vierer::httplib INTERFACE IMPORTED)
  if(TARGET PkgConfig::httplib)
    target_link_libraries(vierer::httplib INTERFACE PkgConfig::httplib)
  elseif(VIERER_SOURCES)
    file(COPY ${VIERER_SOURCES}/include/httplib.h DESTINATION ${PROJECT_BINARY_DIR}/httplib)
    target_include_directories(vierer::httplib INTERFACE ${PROJECT_BINARY_DIR}/httplib)
  else()
    find_path(HTTPLIB_INCLUDE_DIR httplib.h)
    vierer_require(HTTPLIB_INCLUDE_DIR libcpp-httplib-dev cpp-httplib)
    target_include_directories(vierer::httplib INTERFACE ${HTTPLIB_INCLUDE_DIR})
  endif()
endif()

if(missing)
  list(JOIN missing " " missing)
  list(JOIN missing_conda " " missing_conda)
  message(FATAL_ERROR "Libraries are missing, or too old. One of these commands installs them:\n"
    " sudo apt-get install ${missing}\n"
    " conda install -c conda-forge ${missing_conda}\n"
    "The first needs Debian 12, Ubuntu 24.04 or later. See docs/players/install.md.")
endif()

# Every shared library makes the program start later, so this takes the archives
# that lie beside those in a target's property.
function(vierer_prefer_archives target property)
  get_target_property(libraries ${target} ${property})
  foreach(library IN LISTS libraries)
    string(REGEX REPLACE "[.]so[.0-9]*$" ".a" archive ${library})
    if(EXISTS ${archive})
      string(REPLACE ${library} ${archive} libraries "${libraries}")
      set_target_properties(${target} PROPERTIES ${property} "${libraries}")
    endif()
  endforeach()
endfunction()

# Such archives cannot go into a shared library.
if(PROJECT_IS_TOP_LEVEL AND NOT VIERER_PYTHON)
  get_directory_property(imported IMPORTED_TARGETS)
  list(FILTER imported INCLUDE REGEX "^absl::")
  foreach(target IN LISTS imported)
    vierer_prefer_archives(${target} IMPORTED_LOCATION_NONE)
  endforeach()
  vierer_prefer_archives(GIF::GIF IMPORTED_LOCATION)
  vierer_prefer_archives(PkgConfig::codecs INTERFACE_LINK_LIBRARIES)
endif()

if(VIERER_STATIC)
  pkg_check_modules(libedit REQUIRED libedit)
  set_property(TARGET vierer::libedit PROPERTY INTERFACE_LINK_LIBRARIES
    -Wl,--push-state,-Bstatic ${libedit_STATIC_LIBRARIES} -Wl,--pop-state)
  set_property(TARGET PkgConfig::libmagic PROPERTY INTERFACE_LINK_LIBRARIES
    -Wl,--push-state,-Bstatic ${libmagic_STATIC_LIBRARIES} -Wl,--pop-state)
endif()
