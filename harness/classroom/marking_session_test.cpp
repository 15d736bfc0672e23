#include "harness/classroom/marking_session.h"

#include <gmock/gmock.h>

#include "harness/classroom/test_class.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

class Marking : public testing::Test {
 protected:
  Marking() {
    course_.handIn("ann", "right");
    course_.grade();
    session_ = std::make_unique<MarkingSession>(course_.results());
  }

  ActionResult give(const std::string& who, Decision decision,
                    std::vector<std::string> withdraw = {}) {
    decision.student = "ann";
    if (decision.check.empty()) decision.check = "comments";
    return session_->save(who, {std::to_string(++actions_), {decision}, std::move(withdraw)});
  }
  ActionResult undo(const std::string& who) {
    return session_->save(who, {.id = std::to_string(++actions_), .undo = true});
  }

  Grade grade() {
    session_->refresh();
    return session_->classroom().resultOf(session_->memberNamed("ann")).grade;
  }

  TestClass course_{R"(
    [manual.comments]
    points = 10
    deductions.bare = {points = 2, comment = "Bare."}
    deductions.names = {points = 3, comment = "Names."})"};
  std::unique_ptr<MarkingSession> session_;
  int actions_ = 0;
};

TEST_F(Marking, DeductionsAndCommentsOfSeveralPeopleAllStand) {
  give("kim", {.points = "bare", .comment = "Here.", .line = "1"});
  give("lee", {.comment = "Neat."});
  EXPECT_EQ(give("lee", {.points = "names", .line = "hangman_manager.py:2"}).saving, Saving::Saved);
  EXPECT_EQ(grade().score, 20);
  give("kim", {.points = "names"});
  EXPECT_EQ(grade().score, 20);
  EXPECT_EQ(grade().marks.size(), 4);
}

TEST_F(Marking, GivingOnesOwnMarkAgainLeavesOneMark) {
  give("kim", {.points = "10"});
  EXPECT_EQ(give("kim", {.points = "10"}).withdrawn.size(), 1);
  EXPECT_THAT(grade().warnings, IsEmpty());
  undo("kim");
  EXPECT_EQ(grade().score, 25);
}

TEST_F(Marking, AnActionThatIsSentTwiceCountsOnceEvenAfterARestart) {
  const Action action{"once", {{.student = "ann", .check = "adjust", .points = "-1"}}};
  session_->save("kim", action);
  const std::string log = readFile(course_.results() / "records/log.jsonl");
  EXPECT_THAT(MarkingSession(course_.results()).save("kim", action).students, ElementsAre("ann"));
  EXPECT_EQ(readFile(course_.results() / "records/log.jsonl"), log);
}

TEST_F(Marking, OnlyOtherPointsOfAnotherPersonConflict) {
  give("kim", {.points = "7", .comment = "Terse."});
  EXPECT_EQ(give("kim", {.points = "8"}).saving, Saving::Saved);
  const ActionResult refused = give("lee", {.points = "9"});
  ASSERT_EQ(refused.saving, Saving::Conflict);
  EXPECT_EQ(grade().score, 23);
  EXPECT_EQ(give("lee", {.points = "9"}, {refused.rivals.at(0).id}).saving, Saving::Saved);
  EXPECT_EQ(grade().score, 24);
  EXPECT_THAT(grade().marks, testing::Contains(Field(&Mark::comment, "Terse.")));
}

TEST_F(Marking, ANumberAndADeductionConflictEvenWhileTheyAgree) {
  give("kim", {.points = "8"});
  EXPECT_EQ(give("lee", {.points = "bare"}).saving, Saving::Conflict);
  give("kim", {.points = "bare"});
  EXPECT_EQ(give("lee", {.points = "names"}).saving, Saving::Saved);
  EXPECT_EQ(give("mo", {.points = "8"}).rivals.size(), 2);
  EXPECT_EQ(grade().score, 20);
}

TEST_F(Marking, ATimeFromAListIsNobodysMarkAndStaysCorrectedWhenTheListIsGivenAgain) {
  course_.giveTimes("ann,2027-02-20 10:00\n");
  course_.report();
  const ActionResult result = give("kim", {.check = "submitted", .points = "2027-02-05 10:00"});
  EXPECT_THAT(result.withdrawn, ElementsAre(Field(&Decision::who, "the list of times")));
  course_.giveTimes("ann,2027-02-20 10:00\n");
  course_.report();
  EXPECT_EQ(grade().handIn.written, "2027-02-05 10:00:00");
}

