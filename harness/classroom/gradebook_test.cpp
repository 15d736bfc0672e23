#include "harness/classroom/gradebook.h"

#include <gmock/gmock.h>

#include "reference/support/input_error.h"

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Pair;

/// The column's heading, or why there is none.
std::string columnIn(const std::string& csv, const std::string& named = "") {
  try {
    return findGradeColumn(parseRoster(csv, "roster.csv"), named).heading;
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string canvasExport(const std::string& headings, const std::string& points,
                         const std::string& grades) {
  return "Student,ID,Section," + headings + "\nPoints Possible,,," + points + "\nAnn,1,A," + grades;
}

TEST(GradeColumn, AsksWhichOfSeveralCanvasAssignmentsIsMeant) {
  const std::string two = canvasExport("Hangman (1),Quiz (2),Hangman II (3)", "5,5,5", ",,");
  EXPECT_THAT(columnIn(two), EndsWith("--column from: \"Hangman (1)\", \"Hangman II (3)\""));
  EXPECT_THAT(columnIn(two, "hangman"), HasSubstr("more than one"));
  EXPECT_EQ(columnIn(two, "Hangman (1)"), "Hangman (1)");
  EXPECT_EQ(columnIn(two, "3"), "Hangman II (3)");
}

TEST(GradeColumn, DoubtsAnAssignmentThatHasGradesWhileAnotherHasNone) {
  EXPECT_THAT(columnIn(canvasExport("Hangman (1),A5 (2)", "5,5", "4,")), HasSubstr("\"A5 (2)\""));
  EXPECT_EQ(columnIn(canvasExport("Hangman (1),A5 (2)", "5,5", "4,4")), "Hangman (1)");
  EXPECT_EQ(columnIn(canvasExport("Hangman (1),Hangman Final Score", "5,(read only)", ",")),
            "Hangman (1)");
}

TEST(GradeColumn, IsNeverPartOfANumberNorAnotherKindOfColumn) {
  const std::string csv = canvasExport("HW 10 (7),HW (15),Current Score", "5,5,(read only)", ",,");
  for (const char* named : {"HW 1", "ID", "Section", "Current Score"}) {
    EXPECT_THAT(columnIn(csv, named), HasSubstr("no column")) << named;
  }
  EXPECT_THAT(columnIn("Login,Mark,Mark\nann,,\n", "Mark"), HasSubstr("more than one"));
  EXPECT_THAT(columnIn("Login\nann\n", "login"), HasSubstr("no column"));
}

TEST(GradeColumn, MustBeAbleToTakePoints) {
  for (const std::string& csv :
       std::vector<std::string>{canvasExport("Hangman (1),A5 (2)", "0.00,5", ","),
                                canvasExport("Hangman (1),A5 (2)", ",5", ","),
                                "Identifier,Grade,Maximum grade\nParticipant 1,,0.00\n",
                                "Identifier,Grade,Scale\nParticipant 1,,Pass\n"}) {
    EXPECT_THAT(columnIn(csv), HasSubstr("Set the assignment's points")) << csv;
  }
}

TEST(Gradebook, ScalesToTheMaximumInAHeadingOrElseToTheRubrics) {
  const auto grades = [](const std::string& heading) {
    return fillGradebook(parseRoster("Username,\"" + heading + "\"\njdoe,\n", "r"), "HW",
                         {{0, 0.5}}, 80)
        .grades;
  };
  EXPECT_THAT(grades("HW [Total Pts: 1,000 Score]"), ElementsAre(Pair(0, 500)));
  EXPECT_THAT(grades("HW Points Grade <Numeric MaxPoints:30>"), ElementsAre(Pair(0, 15)));
  EXPECT_THAT(grades("HW"), ElementsAre(Pair(0, 40)));
}

TEST(Gradebook, TakesMoodlesMaximumFromAnyRowThatHasIt) {
  const Roster roster = parseRoster(
      "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Ann,,#N/A\nParticipant 2,Bob,,20\n",
      "r");
  EXPECT_EQ(findGradeColumn(roster, "").maximum, 20);
}

TEST(Gradebook, LeavesExcusedStudentsAlone) {
  const Roster roster = parseRoster(
      "Student,ID,Section,HW 4 (7)\nPoints Possible,,,20\nAnn,1,A,\nBob,2,A, ex\n", "r");
  const Gradebook book = fillGradebook(roster, "", {{0, 0.5}, {1, 0.5}}, 100);
  EXPECT_THAT(book.grades, ElementsAre(Pair(0, 10)));
  EXPECT_THAT(book.excused, ElementsAre("Bob"));
}

TEST(Gradebook, CapsExtraCreditForMoodleAlone) {
  const Gradebook moodle = fillGradebook(
      parseRoster("Identifier,Full name,Grade,Maximum grade\nParticipant 1,Ann,,20\n", "r"), "",
      {{0, 1.5}}, 100);
  EXPECT_THAT(moodle.grades, ElementsAre(Pair(0, 20)));
  EXPECT_THAT(moodle.capped, ElementsAre("Ann: 30 is written as 20"));
  const Roster canvas = parseRoster(canvasExport("Hangman (1)", "20", ""), "r");
  EXPECT_THAT(fillGradebook(canvas, "", {{0, 1.5}}, 100).grades, ElementsAre(Pair(0, 30)));
}

}  // namespace
}  // namespace hangjury
