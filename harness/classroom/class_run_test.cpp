// What a results folder keeps from one run to the next.
#include <gmock/gmock.h>

#include "harness/classroom/attempt_time.h"
#include "harness/classroom/test_class.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr auto kLatePolicy = "late = {due = 2027-02-04T23:59:00Z, percent_per_day = 10}\n";

size_t attemptsOf(const TestClass& course, const std::string& id) {
  const ResultsFolder folder(course.results());
  return Classroom(folder).record().attempts.at(id).size();
}

TEST(Settings, AreRememberedWithTheFilesThatTheRubricNames) {
  TestClass course;
  const auto words = course.write("shared/words.txt", "cool\ngood\n");
  course.write("given/Level.java", "enum Level {}");
  course.giveRubric(
      "manual.comments.points = 10\napi.supplied = 'given'\ncontract.large_dictionary = '" +
      words.string() + "'");
  course.handIn("ann", "right");
  course.grade();
  for (const char* name : {"course.toml", "shared", "given"})
    remove_all(course.results() / ".." / name);
  course.handIn("bob", "right");
  course.grade();
  EXPECT_THAT(course.result.reruns, IsEmpty());
  EXPECT_EQ(course.grades.at("bob").reviews.at(0).concern, Concern::Unmarked);
}

TEST(Settings, ChangeOnlyWhenGivenAgainOrForgotten) {
  const ResultsFolder folder("results");
  const Settings kept{
      .grading = {.seed = 7, .thorough = true, .only = {"build"}, .command = "./game"},
      .column = "HW"};
  const Settings now = settingsInForce(
      kept, {.settings = {.grading = {.seed = 0}, .language = "java"}, .forgotten = {"only"}},
      folder);
  EXPECT_EQ(now.grading.seed, 0);
  EXPECT_TRUE(now.grading.thorough && now.grading.only.empty() && now.grading.command.empty());
  EXPECT_EQ(now.column, "HW");
}

TEST(Attempts, ThatAreAddedByHandWaitForATimeUnlessTheyAreTheSameWork) {
  TestClass course(kLatePolicy);
  course.handIn("ann", "right");
  course.grade();
  course.add("ann", "right", "Words.");
  course.add("bob", "right", "Words.");
  EXPECT_EQ(course.scoreOf("ann"), 15);
  EXPECT_EQ(course.scoreOf("bob"), std::nullopt);
  course.giveTimes("bob,2027-02-05 09:00\n");
  course.report();
  EXPECT_EQ(course.scoreOf("bob"), 13.5);
}

TEST(Attempts, FromAnOlderCanvasDownloadAreHeld) {
  TestClass course;
  const auto gradeUpload = [&](const std::string& number, const std::string& code) {
    const auto file = course.write("download/ann_41_" + number + "_HangmanManager.java",
                                   "class HangmanManager {}  // " + code);
    course.grade();
    remove(file);
    return course.scoreOf("ann-41");
  };
  EXPECT_TRUE(gradeUpload("999", "ties"));
  EXPECT_TRUE(gradeUpload("1002", "right"));
  EXPECT_FALSE(gradeUpload("1001", "ties again"));
}

TEST(Attempts, AreOrderedByTheSitesDatesBeforeThoseOfTheirFiles) {
  const Attempt early{.submitted = "2027-02-03 09:00", .filesDated = 9000};
  const Attempt late{.submitted = "2027-02-04 09:00", .filesDated = 1000};
  EXPECT_TRUE(seemsNewer(late, early));
  EXPECT_FALSE(seemsNewer(early, late));
  EXPECT_FALSE(seemsNewer(early, {})) << "an earlier release kept no dates";
}

/// Grades a download in which Ann's file was last saved so many days earlier.
std::optional<double> gradeSaved(TestClass& course, int daysAgo, const std::string& code) {
  course.handIn("ann", code);
  const std::filesystem::path folder = course.results().parent_path() / "download/ann";
  for (const auto& file : std::filesystem::directory_iterator(folder))
    last_write_time(file, last_write_time(file) - std::chrono::days(daysAgo));
  course.grade();
  return course.scoreOf("ann");
}