TEST_F(Marking, RemovingACorrectionBringsBackTheTimeFromTheList) {
  course_.giveTimes("ann,2027-02-20 10:00\n");
  course_.report();
  give("kim", {.check = "submitted", .points = "2027-02-05 10:00"});
  session_->save("kim", {.id = "removal", .withdraw = {"1#1"}});
  EXPECT_EQ(grade().handIn.written, "2027-02-20 10:00:00");
  undo("kim");
  EXPECT_EQ(grade().handIn.written, "2027-02-05 10:00:00");
}

TEST_F(Marking, UndoTakesBackOnesOwnLastActionAndRestoresWhatItReplaced) {
  give("kim", {.points = "7"});
  give("lee", {.points = "9"}, {"1#1"});
  give("kim", {.check = "note", .comment = "Hm."});
  EXPECT_THAT(undo("lee").restored, ElementsAre(Field(&Decision::who, "kim")));
  EXPECT_EQ(grade().score, 22);
  EXPECT_EQ(grade().notes.size(), 1);
  EXPECT_EQ(undo("lee").saving, Saving::NothingToUndo);
}

TEST_F(Marking, UndoLeavesAColleaguesLaterPoints) {
  give("kim", {.points = "7"});
  give("kim", {.points = "8"});
  give("lee", {.points = "9"}, {"2#1"});
  EXPECT_THAT(undo("kim").restored, IsEmpty());
  EXPECT_EQ(grade().score, 24);
}

TEST_F(Marking, ASpreadsheetsOldCopyErasesNothing) {
  const std::string sheet = "student,check,points\nann,comments,4\n";
  const auto file = course_.write("results/overrides/kim.csv", sheet);
  give("kim", {.points = "9"});
  EXPECT_EQ(readFile(file), sheet);
  for (const std::string& saved : {std::string(), sheet, sheet + "\"stray"}) {
    course_.write("results/overrides/kim.csv", saved);
    EXPECT_EQ(grade().score, 24);
  }
  EXPECT_THAT(session_->sheetFault(), HasSubstr("kim.csv"));
}

TEST_F(Marking, RefusesWhatCannotBeMeant) {
  for (const Decision& decision : std::vector<Decision>{{.points = "70"},
                                                        {.points = "bear"},
                                                        {.comment = "Hm.", .line = "3"},
                                                        {.comment = "Hm.", .line = "Other.py:1"},
                                                        {},
                                                        {.check = "partner", .points = "ann"},
                                                        {.check = "submitted", .points = "soon"}}) {
    EXPECT_THROW(give("kim", decision), InputError) << decision.points << decision.line;
  }
  EXPECT_THAT(session_->classroom().record().decisions, IsEmpty());
}

TEST_F(Marking, AMarkIsForTheWorkThatItsAuthorSawUntilItIsConfirmed) {
  const std::string seen = session_->versionOf(session_->memberNamed("ann"));
  give("kim", {.points = "7"});
  course_.add("ann", "right again");
  EXPECT_EQ(session_->save("kim", {.id = "stale", .seen = {{"ann", seen}}}).saving,
            Saving::Outdated);
  EXPECT_TRUE(grade().held());
  give("lee", {.check = "confirm", .points = "comments"});
  EXPECT_EQ(grade().score, 22);
  undo("lee");
  EXPECT_TRUE(grade().held());
}

TEST_F(Marking, PointsForTheWholeClassCostNobodyUnseenEvenBeforeThereAreGrades) {
  course_.handIn("bob", "ties");
  course_.grade();
  Action action{"all", {{.student = "*", .check = "tie-break", .points = "5"}}};
  const ActionResult refused = session_->save("kim", action);
  EXPECT_EQ(refused.saving, Saving::WouldLower);
  EXPECT_THAT(refused.changes,
              testing::Optional(ElementsAre(Field(&GradeChange::to, Points{14}),
                                            Field(&GradeChange::from, Points{9}))));
  EXPECT_THAT(grade().marks, IsEmpty());
  action.mayLower = true;
  EXPECT_EQ(session_->save("kim", action).saving, Saving::Saved);
}

TEST_F(Marking, AnActionNamesThePartnersWhoseGradesItChanges) {
  course_.handIn("bob", "ties");
  course_.grade();
  session_->save("kim", {"pair", {{.student = "bob", .check = "partner", .points = "ann"}}});
  EXPECT_THAT(give("kim", {.points = "7"}).changes,
              testing::Optional(ElementsAre(Field(&GradeChange::student, "ann"),
                                            Field(&GradeChange::to, Points{22, true}))));
}

TEST_F(Marking, WaitsForARun) {
  const Descriptor lock = ResultsFolder(course_.results()).tryLock();
  EXPECT_EQ(give("kim", {.points = "7"}).saving, Saving::FolderBusy);
}

}  // namespace
}  // namespace hangjury
