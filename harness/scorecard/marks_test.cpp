#include "harness/scorecard/marks.h"

#include <gmock/gmock.h>

namespace hangjury {
namespace {

ScoredCheck failing(const std::string& id, const std::vector<std::string>& causes = {}) {
  return {{.id = id, .group = "behavior", .status = Status::Fail, .causedBy = causes}, 0, 10};
}

Mark dismissing(const std::string& id) { return {.check = id, .points = 10, .dismisses = true}; }

TEST(Marks, DismissingAFindingClearsAllThatFollowsFromItAlone) {
  const Scorecard card{.checks = {failing("far", {"near"}), failing("near", {"cause"}),
                                  failing("cause"), failing("other"),
                                  failing("both", {"cause", "other"})}};
  const Scorecard marked = withMarks(card, {dismissing("cause")});
  EXPECT_EQ(marked.score, 30);
  EXPECT_EQ(marked.checks[0].status, Status::Pass);
  EXPECT_THAT(marked.checks[4].causedBy, testing::ElementsAre("other"));
  EXPECT_EQ(withMarks(card, {dismissing("cause"), dismissing("other")}).score, 50);
}

TEST(Marks, DismissingGivesNothingForWhatWasNeverTestedOrHasItsOwnMark) {
  Scorecard card{
      .checks = {failing("cause"), failing("untested", {"cause"}), failing("marked", {"cause"})}};
  card.checks[1].status = Status::Blocked;
  EXPECT_EQ(withMarks(card, {{.check = "marked", .points = 3}, dismissing("cause")}).score, 13);
}

TEST(Marks, FullPointsLeaveOnlyTheFailuresThatStillCost) {
  Scorecard card{
      .checks = {failing("cause"), failing("excused", {"cause"}), failing("costly", {"cause"})}};
  card.checks[1].excused = true;
  card.checks[1].score = 10;
  const Scorecard marked = withMarks(card, {{.check = "cause", .points = 10}});
  EXPECT_EQ(marked.checks[1].status, Status::Pass);
  EXPECT_EQ(marked.checks[2].status, Status::Fail);
  EXPECT_EQ(marked.score, 20);
}

}  // namespace
}  // namespace hangjury
