# What `cmake --install` installs, and how CPack packs it.

set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Engine and solver for GIPF and 4Gewinnt-NG")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)

include(../cmake/licences.cmake)

if(WIN32)
  install(TARGETS vierer DESTINATION .)
  install(FILES "windows/Play in the browser.cmd" ../README.md ../CHANGELOG.md ../LICENSE DESTINATION .)
  install(DIRECTORY ../docs ../positions DESTINATION .)
  vierer_install_licences(licences)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_PACKAGE_FILE_NAME vierer-${PROJECT_VERSION}-windows-${CMAKE_SYSTEM_PROCESSOR})
  include(CPack)
  return()
endif()

install(TARGETS vierer)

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
vierer_install_licences(${CMAKE_INSTALL_DOCDIR}/licences)

set(CPACK_GENERATOR TGZ)
if(NOT CMAKE_CROSSCOMPILING)
  include(libraries.cmake)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_DESCRIPTION "It solves problems, and plays in a terminal, in a browser and over UCI.")
set(CPACK_PACKAGE_CONTACT "The Vierer project")
set(CPACK_ARCHIVE_FILE_NAME vierer-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_FILE_NAME ${CPACK_ARCHIVE_FILE_NAME})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "libabsl-dev, libexif-dev, libgif-dev, libhwy-dev, libmagic-dev, libpng-dev, libturbojpeg0-dev, libwebp-dev, xdg-utils")
include(CPack)