TEST(Attempts, WithOlderFilesHoldTheWorkAndReplaceNothing) {
  TestClass course;
  EXPECT_EQ(gradeSaved(course, 2, "right"), 15);
  EXPECT_EQ(gradeSaved(course, 3, "ties"), std::nullopt);
  EXPECT_EQ(gradeSaved(course, 2, "right"), 15);
  EXPECT_EQ(gradeSaved(course, 3, "ties"), std::nullopt);
  course.decide("ann,accept,,\n");
  EXPECT_EQ(course.scoreOf("ann"), 15);
  EXPECT_EQ(attemptsOf(course, "ann"), 1);
}

TEST(Attempts, ThatFollowADownloadFromAfterTheDeadlineWaitForATime) {
  TestClass course("late = {due = 2026-12-20T23:59:00Z, percent_per_day = 10}\n");
  EXPECT_EQ(gradeSaved(course, 20, "broken"), std::nullopt);  // A trial run.
  EXPECT_EQ(gradeSaved(course, 2, "ties"), 9);
  course.handIn("bob", "right");
  EXPECT_EQ(gradeSaved(course, 1, "right"), std::nullopt);
  EXPECT_EQ(course.scoreOf("bob"), std::nullopt);
  course.giveTimes("ann,2026-12-21 09:00\n");
  course.report();
  EXPECT_EQ(course.scoreOf("ann"), 13.5);
}

TEST(Attempts, ThatComeBackWithNewerFilesWaitUntilTheyAreAdded) {
  TestClass course;
  EXPECT_EQ(gradeSaved(course, 5, "right"), 15);
  EXPECT_EQ(gradeSaved(course, 4, "ties"), 9);
  EXPECT_EQ(gradeSaved(course, 5, "right"), 9);
  EXPECT_EQ(gradeSaved(course, 1, "right"), std::nullopt);
  course.add("ann", "right", "Words.");
  EXPECT_EQ(course.scoreOf("ann"), 15);
  EXPECT_EQ(gradeSaved(course, 1, "right"), 15);
  EXPECT_THAT(course.result.outdated, IsEmpty());
}

TEST(Attempts, AreKeptHoweverTheyArriveAndTheFirstDownloadUndoesNoRegrade) {
  TestClass course;
  for (const char* code : {"broken", "ties"}) {
    course.handIn("ann", code);
    course.grade();
  }
  course.add("ann", "right", "Words.");
  course.grade();
  EXPECT_EQ(course.scoreOf("ann"), 15);
  EXPECT_EQ(attemptsOf(course, "ann"), 3);
}

TEST(Attempts, AreNotDisplacedByAnEarlierOneThatComesAgain) {
  TestClass course;
  for (const char* code : {"ties", "right", "ties"}) {
    course.handIn("ann", code);
    course.grade();
  }
  EXPECT_THAT(course.result.outdated, ElementsAre(HasSubstr("ann: it is attempt 1; attempt 2")));
  course.add("ann", "ties", "Words.");
  EXPECT_EQ(course.scoreOf("ann"), 15);
  EXPECT_EQ(attemptsOf(course, "ann"), 2);
  course.handIn("ann", "right");
  course.grade();
  EXPECT_THAT(course.result.outdated, IsEmpty());
}

TEST(Attempts, ThatAreLateAreNotReleasedByAnOlderDownloadButMayRepeatEarlierBytes) {
  TestClass course(kLatePolicy);
  const auto download = [&](const std::string& prefix, const std::string& code) {
    remove_all(course.results() / "../download");
    course.write("download/" + prefix + "_hangman_manager.py",
                 "class HangmanManager:\n    pass  # " + code + "\n");
    course.grade();
  };
  download("ann_71_500", "ties");
  download("ann_LATE_71_600", "right");
  download("ann_71_500", "ties");
  EXPECT_EQ(course.scoreOf("ann-71"), std::nullopt);
  download("ann_LATE_71_700", "ties");
  EXPECT_EQ(attemptsOf(course, "ann-71"), 3);
  download("ann_71_800", "right again");
  EXPECT_EQ(course.scoreOf("ann-71"), 10);
}

