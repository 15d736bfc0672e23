#include "properties/engine/attribution.h"

#include <gmock/gmock.h>

#include "properties/engine/restarts.h"

namespace hangjury::engine {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Tally tallyOf(std::string id, std::vector<std::string> symptoms = {}, size_t cases = 10) {
  return {.check = {std::move(id)}, .cases = cases, .symptoms = std::move(symptoms)};
}

/// The finding on the first check, which has these links.
Finding firstOf(std::vector<Tally> tallies, const std::vector<Link>& links = {}) {
  tallies.front().links = links;
  return attribute(tallies).front();
}

TEST(Attribution, AForgivenSymptomCostsNothingButAnotherStillDoes) {
  const std::vector<Link> table{{.effect = Link::Forgive, .how = "x", .cause = "b"}};
  EXPECT_EQ(firstOf({tallyOf("a", {"x"}), tallyOf("b", {"y"})}, table).status, Status::Pass);
  EXPECT_EQ(firstOf({tallyOf("a", {"x", "z"}), tallyOf("b", {"y"})}, table).status, Status::Fail);
  EXPECT_EQ(firstOf({tallyOf("a", {"x"}), tallyOf("b")}, table).status, Status::Fail);
}

TEST(Attribution, ABlockedCheckNamesItsCause) {
  const Finding finding = firstOf({tallyOf("a", {"x"}), tallyOf("b", {"y"})},
                                  {{.effect = Link::Block, .cause = "b", .causeHow = "y"}});
  EXPECT_EQ(finding.status, Status::Blocked);
  EXPECT_EQ(finding.message, "This rule cannot be tested until b passes.");
}

TEST(Attribution, ALinkCanBlockACheckThatPassed) {
  const std::vector<Link> table{{.effect = Link::Block, .how = kAlways, .cause = "b"}};
  EXPECT_EQ(firstOf({tallyOf("a"), tallyOf("b", {"y"})}, table).status, Status::Blocked);
  EXPECT_EQ(firstOf({tallyOf("a"), tallyOf("b")}, table).status, Status::Pass);
}

TEST(Attribution, AFoldedCheckStillFailsAndALinkMayNameADiagnosis) {
  Tally cause = tallyOf("b", {"y"});
  cause.diagnosis = "slip";
  const auto folded = [&](std::string_view how) {
    return firstOf({tallyOf("a", {"x"}), cause},
                   {{.effect = Link::Fold, .cause = "b", .causeHow = how}});
  };
  EXPECT_EQ(folded("slip").status, Status::Fail);
  EXPECT_THAT(folded("slip").causedBy, ElementsAre("b"));
  EXPECT_TRUE(folded("slip").sideEffect);
  EXPECT_THAT(folded("other").causedBy, IsEmpty());
}

TEST(Attribution, ACheckThatWasNeverExercisedIsBlockedByWhatItNeeds) {
  Tally idle = tallyOf("a", {}, 0);
  idle.needs = {"b", "c", "absent"};
  Tally obstacle = tallyOf("d", {"y"});
  obstacle.isObstacle = true;
  const Finding finding = firstOf({idle, tallyOf("b"), tallyOf("c", {"y"}), obstacle});
  EXPECT_EQ(finding.status, Status::Blocked);
  EXPECT_THAT(finding.causedBy, ElementsAre("c", "d"));
}

TEST(Attribution, TheFewStepsThatSurviveACrashAreNoProof) {
  Tally tally = tallyOf("a");
  tally.prevented = 20;
  EXPECT_EQ(firstOf({tally}).status, Status::Pass);
  tally.prevented = 21;
  EXPECT_EQ(firstOf({tally}).status, Status::Blocked);
}

TEST(Restarts, ACauseIsAvoidedAtItsLimitAndAllEndsAtTheTotal) {
  const RestartLimit many{.inAll = 9, .ofOneCause = 9};
  Restarts restarts({.hangs = {.inAll = 3, .ofOneCause = 2}, .crashes = many, .exits = many});
  restarts.count(Breakdown::Hang, "letter a");
  restarts.count(Breakdown::Crash, "letter a");
  EXPECT_FALSE(restarts.avoids("letter a"));
  restarts.count(Breakdown::Hang, "letter a");
  EXPECT_TRUE(restarts.avoids("letter a"));
  EXPECT_FALSE(restarts.exhausted());
  restarts.count(Breakdown::Hang, "letter b");
  EXPECT_TRUE(restarts.exhausted());
  EXPECT_EQ(restarts.countOf("letter"), 4);
}

}  // namespace
}  // namespace hangjury::engine
