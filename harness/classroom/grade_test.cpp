#include "harness/classroom/grade.h"

#include <gmock/gmock.h>

#include "harness/classroom/overrides.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

auto reviewSaying(const char* words) { return testing::Field(&Review::reason, HasSubstr(words)); }

class Overrides : public testing::Test {
 protected:
  ClassOverrides sorted(const std::string& rows,
                        const std::string& header = "student,check,points,comment\n") {
    writeFile(folder_.overrides() / "ta.csv", header + rows);
    return loadOverrides(folder_, record_, std::nullopt);
  }
  Grade decided(const std::string& rows) {
    std::vector<Override> theirs = sorted(rows).ofStudent[0];
    noteMaxima(card_, theirs, ledger_);
    return gradeOf(card_, theirs, circumstances_);
  }

  TemporaryFolder root_;
  ResultsFolder folder_{root_.path()};
  Ledger ledger_;
  Circumstances circumstances_;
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
  ClassOverrides all =
      sorted("Doe, Jane;ties;2,5;ok\r\n;;;\r\n", "\uFEFFStudent;Check;Points;Comment\r\n");
  EXPECT_EQ(gradeOf(card_, all.ofStudent[0]).score, 7.5);
}

TEST_F(Overrides, DecideUngradedWorkOnlyByATotal) {
  card_.status = Grading::NotBuilt;
  EXPECT_EQ(decided("doe-1,ties,4,\n").score, std::nullopt);
  EXPECT_EQ(decided("doe-1,total,0,\n").score, 0);
}

TEST_F(Overrides, HoldTheGradeWhenMistakenOrInConflict) {
  for (const char* rows : {"doe-1,ties,4,\n1,ties,5,\n", "doe-1,tie,4,\n", "doe-1,ties,-2,\n",
                           "doe-1,ties,+2,\n", "doe-1,,4,\n", "doe-1,ties,\"1,000\",\n"}) {
    const Grade grade = decided(rows);
    EXPECT_EQ(grade.score, std::nullopt) << rows;
    EXPECT_THAT(grade.reviews, ElementsAre(reviewSaying("overrides/ta.csv, line"))) << rows;
  }
  EXPECT_EQ(decided("doe-1,ties,4,\n1,ties,4.0,\n").score, 9);
}

TEST_F(Overrides, CountExtraCreditButSaySo) {
  const Grade grade = decided("doe-1,ties,9,\n");
  EXPECT_EQ(grade.score, 14);
  EXPECT_THAT(grade.reviews, ElementsAre(reviewSaying("above the maximum of 8")));
}

TEST_F(Overrides, LapseWithTheirSubmissionUntilConfirmed) {
  EXPECT_EQ(decided("doe-1,total,0,empty\n").score, 0);
  record_.students[0].handedIn = "second";
  EXPECT_EQ(decided("\ndoe-1,total,0.00,empty\n").score, std::nullopt);
  EXPECT_EQ(decided("doe-1,total,0,still empty\n").score, 0);
}

TEST_F(Overrides, ReportWhatIsAboutNobody) {
  writeFile(folder_.overrides() / "marks.xlsx", "");
  EXPECT_THAT(sorted("doe-11,total,1,\nRick Roe,total,1,\n").problems,
              ElementsAre(HasSubstr("marks.xlsx"), HasSubstr("nearest id is doe-1"),
                          HasSubstr("more than one student")));
  EXPECT_THROW(sorted("doe-1,total,1,\n", ""), InputError);
}

TEST_F(Overrides, LapseWhenTheirMaximumChanges) {
  EXPECT_EQ(decided("doe-1,ties,4,\n").score, 9);
  card_.checks[0].maxScore = 4;
  EXPECT_TRUE(decided("doe-1,ties,4,\n").held());
  EXPECT_EQ(decided("doe-1,ties,2,\n").score, 7);
}

