#include "harness/scorecard/pass_policy.h"

#include <gmock/gmock.h>

#include "harness/scorecard/test_scorecards.h"

namespace hangjury {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Scorecard ungradedCard(Grading status) {
  Scorecard card = perfectScorecard();
  card.status = status;
  for (ScoredCheck& check : card.checks) check.status = Status::Blocked;
  if (status == Grading::NotBuilt) checkIn(card, "compiles").status = Status::Fail;
  return card;
}

TEST(PassPolicy, NeedsEveryCheckWithPointsOrTheMinimum) {
  Scorecard card = perfectScorecard();
  checkIn(card, "advice-types").status = Status::Fail;
  EXPECT_TRUE(rulingOn(card, {}).passes);
  const Scorecard faulty = tieBreakScorecard();
  const double percent = faulty.score * 100 / faulty.maxScore;
  EXPECT_FALSE(rulingOn(faulty, {}).passes);
  EXPECT_TRUE(rulingOn(faulty, {percent}).passes);
  EXPECT_FALSE(rulingOn(faulty, {percent + 0.01}).passes);
  EXPECT_FALSE(rulingOn(faulty, {percent + 0.01, faulty}).passes);
  EXPECT_FALSE(rulingOn(ungradedCard(Grading::NotBuilt), {0}).passes);
}

TEST(PassPolicy, AHiddenFailureHasNoSay) {
  Scorecard card = perfectScorecard();
  checkIn(card, "tie-break").status = Status::Fail;
  checkIn(card, "tie-break").visibility = Visibility::Hidden;
  EXPECT_TRUE(rulingOn(card, {}).passes);
  EXPECT_TRUE(rulingOn(card, {.baseline = perfectScorecard()}).passes);
}

TEST(PassPolicy, OnlyANewFailureWithPointsFailsAgainstABaseline) {
  const PassPolicy policy{.baseline = tieBreakScorecard()};
  Scorecard now = tieBreakScorecard();
  checkIn(now, "advice-types").status = Status::Fail;
  EXPECT_TRUE(rulingOn(now, policy).passes);
  checkIn(now, "call-order").status = Status::Blocked;
  EXPECT_FALSE(rulingOn(now, policy).passes);
  EXPECT_THAT(rulingOn(now, policy).remarks,
              ElementsAre("passed in the baseline, but not now: call-order"));
  EXPECT_FALSE(rulingOn({.status = Grading::NotFound}, policy).passes);
}

TEST(PassPolicy, ACheckThatTheBaselineNeverRanIsNoKnownFailure) {
  Scorecard skipped = tieBreakScorecard();
  checkIn(skipped, "tie-break").status = Status::Skipped;
  Scorecard absent = tieBreakScorecard();
  checkIn(absent, "tie-break").id = "another";
  for (const Scorecard& baseline :
       {skipped, absent, ungradedCard(Grading::NotBuilt), ungradedCard(Grading::NotFound),
        ungradedCard(Grading::GraderError)}) {
    const Ruling ruling = rulingOn(tieBreakScorecard(), {.baseline = baseline});
    EXPECT_FALSE(ruling.passes);
    EXPECT_THAT(ruling.remarks, Contains(HasSubstr("never run in the baseline: tie-break")));
  }
}

TEST(PassPolicy, WorkThatStillDoesNotBuildPassesButMissingWorkNeverDoes) {
  const Scorecard notBuilt = ungradedCard(Grading::NotBuilt);
  EXPECT_TRUE(rulingOn(notBuilt, {.baseline = notBuilt}).passes);
  const Scorecard notFound = ungradedCard(Grading::NotFound);
  EXPECT_FALSE(rulingOn(notFound, {.baseline = notFound}).passes);
}

TEST(PassPolicy, SaysThatAKnownFailureIsFixed) {
  const Ruling ruling = rulingOn(perfectScorecard(), {.baseline = tieBreakScorecard()});
  EXPECT_TRUE(ruling.passes);
  EXPECT_THAT(ruling.remarks, Contains(testing::ContainsRegex("refresh the baseline.*tie-break")));
}

}  // namespace
}  // namespace hangjury
