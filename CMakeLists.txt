cmake_minimum_required(VERSION 3.22)
project(hangjury VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Autograder and conformance suite for Evil Hangman and classic Hangman")

option(HANGJURY_PROGRAM "Build the hangjury program, not only the libraries" ${PROJECT_IS_TOP_LEVEL})
option(HANGJURY_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(HANGJURY_STATIC "Link the program statically, so that it runs on any Linux" OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Embed.cmake)

foreach(folder reference properties golden)
  add_subdirectory(${folder})
endforeach()
if(HANGJURY_PROGRAM)
  foreach(folder sandbox intake scorecard languages grading classroom reports handouts cli)
    add_subdirectory(harness/${folder})
  endforeach()
endif()
add_subdirectory(harness/conformance)
include(cmake/Packaging.cmake)
