// A course's own JUnit tests, as a rubric names them under [tests].
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/course/named_files.h"

namespace hangjury {

struct Rubric;
struct RubricSetting;

constexpr std::string_view kTestGroup = "test";
constexpr std::string_view kTestPrefix = "test/";

struct TestSettings {
  NamedFiles sources;
  NamedFiles data;        ///< Put in the folder in which the tests run.
  int seconds = 5;        ///< For each test.
  int totalSeconds = 60;  ///< For all of them together.

  bool operator==(const TestSettings&) const = default;
};

/// The keys of [tests], bound to `tests`.
std::vector<RubricSetting> testSettings(TestSettings& tests);

/// Also forgets what the rubric says about the tests' points and visibility.
void removeTests(Rubric& rubric);

}  // namespace hangjury
