# What `cmake --install` installs, and how CPack packs it.

set(VIERER_FASTER_BUILDS "" CACHE PATH "Holds builds in x86-64-v3/ and x86-64-v4/, to install beside this one")

# The program; or one for each level of processor, behind a launcher.
set(programs ${CMAKE_INSTALL_LIBEXECDIR}/vierer)
file(RELATIVE_PATH programs_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/vierer)
add_executable(vierer_launcher EXCLUDE_FROM_ALL launcher.cc)
target_compile_definitions(vierer_launcher PRIVATE VIERER_PROGRAMS="${programs_from_bin}")
target_link_options(vierer_launcher PRIVATE -Wl,--as-needed)
if(VIERER_FASTER_BUILDS)
  set_target_properties(vierer_launcher PROPERTIES EXCLUDE_FROM_ALL OFF OUTPUT_NAME vierer)
  install(TARGETS vierer_launcher)
  install(PROGRAMS $<TARGET_FILE:vierer> DESTINATION ${programs} RENAME vierer-x86-64)
  foreach(level x86-64-v3 x86-64-v4)
    install(PROGRAMS ${VIERER_FASTER_BUILDS}/${level}/vierer DESTINATION ${programs} RENAME vierer-${level})
  endforeach()
else()
  install(TARGETS vierer)
endif()

# What goes with it.
include(CMakeDependentOption)
cmake_dependent_option(VIERER_MANUAL "Make the man page, which runs the program that was built" ON
  "NOT CMAKE_CROSSCOMPILING" OFF)
if(VIERER_MANUAL)
  add_custom_command(OUTPUT vierer.1 DEPENDS vierer manual.sh
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual.sh $<TARGET_FILE:vierer> > vierer.1)
  add_custom_target(vierer_manual ALL DEPENDS vierer.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vierer.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
install(FILES completion.bash RENAME vierer
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY ../positions DESTINATION ${CMAKE_INSTALL_DATADIR}/vierer)
install(DIRECTORY ../docs TYPE DOC)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)

# The libraries, for find_package(vierer).
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/vierer)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/vierer)
foreach(layer base engine formats search api)
  set_target_properties(vierer_${layer} PROPERTIES EXPORT_NAME ${layer})
  install(TARGETS vierer_${layer} EXPORT vierer-targets)
endforeach()
include(CheckCXXSymbolExists)
unset(has_avx2 CACHE)
check_cxx_symbol_exists(__AVX2__ "" has_avx2)
target_compile_definitions(vierer_engine INTERFACE
  $<INSTALL_INTERFACE:VIERER_AVX2=$<BOOL:${has_avx2}>>)
install(EXPORT vierer-targets NAMESPACE vierer:: DESTINATION ${config})
install(DIRECTORY ../base ../engine ../formats DESTINATION ${headers} FILES_MATCHING PATTERN *.h)
foreach(name evaluation game open save scan searcher state tables turn views)
  install(FILES ../api/${name}.h DESTINATION ${headers}/api)
endforeach()
foreach(name analysis limits solution)
  install(FILES ../search/${name}.h DESTINATION ${headers}/search)
endforeach()
include(CMakePackageConfigHelpers)
write_basic_package_version_file(vierer-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES vierer-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/vierer-config-version.cmake
  DESTINATION ${config})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Engine and solver for GIPF and 4Gewinnt-NG")
set(CPACK_PACKAGE_DESCRIPTION "It solves problems, and plays in a terminal, in a browser and over UCI.")
set(CPACK_PACKAGE_CONTACT "The Vierer project")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_ARCHIVE_FILE_NAME vierer-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_FILE_NAME ${CPACK_ARCHIVE_FILE_NAME})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "libabsl-dev, libexif-dev, libgif-dev, libhwy-dev, libmagic-dev, libpng-dev, libturbojpeg0-dev, libwebp-dev, xdg-utils")
include(CPack)
