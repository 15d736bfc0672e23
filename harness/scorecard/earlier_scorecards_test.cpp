#include <gmock/gmock.h>

#include "harness/scorecard/marks.h"
#include "harness/scorecard/scorecard_json.h"

namespace hangjury {
namespace {

constexpr const char* kStored = R"({"schema": 1, "assignment": "evil", "status": "graded",
  "score": 0, "max_score": 6, "checks": [
  {"id": "interface", "group": "build", "status": "fail", "score": 0, "max_score": 2,
   "message": "One.\nTwo."},
  {"id": "record-repeat", "group": "behavior", "status": "fail", "score": 0, "max_score": 1,
   "caused_by": ["guesses-recorded"]},
  {"id": "transcript/win", "group": "transcript", "status": "fail", "score": 0, "max_score": 1},
  {"id": "style-generics", "group": "style", "status": "fail", "score": 0, "max_score": 2,
   "message": "Found in 14 places; these are the first.",
   "locations": [{"file": "A.java", "line": 3}]}]})";

TEST(EarlierScorecards, GetTheirFactsAsTheyAreRead) {
  const Scorecard card = scorecardFromJson(kStored);
  EXPECT_THAT(card.checks[0].facts.problems, testing::ElementsAre("One.", "Two."));
  EXPECT_EQ(card.checks[1].stage, Stage::Refusing);
  EXPECT_FALSE(card.checks[1].sideEffect);
  EXPECT_TRUE(card.checks[2].sideEffect);
  EXPECT_EQ(card.checks[3].facts.placesLeftOut, 13U);
  EXPECT_EQ(scorecardFromJson(toJson(card)), card);
}

TEST(EarlierScorecards, PlacesThatWereLeftOutStillStandWhenTheListedOnesAreDismissed) {
  const Mark dismissal{.check = "style-generics", .dismisses = true, .place = {.line = 3}};
  EXPECT_EQ(withMarks(scorecardFromJson(kStored), {dismissal}).checks[3].status, Status::Fail);
}

}  // namespace
}  // namespace hangjury
