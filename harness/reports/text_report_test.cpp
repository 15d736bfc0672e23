#include <gmock/gmock.h>

#include "harness/reports/formats.h"
#include "harness/scorecard/scoring.h"
#include "harness/scorecard/test_scorecards.h"

namespace hangjury {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string terminalText(Scorecard card, const std::string& rubric = "") {
  applyRubric(card, steadyRubric(rubric));
  return render("text", card, {});
}

TEST(TextReport, PutsFailuresFirstFoldsPassesAndEndsWithTheScore) {
  EXPECT_EQ(
      terminalText(tieBreakScorecard()),
      R"(FAIL  tie-break  0/7, costs 10.34 in all   When families tie, keep the one whose pattern sorts
                                           first.

      m.record('a');
      m.words();   // expected [b], got [a]

      -  [b]   <- expected
      a  [a]   <- yours

      In all 812 ties you kept the last pattern.

      Hint: Look at how you compare sizes.

      This also explains: transcript/handout, transcript/long-game (3.34 points lost)

PASS  build       5/5      compiles, interface
PART  behavior    63/70    22 of 23 checks, in 4,362 games
PASS  style       15/15    all 7 checks
PASS  reflection  5/5      reflection
PART  transcript  1.66/5   1 of 3 checks: transcript/win

To learn more: hangjury explain ties-go-last

Score: 89.66/100   (behavior 63/70, transcript 1.66/5)
)");
}

TEST(TextReport, UsesColourOnlyWhenAsked) {
  EXPECT_THAT(render("text", tieBreakScorecard(), {.color = true}),
              testing::StartsWith("\x1b[1;31mFAIL\x1b[0m  tie-break"));
}

TEST(TextReport, ShowsTheGameWhenThereIsNoSnippet) {
  Scorecard card = tieBreakScorecard();
  Counterexample& game = *checkIn(card, "tie-break").counterexample;
  game.snippet = "";
  game.dictionarySize = 127000;
  EXPECT_THAT(terminalText(card), HasSubstr("dictionary: [a, b, ...] (127,000 words)\n"));
  EXPECT_THAT(terminalText(card), HasSubstr("expected:   [b]\n      yours:      [a]\n"));
}

TEST(TextReport, SaysFirstThatItWasNotBuiltAndShowsTheErrorsOnce) {
  Scorecard card = perfectScorecard();
  card.status = Grading::NotBuilt;
  card.message = "It does not compile.";
  for (ScoredCheck& check : card.checks) {
    check.status = check.id == "compiles" ? Status::Fail : Status::Blocked;
    if (check.id != "compiles") check.causedBy = {"compiles"};
  }
  checkIn(card, "compiles").detail = "A.java:3: error\n  int x\n      ^";
  const std::string text = terminalText(card);
  EXPECT_THAT(text, testing::StartsWith("Not built. It does not compile.\n\nFAIL  compiles  0/3"));
  EXPECT_THAT(text, HasSubstr("      A.java:3: error\n        int x\n            ^\n"));
  EXPECT_THAT(text, Not(HasSubstr("BLOCKED")));
  EXPECT_THAT(text, testing::EndsWith("Score: 0/100\n"));
}

TEST(TextReport, FoldsAChainOfCausesUnderItsRoot) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "transcript/long-game").causedBy = {"transcript/handout"};
  EXPECT_THAT(terminalText(card), HasSubstr("explains: transcript/handout, transcript/long-game"));
}

TEST(TextReport, LosesNoFailureWhoseCauseIsACircleOrTurnedOff) {
  Scorecard card = tieBreakScorecard();
  EXPECT_THAT(terminalText(card, "off = ['tie-break']"), HasSubstr("FAIL  transcript/handout"));
  checkIn(card, "tie-break").causedBy = {"transcript/handout"};
  EXPECT_THAT(terminalText(card), HasSubstr("FAIL  tie-break"));
}

TEST(TextReport, BundlesBlockedChecksThatShareAMessage) {
  Scorecard card = perfectScorecard();
  for (const char* id : {"tie-break", "call-order"}) {
    checkIn(card, id).status = Status::Blocked;
    checkIn(card, id).message = "No guess was accepted.";
  }
  EXPECT_THAT(terminalText(card), testing::StartsWith("BLOCKED  2 checks  0/8"));
  EXPECT_THAT(terminalText(card), HasSubstr("accepted.\n\n      Checks: tie-break, call-order\n"));
}

TEST(TextReport, PrintsOnlyTheFirstFailedTranscriptsInFull) {
  Scorecard card = perfectScorecard();
  for (ScoredCheck& check : card.checks) {
    if (check.group == "transcript") check.status = Status::Fail;
    check.detail = "difference in " + check.id;
  }
  EXPECT_THAT(terminalText(card), HasSubstr("difference in transcript/long-game"));
  EXPECT_THAT(terminalText(card), Not(HasSubstr("difference in transcript/win")));
  EXPECT_THAT(terminalText(card), HasSubstr("FAIL  1 more transcript  0/1.66   transcript/win"));
}

TEST(TextReport, CountsManyTranscriptsAndTellsTheirCommonMistakeOnce) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "transcript/win").status = Status::Fail;
  checkIn(card, "transcript/win").causedBy = {"tie-break"};
  EXPECT_THAT(terminalText(card), HasSubstr("This also explains: 3 transcripts (5 points lost)\n"));
  for (ScoredCheck& check : card.checks) {
    check.causedBy.clear();
    check.diagnosis = "debug-printing";
  }
  EXPECT_THAT(terminalText(card), HasSubstr("FAIL  2 more transcripts"));
}

TEST(TextReport, SaysFirstThatTheWorkIsNotBegun) {
  Scorecard card = tieBreakScorecard();
  card.notBegun = "The work is not begun: nothing changes.";
  EXPECT_THAT(terminalText(card), testing::StartsWith("The work is not begun: nothing changes.\n"));
}

TEST(TextReport, RepeatsNeitherACompilerErrorNorAFrame) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "tie-break").locations = {{"A.java", 3, "int x", "';' expected"}};
  checkIn(card, "tie-break").detail = "A.java:3: error: ';' expected\nat f\nat f\nat f\nat g";
  EXPECT_THAT(terminalText(card), Not(HasSubstr("A.java:3: ';' expected")));
  EXPECT_THAT(terminalText(card), HasSubstr("expected\n      at f   (repeated)\n      at g\n"));
}

TEST(TextReport, ShowsAdviceWithItsPlaceAndWithoutPoints) {
  Scorecard card = perfectScorecard();
  checkIn(card, "advice-types").status = Status::Fail;
  checkIn(card, "advice-types").locations = {{"A.java", 7, "\t double n;", "A count."}};
  card.notes = {"Renamed a file."};
  const std::string text = terminalText(card);
  EXPECT_THAT(text, testing::StartsWith("ADVICE  advice-types  no points"));
  EXPECT_THAT(text, HasSubstr("      A.java:7: A count.\n          double n;\n"));
  EXPECT_THAT(text, testing::EndsWith("Note: Renamed a file.\n\nScore: 100/100\n"));
}

}  // namespace
}  // namespace hangjury
