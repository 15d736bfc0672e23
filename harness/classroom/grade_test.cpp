#include "harness/classroom/grade.h"

#include <gmock/gmock.h>

#include <deque>

#include "harness/classroom/basis.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

auto reviewSaying(const char* words) { return testing::Field(&Review::reason, HasSubstr(words)); }

class Decisions : public testing::Test {
 protected:
  /// Each row is `student,check,points,comment,line`, and is given for the facts as they are now.
  Grade decided(const std::string& rows) {
    facts_.decisions.clear();
    return alsoDecided(rows);
  }

  Grade alsoDecided(const std::string& rows) {
    for (const std::string& row : splitLines(rows)) {
      const std::vector<std::string> cells = split(row + ",", ',');
      Decision& decision = given_.emplace_back(Decision{
          std::to_string(given_.size()), cells[0], cells[1], cells[2], cells[3], cells[4], "ta"});
      decision.basis = basisOf(rulingOf(decision, card_), facts_);
      facts_.decisions.push_back(&decision);
    }
    return gradeOf(facts_);
  }

  Attempt attempt_{.code = "first", .reflection = "first"};
  StudentFacts facts_{.id = "doe",
                      .attempts = {&attempt_, 1},
                      .card = {.score = 5,
                               .maxScore = 13,
                               .checks = {{{.id = "ties", .status = Status::Fail}, 0, 8},
                                          {{.id = "rest", .status = Status::Pass}, 5, 5}}}};
  Scorecard& card_ = facts_.card;
  std::deque<Decision> given_;
};

TEST_F(Decisions, ReplaceAChecksPointsAndATotalBeatsThem) {
  EXPECT_EQ(decided("doe,ties,4,\n").score, 9);
  EXPECT_EQ(decided("doe,ties,4,\ndoe,Total,12,\n").score, 12);
  EXPECT_EQ(decided("doe,total,,Well done\n").score, 5);
}

TEST_F(Decisions, DecideUngradedWorkByATotalAndNotByPointsForACheck) {
  card_.status = Grading::NotBuilt;
  EXPECT_EQ(decided("doe,ties,4,\n").score, std::nullopt);
  EXPECT_EQ(decided("doe,total,0,\n").score, 0);
}

TEST_F(Decisions, HoldTheGradeWhenMistakenOrInConflict) {
  for (const char* rows : {"doe,ties,4,\ndoe,ties,5,\n", "doe,tie,4,\n", "doe,ties,-2,\n",
                           "doe,ties,+2,\n", "doe,,4,\n"}) {
    const Grade grade = decided(rows);
    EXPECT_EQ(grade.score, std::nullopt) << rows;
    EXPECT_THAT(grade.reviews, ElementsAre(testing::Field(&Review::concern, Concern::Overrides)))
        << rows;
  }
  EXPECT_EQ(decided("doe,ties,4,\ndoe,ties,4.0,\n").score, 9);
}

TEST_F(Decisions, CountExtraCreditButSaySo) {
  const Grade grade = decided("doe,ties,9,\n");
  EXPECT_EQ(grade.score, 14);
  EXPECT_THAT(grade.reviews, ElementsAre(reviewSaying("above the maximum of 8")));
}

TEST_F(Decisions, ThatLookLikeSlipsHoldTheWork) {
  for (const char* rows :
       {"doe,ties,46510,", "doe,ties,7,5", "doe,adjust,-1,5", "doe,extension,46510,"}) {
    EXPECT_EQ(decided(rows).reviews.at(0).concern, Concern::Unconfirmed) << rows;
    EXPECT_TRUE(decided(rows).held()) << rows;
  }
}

TEST_F(Decisions, HoldOtherWorkThanTheyWereGivenForUnlessTheyAreGivenAnew) {
  decided("doe,total,0,\ndoe,extension,1,");
  attempt_.code = "second";
  EXPECT_TRUE(alsoDecided("").held());
  EXPECT_EQ(alsoDecided("doe,total,3,").score, 3);
}