TEST(Changes, NameThoseWhoLeaveTheDownloadAndComeBack) {
  TestClass course;
  const std::string bob = "Bob Bay_8_assignsubmission_file";
  course.handIn("Ann Ash_7_assignsubmission_file", "right");
  course.handIn(bob, "ties");
  course.giveRoster("Identifier,Full name,Grade\nParticipant 7,Ann Ash,\nParticipant 8,Bob Bay,\n");
  course.grade();
  course.decide("Bob Bay,tie-break,2,\nBob Bay,accept,,\n");
  remove_all(course.results() / "../download" / bob);
  course.grade();
  EXPECT_THAT(course.result.report.changes,
              ElementsAre("bob-bay-8: 11/15 -> none (no longer in the download)"));
  EXPECT_THAT(course.result.overrideProblems,
              ElementsAre(HasSubstr("not in the download"), HasSubstr("not in the download")));
  course.handIn(bob, "ties");
  course.grade();
  EXPECT_THAT(course.result.report.changes,
              ElementsAre("bob-bay-8: none -> 11/15 (in the download again)"));
}

TEST(Changes, NameARubricThatReportWasGivenBeforeTheWorkWasJudgedByIt) {
  TestClass course;
  course.handIn("ann", "ties");
  course.grade();
  course.giveRubric("contract.tie_rule = 'any'");
  course.report();
  course.grade();
  EXPECT_THAT(course.result.report.changes, ElementsAre(HasSubstr("judged by the rubric")));
}

TEST(Attempts, ThatAreAddedCarryOverThePartThatIsMissingWithItsMarks) {
  TestClass course;
  course.handIn("ann", "ties");
  course.handIn("bob", "ties", "");
  course.grade();
  course.decide("ann,reflection,3,\nbob,tie-break,2,\n");
  course.add("ann", "right");
  course.add("bob", "", "Words.");
  EXPECT_EQ(course.scoreOf("ann"), 13);
  EXPECT_EQ(course.scoreOf("bob"), 11);
  EXPECT_THAT(course.result.carriedOver,
              ElementsAre("ann: the reflection of attempt 1", "bob: the code of attempt 1"));

  course.handIn("ann", "right", "");
  course.grade();
  EXPECT_EQ(course.scoreOf("ann"), 13);
  EXPECT_EQ(attemptsOf(course, "ann"), 2);
}

TEST(Attempts, KeepAFixOnlyWhileTheirCodeIsTheSame) {
  TestClass course;
  course.handIn("ann", "broken", "");
  course.grade();
  course.write("results/fixes/ann/hangman_manager.py", "class HangmanManager:\n    pass\n");
  course.add("ann", "", "Words.");
  EXPECT_EQ(course.scoreOf("ann"), 15);
  course.add("ann", "ties");
  EXPECT_EQ(course.grades.at("ann").reviews.at(0).concern, Concern::Fix);
}

TEST(Times, OfSeveralFilesAreMerged) {
  TestClass course(kLatePolicy);
  course.handIn("ann", "right");
  course.handIn("bob", "right");
  course.giveTimes("ann,2027-02-05 09:00\nbob,2027-02-05 09:00\n");
  course.grade();
  course.giveTimes("bob,2027-02-06 09:00\n");
  course.report();
  EXPECT_EQ(course.scoreOf("ann"), 13.5);
  EXPECT_EQ(course.scoreOf("bob"), 12);
}

