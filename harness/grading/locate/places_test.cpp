#include "harness/grading/locate/places.h"

#include <gmock/gmock.h>

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::Field;
using testing::StartsWith;

class Places : public testing::Test {
 protected:
  std::vector<Location> places() {
    adoptPlaces(finding, evidence);
    return finding.locations;
  }

  void suspect(int line) { evidence.suspects.push_back({"", {"A.java", line, "", "a reason"}}); }

  const std::vector<Edit> edits{{"none", "A.java", 10}, {"forced", "A.java", 10},
                                {"none", "A.java", 11}, {"bound", "A.java", 11},
                                {"none", "A.java", 20}, {"hidden-field", "A.java", 20}};
  LineEvidence evidence{edits};
  Finding finding{.hint = "its own"};
};

TEST_F(Places, SuspectedLinesAreTriedFirstAndThenThePlainerEdits) {
  EXPECT_THAT(editsToTry(evidence).ranked, ElementsAre(6, 4, 2));
  suspect(11);
  EXPECT_THAT(editsToTry(evidence).ranked, ElementsAre(4, 6, 2));
}

TEST_F(Places, AMendOverrulesTheSuspectsAndBringsItsOwnHint) {
  suspect(10);
  evidence.search.mend = {6};
  ASSERT_THAT(places(), ElementsAre(Field(&Location::line, 20)));
  EXPECT_TRUE(finding.locations[0].confirmed);
  EXPECT_THAT(finding.hint, testing::HasSubstr("hides the field"));
}

TEST_F(Places, TheLinesOfOneMendNameEachOther) {
  evidence.search.mend = {4, 2};
  EXPECT_THAT(places(), ElementsAre(Field(&Location::message, EndsWith("together with line 10")),
                                    Field(&Location::message, EndsWith("together with line 11"))));
}

TEST_F(Places, ASuspectIsAPlaceToStartUnlessItDidNotRun) {
  suspect(11);
  suspect(20);
  evidence.reached = evidence.reachedByAny = {1, 2, 5, 6};
  ASSERT_THAT(places(), ElementsAre(Field(&Location::line, 20)));
  EXPECT_FALSE(finding.locations[0].confirmed);
  EXPECT_THAT(finding.locations[0].message, StartsWith("start looking here"));
}

TEST_F(Places, BeforeALineThatThrewComesATestThatNeverPasses) {
  finding.locations = {{"A.java", 20}};
  evidence.reached = evidence.reachedByAny = {1, 2, 5, 6};
  EXPECT_THAT(places(), ElementsAre(Field(&Location::line, 10), Field(&Location::line, 20)));
}

}  // namespace
}  // namespace hangjury
