# How every library and test program of the project is declared.

if(HANGJURY_TESTS)
  enable_testing()
endif()

function(hangjury_compile_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Aggregates with defaulted members are built by naming only the members that matter.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
    $<$<BOOL:${PROJECT_IS_TOP_LEVEL}>:-Werror>
    # GCC 12 reports false overlaps inside std::string (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # Collecting its own garbage less often makes GCC a tenth quicker, and it still fits a gigabyte.
    $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=400000>)
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/hangjury>)
  target_link_libraries(${target} PRIVATE hangjury_fmt Threads::Threads)
endfunction()

# Debian ships fmt only as a shared library, and its header-only form is slow to compile in every
# file. So one file compiles that form for all: it names `vformat`, which reaches the rest of the
# library, and -fno-inline keeps each function there for the other files to link to.
get_target_property(fmt_includes fmt::fmt INTERFACE_INCLUDE_DIRECTORIES)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/fmt.cpp CONTENT [[
#define FMT_HEADER_ONLY
#include <fmt/format.h>
std::string (*hangjuryVformat)(fmt::string_view, fmt::format_args) = fmt::vformat;
]])
add_library(hangjury_fmt STATIC ${PROJECT_BINARY_DIR}/fmt.cpp)
target_compile_features(hangjury_fmt PUBLIC cxx_std_20)
target_compile_options(hangjury_fmt PRIVATE -fno-inline)
target_include_directories(hangjury_fmt SYSTEM PUBLIC $<BUILD_INTERFACE:${fmt_includes}>)

# Holders of the precompiled headers, which all other targets reuse.
set(standard_headers <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory>
  <optional> <set> <span> <string> <string_view> <vector> <fmt/format.h>)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
add_library(hangjury_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
hangjury_compile_settings(hangjury_headers)
target_precompile_headers(hangjury_headers PRIVATE ${standard_headers})
if(HANGJURY_TESTS)
  add_library(hangjury_test_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  hangjury_compile_settings(hangjury_test_headers)
  target_compile_options(hangjury_test_headers PRIVATE -O0)
  target_link_libraries(hangjury_test_headers PRIVATE GTest::gmock)
  target_precompile_headers(hangjury_test_headers PRIVATE ${standard_headers} <gmock/gmock.h>)
endif()

# hangjury_library(NAME SOURCES ... [USES ...]) declares hangjury_NAME.
function(hangjury_library name)
  cmake_parse_arguments(arg "" "" "SOURCES;USES" ${ARGN})
  add_library(hangjury_${name} STATIC ${arg_SOURCES})
  hangjury_compile_settings(hangjury_${name})
  target_precompile_headers(hangjury_${name} REUSE_FROM hangjury_headers)
  target_link_libraries(hangjury_${name} PUBLIC ${arg_USES})
  # A project that adds this one as a subdirectory builds only what it links.
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(hangjury_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

function(hangjury_test_settings target)
  hangjury_compile_settings(${target})
  target_compile_options(${target} PRIVATE -O0)
  target_precompile_headers(${target} REUSE_FROM hangjury_test_headers)
  target_link_libraries(${target} PRIVATE GTest::gmock)
endfunction()

# Like hangjury_library, for code that several test programs share.
function(hangjury_test_library name)
  if(NOT HANGJURY_TESTS)
    return()
  endif()
  cmake_parse_arguments(arg "" "" "SOURCES;USES" ${ARGN})
  add_library(hangjury_${name} STATIC ${arg_SOURCES})
  hangjury_test_settings(hangjury_${name})
  target_link_libraries(hangjury_${name} PUBLIC ${arg_USES})
endfunction()

# hangjury_test(NAME SOURCES ... [USES ...]) declares NAME_test for the library hangjury_NAME.
function(hangjury_test name)
  if(NOT HANGJURY_TESTS)
    return()
  endif()
  cmake_parse_arguments(arg "" "" "SOURCES;USES" ${ARGN})
  add_executable(${name}_test ${arg_SOURCES})
  hangjury_test_settings(${name}_test)
  target_link_libraries(${name}_test PRIVATE hangjury_${name} ${arg_USES} GTest::gmock_main)
  add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()