TEST(Times, BelongToOneAttempt) {
  TestClass course(kLatePolicy);
  course.handIn("ann", "ties");
  course.giveTimes("ann,2027-02-05 09:00\n");
  course.grade();
  course.giveTimes("ann,2027-02-05 09:00\n");
  course.add("ann", "right");
  EXPECT_EQ(course.scoreOf("ann"), std::nullopt);
  EXPECT_THAT(course.told, Contains(HasSubstr("that of an earlier attempt")));
  course.decide("ann,submitted,2027-02-05 09:00,\n");
  EXPECT_EQ(course.scoreOf("ann"), 13.5);
}

TEST(Times, OutlastARubricUnderWhichTheSameFilesAreOtherWork) {
  TestClass course(kLatePolicy + std::string("api = {class = 'Other', languages = ['java']}"));
  course.handIn("ann", "right");
  course.handIn("bob", "right");
  course.giveTimes("ann,2027-02-05 09:00\n");
  course.grade();
  EXPECT_EQ(course.scoreOf("ann"), std::nullopt);
  course.giveRubric(kLatePolicy);
  course.grade();
  EXPECT_EQ(course.scoreOf("ann"), 13.5);
  EXPECT_EQ(attemptsOf(course, "ann"), 1);
}

constexpr auto kAnnOnMoodle = "Ann Ash_7_assignsubmission_file";

void giveWorksheet(TestClass& course, const std::string& time, const std::string& status = "") {
  course.giveRoster(
      "Identifier,Full name,Grade,Status,Last modified (submission)\n"
      "Participant 7,Ann Ash,," +
      status + ",\"" + time + "\"\n");
}

TEST(Times, OnAnOldWorksheetAreNotThoseOfNewWork) {
  TestClass course(kLatePolicy);
  course.handIn(kAnnOnMoodle, "ties");
  giveWorksheet(course, "Thursday, 4 February 2027, 9:00 AM");
  course.grade();
  course.handIn(kAnnOnMoodle, "right");
  course.grade();
  EXPECT_EQ(course.scoreOf("ann-ash-7"), std::nullopt);
  giveWorksheet(course, "Friday, 5 February 2027, 9:00 AM");
  course.report();
  EXPECT_EQ(course.scoreOf("ann-ash-7"), 13.5);
}

TEST(Times, OnANewWorksheetAreNotThoseOfOldWork) {
  TestClass course(kLatePolicy);
  course.handIn(kAnnOnMoodle, "ties");
  giveWorksheet(course, "Thursday, 4 February 2027, 9:00 AM");
  course.grade();
  giveWorksheet(course, "2027-02-04 09:00");
  course.report();
  EXPECT_EQ(course.scoreOf("ann-ash-7"), 9);
  giveWorksheet(course, "Friday, 5 February 2027, 9:00 AM");
  course.report();
  EXPECT_EQ(course.scoreOf("ann-ash-7"), std::nullopt);
  course.handIn(kAnnOnMoodle, "right");
  course.grade();
  EXPECT_EQ(course.scoreOf("ann-ash-7"), 13.5);
}

TEST(Times, OfWorkThatIsAddedByHandAreNotContradictedByTheWorksheet) {
  TestClass course(kLatePolicy);
  course.handIn(kAnnOnMoodle, "ties");
  giveWorksheet(course, "Friday, 5 February 2027, 9:00 AM", "Submitted for grading - 9 hours late");
  course.grade();
  EXPECT_TRUE(course.grades.at("ann-ash-7").handIn.markedLate);
  course.giveTimes("ann-ash-7,2027-02-04 09:00\n");
  course.add("ann-ash-7", "right");
  EXPECT_EQ(course.scoreOf("ann-ash-7"), 15);
}

