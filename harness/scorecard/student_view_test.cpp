#include "harness/scorecard/student_view.h"

#include <gmock/gmock.h>

#include "harness/scorecard/scoring.h"
#include "harness/scorecard/test_scorecards.h"

namespace hangjury {
namespace {

ScoredCheck tieBreakAsSeen(const std::string& toml) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "tie-break").locations = {{"A.java", 3}};
  applyRubric(card, steadyRubric(toml));
  card = studentView(card);
  return checkIn(card, "tie-break");
}

TEST(StudentView, WithHiddenChecksNothingTellsOfGamesThatWereCutShort) {
  Scorecard card = perfectScorecard();
  checkIn(card, "large-dictionary").visibility = Visibility::Hidden;
  card.gamesCutShort = 40;
  card.referrals = {{.reason = "40 games had to be cut short."}, {.held = true, .reason = "Held."}};
  EXPECT_EQ(studentView(card).referrals, std::vector{card.referrals[1]});
}

TEST(StudentView, ShowsEverythingByDefault) {
  EXPECT_EQ(studentView(tieBreakScorecard()), tieBreakScorecard());
}

TEST(StudentView, AHintKeepsTheDiagnosisButNotTheEvidence) {
  const ScoredCheck check = tieBreakAsSeen("visibility.tie-break = 'hint'");
  EXPECT_EQ(check.diagnosis, "ties-go-last");
  EXPECT_EQ(check.hint, "Look at how you compare sizes.");
  EXPECT_EQ(check.message, "");
  EXPECT_FALSE(check.counterexample);
  EXPECT_THAT(check.locations, testing::IsEmpty());
}

TEST(StudentView, AVerdictKeepsOnlyTitleStatusAndPoints) {
  const ScoredCheck check = tieBreakAsSeen("visibility.tie-break = 'verdict'");
  EXPECT_EQ(Finding(check), findingFor({"tie-break", "behavior", check.title}, Status::Fail));
  EXPECT_EQ(check.maxScore, 7);
}

TEST(StudentView, DetailsThatAreHiddenLeaveWhatFollowsFromWhat) {
  Scorecard card{.checks = {{{.id = "effect", .causedBy = {"cause"}}, 0, 1, Visibility::Verdict}}};
  EXPECT_THAT(studentView(card).checks[0].causedBy, testing::ElementsAre("cause"));
}

TEST(StudentView, IsTheSameWhetherAHiddenCheckPassesOrFails) {
  const Rubric rubric =
      rubricFrom("[visibility]\ntie-break = 'hidden'\nhidden_until = 2999-01-01T00:00:00Z");
  Scorecard passing = perfectScorecard();
  Scorecard failing = passing;
  checkIn(failing, "tie-break").status = Status::Fail;
  failing.games += 17;
  checkIn(failing, "record-count").cases += 3;
  applyRubric(passing, rubric);
  applyRubric(failing, rubric);
  EXPECT_EQ(studentView(passing), studentView(failing));
  failing.hiddenUntil = "2001-01-01T00:00:00Z";
  EXPECT_EQ(studentView(failing), failing);
}

TEST(StudentView, AnEffectOfAHiddenCheckNeitherNamesNorExplainsIt) {
  Scorecard card{.checks = {{{.id = "cause"}, 0, 1, Visibility::Hidden},
                            {{.id = "effect", .hint = "See cause.", .causedBy = {"cause"}}, 0, 1}}};
  card.checks[1].excused = true;
  card.checks[1].score = 1;
  const std::vector<ScoredCheck> shown = withoutHiddenChecks(card).checks;
  ASSERT_EQ(shown.size(), 1);
  EXPECT_EQ(Finding(shown[0]), Finding{.id = "effect"});
  EXPECT_FALSE(shown[0].excused);
  EXPECT_EQ(shown[0].score, 0);
}

TEST(StudentView, ACheckThatIsOffKeepsNoOutcome) {
  const ScoredCheck check = tieBreakAsSeen("off = ['tie-break']");
  EXPECT_EQ(check.message, "The rubric turns this check off.");
  EXPECT_FALSE(check.counterexample);
  EXPECT_FALSE(check.statusWhenOn);
}

}  // namespace
}  // namespace hangjury
