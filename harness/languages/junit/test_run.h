#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/course/test_settings.h"
#include "harness/sandbox/sandbox.h"
#include "reference/trace.h"

namespace hangjury {

/// A course's tests, compiled for one submission.
struct CompiledTests {
  std::map<std::string, std::string> files;   ///< What the runner needs in its cell, by path.
  std::map<std::string, std::string> errors;  ///< By the file of tests: why it did not compile.
  Command runner;
};

/// What JUnit reported of one test method, over all its cases.
struct TestResult {
  std::string title;  ///< Its @DisplayName, if it has one.
  size_t passed = 0;
  size_t skipped = 0;
  size_t aborted = 0;
  size_t failed = 0;
  std::string failure;        ///< The first, as a sentence.
  std::vector<Frame> frames;  ///< Of that failure.
  bool hung = false;
  bool outOfBudget = false;  ///< The time for all the tests was gone before it had ended.
};

/// Runs the `wanted` tests, or all that JUnit finds if none is named. A test is named
/// CLASS#METHOD. One process runs them all, and is replaced only if a test hangs or ends it.
std::map<std::string, TestResult> runJunit(const CompiledTests& compiled,
                                           const std::set<std::string>& wanted,
                                           const TestSettings& settings, const Sandbox& sandbox);

}  // namespace hangjury