TEST_F(Overrides, AreRefusedWithTheLineWhenAQuoteSwallowsRows) {
  for (const std::string rows : {"doe-1,total,5,\"Fine\nroe-2,total,1,wrote \"x\"\n",
                                 "doe-1,total,5,\"Fine\nroe-2,total,1,\"Late\"\n",
                                 "doe-1,total,5,\"Fine\nroe-2,ties,1,late\"\n",
                                 "doe-1,total,5,\"Fine\r\nroe-2,total,1\"\r\n",
                                 "doe-1,total,5,\"Fine\" work\nroe-2,total,1,\n",
                                 "\"doe-1,total,5,Fine\"\n", "doe-1,\"total,5,Fine\"\n"}) {
    EXPECT_THAT([&] { sorted("roe-3,total,2,\n" + rows); },
                testing::ThrowsMessage<InputError>(HasSubstr("line 3")))
        << rows;
  }
  EXPECT_THROW(sorted("doe-1,total,1,2\n", "student,check,points,Points\n"), InputError);
}

TEST_F(Overrides, KeepQuotesAndLinesThatBelongToAComment) {
  EXPECT_EQ(decided("doe-1,total,5,said \"no\"\n").marks.at(0).comment, "said \"no\"");
  EXPECT_EQ(
      decided("doe-1,total,5,\"Try \"\"a\"\":\nfirst, second, third, last\"\n").marks.at(0).comment,
      "Try \"a\":\nfirst, second, third, last");
}

TEST_F(Overrides, CombineInOneOrderWhateverTheirOwn) {
  for (ScoredCheck& check : card_.checks) check.group = "behavior";
  EXPECT_EQ(decided("doe-1,behavior,10,\n").score, 10);
  EXPECT_EQ(decided("doe-1,adjust,-10%,\ndoe-1,adjust,+2,\ndoe-1,behavior,10,\n").score, 11);
  EXPECT_EQ(decided("doe-1,adjust,-5,\ndoe-1,total,12,\n").score, 7);
  EXPECT_EQ(decided("doe-1,adjust,-50,\ndoe-1,adjust,2,\n").score, 0);
  for (const char* rows :
       {"doe-1,adjust,half,\n", "doe-1,extension,-1,\n", "doe-1,total,dismiss,\n"}) {
    EXPECT_TRUE(decided(rows).held()) << rows;
  }
}

TEST_F(Overrides, WarnOfEachRowWithoutEffect) {
  card_.checks[0].group = "behavior";
  card_.checks[1].status = Status::Pass;
  for (const char* rows :
       {"doe-1,ties,4,\ndoe-1,total,9,\n", "doe-1,ties,4,\ndoe-1,behavior,3,\n", "doe-1,rest,5,\n",
        "doe-1,extension,2,\n", "doe-1,adjust,-1,\n1,adjust,-1.0,\n"}) {
    EXPECT_THAT(decided(rows).warnings, ElementsAre(HasSubstr("no effect"))) << rows;
  }
  EXPECT_THAT(decided("doe-1,ties,4,\ndoe-1,adjust,1,\n").warnings, testing::IsEmpty());
}

TEST_F(Overrides, DismissAFindingWholeOrLineByLine) {
  card_.checks[0].locations = {{"src/A.java", 3}, {"src/A.java", 9}};
  EXPECT_EQ(decided("doe-1,ties,Dismiss,\n").score, 13);
  const auto score = [&](const std::string& rows) {
    return gradeOf(card_, sorted(rows, "student,check,points,line\n").ofStudent[0]).score;
  };
  EXPECT_EQ(score("doe-1,ties,dismiss,3\n"), 5);
  EXPECT_EQ(score("doe-1,ties,dismiss,3\ndoe-1,ties,dismiss,A.java:9\n"), 13);
}

TEST_F(Overrides, MarkAManualItemWhichHoldsTheWorkUntilThen) {
  card_.manual = {
      {"comments", "Comments", 10, {{"bare", 4, "Say why."}, {"names", 1.5, "Rename."}}}};
  EXPECT_TRUE(decided("doe-1,comments,,Hm\n").held());
  EXPECT_EQ(decided("doe-1,comments,7,\n").score, 12);
  const Grade grade = decided("doe-1,comments,names + bare,\n");
  EXPECT_EQ(grade.score, 9.5);
  EXPECT_EQ(grade.marks.at(0).comment, "Say why. (-4)\nRename. (-1.5)");
  EXPECT_TRUE(decided("doe-1,comments,bare bear,\n").held());
  EXPECT_EQ(decided("doe-1,total,23,\n").score, 23);
}

