hangjury_library(conformance SOURCES allocations.cpp verdicts.cpp)
add_library(hangjury::conformance ALIAS hangjury_conformance)
target_link_libraries(hangjury_conformance PRIVATE hangjury_golden ${CMAKE_DL_LIBS})

# Only conformance.h uses GoogleTest, so the program builds without it.
if(NOT TARGET GTest::gtest_main AND PROJECT_IS_TOP_LEVEL)
  find_package(GTest QUIET)
elseif(NOT TARGET GTest::gtest_main)
  find_package(GTest REQUIRED)
endif()
target_link_libraries(hangjury_conformance INTERFACE
  $<BUILD_INTERFACE:$<TARGET_NAME_IF_EXISTS:GTest::gtest_main>>
  $<INSTALL_INTERFACE:GTest::gtest_main>)

hangjury_test(conformance SOURCES conformance_test.cpp USES hangjury_reference)

if(PROJECT_IS_TOP_LEVEL)
  include(${PROJECT_SOURCE_DIR}/cmake/Package.cmake)
  find_package(benchmark QUIET)
  if(benchmark_FOUND)
    add_executable(bitmask_benchmark EXCLUDE_FROM_ALL bitmask_benchmark.cpp)
    hangjury_compile_settings(bitmask_benchmark)
    target_link_libraries(bitmask_benchmark PRIVATE hangjury_properties benchmark::benchmark)
  endif()
endif()
