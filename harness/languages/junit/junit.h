// A course's own JUnit 5 tests, as checks.
//
// A scorecard's checks must not depend on the work, and there is no solution to compile the tests
// with. So JUnit's launcher lists them once, from an outline that leaves out what they do. The Java
// toolchain then compiles the real ones with each submission, and they run in a cell of their own.
// Unlike the games, they share a process with the student's code.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "harness/course/rubric.h"
#include "harness/intake/submission.h"
#include "harness/languages/junit/test_run.h"
#include "properties/engine/catalog.h"

namespace hangjury {

/// One method of a course's JUnit tests, with all the cases that it may generate.
struct TestMethod {
  CheckInfo check;  ///< `test/METHOD`, or `test/CLASS.METHOD` where classes share a method's name.
  std::string file;
  std::string className;  ///< The binary name, such as `games.GameTest$Ties`.
  std::string name;

  std::string key() const { return className + "#" + name; }
};

/// The tests that JUnit would run, in the order of the source. Throws InputError if it cannot tell.
std::vector<TestMethod> findTests(const Rubric& rubric, const Sandbox& sandbox);

/// Without a `title`, it gets one that names the test.
CheckInfo testCheck(const std::string& name, const std::string& title = "");

struct TestFindings {
  std::vector<Finding> findings;  ///< One for each test.
  bool someDoNotCompile = false;
  bool someHung = false;
  bool outOfBudget = false;
};

TestFindings runTests(std::span<const TestMethod> tests, const CompiledTests& compiled,
                      const TestSettings& settings, const Submission& submission,
                      const Sandbox& sandbox);

}  // namespace hangjury