TEST_F(Decisions, HoldTheWorkWhenTheirMaximumOrTheResultChanges) {
  decided("doe,ties,4,");
  card_.checks[0].maxScore = 4;
  EXPECT_THAT(alsoDecided("").reviews, ElementsAre(reviewSaying("given out of 8")));
  decided("doe,total,7,");
  card_.checks[1].status = Status::Fail;
  EXPECT_TRUE(alsoDecided("").held());
}

TEST_F(Decisions, LapseWhenTheirCheckComesToPass) {
  decided("doe,ties,3,");
  card_.checks[0].status = Status::Pass;
  card_.checks[0].score = 8;
  card_.score = 13;
  EXPECT_EQ(alsoDecided("").score, 13);
  EXPECT_THAT(alsoDecided("").warnings, ElementsAre(reviewSaying("lapsed")));
}

TEST_F(Decisions, ForTheWholeClassOutlastNewWorkAndYieldToAStudentsOwn) {
  decided("*,ties,dismiss,\n*,adjust,1,");
  attempt_.code = "second";
  EXPECT_EQ(alsoDecided("").score, 14);
  EXPECT_EQ(alsoDecided("doe,ties,2,\ndoe,adjust,-3,").score, 5);
  EXPECT_THAT(decided("*,accept,,").reviews, ElementsAre(reviewSaying("one student")));
}

TEST_F(Decisions, ThatDismissGiveNothingForACheckThatWasNotTested) {
  card_.checks[0].status = Status::Blocked;
  card_.checks[0].group = "behavior";
  for (const char* rows : {"*,ties,dismiss,", "*,behavior,dismiss,", "doe,ties,dismiss,"})
    EXPECT_EQ(decided(rows).score, 5) << rows;
  EXPECT_THAT(alsoDecided("").warnings, ElementsAre(reviewSaying("could not be tested")));
}

TEST_F(Decisions, LapseOrHoldWhenTheirCheckIsDismissedForTheWholeClass) {
  const Grade grade = decided("doe,ties,3,\n*,ties,dismiss,");
  EXPECT_EQ(grade.score, 13);
  EXPECT_THAT(grade.warnings, ElementsAre(reviewSaying("lapsed, since the check is dismissed")));
  EXPECT_THAT(decided("doe,total,7,\n*,ties,dismiss,").reviews,
              ElementsAre(reviewSaying("before a check was dismissed")));
}

TEST_F(Decisions, ToAcceptOutlastChecksThatSayNothingNewOfTheWork) {
  card_.referrals = {{true, "The class is nested."}};
  decided("doe,accept,,");
  card_.checks[0] = {{.id = "ties", .status = Status::Skipped}, 0, 0};
  EXPECT_EQ(alsoDecided("").score, 5);
  card_.checks[1].status = Status::Fail;
  EXPECT_TRUE(alsoDecided("").held());

  card_.status = Grading::NotBuilt;
  decided("doe,accept,,");
  card_.checks[0] = {{.id = "ties", .status = Status::Blocked}, 0, 8};
  EXPECT_FALSE(alsoDecided("").held());
}

TEST_F(Decisions, OnATimeThatAreInDoubtAreNotCalledMissing) {
  facts_.latePolicy = LatePolicy{parseTime("2027-02-04T23:59:00Z").value(), "", 10, 3};
  attempt_.late = true;
  EXPECT_THAT(decided("doe,submitted,2027-02-05 09:00,\ndoe,submitted,2027-02-06 09:00,").reviews,
              ElementsAre(reviewSaying("conflicts")));
  EXPECT_THAT(decided("doe,submitted,Friday,").reviews, ElementsAre(reviewSaying("not a date")));
}

TEST_F(Decisions, AcceptTheGradersScoreAndKeepMarksByHand) {
  card_.status = Grading::NotBuilt;
  card_.manual = {{"comments", "Comments", 10}};
  EXPECT_TRUE(decided("doe,accept,,").held());
  EXPECT_EQ(alsoDecided("doe,comments,7,\ndoe,ties,1,").score, 13);
  attempt_.code = "second";
  EXPECT_TRUE(alsoDecided("doe,comments,7,\ndoe,ties,1,").held());
  card_.status = Grading::GraderError;
  EXPECT_TRUE(decided("doe,accept,,\ndoe,comments,7,").held());
}

