cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

# With -DVIERER_GIT=URL it builds Vierer too; otherwise it takes an installed one.
if(VIERER_GIT)
  include(FetchContent)
  FetchContent_Declare(vierer GIT_REPOSITORY ${VIERER_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(vierer)
else()
  find_package(vierer REQUIRED)
endif()

add_executable(example main.cc)
target_link_libraries(example PRIVATE vierer::api)
