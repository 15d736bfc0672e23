#include "harness/intake/expected_work.h"

#include <gmock/gmock.h>

#include "harness/intake/test_files.h"

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

ExpectedWork wordGame() { return {"words", "WordGame", {"play"}, {"java", "cpp", "python"}}; }

Submission takeInAs(const ExpectedWork& work, const TestFiles& files) {
  return takeInFolder(files, {.games = {work}});
}

TEST(ExpectedWork, FileNamesAndMessagesFollowTheClass) {
  const Submission python =
      takeInAs(wordGame(), {{"WordGame.txt", "class WordGame:\n def f(): 1"}});
  EXPECT_EQ(python.assignment, "words");
  EXPECT_THAT(namesOf(python), ElementsAre("word_game.py"));
  EXPECT_THAT(takeInAs(wordGame(), {{"HangmanManager.java", kJavaClass}}).message,
              HasSubstr("Found no WordGame.java and no other source file with a class WordGame."));
  EXPECT_EQ(ownerOfLooseFile("ann_word_game.py", std::vector{wordGame()}), "ann");
  EXPECT_EQ(ExpectedWork{.className = "AIWordMakerAI"}.fileName("python"), "ai_word_maker_ai.py");
}

TEST(ExpectedWork, MissingWorkIsAskedForInTheLanguageThatWasHandedIn) {
  const TestFiles python{{"game.py", "x = 1"}, {"words.py", "y = 2"}, {"Old.java", "class Old {}"}};
  EXPECT_THAT(takeInAs(wordGame(), python).message,
              testing::ContainsRegex("^Found no word_game.py .*game.py"));
  ExpectedWork onlyJava = wordGame();
  onlyJava.languages = {"java"};
  EXPECT_THAT(takeInAs(onlyJava, python).message,
              HasSubstr("That is Python, but the work must be in Java."));
}

TEST(ExpectedWork, ItsMembersMarkACppBodyOfAnyName) {
  EXPECT_THAT(pathsOf(takeInAs(wordGame(), {{"WordGame.h", "class WordGame { int play(); };"},
                                            {"a.cpp", "int WordGame::record() {}"},
                                            {"b.cpp", "int WordGame::play() {}"}})),
              ElementsAre("WordGame.h", "b.cpp"));
}

TEST(ExpectedWork, OtherLanguagesAndAnUnwantedReflectionAreLeftAlone) {
  ExpectedWork work = wordGame();
  work.languages = {"python"};
  work.hasReflection = false;
  const Submission submission =
      takeInAs(work, {{"WordGame.java", "class WordGame {}"}, {"reflection.txt", "Fun."}});
  EXPECT_THAT(submission.message, HasSubstr("Found no word_game.py"));
  EXPECT_FALSE(submission.reflection);
}

TEST(ExpectedWork, TheClassInItsPackageWinsAndBringsHelpersFromOthers) {
  ExpectedWork work = wordGame();
  work.javaPackage = "fun";
  const Submission submission = takeInAs(
      work, {{"a/WordGame.java", "package tries; class WordGame {}"},
             {"b/WordGame.java", "package fun; import tools.Key; class WordGame { Key key; }"},
             {"Key.java", "package tools; public class Key {}"}});
  EXPECT_EQ(submission.className, "fun.WordGame");
  EXPECT_THAT(namesOf(submission), ElementsAre("fun/WordGame.java", "tools/Key.java"));
}

TEST(ExpectedWork, APythonModuleHasItsOwnPathWithOrWithoutItsFolder) {
  ExpectedWork work = wordGame();
  work.pythonModule = "fun/maker.py";
  for (const std::string folder : {"", "hw/fun/"}) {
    const Submission submission = takeInAs(
        work, {{folder + "maker.py", "from . import a\nfrom fun.b import x\nclass WordGame: pass"},
               {folder + "a.py", "x = 1"},
               {folder + "b.py", "x = 1"}});
    EXPECT_THAT(namesOf(submission), ElementsAre("fun/maker.py", "fun/a.py", "fun/b.py"));
    EXPECT_THAT(submission.notes, IsEmpty());
  }
}

TEST(ExpectedWork, ASuppliedFileStandsInOnlyWhenTheStudentHasNoCopy) {
  ExpectedWork work = wordGame();
  work.supplied = {{"Rules.java", "interface Rules { void play() throws Oops; }"},
                   {"Oops.java", "class Oops extends Exception {}"},
                   {"rules.h", "int ours;"},
                   {"rules.py", "ours = 1"}};
  const Submission java = takeInAs(work, {{"WordGame.java", "class WordGame implements Rules {}"},
                                          {"starter/Oops.java", "class Oops extends Error {}"}});
  ASSERT_THAT(pathsOf(java), ElementsAre("WordGame.java", "Rules.java", "starter/Oops.java"));
  EXPECT_TRUE(java.sources[1].standIn);
  EXPECT_FALSE(java.sources[2].standIn);
  for (const auto& [main, helper] :
       {std::pair(TestFiles::value_type("WordGame.h", "#include \"rules.h\"\nclass WordGame {};"),
                  "rules.h"),
        std::pair(TestFiles::value_type("word_game.py", "import rules\nclass WordGame: 1"),
                  "rules.py")}) {
    EXPECT_TRUE(takeInAs(work, {main}).sources.at(1).standIn) << helper;
    EXPECT_EQ(takeInAs(work, {main, {helper, "mine"}}).sources.at(1).text, "mine") << helper;
  }
}

}  // namespace
}  // namespace hangjury
