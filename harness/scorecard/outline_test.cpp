#include "harness/scorecard/outline.h"

#include <gmock/gmock.h>

namespace hangjury {
namespace {

using testing::ElementsAre;

ScoredCheck failed(const std::string& id, double points, std::vector<std::string> causes = {}) {
  return {{.id = id, .group = "behavior", .status = Status::Fail, .causedBy = std::move(causes)},
          0,
          points};
}

std::vector<std::string> orderOf(const Scorecard& card) {
  std::vector<std::string> ids;
  for (const Problem& problem : outlineOf(card).problems) ids.push_back(problem.check().id);
  return ids;
}

TEST(Outline, LeadsWithTheCauseThatCostsMostCountingAllThatItExplains) {
  Scorecard card{.checks = {failed("small", 1), failed("middling", 6), failed("cause", 2),
                            failed("effect", 13, {"cause"}), failed("further", 20, {"effect"}),
                            failed("excused", 50, {"small"})}};
  card.checks.back().score = 50;
  EXPECT_THAT(orderOf(card), ElementsAre("cause", "middling", "small"));
  EXPECT_EQ(outlineOf(card).problems[0].cost, 35);
}

TEST(Outline, PutsTheBuildBeforeAnyCostAndANewFailureBeforeAKnownOne) {
  Scorecard card{.checks = {failed("old", 30), failed("fresh", 3), failed("interface", 2)}};
  card.checks[0].novelty = Novelty::Known;
  card.checks[2].stage = Stage::Members;
  EXPECT_THAT(orderOf(card), ElementsAre("interface", "fresh", "old"));
}

TEST(Outline, TakesWorkThatIsNotBegunStageByStage) {
  Scorecard card{.checks = {failed("style-throw", 9), failed("tie-break", 1)}};
  card.checks[0].stage = Stage::Style;
  EXPECT_THAT(orderOf(card), ElementsAre("style-throw", "tie-break"));
  card.notBegun = "Nothing changes.";
  EXPECT_THAT(orderOf(card), ElementsAre("tie-break", "style-throw"));
}

}  // namespace
}  // namespace hangjury
