#include <gmock/gmock.h>

#include "harness/scorecard/scoring.h"
#include "harness/scorecard/test_scorecards.h"

namespace hangjury {
namespace {

struct CheckResult {
  std::string id;
  Status status;
  std::vector<std::string> causedBy;
  bool sideEffect = true;
};

/// A card with all the default checks, on which all but `outcomes` pass.
Scorecard scoredWith(const std::vector<CheckResult>& outcomes, const std::string& toml = "") {
  Scorecard card = perfectScorecard();
  for (const char* id : {"prints-nothing", "game-finishes", "game-fair", "game-evil"}) {
    card.checks.push_back({findingFor({id, "behavior"}, Status::Pass)});
  }
  for (const auto& [id, status, causedBy, sideEffect] : outcomes) {
    checkIn(card, id).status = status;
    checkIn(card, id).causedBy = causedBy;
    checkIn(card, id).sideEffect = sideEffect;
  }
  applyRubric(card, rubricFrom(toml));
  return card;
}

const CheckResult kWrongTies{"tie-break", Status::Fail};
const CheckResult kItsTranscript{"transcript/win", Status::Fail, {"tie-break"}};

TEST(Excuses, TheDefaultIsWorthAHundred) { EXPECT_EQ(scoredWith({}).score, 100); }

TEST(Excuses, ATranscriptThatABugExplainsKeepsItsStatusAndEarnsItsPoints) {
  Scorecard card = scoredWith({kWrongTies, kItsTranscript});
  EXPECT_EQ(card.score, 94);
  EXPECT_TRUE(checkIn(card, "transcript/win").excused);
  EXPECT_EQ(checkIn(card, "transcript/win").status, Status::Fail);
}

TEST(Excuses, ATranscriptCostsWhenNothingExplainsItOrOrdinaryGamesGoWrong) {
  EXPECT_EQ(scoredWith({{"transcript/win", Status::Fail}}).score, 98.34);
  EXPECT_EQ(scoredWith({kWrongTies, kItsTranscript, {"game-fair", Status::Fail}}).score, 85.34);
}

TEST(Excuses, ATranscriptCostsWhenThePlayerCannotMissTheFault) {
  EXPECT_EQ(scoredWith({kWrongTies, {"transcript/win", Status::Fail, {"tie-break"}, false}}).score,
            92.34);
}

TEST(Excuses, ARuleThatFailsOnlyByWayOfAnotherIsExcused) {
  const CheckResult cause{"guesses-recorded", Status::Fail};
  EXPECT_EQ(scoredWith({cause, {"record-repeat", Status::Fail, {cause.id}}}).score, 99);
  EXPECT_EQ(scoredWith({cause, {"record-repeat", Status::Fail, {cause.id}, false}}).score, 98);
}

TEST(Excuses, BlockedChecksAreExcusedOnlyUpToWhatTheirCauseCosts) {
  const CheckResult cause{"record-state", Status::Fail};
  const auto blocked = [&](const char* id) { return CheckResult{id, Status::Blocked, {cause.id}}; };
  EXPECT_EQ(scoredWith({cause, blocked("exception-order")}).score, 99);
  EXPECT_EQ(scoredWith({cause, blocked("exception-order"), blocked("record-repeat")}).score, 98);
  EXPECT_EQ(scoredWith({cause, blocked("tie-break")}).score, 93);
}

TEST(Excuses, ACauseThatCostsNothingBecauseItIsOffExcusesNothing) {
  EXPECT_EQ(scoredWith({kWrongTies, kItsTranscript}, "off = ['tie-break']").score, 92.34);
}

TEST(Excuses, TheFirstPointsExcuseNothing) {
  EXPECT_EQ(scoredWith({kWrongTies, kItsTranscript}, "scoring = 1").score, 91.34);
}

}  // namespace
}  // namespace hangjury
