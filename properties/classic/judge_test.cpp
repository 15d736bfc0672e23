#include "properties/classic/judge.h"

#include <gmock/gmock.h>

#include "properties/classic/checks/check.h"
#include "properties/classic/test_student.h"
#include "reference/classic/in_process.h"

namespace hangjury::classic {

using testing::ElementsAre;
using testing::IsEmpty;

/// All but the two exercises.
size_t usualChecks() { return catalog().checks.size() - 2; }

TEST(ClassicChecks, EveryLinkLeadsToACheck) {
  EXPECT_TRUE(engine::danglingLinks(allChecks()).empty());
}

TEST(ClassicJudge, TheReferencePassesInBothLanguagesWithItsExtraLines) {
  for (const SpokenLanguage language : {SpokenLanguage::English, SpokenLanguage::Slovak}) {
    Reference reference({.wording = Wording(language), .showTally = true, .showCategory = true});
    const ClassicJudgement judgement =
        judge(reference, {.seed = static_cast<uint64_t>(language), .statistics = true});
    EXPECT_EQ(idsWith(Status::Pass, judgement).size(), usualChecks() + 1);
    EXPECT_EQ(judgement.wording.language(), language);
    EXPECT_TRUE(judgement.playable);
  }
}

TEST(ClassicJudge, ACoursesOwnWordingIsWhatCounts) {
  const std::map<std::string, std::string> own{
      {"hit", "Bingo!"}, {"puzzle", "Word [{puzzle}]"}, {"phrase", "HANGED"}, {"none", "-"}};
  Reference reference({.wording = Wording(SpokenLanguage::Slovak, own)});
  EXPECT_EQ(idsWith(Status::Pass, judge(reference, {.wording = own})).size(), usualChecks());
  EXPECT_THAT(idsWith(Status::Fail, judge(reference)), ElementsAre("classic-wording"));
}

TEST(ClassicJudge, ACommandPlaysFewGamesAndHasNoConstructor) {
  TestStudent student;
  student.abilities = {.constructor = false, .processPerGame = true};
  const ClassicJudgement judgement = judge(student);
  EXPECT_LE(student.played.size(), 75U);
  EXPECT_THAT(idsWith(Status::Skipped, judgement), testing::Contains("classic-missing-dictionary"));
  EXPECT_EQ(idsWith(Status::Pass, judgement).size(), usualChecks() - 1);
}

TEST(ClassicJudge, AStubEarnsNothing) {
  TestStudent student;
  student.quirk = "stub";
  const ClassicJudgement judgement = judge(student);
  EXPECT_THAT(idsWith(Status::Pass, judgement), IsEmpty());
  EXPECT_THAT(findingCalled("classic-win", judgement).causedBy, ElementsAre("classic-rounds"));
  EXPECT_FALSE(judgement.playable);
}

TEST(ClassicJudge, AFailureShowsTheSmallestGameAndIsTheSameEachTime) {
  TestStudent student;
  student.quirk = "first-occurrence-only";
  const ClassicJudgement judgement = judge(student, {.seed = 7});
  const Finding& finding = findingCalled("classic-reveal", judgement);
  const std::string letter = finding.counterexample.value().guesses;
  EXPECT_THAT(finding.counterexample->dictionary, ElementsAre(letter + letter));
  EXPECT_EQ(finding.counterexample->actual, letter + " _");
  EXPECT_THAT(finding.detail, testing::HasSubstr("Guess a letter: " + letter + "\n"));
  EXPECT_EQ(findingCalled("classic-reveal", judge(student, {.seed = 7})), finding);
}

TEST(ClassicJudge, AHangCostsWhatItPreventsAndFewRestarts) {
  TestStudent student;
  student.quirk = "breaks-on-empty-line";
  student.breakdown = Ending::Hang;
  const ClassicJudgement judgement = judge(student);
  EXPECT_THAT(idsWith(Status::Fail, judgement), ElementsAre("runs-cleanly"));
  EXPECT_THAT(idsWith(Status::Blocked, judgement), ElementsAre("classic-invalid-guess"));
  EXPECT_EQ(std::ranges::count(student.played, Ending::Hang, &ConsoleRun::ending), 2);
  EXPECT_EQ(findingCalled("runs-cleanly", judgement).locations.at(0).line, 41);
}

TEST(ClassicJudge, AnExceptionInPlaceOfARefusalIsChargedToThatRuleAlone) {
  TestStudent student;
  student.quirk = "breaks-on-empty-line";
  const ClassicJudgement judgement = judge(student);
  EXPECT_THAT(idsWith(Status::Fail, judgement), ElementsAre("classic-invalid-guess"));
  const Finding& finding = findingCalled("classic-invalid-guess", judgement);
  EXPECT_EQ(finding.diagnosis, "breaks-on-empty-line");
  EXPECT_EQ(finding.locations.at(0).line, 41);
}

TEST(ClassicJudge, ACrashAtTheTenthMissBlocksTheLoss) {
  TestStudent student;
  student.quirk = "breaks-at-tenth-miss";
  const ClassicJudgement judgement = judge(student);
  EXPECT_THAT(idsWith(Status::Fail, judgement), ElementsAre("runs-cleanly"));
  EXPECT_THAT(idsWith(Status::Blocked, judgement), ElementsAre("classic-loss"));
  EXPECT_THAT(findingCalled("classic-loss", judgement).causedBy, ElementsAre("runs-cleanly"));
}

TEST(ClassicJudge, AnExitAfterTheGoodbyeCostsNothingElse) {
  TestStudent student;
  student.quirk = "exits";
  student.breakdown = Ending::Exit;
  const ClassicJudgement judgement = judge(student);
  EXPECT_THAT(idsWith(Status::Fail, judgement), ElementsAre("runs-cleanly"));
  EXPECT_THAT(idsWith(Status::Blocked, judgement), IsEmpty());
}

TEST(ClassicJudge, ASlowProgramIsJudgedOnFewerGames) {
  TestStudent student;
  student.secondsAGame = 0.5;
  const ClassicJudgement judgement = judge(student);
  EXPECT_LT(judgement.games, 60U);
  EXPECT_GT(judgement.gamesCutShort, 30U);
  EXPECT_EQ(idsWith(Status::Pass, judgement).size(), usualChecks());
}

}  // namespace hangjury::classic
