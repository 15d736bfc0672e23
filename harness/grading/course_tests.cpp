#include "harness/grading/course_tests.h"

namespace hangjury {

std::vector<Finding> courseTestFindings(const Candidate& candidate, bool hasSlips,
                                        const GradingSetup& setup, const Sandbox& sandbox,
                                        std::vector<Referral>& referrals) {
  std::vector<TestMethod> tests = setup.tests;
  std::erase_if(tests, [&](const TestMethod& test) { return !candidate.wants(test.check.id); });
  if (tests.empty() || !candidate.build.compileTests) return {};
  TestFindings run = runTests(tests, candidate.build.compileTests(hasSlips), setup.rubric.tests,
                              candidate.submission, sandbox);
  if (run.someDoNotCompile) {
    referrals.push_back(
        {.held = true,
         .reason = "Some of the course's tests do not compile with this work, and not for anything "
                   "that the rubric asks of it. The mistake may be in the tests."});
  }
  if (run.outOfBudget) {
    referrals.push_back(
        {.held = !run.someHung,
         .reason = "The time for the course's tests (`total_seconds`) was used up, so some of them "
                   "were not run."});
  }
  return std::move(run.findings);
}

}  // namespace hangjury
