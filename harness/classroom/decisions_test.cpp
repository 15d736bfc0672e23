#include "harness/classroom/decisions.h"

#include <gmock/gmock.h>

#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Overrides : public testing::Test {
 protected:
  SortedOverrides sorted(const std::string& rows,
                         const std::string& header = "student,check,points,comment\n") {
    writeFile(folder_.path() / "ta.csv", header + rows);
    return sortOverrides(readOverrides(folder_.path()), record_, std::nullopt, ledger_);
  }
  Decision decided(const std::string& rows) { return decide(card_, sorted(rows).ofStudent[0]); }

  TemporaryFolder folder_;
  Ledger ledger_;
  ClassRecord record_{
      .students = {{.id = "doe-1", .person = {"Jane Doe", "1"}, .handedIn = "first"},
                   {.id = "roe-2", .person = {"Rick Roe", "2"}},
                   {.id = "roe-3", .person = {"Rick Roe", "3"}}}};
  Scorecard card_{
      .score = 5, .maxScore = 13, .checks = {{{.id = "ties"}, 0, 8}, {{.id = "rest"}, 5, 5}}};
};

TEST_F(Overrides, ReplaceAChecksPointsAndATotalBeatsThem) {
  EXPECT_EQ(decided("doe-1,ties,4,\n").score, 9);
  EXPECT_EQ(decided("doe-1,ties,4,\ndoe-1,Total,12,\n").score, 12);
  EXPECT_EQ(decided("doe-1,total,,Well done\n").score, 5);
}

TEST_F(Overrides, AreReadAsExcelSavesThem) {
  SortedOverrides all =
      sorted("Doe, Jane;ties;2,5;ok\r\n;;;\r\n", "\uFEFFStudent;Check;Points;Comment\r\n");
  EXPECT_EQ(decide(card_, all.ofStudent[0]).score, 7.5);
}

TEST_F(Overrides, DecideUngradedWorkOnlyByATotal) {
  card_.status = Grading::NotBuilt;
  EXPECT_EQ(decided("doe-1,ties,4,\n").score, std::nullopt);
  EXPECT_EQ(decided("doe-1,total,0,\n").score, 0);
}

TEST_F(Overrides, HoldTheGradeWhenMistakenOrInConflict) {
  for (const char* rows : {"doe-1,ties,4,\n1,ties,5,\n", "doe-1,tie,4,\n", "doe-1,ties,-2,\n",
                           "doe-1,ties,+2,\n", "doe-1,,4,\n", "doe-1,ties,\"1,000\",\n"}) {
    const Decision decision = decided(rows);
    EXPECT_EQ(decision.score, std::nullopt) << rows;
    EXPECT_THAT(decision.problems, ElementsAre(HasSubstr("overrides/ta.csv, line"))) << rows;
  }
  EXPECT_EQ(decided("doe-1,ties,4,\n1,ties,4.0,\n").score, 9);
}

TEST_F(Overrides, CountExtraCreditButSaySo) {
  const Decision decision = decided("doe-1,ties,9,\n");
  EXPECT_EQ(decision.score, 14);
  EXPECT_THAT(decision.problems, ElementsAre(HasSubstr("above the maximum of 8")));
}

TEST_F(Overrides, LapseWithTheirSubmissionUntilConfirmed) {
  EXPECT_EQ(decided("doe-1,total,0,empty\n").score, 0);
  record_.students[0].handedIn = "second";
  EXPECT_EQ(decided("\ndoe-1,total,0.00,empty\n").score, std::nullopt);
  EXPECT_EQ(decided("doe-1,total,0,still empty\n").score, 0);
}

TEST_F(Overrides, ReportWhatIsAboutNobody) {
  writeFile(folder_.path() / "marks.xlsx", "");
  EXPECT_THAT(sorted("doe-11,total,1,\nRick Roe,total,1,\n").problems,
              ElementsAre(HasSubstr("marks.xlsx"), HasSubstr("nearest id is doe-1"),
                          HasSubstr("more than one student")));
  EXPECT_THROW(sorted("doe-1,total,1,\n", ""), InputError);
}

}  // namespace
}  // namespace hangjury