TEST(Partners, ShareTheGradeOfOnesWork) {
  TestClass course;
  course.handIn("ann", "ties");
  course.giveRoster("name,login\nAnn,ann\nBob,bob\nCy,cy\nDi,di\n");
  course.grade();
  course.decide(
      "bob,partner,ann,\nann,adjust,1,\nann,note,,Hm\ncy,partner,bob,\ndi,partner,nobody,\n");
  EXPECT_EQ(course.scoreOf("bob"), 10);
  EXPECT_THAT(course.grades.at("bob").notes, IsEmpty());
  EXPECT_EQ(course.result.gradebook.value().grades.size(), 2);
  EXPECT_THAT(course.result.overrideProblems,
              ElementsAre(HasSubstr("(cy): "), HasSubstr("nobody in this class")));
  course.add("bob", "right");
  EXPECT_EQ(course.scoreOf("bob"), std::nullopt);
}

TEST(Partners, HaveTheirOwnAdjustmentsAndAreNotToldWhyTheOtherHadMoreTime) {
  TestClass course(kLatePolicy);
  course.handIn("ann", "right");
  course.giveRoster("name,login\nAnn,ann\nBob,bob\n");
  course.giveTimes("ann,2027-02-06 09:00\n");
  course.grade();
  course.decide(
      "bob,partner,ann,\nbob,adjust,-5,Did less.\nann,extension,1,Was ill.\n*,adjust,1,\n");
  EXPECT_EQ(course.scoreOf("ann"), 14.4);
  EXPECT_EQ(course.scoreOf("bob"), 9.9);
  const auto saying = [](const char* words) { return testing::Field(&Mark::comment, words); };
  EXPECT_THAT(course.grades.at("ann").marks, Contains(saying("Was ill.")));
  EXPECT_THAT(course.grades.at("bob").marks, Contains(saying("Did less.")).Times(1));
  EXPECT_THAT(course.grades.at("bob").marks, Contains(saying("Was ill.")).Times(0));
  EXPECT_THAT(course.result.overrideProblems, IsEmpty());
}

TEST(Partners, HaveTheirOwnExtensions) {
  TestClass course(kLatePolicy);
  course.handIn("ann", "right");
  course.giveRoster("name,login\nAnn,ann\nBob,bob\n");
  course.giveTimes("ann,2027-02-06 09:00\n");
  course.grade();
  course.decide("bob,partner,ann,\nbob,extension,2,\n");
  EXPECT_EQ(course.scoreOf("ann"), 12);
  EXPECT_EQ(course.scoreOf("bob"), 15);
  EXPECT_THAT(course.result.overrideProblems, IsEmpty());
}

TEST(Rows, StayWithTheirStudentWhenANewRosterLacksTheName) {
  TestClass course;
  course.handIn("ann", "right");
  course.giveRoster("name,login\nAnn Ash,ann\nBob,bob\n");
  course.grade();
  course.decide("bob,partner,ann,\nAnn Ash,adjust,-3,\n");
  course.giveRoster("name,login\nBob,bob\n");
  course.report();
  EXPECT_EQ(course.scoreOf("bob"), 12);
  EXPECT_THAT(course.result.overrideProblems, IsEmpty());
}

TEST(Rows, ForTheWholeClassAreNotCalledNeedlessForRepeatingOneStudents) {
  TestClass course;
  course.handIn("ann", "right");
  course.grade();
  course.decide("ann,adjust,2,\n*,adjust,2,\n");
  EXPECT_EQ(course.scoreOf("ann"), 17);
  EXPECT_THAT(course.result.overrideProblems, ElementsAre(testing::StartsWith("ann: ")));
}

TEST(Attempts, OnTheSiteFollowThoseThatWereAddedForAStudentWhoHadNone) {
  for (const std::string savedId : {"2", "2.0", "002"}) {
    SCOPED_TRACE(savedId);
    TestClass course;
    course.write("download/ann_1_10_hangman_manager.py", "class HangmanManager:\n    pass\n");
    course.giveRoster("Student,ID,SIS Login ID\nAnn,1,ann\nIvy," + savedId + ",ivy\n");
    course.grade();
    course.add("ivy", "ties");
    course.write("download/ivesivy_2_11_hangman_manager.py", "class HangmanManager:\n    pass\n");
    course.grade();
    course.grade();
    EXPECT_EQ(course.scoreOf("ivy"), 10);
    EXPECT_EQ(attemptsOf(course, "ivy"), 2);
    EXPECT_EQ(course.result.gradebook.value().grades.size(), 2);
  }
}

