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

  /// Says what came of an edit. The one before it marks its line.
  void record(int edit, double correlation, EditRecord seen) {
    evidence.search.records[edit - 1] = {.correlation = correlation};
    evidence.search.records[edit] = seen;
  }

  const std::vector<Edit> edits{{"none", "A.java", 10}, {"forced", "A.java", 10},
                                {"none", "A.java", 11}, {"bound", "A.java", 11},
                                {"none", "A.java", 20}, {"hidden-field", "A.java", 20}};
  LineEvidence evidence{edits};
  Finding finding{.id = "a-check", .hint = "its own"};
};

TEST_F(Places, ATracedLineIsTriedFirstAndThenThePlainerEdits) {
  EXPECT_THAT(editsToTry(evidence).ranked, ElementsAre(6, 4, 2));
  evidence.traced = {"A.java", 11};
  EXPECT_THAT(editsToTry(evidence).ranked, ElementsAre(4, 6, 2));
}

TEST_F(Places, AHabitIsTriedBothWithoutAndWithWhatReliesOnIt) {
  const std::vector<Edit> spacing{{"unspaced"}, {"spacing"}, {"spacing"}};
  const EditsToTry toTry = editsToTry({spacing});
  EXPECT_THAT(toTry.habits, ElementsAre(ElementsAre(2, 3), ElementsAre(2, 3, 1)));
  EXPECT_THAT(toTry.followers, ElementsAre(1));
}

TEST_F(Places, AMendOverrulesAllElseAndBringsItsOwnHint) {
  record(2, 1, {.sways = true, .gain = 0.9});
  evidence.search.mend = {6};
  ASSERT_THAT(places(), ElementsAre(Field(&Location::line, 20)));
  EXPECT_TRUE(finding.locations[0].confirmed);
  EXPECT_THAT(finding.hint, testing::HasSubstr("hides the field"));
}

TEST_F(Places, AMendThatNeedsThoseOfOtherChecksIsNotConfirmed) {
  evidence.search.mend = {4};
  evidence.needsOtherMends = true;
  ASSERT_THAT(places(), ElementsAre(Field(&Location::message, StartsWith("start looking here"))));
  EXPECT_FALSE(finding.locations[0].confirmed);
}

TEST_F(Places, TheLinesOfOneMendNameEachOther) {
  evidence.search.mend = {4, 2};
  EXPECT_THAT(places(), ElementsAre(Field(&Location::message, EndsWith("together with line 10")),
                                    Field(&Location::message, EndsWith("together with line 11"))));
}

TEST_F(Places, ThePlaceToStartSwaysTheAnswerAndRunsMostlyInFailingGames) {
  record(2, 0.3, {.sways = true, .gain = 0.4});
  record(4, 1, {.harms = true});
  record(6, 0.6, {.sways = true});
  ASSERT_THAT(places(), ElementsAre(Field(&Location::line, 20)));
  EXPECT_FALSE(finding.locations[0].confirmed);
  EXPECT_THAT(finding.locations[0].message, StartsWith("start looking here"));
}

TEST_F(Places, OneLineOfAHabitIsNeverNamedAlone) {
  const std::vector<Edit> spacing{
      {"spacing", "A.java", 5}, {"unspaced", "A.java", 7}, {"bound", "A.java", 8}};
  adoptPlaces(finding,
              {.edits = spacing, .search = {.records = {{1, {.sways = true, .helps = true}}}}});
  EXPECT_THAT(
      finding.locations,
      ElementsAre(Field(&Location::message, EndsWith("may have to change together with line 7")),
                  Field(&Location::line, 7)));
}

TEST_F(Places, WithNoEvidenceOnlyTheMethodIsNamed) {
  finding.locations = {{.file = "A.java", .line = 9, .precision = Precision::Method}};
  record(2, 1, {});
  EXPECT_THAT(places(), ElementsAre(Field(&Location::precision, Precision::Method)));
}

TEST_F(Places, NoLineIsNamedIfTheAnswerDependsAlikeOnMany) {
  std::vector<Edit> many;
  SearchResult search;
  for (int line = 1; line <= 8; ++line) {
    many.push_back({"bound", "A.java", line});
    search.records[line].sways = true;
  }
  adoptPlaces(finding, {.edits = many, .search = search});
  EXPECT_THAT(finding.locations, testing::IsEmpty());
  search.records[3].gain = 0.5;
  adoptPlaces(finding, {.edits = many, .search = search});
  EXPECT_THAT(finding.locations, ElementsAre(Field(&Location::line, 3)));
}

TEST_F(Places, BeforeTheStudentsOwnThrowComesItsTest) {
  const std::vector<Edit> guards{
      {"forced", "A.java", 3}, {"forced", "A.java", 5}, {"exception", "A.java", 6}};
  finding.locations = {{"A.java", 6}};
  adoptPlaces(finding, {.edits = guards, .search = {.records = {{1, {}}, {2, {}}, {3, {}}}}});
  EXPECT_THAT(finding.locations, ElementsAre(Field(&Location::line, 5), Field(&Location::line, 6)));
}

TEST_F(Places, BeforeALineThatThrewComesATestThatNeverPasses) {
  finding.locations = {{"A.java", 20}};
  evidence.search.records = {{1, {}}, {3, {.ranInFailure = false, .ranAtAll = false}}, {5, {}}};
  EXPECT_THAT(places(), ElementsAre(Field(&Location::line, 10), Field(&Location::line, 20)));
}

}  // namespace
}  // namespace hangjury
