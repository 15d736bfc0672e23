// A course's own JUnit tests, as a rubric names them under [tests].
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "reference/api.h"

namespace hangjury {

struct Rubric;
struct RubricSetting;

constexpr std::string_view kTestGroup = "test";
constexpr std::string_view kTestPrefix = "test/";

/// Files or folders that a rubric names, and what they held when it was read.
struct NamedFiles {
  std::vector<std::filesystem::path> places;  ///< Absolute.
  std::vector<CourseFile> files;              ///< Each path starts with the name of its place.

  bool operator==(const NamedFiles&) const = default;
};

struct TestSettings {
  NamedFiles sources;
  NamedFiles data;        ///< Put in the folder in which the tests run.
  int seconds = 5;        ///< For each test.
  int totalSeconds = 60;  ///< For all of them together.

  bool operator==(const TestSettings&) const = default;
};

/// The keys of [tests], bound to `tests`.
std::vector<RubricSetting> testSettings(TestSettings& tests);

/// The names and digests of the files. It is empty for a rubric without tests.
std::string listingOf(const TestSettings& tests);

/// Also forgets what the rubric says about the tests' points and visibility.
void removeTests(Rubric& rubric);

}  // namespace hangjury
