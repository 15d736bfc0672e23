#include "harness/reports/changes.h"

#include <gmock/gmock.h>

#include "harness/scorecard/test_scorecards.h"

namespace hangjury {

TEST(Changes, NameWhatWasFixedAndWhatBroke) {
  EXPECT_EQ(describeChanges(tieBreakScorecard(), perfectScorecard()),
            "Fixed: tie-break, transcript/handout, transcript/long-game\n"
            "Score: 100/100, up from 89.66\n");
  EXPECT_EQ(describeChanges(perfectScorecard(), tieBreakScorecard()),
            "Broke: tie-break, transcript/handout, transcript/long-game\n"
            "Score: 89.66/100, down from 100\n");
  EXPECT_EQ(describeChanges(perfectScorecard(), perfectScorecard()),
            "Nothing was fixed and nothing broke.\nScore: 100/100\n");
}

TEST(Changes, DoNotBlameTheLastEditForAFailureItOnlyUncovered) {
  Scorecard before = tieBreakScorecard();
  checkIn(before, "tie-break").status = Status::Blocked;
  EXPECT_THAT(describeChanges(before, tieBreakScorecard()),
              testing::StartsWith("Now checked, and failing: tie-break\n"));
}

}  // namespace hangjury
