// A course's own JUnit tests, as a rubric names them under [tests].
#pragma once

#include <string_view>

#include "harness/course/named_files.h"

namespace hangjury {

constexpr std::string_view kTestGroup = "test";
constexpr std::string_view kTestPrefix = "test/";

struct TestSettings {
  NamedFiles sources;
  NamedFiles data;        ///< Put in the folder in which the tests run.
  int seconds = 5;        ///< For each test.
  int totalSeconds = 60;  ///< For all of them together.

  bool operator==(const TestSettings&) const = default;
};

}  // namespace hangjury