constexpr auto kDi = "  - :name: Di\n    :sid: '1'\n";
constexpr auto kEd = "  - :name: Ed\n    :sid: '2'\n";

/// Grades a Gradescope export that has one submission, from a day in February.
void gradeExport(TestClass& course, const std::string& submitters, const std::string& day) {
  course.handIn("submission_1", "right");
  course.write("download/submission_metadata.yml", "submission_1:\n  :created_at: 2027-02-" + day +
                                                       " 10:00:00 Z\n  :submitters:\n" +
                                                       submitters);
  course.grade();
}

TEST(Attempts, FromBeforeTheirAuthorJoinedATeamAreHeld) {
  TestClass course;
  gradeExport(course, kEd, "01");
  gradeExport(course, std::string(kDi) + kEd, "02");
  gradeExport(course, kEd, "01");
  EXPECT_EQ(course.scoreOf("ed-2"), std::nullopt);
  gradeExport(course, kEd, "03");
  EXPECT_EQ(course.scoreOf("ed-2"), 15);
}

TEST(Rows, OnATeamsExtensionStayPrivateAfterItSplits) {
  TestClass course(kLatePolicy);
  gradeExport(course, std::string(kDi) + kEd, "05");
  course.decide("di-1,extension,1,Ed was ill.\n");
  gradeExport(course, kDi, "05");
  EXPECT_THAT(course.grades.at("di-1").marks, IsEmpty());
  EXPECT_EQ(course.grades.at("di-1").notes.size(), 1);
}

TEST(Rows, ThatFitSeveralStudentsNameThem) {
  TestClass course;
  course.handIn("zed", "right");
  course.giveRoster("name,login\nAnn Lee,lee1\nAnn Lee,lee2\nZed,zed\n");
  course.grade();
  course.decide("Ann Lee,total,0,\n");
  EXPECT_THAT(course.result.overrideProblems, ElementsAre(HasSubstr("student: lee1, lee2.")));
}

TEST(Rows, FindANumberWhicheverFileLostItsZeros) {
  for (const std::string onRoster : {"0042", "42", "42.0"}) {
    TestClass course;
    course.handIn("ann", "right");
    course.giveRoster("name,login,student number\nAnn,ann," + onRoster + "\n");
    course.grade();
    for (const std::string typed : {"0042", "42", "42.0"}) {
      course.decide(typed + ",adjust,-3,\n");
      EXPECT_EQ(course.scoreOf("ann"), 12) << typed << " for " << onRoster;
    }
  }
}

TEST(Rows, AreNotConfirmedByLosingTheirZeros) {
  TestClass course;
  course.handIn("007", "broken");
  course.grade();
  course.decide("007,total,2,\n");
  course.add("007", "right");
  course.decide("7,total,2,\n");
  EXPECT_EQ(course.scoreOf("007"), std::nullopt);
}

TEST(Rows, AskWhenANumberMayHaveLostItsZeros) {
  TestClass course;
  course.handIn("ann", "right");
  course.handIn("bob", "right");
  course.giveRoster("Student,ID,SIS User ID,SIS Login ID\nAnn,42,0900,ann\nBob,43,0042,bob\n");
  course.grade();
  course.decide("0042,adjust,-3,\n42,total,0,\n");
  EXPECT_EQ(course.scoreOf("ann"), 15);
  EXPECT_EQ(course.scoreOf("bob"), 12);
  EXPECT_THAT(course.result.overrideProblems, ElementsAre(HasSubstr("student: ann, bob.")));
}

