# An outside project that tests its own class with the conformance library.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

set(HANGJURY_SOURCE "" CACHE PATH "A hangjury source tree to use in place of the installed package")
if(HANGJURY_SOURCE)
  add_subdirectory(${HANGJURY_SOURCE} hangjury)
else()
  find_package(hangjury 1 REQUIRED)
endif()

add_executable(consumer_test consumer_test.cpp)
target_include_directories(consumer_test PRIVATE ../../submissions/cpp/right-bitmask)
target_link_libraries(consumer_test PRIVATE hangjury::conformance)
