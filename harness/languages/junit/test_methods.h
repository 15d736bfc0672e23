#pragma once

#include <string>
#include <vector>

#include "properties/engine/catalog.h"
#include "reference/api.h"

namespace hangjury {

/// One method of a course's JUnit tests, with all the cases that it may generate.
struct TestMethod {
  CheckInfo check;
  std::string file;
  std::string className;  ///< The binary name, such as `games.GameTest$Ties`.
  std::string name;
};

/// The test methods that are not disabled, in order. They are found in the text, because there is
/// no solution to compile them with, and a scorecard's checks must not depend on the work.
/// A check is `test/METHOD`, or `test/CLASS.METHOD` where classes share a method's name.
std::vector<TestMethod> testMethodsIn(const std::vector<CourseFile>& sources);

/// Without a `title`, it gets one that names the test.
CheckInfo testCheck(const std::string& name, const std::string& title = "");

}  // namespace hangjury
