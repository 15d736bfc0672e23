#include <gmock/gmock.h>

#include "harness/intake/archives/archive.h"
#include "harness/reports/class/commented_source.h"
#include "harness/reports/class/csv_reports.h"
#include "harness/reports/class/feedback_archive.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string gradebookFor(std::string_view csv, const std::string& column = "") {
  return renderGradebook(fillGradebook(parseRoster(csv, "roster.csv"), column, {{0, 0.875}}, 100));
}

Scorecard cardWithNote(const std::string& language, int line, const std::string& note) {
  return {
      .language = language,
      .checks = {{{.id = "rule", .status = Status::Fail, .locations = {{"f", line, "", note}}}}}};
}

std::string commented(const std::string& text, const Scorecard& card) {
  return commentedSource({"f", "f", text}, card, "");
}

TEST(CsvLine, DisarmsFormulasAndKeepsNumbers) {
  EXPECT_EQ(csvLine({"=1+1", " @x", "+a", "-2+3", "-", "-2.5", "a;=b", "say \"hi\""}),
            "'=1+1,' @x,'+a,'-2+3,-,-2.5,\"a; =b\",\"say \"\"hi\"\"\"\r\n");
}

TEST(GradesTable, GivesEveryRowTheColumnsOfEveryAssignment) {
  GradesTable table;
  const Attempt attempt;
  const ClassMember student{.attempts = {&attempt, 1}};
  table.add({.student = student, .card = {.checks = {{{.id = "one"}, 1}}}});
  table.add({.student = student, .card = {.checks = {{{.id = "two"}, 2}}}});
  EXPECT_THAT(
      splitLines(table.render()),
      testing::ElementsAre(EndsWith("language,one,two\r"), EndsWith(",1,\r"), EndsWith(",,2\r")));
}

TEST(Gradebook, ScalesToCanvasPointsAndTouchesNoOtherAssignment) {
  EXPECT_EQ(
      gradebookFor("Student;ID;Section;Quiz (7);Evil Hangman (55012345)\n"
                   "Points Possible;;;5,00;1.000,00\nDoe, Jane;4021;A;4;\nRoe, Rick;4022;A;3;"),
      "Student,ID,SIS User ID,SIS Login ID,Section,Evil Hangman (55012345)\r\n"
      "Points Possible,,,,,1000\r\n\"Doe, Jane\",4021,,,A,875\r\n");
}

TEST(Gradebook, FindsCanvasPointsInAnyLanguage) {
  EXPECT_THAT(gradebookFor("Student,ID,Section,Hangman (8)\nPuntos posibles,,,40\nJane,4021,A,\n"),
              EndsWith("Jane,4021,,,A,35\r\n"));
}

TEST(Gradebook, SetsThePointsOfANewCanvasAssignmentOnly) {
  const std::string csv = "Student,ID,Section,HW3 (7),HW4 (8)\nJane,4021,A,4,\n";
  EXPECT_THAT(gradebookFor(csv), HasSubstr("Section,Hangman\r\nPoints Possible,,,,,100\r\n"));
  EXPECT_THAT(gradebookFor(csv, "hw4"), EndsWith("Section,HW4 (8)\r\nJane,4021,,,A,87.5\r\n"));
}

TEST(Gradebook, LeavesMoodlesCommentsOutInAnyLanguageAndOrder) {
  EXPECT_EQ(
      gradebookFor(
          "Feedback comments,Identifier,Grade,Last modified (grade)\n- ok,Participant 1,,-\n"),
      "Identifier,Grade,Last modified (grade)\r\nParticipant 1,87.5,-\r\n");
  EXPECT_EQ(
      gradebookFor("Tunniste,Koko nimi,Arvosana,Enintään,Muokattu,Palaute\n"
                   "Osallistuja 1,Ann,,8,4. maaliskuuta 2025 21.15,=hyvä\n",
                   "Arvosana"),
      "Tunniste,Koko nimi,Arvosana,Enintään,Muokattu\r\nOsallistuja 1,Ann,7,8,4. maaliskuuta 2025 21.15\r\n");
}