TEST(Rows, KeepTheirBasisHoweverTheyAreSavedUntilTheyAreConfirmed) {
  TestClass course;
  course.handIn("ann", "broken");
  course.grade();
  course.write("results/overrides/ta.csv",
               "student,check,points,comment\nann,total,2,Crashes \u2192 see\n");
  course.add("ann", "right");
  for (const char* rows : {"ann,total,2.0,Crashes ? see\n", "", "ANN,total,2,\n"}) {
    course.decide(rows);
    EXPECT_EQ(course.scoreOf("ann"), *rows == 0 ? std::optional(15.0) : std::nullopt) << rows;
  }
  course.decide("ann,total,2,\nann,confirm,total,\n");
  course.decide("ann,total,2,Still\nann,confirm,total,\n");
  EXPECT_EQ(course.scoreOf("ann"), 2);
  course.add("ann", "ties");
  EXPECT_EQ(course.scoreOf("ann"), std::nullopt);
  course.decide("ann,total,2,Still\nann,confirm,total,\nann,confirm,total,\n");
  EXPECT_EQ(course.scoreOf("ann"), 2);
}

TEST(Rows, AreOutOfWhatTheirSheetSays) {
  TestClass course("manual.comments.points = 20");
  course.handIn("ann", "right");
  course.grade();
  const std::string header = "student,check,points,out of\n";
  course.decide("ann,comments,10,10\n", header);
  EXPECT_THAT(course.result.overrideProblems, ElementsAre(HasSubstr("given out of 10")));
  course.decide("ann,comments,10,10\n*,confirm,comments,\n", header);
  EXPECT_EQ(course.scoreOf("ann"), 25);
}

TEST(Rows, AreReadAsSpreadsheetsSaveThemButNotWhenAQuoteSwallowsOne) {
  TestClass course;
  course.handIn("ann", "ties");
  course.handIn("bob", "ties");
  course.grade();
  course.decide("ann;Tie-Break;2,5;\"Good.\r\nSee me; now; 2\";Kim;6\r\n;;;\r\n",
                "\uFEFFStudent;Check;Points;Comment;By;Out of\r\n");
  EXPECT_EQ(course.scoreOf("ann"), 11.5);
  EXPECT_THAT(course.grades.at("ann").decidedBy, ElementsAre("Kim"));
  for (const std::string rows :
       {"ann,total,5,\"Fine\nbob,total,1,wrote \"x\"\n", "ann,total,5,\"Fine\nbob,accept,,fine\"\n",
        "ann,total,5,\"Fine\r\nbob,total,1\"\r\n", "ann,total,5,\"Fine\" work\nbob,total,1,\n",
        "\"ann,total,5,Fine\"\n", "ann,\"total,5,Fine\"\n"}) {
    EXPECT_THAT([&] { course.decide("bob,adjust,2,\n" + rows); },
                testing::ThrowsMessage<InputError>(HasSubstr("line 3")))
        << rows;
  }
  EXPECT_THROW(course.decide("ann,total,1,2\n", "student,check,points,Points\n"), InputError);
  course.write("results/overrides/marks.xlsx", "");
  course.decide("anne,total,1,\n");
  EXPECT_THAT(course.result.overrideProblems,
              ElementsAre(HasSubstr("marks.xlsx"), HasSubstr("nearest id is ann")));
}

TEST(Log, LosesOnlyALineThatWasNeverFinished) {
  TestClass course;
  course.handIn("ann", "right");
  course.grade();
  const std::string before = readFile(course.results() / "records/log.jsonl");
  course.write("results/records/log.jsonl", before + R"({"when":"2027-)");
  course.decide("ann,total,3,\n");
  EXPECT_THAT(course.result.report.changes,
              ElementsAre("ann: 15/15 -> 3/15 (total 3 in overrides/ta.csv, line 2)"));
  EXPECT_TRUE(readFile(course.results() / "records/log.jsonl").starts_with(before));
  course.write("results/records/log.jsonl", "{\n" + before);
  EXPECT_THROW(course.report(), InputError);
}

}  // namespace
}  // namespace hangjury
