#include <gmock/gmock.h>

#include "harness/reports/formats.h"
#include "harness/reports/layout.h"
#include "harness/scorecard/test_scorecards.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

std::string screenOf(const Scorecard& card, size_t columns = 80, size_t rows = 22) {
  return render("text", card, {.columns = columns, .rows = rows});
}

TEST(Screen, ShowsTheStagesAndTheFailureWithItsGameAndHint) {
  const std::string screen = screenOf(tieBreakScorecard());
  for (const char* part : {"PASS it compiles", "FAIL playing a guess", "PASS refusing bad calls",
                           "FAIL  tie-break", "m.record('a');", "<- yours", "Hint: ", "Score: "}) {
    EXPECT_THAT(screen, HasSubstr(part));
  }
}

TEST(Screen, ExplainsTheCostliestCauseAndSaysWhatItCosts) {
  Scorecard card = tieBreakScorecard();
  for (const char* id : {"pattern-letters", "call-order"}) {
    checkIn(card, id).status = Status::Fail;
    checkIn(card, id).score = 0;
  }
  checkIn(card, "pattern-letters").maxScore = 2;
  checkIn(card, "pattern-letters").hint = "Keep the old letters.";
  checkIn(card, "call-order").maxScore = 33;
  checkIn(card, "call-order").causedBy = {"pattern-letters"};
  EXPECT_THAT(screenOf(card), ContainsRegex("FAIL  pattern-letters  0/2, costs 35 in all.*"
                                            "Keep the old letters.*FAIL  tie-break"));
  for (const char* format : {"text", "markdown", "html", "github"}) {
    EXPECT_THAT(render(format, card, {}), HasSubstr("costs 35 in all")) << format;
  }
}

TEST(Screen, FitsHoweverMuchThereIsToSay) {
  Scorecard card = tieBreakScorecard();
  std::string longText;
  for (int i = 0; i < 40; ++i) longText += "some words\t" + std::string(90, 'x') + "é\n";
  for (ScoredCheck& check : card.checks) {
    if (check.group == "build") continue;
    check.status = Status::Fail;
    check.message = check.detail = check.hint = longText;
    check.counterexample = Counterexample{.snippet = longText};
    check.locations = {{"A.java", 3, longText, "why"}};
  }
  card.notes = {longText};
  for (const auto& [columns, rows] : {std::pair<size_t, size_t>{80, 22}, {40, 22}, {60, 14}}) {
    const std::string screen = screenOf(card, columns, rows);
    EXPECT_LE(splitLines(screen).size(), rows) << screen;
    for (const std::string& line : splitLines(screen)) EXPECT_LE(columnsOf(line), columns) << line;
    EXPECT_THAT(screen, testing::AllOf(HasSubstr("A.java:3"), HasSubstr("Score: ")));
  }
}

TEST(Effects, StandUnderTheirCauseWithWhatTheyCost) {
  Scorecard card = tieBreakScorecard();
  ScoredCheck& effect = checkIn(card, "call-order");
  effect.status = Status::Fail;
  effect.causedBy = {"tie-break"};
  effect.score = 0;
  effect.maxScore = 12;
  for (const char* format : {"text", "markdown", "html", "github", "sarif", "autolab"}) {
    EXPECT_THAT(render(format, card, {}), HasSubstr("call-order (12 points lost)")) << format;
  }
}

TEST(Effects, AreCalledExcusedInEveryFormatWhenTheyAre) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "transcript/handout").excused = true;
  for (const std::string& format : formatNames()) {
    EXPECT_THAT(lowercased(render(format, card, {})), HasSubstr("excused")) << format;
  }
}

}  // namespace
}  // namespace hangjury
