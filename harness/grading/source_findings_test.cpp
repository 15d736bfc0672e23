#include "harness/grading/source_findings.h"

#include <gmock/gmock.h>

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Finding genericsFindingFor(int places) {
  std::vector<StyleViolation> violations;
  for (int line = 1; line <= places; ++line)
    violations.push_back({"style-generics", {"A.java", line}});
  const std::vector<Finding> findings = styleFindings(violations);
  EXPECT_EQ(std::ranges::count(findings, Status::Fail, &Finding::status), places > 0 ? 1 : 0);
  return *std::ranges::find(findings, "style-generics", &Finding::id);
}

TEST(SourceFindings, ALongListOfPlacesIsCutShortAndSaysHowManyAreLeftOut) {
  EXPECT_EQ(genericsFindingFor(0).status, Status::Pass);
  EXPECT_EQ(genericsFindingFor(12).message, "Found in 12 places.");
  const Finding many = genericsFindingFor(15);
  EXPECT_EQ(many.locations.size(), 12U);
  EXPECT_EQ(many.facts.placesLeftOut, 3U);
  EXPECT_EQ(many.message, "Found in 15 places; these are the first.");
}

TEST(SourceFindings, AMendIsChargedOnlyToTheCheckThatItNames) {
  const Build build{.built = true,
                    .mends = {{.check = "interface", .file = "A.java", .line = 3, .message = "A."}},
                    .problems = {{"record", "B."}}};
  EXPECT_EQ(compilesFinding(build).status, Status::Pass);
  const Finding finding = interfaceFinding(build, {}, {});
  EXPECT_EQ(finding.status, Status::Fail);
  EXPECT_THAT(finding.facts.problems, ElementsAre("A.", "B."));
}

TEST(SourceFindings, AReflectionThatCannotBeReadIsBlockedAndAMissingOneFails) {
  EXPECT_EQ(reflectionFinding({}, {}).status, Status::Fail);
  Submission submission;
  submission.reflection = Reflection{.path = "reflection.pdf", .unreadable = "it is a PDF"};
  const Finding finding = reflectionFinding(submission, {});
  EXPECT_EQ(finding.status, Status::Blocked);
  EXPECT_THAT(finding.message, HasSubstr("reflection.pdf"));
}

TEST(SourceFindings, OnlyPlacesInTheStudentsOwnFilesAreKeptAndQuoted) {
  Submission submission;
  submission.sources.push_back({.path = "A.java", .text = "class A {\n  int x;\n}\n"});
  Finding finding{.locations = {{"Adapter.java", 1}, {"A.java", 2}, {"A.java", 0}}};
  quoteSourceLines(finding, submission);
  ASSERT_EQ(finding.locations.size(), 1U);
  EXPECT_EQ(finding.locations[0].source, "int x;");
}

}  // namespace
}  // namespace hangjury
