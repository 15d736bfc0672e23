#include <gmock/gmock.h>

#include "harness/intake/test_files.h"

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

TEST(JavaSources, TheNameFollowsThePackageLine) {
  const Submission submission =
      takeInFile("ChristmasHangman.java",
                 "/* package no; */ // x\npackage games . fun;\npublic class ChristmasHangman {}");
  EXPECT_EQ(submission.assignment, "classic");
  EXPECT_EQ(submission.className, "games.fun.ChristmasHangman");
  EXPECT_THAT(namesOf(submission), ElementsAre("games/fun/ChristmasHangman.java"));
}

TEST(JavaSources, CommentsStringsAndTextBlocksDeclareNothing) {
  EXPECT_EQ(takeInFile("Main.java",
                       "// class HangmanManager {\n@A(a = \"class HangmanManager\", b = '\"', c = "
                       "\"\"\"\n\" class HangmanManager \\\"\"\" \"\"\") class Main {}")
                .status,
            Intake::NotFound);
}

TEST(JavaSources, AMisnamedOrBrokenClassInTheRightFileIsStillTheSubmission) {
  const Submission misnamed =
      takeInFile("HangmanManager.java", "class A {} public class Hangman {}");
  EXPECT_EQ(misnamed.className, "Hangman");
  EXPECT_THAT(namesOf(misnamed), ElementsAre("Hangman.java"));
  EXPECT_THAT(namesOf(takeInFile("HangmanManager.java", "}} \"oops /*")),
              ElementsAre("HangmanManager.java"));
}

TEST(JavaSources, AClassBesideAnotherPublicOneTakesThatFileName) {
  const Submission submission =
      takeInFile("x.java", "public class Main {} class HangmanManager {}");
  EXPECT_EQ(submission.className, "HangmanManager");
  EXPECT_THAT(namesOf(submission), ElementsAre("Main.java"));
}

TEST(JavaSources, AMemberClassIsFoundButNotALocalOne) {
  const Submission member = takeInFile(
      "Main.java",
      "package a; class Main { int[] x = {1}; enum B { ; static class HangmanManager {} } }");
  EXPECT_EQ(member.className, "a.Main$B$HangmanManager");
  EXPECT_THAT(namesOf(member), ElementsAre("a/Main.java"));
  EXPECT_EQ(takeInFile("Main.java", "class Main { void f() { class HangmanManager {} } }").status,
            Intake::NotFound);
}

TEST(JavaSources, OnlyWhatTheClassUsesIsTaken) {
  const Submission submission = takeInFolder(
      {{"HangmanManager.java",
        "import java.util.List; import a.*; import static b.Text.pad;\n"
        "class HangmanManager { /* HangmanMain */ Family f; List l; Node n; Open o; c.Far far; "
        "Unseen u; class Node {} }"},
       {"Family-1.java", "record Family(Word w) {}"},
       {"Word.java", "enum Word {}"},
       {"a/Open.java", "package a; public class Open {}"},
       {"b/Text.java", "package b; public class Text {}"},
       {"c/Far.java", "package c; public class Far {}"},
       {"d/Unseen.java", "package d; public class Unseen {}"},
       {"List.java", "class List {"},
       {"Node.java", "class Node {"},
       {"HangmanMain.java", "class HangmanMain { HangmanManager m"}});
  EXPECT_THAT(namesOf(submission),
              UnorderedElementsAre("HangmanManager.java", "Family.java", "Word.java", "a/Open.java",
                                   "b/Text.java", "c/Far.java"));
}

TEST(JavaSources, TheNearestHelperWinsAndNeverADraftOfTheClass) {
  EXPECT_THAT(pathsOf(takeInFolder({{"a/HangmanManager.java", "class HangmanManager { Family f; }"},
                                    {"a/Draft.java", "class HangmanManager {} class Family {}"},
                                    {"a/x/Family.java", "class Family { int near; }"},
                                    {"b/Family.java", "class Family {}"}})),
              ElementsAre("a/HangmanManager.java", "a/x/Family.java"));
}

TEST(JavaSources, CopiesWithDifferentHelpersAreAmbiguous) {
  const char* user = "class HangmanManager { Family f; }";
  EXPECT_EQ(takeInFolder({{"a/HangmanManager.java", user},
                          {"a/Family.java", "class Family { int a; }"},
                          {"b/HangmanManager.java", user},
                          {"b/Family.java", "class Family { int b; }"}})
                .status,
            Intake::Ambiguous);
}

}  // namespace
}  // namespace hangjury
