# Whoever passes a package on passes on the libraries in it, so it holds their licences.

function(vierer_install_licences destination)
  if(NOT VIERER_SOURCES)
    return()
  endif()
  install(DIRECTORY ${VIERER_SOURCES}/licences/ DESTINATION ${destination} PATTERN googletest EXCLUDE)
  if(NOT CMAKE_CROSSCOMPILING)
    # libedit, and what it and libmagic need.
    foreach(package libbsd0 libbz2-1.0 libedit2 liblzma5 libmd0 libtinfo6)
      file(REAL_PATH /usr/share/doc/${package}/copyright text)
      install(FILES ${text} DESTINATION ${destination} RENAME ${package} OPTIONAL)
    endforeach()
  endif()
endfunction()
