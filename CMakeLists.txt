cmake_minimum_required(VERSION 3.22)
project(agon VERSION 0.2.0 LANGUAGES CXX DESCRIPTION "A game-theory framework")

option(AGON_TESTS "Build the tests and the benchmark" ON)
option(AGON_SANDBOX "Build what runs entries in isolation; it needs Linux" ON)
option(AGON_MPI "Build the link to other ranks, if MPI is found" ON)
option(AGON_WERROR "Treat warnings as errors" OFF)

include(cmake/settings.cmake)
include(cmake/targets.cmake)

add_subdirectory(sdk)
add_subdirectory(plugins)
add_subdirectory(framework)
include(cmake/layout.cmake)
include(cmake/install.cmake)

if(AGON_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