TEST_F(Overrides, ComeBeforeTheLatePenalty) {
  circumstances_ = {LatePolicy{parseTime("2027-02-04T23:59:00Z").value(), "", 10, 3},
                    {"2027-02-06 09:00"}};
  EXPECT_EQ(decided("").score, 4);
  EXPECT_EQ(decided("doe-1,total,12,\ndoe-1,adjust,-2,\n").score, 8);
  EXPECT_EQ(decided("doe-1,extension,1,\n").score, 4.5);
  record_.students[0].handedIn = "second";
  EXPECT_EQ(decided("doe-1,extension,1,\n").score, 4.5);
  EXPECT_TRUE(decided("doe-1,extension,1,\ndoe-1,extension,2,\n").held());

  circumstances_.handIn = {"2027-02-08 09:00"};
  EXPECT_TRUE(decided("").held());
  EXPECT_EQ(decided("doe-1,total,10,\n").score, 6);
  circumstances_.handIn = {.markedLate = true};
  EXPECT_TRUE(decided("doe-1,total,10,\n").held());
  circumstances_.latePolicy.reset();
  EXPECT_EQ(decided("").score, 5);
}

TEST_F(Overrides, TellAStudentNothingOfHiddenChecks) {
  card_.checks[0].visibility = Visibility::Hidden;
  const Grade shown = shownGrade(card_, decided("doe-1,ties,4,\ndoe-1,rest,3,\ndoe-1,total,7,\n"));
  EXPECT_EQ(shown.score, std::nullopt);
  EXPECT_THAT(shown.lines, testing::IsEmpty());
  EXPECT_THAT(shown.marks, ElementsAre(testing::Field(&Mark::check, "rest")));
}

using Reviews = Overrides;

TEST_F(Reviews, HoldAllWorkThatWasNotGradedUntilItHasATotal) {
  const std::pair<Grading, Concern> cases[] = {{Grading::NotBuilt, Concern::NotBuilt},
                                               {Grading::NotFound, Concern::NotFound},
                                               {Grading::Ambiguous, Concern::Ambiguous},
                                               {Grading::Refused, Concern::Refused},
                                               {Grading::GraderError, Concern::GraderError}};
  for (const auto& [status, concern] : cases) {
    card_.status = status;
    EXPECT_TRUE(decided("").held());
    EXPECT_EQ(decided("").reviews.at(0).concern, concern);
    EXPECT_THAT(decided("doe-1,total,3,\n").reviews, testing::IsEmpty());
  }
}

TEST_F(Reviews, ListOrHoldAsTheGraderAsks) {
  EXPECT_FALSE(decided("").listed());
  card_.referrals = {{false, "Games were cut short."}};
  EXPECT_TRUE(decided("").listed());
  EXPECT_EQ(decided("").score, 5);
  card_.referrals.push_back({true, "The class is nested."});
  EXPECT_TRUE(decided("doe-1,ties,4,\ndoe-1,total,,Hm\n").held());
  EXPECT_THAT(decided("").reviews, ElementsAre(reviewSaying("cut short"), reviewSaying("nested")));
  EXPECT_EQ(decided("doe-1,total,11,\n").score, 11);
  EXPECT_FALSE(decided("doe-1,total,11,\n").listed());
}

TEST_F(Reviews, OfAReflectionAreSettledByItsPointsAndOthersAreNot) {
  card_.repaired = true;
  card_.notes = {"Renamed."};
  card_.checks.push_back(
      {{.id = "reflection", .group = "reflection", .status = Status::Blocked}, 0, 5});
  EXPECT_EQ(decided("").reviews.size(), 2);
  EXPECT_TRUE(decided("").held());
  const Grade grade = decided("doe-1,reflection,4,\n");
  EXPECT_EQ(grade.score, 9);
  EXPECT_THAT(grade.reviews, ElementsAre(reviewSaying("Renamed.")));
  EXPECT_THAT(grade.settled, ElementsAre(reviewSaying("ta gave 4 for reflection")));
}

}  // namespace
}  // namespace hangjury