TEST_F(Decisions, KeepNotesFromTheStudent) {
  const Grade grade = decided("doe,note,,Compare.");
  EXPECT_THAT(grade.notes, ElementsAre(testing::Field(&Mark::comment, "Compare.")));
  const Grade shown = shownGrade(card_, grade);
  EXPECT_TRUE(shown.marks.empty() && shown.notes.empty() && shown.score == 5);
}

TEST_F(Decisions, TellATeamNothingOfWhyOneMemberHadMoreTime) {
  facts_.wasEverTeam = true;
  const Grade grade = decided("doe,extension,1,Was ill.\n*,extension,1,Snow.");
  EXPECT_THAT(grade.marks, ElementsAre(testing::Field(&Mark::comment, "Snow.")));
  EXPECT_THAT(grade.notes, ElementsAre(testing::Field(&Mark::comment, "Was ill.")));
}

TEST_F(Decisions, ShowAnItemsPointsOnceAndNotUnderATotal) {
  card_.manual = {{.id = "names", .title = "Names", .points = 10}};
  const auto pointsShown = [&](const std::string& rows) {
    return std::ranges::count_if(shownGrade(card_, decided(rows)).marks, [](const Mark& mark) {
      return mark.check == "names" && mark.points;
    });
  };
  EXPECT_EQ(pointsShown("doe,names,8,Good.\ndoe,names,8,Clear.\n"), 1);
  EXPECT_EQ(pointsShown("doe,names,8,Good.\ndoe,total,9,\n"), 0);
}

TEST_F(Decisions, NameAChecksIdInAnyCase) {
  card_.checks[0].id = "test/missCostsOne";
  EXPECT_EQ(decided("doe,test/missCostsOne,4,").score, 9);
  EXPECT_EQ(decided("doe,Test/MISSCOSTSONE,4,").score, 9);
}

TEST_F(Decisions, CombineInOneOrderWhateverTheirOwn) {
  for (ScoredCheck& check : card_.checks) check.group = "behavior";
  EXPECT_EQ(decided("doe,behavior,10,\n").score, 10);
  EXPECT_EQ(decided("doe,adjust,-10%,\ndoe,adjust,+2,\ndoe,behavior,10,\n").score, 11);
  EXPECT_EQ(decided("doe,adjust,-5,\ndoe,total,12,\n").score, 7);
  EXPECT_EQ(decided("doe,adjust,-20,\ndoe,adjust,2,\n").score, 0);
  for (const char* rows : {"doe,adjust,half,\n", "doe,extension,-1,\n", "doe,total,dismiss,\n"}) {
    EXPECT_TRUE(decided(rows).held()) << rows;
  }
}

TEST_F(Decisions, WarnOfEachRowWithoutEffect) {
  card_.checks[0].group = "behavior";
  for (const char* rows :
       {"doe,ties,4,\ndoe,total,9,\n", "doe,ties,4,\ndoe,behavior,3,\n", "doe,rest,5,\n",
        "doe,extension,2,\n", "doe,adjust,-1,\ndoe,adjust,-1.0,\n"}) {
    EXPECT_THAT(decided(rows).warnings, ElementsAre(reviewSaying("no effect"))) << rows;
  }
  EXPECT_THAT(decided("doe,ties,4,\ndoe,adjust,1,\n").warnings, testing::IsEmpty());
}

TEST_F(Decisions, DismissAFindingWholeOrLineByLine) {
  card_.checks[0].locations = {{"src/A.java", 3}, {"src/A.java", 9}};
  EXPECT_EQ(decided("doe,ties,Dismiss,\n").score, 13);
  EXPECT_EQ(decided("doe,ties,dismiss,,3").score, 5);
  EXPECT_EQ(alsoDecided("doe,ties,dismiss,,A.java:9").score, 13);
}

