#include "harness/scorecard/scoring.h"

#include <gmock/gmock.h>

#include "harness/course/judging_digest.h"
#include "harness/course/points.h"
#include "harness/course/rubric_file.h"
#include "harness/scorecard/test_scorecards.h"
#include "reference/support/disk.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

Scorecard scoredBy(const std::string& toml, Scorecard card = perfectScorecard()) {
  applyRubric(card, steadyRubric(toml));
  return card;
}

double groupMaximum(const Scorecard& card, const std::string& group) {
  Hundredths sum = 0;
  for (const ScoredCheck& check : card.checks) {
    if (check.group == group) sum += toHundredths(check.maxScore);
  }
  return toPoints(sum);
}

TEST(Scoring, EvilHangmanIsWorthAHundredByDefault) {
  const Scorecard card = perfectScorecard();
  EXPECT_EQ(card.score, 100);
  EXPECT_EQ(card.maxScore, 100);
  const std::map<std::string, double> wanted = {{"build", 5},  {"behavior", 70}, {"transcript", 5},
                                                {"style", 15}, {"advice", 0},    {"reflection", 5}};
  for (const auto& [group, points] : wanted) EXPECT_EQ(groupMaximum(card, group), points) << group;
}

TEST(Scoring, ClassicHangmanIsWorthAHundredByDefault) {
  const Scorecard card = perfectScorecard("classic");
  EXPECT_EQ(card.maxScore, 100);
  EXPECT_EQ(groupMaximum(card, "behavior"), 90);
}

TEST(Scoring, FailedAndBlockedChecksEarnNothing) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "reflection").status = Status::Blocked;
  card = scoredBy("", card);
  EXPECT_EQ(card.score, 84.66);
  EXPECT_EQ(card.maxScore, 100);
}

TEST(Scoring, ForbiddenFeaturesCountOnlyWhenSomethingIsForbidden) {
  Scorecard card = perfectScorecard();
  checkIn(card, "style-features").status = Status::Pass;
  EXPECT_EQ(scoredBy("style.forbidden = ['var']", card).maxScore, 102);
  EXPECT_EQ(scoredBy("style.forbidden = ['var']\npoints.style = 15", card).maxScore, 100);
  Scorecard idle = scoredBy("points.style = 30", card);
  EXPECT_EQ(groupMaximum(idle, "style"), 30);
  EXPECT_EQ(checkIn(idle, "style-features").status, Status::Skipped);
}

TEST(Scoring, AGroupTotalScalesTheDefaultWeights) {
  Scorecard card = scoredBy("points.behavior = 35");
  EXPECT_EQ(checkIn(card, "tie-break").maxScore, 3.5);
  EXPECT_EQ(card.maxScore, 65);
  card = scoredBy("points.advice = 3");
  EXPECT_EQ(groupMaximum(card, "advice"), 3);
  EXPECT_EQ(checkIn(card, "advice-types").maxScore, 0.5);
  EXPECT_EQ(checkIn(card, "advice-types").maxScore, checkIn(card, "advice-map-lookup").maxScore);
}

TEST(Scoring, AGroupTotalIncludesOwnPointsAndLeavesOutWhatIsOff) {
  Scorecard card = scoredBy("off = ['largest-family']\n[points]\nbehavior = 130\ntie-break = 20");
  EXPECT_EQ(checkIn(card, "tie-break").maxScore, 20);
  EXPECT_EQ(checkIn(card, "largest-family").status, Status::Skipped);
  EXPECT_EQ(checkIn(card, "guesses-left").maxScore, 10);
  EXPECT_EQ(groupMaximum(card, "behavior"), 130);
}

TEST(Scoring, ASkippedCheckDropsOutWithoutChangingTheOthers) {
  Scorecard card = perfectScorecard();
  checkIn(card, "transcript/win").status = Status::Skipped;
  card = scoredBy("", card);
  EXPECT_EQ(checkIn(card, "transcript/handout").maxScore, 1.67);
  EXPECT_EQ(card.maxScore, 98.34);
}

TEST(Scoring, RescoringForgetsTheRubricAppliedBefore) {
  const std::string toml = "off = ['tie-break', 'style']\nvisibility.default = 'hint'";
  const Scorecard once = scoredBy(toml, tieBreakScorecard());
  EXPECT_EQ(once.maxScore, 78);
  EXPECT_EQ(scoredBy(toml, once), once);
  EXPECT_EQ(scoredBy("", once), tieBreakScorecard());
}

TEST(Scoring, TheMostSpecificVisibilityWins) {
  Scorecard card = scoredBy("[visibility]\ndefault='verdict'\nbehavior='hint'\ntie-break='all'");
  EXPECT_EQ(checkIn(card, "tie-break").visibility, Visibility::All);
  EXPECT_EQ(checkIn(card, "call-order").visibility, Visibility::Hint);
  EXPECT_EQ(checkIn(card, "compiles").visibility, Visibility::Verdict);
}

TEST(JudgingDigest, IgnoresHowOutcomesAreWeighedAndShown) {
  const std::string standard = judgingDigest(rubricFrom(""));
  EXPECT_EQ(judgingDigest(rubricFrom("points.tie-break = 1\nvisibility.style = 'hint'")), standard);
  EXPECT_NE(judgingDigest(rubricFrom("seed = 1")), standard);
  EXPECT_NE(judgingDigest(rubricFrom("contract.separator = ''")), standard);
}

TEST(JudgingDigest, FollowsTheContentsOfTranscriptsAndNotTheirFolder) {
  const TemporaryFolder folder;
  const auto digestWith = [&](const std::string& name, const std::string& log) {
    writeFile(folder.path() / name / "game.txt", log);
    Rubric rubric = rubricFrom("");
    rubric.transcripts = {folder.path() / name};
    return judgingDigest(rubric);
  };
  const std::string first = digestWith("here", "one");
  EXPECT_EQ(digestWith("there", "one"), first);
  EXPECT_NE(digestWith("here", "two"), first);
}

}  // namespace
}  // namespace hangjury
