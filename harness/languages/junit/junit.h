// Runs a course's own JUnit 5 tests on a Java submission.
//
// The Java toolchain compiles them with the submission and with TestRunner.java. They then run one
// method at a time, in a cell of their own, so that a test which hangs or exits costs only itself.
// Unlike the games, they share a process with the student's code.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "harness/course/test_settings.h"
#include "harness/intake/submission.h"
#include "harness/languages/junit/test_methods.h"
#include "harness/sandbox/sandbox.h"

namespace hangjury {

/// A course's tests, compiled for one submission.
struct CompiledTests {
  std::map<std::string, std::string> classes;  ///< By binary name; the submission's own too.
  std::map<std::string, std::string> errors;   ///< By file: why it did not compile.
  Command runner;
};

/// Where in its cell the runner finds the classes.
constexpr std::string_view kTestClassFolder = ".classes";
constexpr std::string_view kTestRunnerClass = "hangjury.junit.TestRunner";

CourseFile testRunnerSource();

/// Those of Debian's junit5, or those in the folder that HANGJURY_JUNIT names. Throws InputError if
/// there are none.
std::vector<std::filesystem::path> junitJars();

/// A finding for each of `tests`.
std::vector<Finding> runTests(std::span<const TestMethod> tests, const CompiledTests& compiled,
                              const TestSettings& settings, const Submission& submission,
                              const Sandbox& sandbox);

}  // namespace hangjury