TEST_F(Decisions, MarkAManualItemWhichHoldsTheWorkUntilThen) {
  card_.manual = {
      {"comments", "Comments", 10, {{"bare", 4, "Say why."}, {"names", 1.5, "Rename."}}}};
  EXPECT_TRUE(decided("doe,comments,,Hm\n").held());
  EXPECT_EQ(decided("doe,comments,7,\n").score, 12);
  const Grade grade = decided("doe,comments,names + bare,\n");
  EXPECT_EQ(grade.score, 9.5);
  EXPECT_EQ(grade.marks.at(0).comment, "Say why. (-4)\nRename. (-1.5)");
  const Grade underTotal = decided("doe,comments,bare,\ndoe,comments,names,\ndoe,total,20,\n");
  EXPECT_EQ(underTotal.marks.at(0).comment, "Say why.");
  EXPECT_EQ(underTotal.warnings.size(), 2);
  EXPECT_TRUE(decided("doe,comments,bare bear,\n").held());
  EXPECT_EQ(decided("doe,total,23,\n").score, 23);
}

TEST_F(Decisions, ComeBeforeTheLatePenalty) {
  facts_.latePolicy = LatePolicy{parseTime("2027-02-04T23:59:00Z").value(), "", 10, 3};
  attempt_.submitted = "2027-02-06 09:00";
  EXPECT_EQ(decided("").score, 4);
  EXPECT_EQ(decided("doe,total,12,\ndoe,adjust,-2,\n").score, 8);
  EXPECT_EQ(decided("doe,extension,1,\n").score, 4.5);
  EXPECT_EQ(alsoDecided("*,extension,2,").score, 5);
  EXPECT_EQ(decided("doe,adjust,-10\u202F%,").score, 3.6);
  EXPECT_TRUE(decided("doe,extension,1,\ndoe,extension,2,\n").held());

  attempt_.submitted = "2027-02-08 09:00";
  EXPECT_TRUE(decided("").held());
  EXPECT_EQ(decided("doe,total,10,\n").score, 6);
  attempt_.submitted.clear();
  attempt_.late = true;
  EXPECT_TRUE(decided("doe,total,10,\n").held());
  facts_.latePolicy.reset();
  EXPECT_EQ(decided("").score, 5);
}

TEST_F(Decisions, TellAStudentNothingOfHiddenChecks) {
  card_.checks[0].visibility = Visibility::Hidden;
  const Grade shown = shownGrade(card_, decided("doe,ties,4,\ndoe,rest,3,\ndoe,total,7,\n"));
  EXPECT_EQ(shown.score, std::nullopt);
  EXPECT_THAT(shown.lines, testing::IsEmpty());
  EXPECT_THAT(shown.marks, ElementsAre(testing::Field(&Mark::check, "rest")));
}

using Reviews = Decisions;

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
    EXPECT_THAT(decided("doe,total,3,\n").reviews, testing::IsEmpty());
  }
}

TEST_F(Reviews, ListOrHoldAsTheGraderAsks) {
  EXPECT_FALSE(decided("").listed());
  card_.referrals = {{false, "Games were cut short."}};
  EXPECT_TRUE(decided("").listed());
  EXPECT_EQ(decided("").score, 5);
  card_.referrals.push_back({true, "The class is nested."});
  EXPECT_TRUE(decided("doe,ties,4,\ndoe,total,,Hm\n").held());
  EXPECT_THAT(decided("").reviews, ElementsAre(reviewSaying("cut short"), reviewSaying("nested")));
  EXPECT_EQ(decided("doe,total,11,\n").score, 11);
  EXPECT_FALSE(decided("doe,total,11,\n").listed());
}

TEST_F(Reviews, OfAReflectionAreSettledByItsPointsAndOthersAreNot) {
  card_.repaired = true;
  card_.notes = {"Renamed."};
  card_.checks.push_back(
      {{.id = "reflection", .group = "reflection", .status = Status::Blocked}, 0, 5});
  EXPECT_EQ(decided("").reviews.size(), 2);
  EXPECT_TRUE(decided("").held());
  const Grade grade = decided("doe,reflection,4,\n");
  EXPECT_EQ(grade.score, 9);
  EXPECT_THAT(grade.reviews, ElementsAre(reviewSaying("Renamed.")));
  EXPECT_THAT(grade.settled, ElementsAre(reviewSaying("ta gave 4 for reflection")));
}

}  // namespace
}  // namespace hangjury
