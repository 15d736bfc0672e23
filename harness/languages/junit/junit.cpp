#include "harness/languages/junit/junit.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/languages/java/test_compiler.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::vector<Location> lastLineReached(const TestResult& result, const Submission& submission) {
  for (const Frame& frame : result.frames) {
    const std::string path = pathAsHandedIn(submission, frame.file);
    const auto source = std::ranges::find(submission.sources, path, &SourceFile::path);
    if (source != submission.sources.end() && !source->standIn) {
      return {{path, frame.line, "", "the test got as far as this line"}};
    }
  }
  return {};
}

Finding findingOn(const TestMethod& test, const TestResult& result, const Submission& submission) {
  Finding finding = findingFor(test.check, Status::Blocked);
  finding.cases = result.passed + result.failed;
  if (result.failed > 0) {
    finding.status = Status::Fail;
    finding.message = result.failure;
    finding.locations = lastLineReached(result, submission);
  } else if (result.outOfBudget) {
    finding.message = "The time for the course's tests was used up before this one had ended.";
  } else if (result.aborted > 0) {
    finding.message = "One of this test's assumptions did not hold, so JUnit gave it up.";
  } else if (result.passed == 0) {
    finding.message = "JUnit did not run this test.";
  } else {
    finding.status = Status::Pass;
  }
  return finding;
}

}  // namespace

std::vector<TestMethod> findTests(const Rubric& rubric, const Sandbox& sandbox) {
  const TestOutline outline = outlineTests(rubric, sandbox);
  std::map<std::string, TestResult> results = runJunit(outline.compiled, {}, rubric.tests, sandbox);
  std::erase_if(results, [](const auto& entry) {
    const TestResult& result = entry.second;
    return result.skipped > 0 && result.passed + result.aborted + result.failed == 0;
  });
  std::vector<TestMethod> tests;
  std::map<std::string, int> uses;
  for (const TestMethod& method : outline.methods) {
    if (const auto found = results.extract(method.key())) {
      tests.emplace_back(method).check.title = found.mapped().title;
      ++uses[method.name];
    }
  }
  for (TestMethod& test : tests) {
    const std::string owner =
        uses[test.name] == 1 ? "" : replaceAll(test.className, "$", ".") + ".";
    test.check = testCheck(printableLine(owner + test.name), test.check.title);
  }
  return tests;
}

CheckInfo testCheck(const std::string& name, const std::string& title) {
  return {std::string(kTestPrefix) + name, std::string(kTestGroup),
          title.empty() ? "The course's test " + name + " passes." : title,
          "It is one of the JUnit tests that the course wrote, and names in its rubric."};
}

TestFindings runTests(std::span<const TestMethod> tests, const CompiledTests& compiled,
                      const TestSettings& settings, const Submission& submission,
                      const Sandbox& sandbox) {
  std::set<std::string> wanted;
  for (const TestMethod& test : tests) {
    if (!compiled.errors.contains(test.file)) wanted.insert(test.key());
  }
  std::map<std::string, TestResult> results;
  if (!wanted.empty()) results = runJunit(compiled, wanted, settings, sandbox);
  TestFindings all{.someDoNotCompile = !compiled.errors.empty()};
  for (const TestMethod& test : tests) {
    const TestResult& result = results[test.key()];
    Finding& finding = all.findings.emplace_back(findingOn(test, result, submission));
    all.someHung |= result.hung;
    all.outOfBudget |= result.outOfBudget;
    if (wanted.contains(test.key())) continue;
    finding.message =
        fmt::format("This test could not be run, because {} does not compile with this code.",
                    printableLine(test.file));
    finding.detail = compiled.errors.at(test.file);
  }
  return all;
}

}  // namespace hangjury
