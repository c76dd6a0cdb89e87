cmake_minimum_required(VERSION 3.22)
project(mote VERSION 0.1.0 DESCRIPTION "A real-time GPU particle editor" LANGUAGES C CXX)

option(MOTE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(MOTE_WARNINGS_AS_ERRORS "Fail the build on any warning in src/" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)

include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

add_subdirectory(src)

if(MOTE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
