#include "harness/reports/html/class_tally.h"

#include <gmock/gmock.h>

#include "harness/scorecard/test_scorecards.h"

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::Key;

TEST(ClassTally, GroupsByMistakeWithTheSmallestGameAndWithoutWhatFollowsFromIt) {
  Scorecard large = tieBreakScorecard();
  checkIn(large, "tie-break").counterexample->dictionarySize = 9;
  Scorecard undiagnosed = tieBreakScorecard();
  checkIn(undiagnosed, "tie-break").diagnosis = checkIn(undiagnosed, "tie-break").mistake = "";
  ClassTally tally;
  for (const Scorecard& card : {large, undiagnosed, tieBreakScorecard(), large})
    tally.add({}, card);
  ASSERT_EQ(tally.mistakes.size(), 2U);
  EXPECT_THAT(tally.mistakes[0].students, ElementsAre(0, 2, 3));
  EXPECT_EQ(tally.mistakes[0].example.counterexample->dictionarySize, 2U);
  EXPECT_EQ(tally.mistakes[1].mistake, "fail tie-break");
}

TEST(ClassTally, CountsAStudentOnceForManyTranscripts) {
  Scorecard card = perfectScorecard();
  for (ScoredCheck& check : card.checks) {
    if (check.group == "transcript") check.status = Status::Fail;
  }
  ClassTally tally;
  tally.add({}, card);
  ASSERT_EQ(tally.mistakes.size(), 1U);
  EXPECT_THAT(tally.mistakes[0].students, ElementsAre(0));
}

TEST(ClassTally, SplitsInterfaceByWhatIsWrong) {
  ClassTally tally;
  for (const std::vector<std::string>& faults : {std::vector<std::string>{"No words()."},
                                                 {"No words().", "No pattern()."},
                                                 {"No pattern()."}}) {
    const Finding finding{.id = "interface", .status = Status::Fail, .facts = {.problems = faults}};
    tally.add({}, {.checks = {{finding}}});
  }
  ASSERT_EQ(tally.mistakes.size(), 2U);
  EXPECT_THAT(tally.mistakes[0].students, ElementsAre(0, 1));
  EXPECT_THAT(tally.mistakes[1].students, ElementsAre(1, 2));
}

TEST(ClassTally, LeavesCommentsAndTheStudentsNameOutOfAnExample) {
  Scorecard card = tieBreakScorecard();
  card.language = "java";
  ScoredCheck& check = checkIn(card, "tie-break");
  check.locations = {{"Game.java", 3, "allyOkaforCount++; // thanks, Sam", "In OkaforGame."}};
  check.counterexample->dictionary = {"ally", "beta"};
  check.counterexample->snippet = "f(\"ally\"); // threw: OKAFOR's bug, ask aok7; okay";
  ClassTally tally;
  tally.add({.name = "Okafor, Ally", .aliases = {"aok7@bug.example"}}, card);
  const Finding& example = tally.mistakes.at(0).example;
  EXPECT_EQ(example.locations[0].source, "allyNAMECount++; ");
  EXPECT_EQ(example.locations[0].message, "In NAMEGame.");
  EXPECT_EQ(example.counterexample->snippet, "f(\"ally\"); // threw: NAME's bug, ask NAME7; okay");
}

TEST(ClassTally, KeepsStartersApartFromMistakesAndCopies) {
  Scorecard starter = tieBreakScorecard();
  starter.notBegun = "The work is not begun: nothing changes.";
  Scorecard crashing = perfectScorecard("classic");
  for (ScoredCheck& check : crashing.checks) {
    check.status = check.id == "runs-cleanly" ? Status::Fail : Status::Blocked;
  }
  starter.submissionSha256 = "starter";
  crashing.submissionSha256 = "crashing";
  ClassTally tally;
  for (const Scorecard& card : {starter, crashing}) tally.add({}, card);
  EXPECT_TRUE(tally.sources["starter"].notBegun);
  EXPECT_FALSE(tally.sources["crashing"].notBegun);
  EXPECT_THAT(tally.students[0].mistakes, ElementsAre(0));
  EXPECT_EQ(tally.mistakes[0].mistake, "have not begun");
}

TEST(ClassTally, GroupsReviewsByConcernAndGivesHeldWorkNoScore) {
  ClassTally tally;
  const Scorecard card{.score = 80, .maxScore = 95};
  tally.add({.grade = {.reviews = {{Concern::Overrides, true}}}}, card);
  tally.add({.grade = {.score = 57, .reviews = {{Concern::Referred}}}}, card);
  EXPECT_THAT(tally.reviews, ElementsAre(Key(Concern::Referred), Key(Concern::Overrides)));
  EXPECT_EQ(tally.students[0].percent(), std::nullopt);
  EXPECT_EQ(tally.students[1].percent(), 60);
}

}  // namespace
}  // namespace hangjury