TEST(Gradebook, FillsInAMoodleWorksheetInItsOwnLanguage) {
  EXPECT_THAT(
      gradebookFor("Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n"
                   "Participant 7312,Jane Doe,,20.00,-\nParticipant 7313,Rick Roe,,20.00,-"),
      EndsWith("(grade)\r\nParticipant 7312,Jane Doe,17.5,20.00,-\r\n"));
  EXPECT_THAT(gradebookFor("ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert\n"
                           "Teilnehmer/in7312,Jane Doe,,,\"20,00\",-\n"),
              EndsWith("Jane Doe,,\"17,5\",\"20,00\",-\r\n"));
}

TEST(Gradebook, AddsAColumnToAPlainList) {
  EXPECT_EQ(gradebookFor("Name,Login\nJane,jd\nRick,rr\n"),
            "Name,Login,Hangman\r\nJane,jd,87.5\r\n");
}

TEST(CommentedSource, PutsANoteAboveItsLineAndDisarmsIt) {
  EXPECT_EQ(commented("a\n  b\n", cardWithNote("java", 2, "*/ \\u000a c:\\")),
            "a\n  // FEEDBACK (rule): * / \\ u000a c:\\ .\n  b\n");
}

TEST(CommentedSource, SaysWhatIsWrongOnceAndLeavesOutItsEffects) {
  Scorecard card = cardWithNote("java", 1, "");
  card.checks[0].message = "It threw.";
  for (const char* id : {"transcript/a", "transcript/b"}) {
    card.checks.push_back({{.id = id,
                            .group = "transcript",
                            .title = "It prints this game.",
                            .status = Status::Fail,
                            .locations = {{"f", 1}}}});
  }
  card.checks[1].causedBy = {"rule"};
  EXPECT_EQ(commented("a\n", card), "// FEEDBACK (rule): It threw.\na\n");
}

TEST(CommentedSource, NeverWritesInsideALiteralOrAContinuedLine) {
  for (const std::string text : {"s = R\"x(\n)\")x\";\n", "#define A \\\n1\n"}) {
    EXPECT_EQ(commented(text + "z\n", cardWithNote("cpp", 2, "n")),
              text + "// FEEDBACK (rule): n\nz\n");
  }
  EXPECT_EQ(commented("\"\"\"\nx\"\"\";\n", cardWithNote("java", 2, "n")),
            "\"\"\"\nx\"\"\";\n// FEEDBACK (rule): n\n");
  EXPECT_EQ(commented("'''it's\n'''\nz\n", cardWithNote("python", 2, "n")),
            "'''it's\n'''\n# FEEDBACK (rule): n\nz\n");
}

TEST(CommentedSource, KeepsAScriptsFirstLineAndLeavesUnknownFilesAlone) {
  const Scorecard card{.language = "command"};
  EXPECT_THAT(commentedSource({"a.sh", "a.sh", "#!/bin/sh\nx\n"}, card, "hi"),
              StartsWith("#!/bin/sh\n# FEEDBACK"));
  EXPECT_EQ(commentedSource({"words.txt", "words.txt", "x\n"}, card, "hi"), "x\n");
}

TEST(CommentedSource, HidesWhatTheRubricHides) {
  Scorecard card = cardWithNote("java", 1, "secret");
  card.checks[0].visibility = Visibility::Verdict;
  EXPECT_THAT(commented("a\n", card), Not(HasSubstr("secret")));
}

TEST(FeedbackArchive, ReturnsAStudentsArchiveUnderItsName) {
  const TemporaryFolder folder;
  FeedbackArchive archive(folder.path() / "feedback.zip");
  archive.add({{"Zoë/work.tar.gz", "src/A.java", "a"}});
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "feedback.zip"));
  archive.finish();
  ArchiveReader outer = ArchiveReader::ofFile(folder.path() / "feedback.zip");
  EXPECT_EQ(outer.next().value().path, "Zoë/work.tar.gz");
  const std::string bytes = outer.read(kMebibyte).value();
  EXPECT_THAT(bytes, StartsWith("\x1f\x8b"));
  ArchiveReader inner = ArchiveReader::ofBytes(bytes);
  EXPECT_EQ(inner.next().value().path, "src/A.java");
  EXPECT_EQ(inner.read(10), "a");
}

}  // namespace
}  // namespace hangjury
