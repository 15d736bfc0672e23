cmake_minimum_required(VERSION 3.22)
project(hangjury VERSION 1.2.0 LANGUAGES CXX
  DESCRIPTION "Autograder and conformance suite for Evil Hangman and classic Hangman")

option(HANGJURY_PROGRAM "Build the hangjury program, not only the libraries" ${PROJECT_IS_TOP_LEVEL})
option(HANGJURY_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(HANGJURY_STATIC "Link the program statically, so that it runs on any Linux" OFF)
set(HANGJURY_LIGHT_FLAGS "" CACHE STRING "Compiler flags for code whose speed hardly matters")
if(DEFINED BUILD_TESTING AND NOT BUILD_TESTING)
  set(HANGJURY_TESTS OFF)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Embed.cmake)

foreach(folder reference properties golden)
  add_subdirectory(${folder})
endforeach()
if(HANGJURY_PROGRAM)
  set(parts sandbox course intake scorecard languages grading classroom reports handouts serve cli)
  foreach(folder ${parts})
    add_subdirectory(harness/${folder})
  endforeach()
  # These spend little of a run's time, so optimizing them fully would only slow the first build.
  list(TRANSFORM parts PREPEND hangjury_ OUTPUT_VARIABLE libraries)
  list(REMOVE_ITEM libraries hangjury_scorecard) # Reading scorecards is half the work of `report`.
  foreach(target hangjury hangjury_class_reports ${libraries})
    target_compile_options(${target} PRIVATE ${HANGJURY_LIGHT_FLAGS})
  endforeach()
endif()
add_subdirectory(harness/conformance)

include(cmake/Packaging.cmake)
