#include <gmock/gmock.h>

#include "harness/course/judging_digest.h"
#include "harness/course/rubric_file.h"
#include "harness/course/test_rubrics.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

constexpr auto kTermRubric = R"(
[late]
due = 2027-07-04T23:59:00
time_zone = "Europe/Paris"
percent_per_day = 2.5
max_days = 3
[visibility]
hidden_until = 2027-07-08T00:00:00Z
[manual.reflection]
points = 5
deductions = [{ points = 1, comment = "Too short." }]
[manual.comments]
title = "Comments"
points = 10
deductions.bare = { points = 2, comment = "Say \"why\"." }
)";

TEST(TermTables, LoadBackAsTheyWereWrittenAndAskForNoRerun) {
  const Rubric rubric = rubricFrom(kTermRubric);
  EXPECT_EQ(isoText(rubric.term.late.value().due), "2027-07-04T23:59:00+02:00");
  EXPECT_EQ(rubric.term.manual.at(0).deductions.at(0).name, "d1");
  EXPECT_TRUE(isTurnedOff(rubric, "reflection", "reflection"));
  EXPECT_EQ(rubricFrom(rubricToml(rubric)).term, rubric.term);
  EXPECT_EQ(judgingDigest(rubric), judgingDigest(rubricFrom("")));
}

TEST(TermTables, RefuseABadValueWithItsLine) {
  for (const std::string toml : {"[late]\ndue = 2027-02-04", "[late]\ndue = 2027-02-04T23:59:00",
                                 "[late]\ndue = '03/04'", "[late]\ntime_zone = 'Pacific'",
                                 "[late]\npercent = 3", "\n[late]", "[manual.a]\npoints = -1",
                                 "\n[manual.tie-break]\npoints = 1", "\n[manual.total]\npoints = 1",
                                 "[manual]\npoints = 1", "[visibility]\ncompiles = 'hidden'"}) {
    EXPECT_THAT([&] { rubricFrom(toml); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(":2: ")))
        << toml;
  }
}

}  // namespace
}  // namespace hangjury
