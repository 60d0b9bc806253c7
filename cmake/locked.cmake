# Runs a command while it holds a lock on a folder. Usage: cmake -P locked.cmake -- FOLDER COMMAND...

file(LOCK "${CMAKE_ARGV4}" DIRECTORY)
math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE 5 ${last})
  list(APPEND command "${CMAKE_ARGV${index}}")
endforeach()
execute_process(COMMAND ${command} RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "${CMAKE_ARGV5} has failed")
endif()
