// Compiles a course's JUnit tests. The other end is coursetests/, in the compile server.
#pragma once

#include <vector>

#include "harness/languages/java/java_compiler.h"
#include "harness/languages/junit/junit.h"

namespace hangjury {

/// A course's tests without what they do, which is enough for JUnit to list them.
struct TestOutline {
  CompiledTests compiled;
  std::vector<TestMethod> methods;  ///< Every method in the source, test or not, in order.
};

/// Throws InputError for a mistake in the tests that is none of any submission's.
TestOutline outlineTests(const Rubric& rubric, const Sandbox& sandbox);

/// Leaves out the files that do not compile with the submission, until the rest do. Where a class
/// with slips in its declarations is the reason, the tests call it as the games do.
CompiledTests compileTests(JavaCompiler& compiler, const JavaWork& work, bool hasSlips);

}  // namespace hangjury
