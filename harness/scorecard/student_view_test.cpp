#include "harness/scorecard/student_view.h"

#include <gmock/gmock.h>

#include "harness/scorecard/scoring.h"
#include "harness/scorecard/test_scorecards.h"

namespace hangjury {
namespace {

ScoredCheck tieBreakAsSeen(const std::string& toml) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "tie-break").locations = {{"A.java", 3}};
  applyRubric(card, rubricFrom(toml));
  card = studentView(card);
  return checkIn(card, "tie-break");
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

TEST(StudentView, ACheckThatIsOffKeepsNoOutcome) {
  const ScoredCheck check = tieBreakAsSeen("off = ['tie-break']");
  EXPECT_EQ(check.message, "The rubric turns this check off.");
  EXPECT_FALSE(check.counterexample);
  EXPECT_FALSE(check.statusWhenOn);
}

}  // namespace
}  // namespace hangjury
