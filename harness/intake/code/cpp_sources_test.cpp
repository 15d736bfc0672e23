#include <gmock/gmock.h>

#include "harness/intake/test_files.h"

namespace hangjury {
namespace {

using testing::ElementsAre;

constexpr const char* kCppHeader = "#pragma once\nclass HangmanManager { int record(char); };\n";

std::string cppBody(const std::string& include) {
  return "#include \"" + include + "\"\nint HangmanManager::record(char) { return 1'000; }\n";
}

TEST(CppSources, TheHeaderComesFirstThenItsBodyThenHelpersButNoDriver) {
  const Submission submission = takeInFolder(
      {{"HangmanManager-1.h", kCppHeader},
       {"HangmanManager-1.cpp",
        cppBody("HangmanManager.h") + "#include \"lib/family.h\"\n// #include \"no.h\"\n"},
       {"lib/family.h", "int size();"},
       {"lib/family.cpp", "#include \"family.h\""},
       {"no.h", "x"},
       {"main.cpp", "#include \"HangmanManager.h\"\nclass HangmanManager;"}});
  EXPECT_EQ(submission.language, "cpp");
  EXPECT_THAT(namesOf(submission), ElementsAre("HangmanManager.h", "HangmanManager.cpp",
                                               "lib/family.h", "lib/family.cpp"));
}

TEST(CppSources, EitherFileAloneFindsTheOther) {
  const TestFolder folder({{"hangman_manager.hpp", kCppHeader},
                           {"hangman_manager.cc", cppBody("hangman_manager.hpp")}});
  for (const char* name : {"hangman_manager.hpp", "hangman_manager.cc"}) {
    const Submission submission = takeIn(folder.path() / name, testOptions());
    EXPECT_THAT(namesOf(submission), ElementsAre("hangman_manager.hpp", "hangman_manager.cpp"));
    EXPECT_FALSE(submission.repaired);
  }
}

TEST(CppSources, ALoneSourceFileMayHoldTheClass) {
  EXPECT_THAT(namesOf(takeInFile("main.cpp", kCppHeader)), ElementsAre("HangmanManager.cpp"));
  EXPECT_EQ(takeInFile("main.cpp", "auto s = R\"x(\" class HangmanManager { )x\";").status,
            Intake::NotFound);
}

TEST(CppSources, AnIncludeResolvesAsItIsWritten) {
  const Submission submission =
      takeInFolder({{"include/HangmanManager.h", kCppHeader},
                    {"src/HangmanManager.cpp", cppBody("../include/hangmanmanager.h")}});
  ASSERT_THAT(namesOf(submission), ElementsAre("HangmanManager.h", "src/HangmanManager.cpp",
                                               "include/hangmanmanager.h"));
  EXPECT_TRUE(submission.sources[2].standIn);
  EXPECT_EQ(submission.sources[2].text, "#include \"../HangmanManager.h\"\n");
}

TEST(CppSources, ABodyThatTheHeaderIncludesIsMarked) {
  const Submission submission = takeInFolder(
      {{"HangmanManager.h", kCppHeader + std::string("#include \"HangmanManager.cpp\"")},
       {"HangmanManager.cpp", cppBody("HangmanManager.h")}});
  EXPECT_TRUE(submission.sources.at(1).included);
}

TEST(CppSources, AHeaderThatHoldsEverythingTakesNoDraftAsItsBody) {
  EXPECT_THAT(
      namesOf(takeInFolder(
          {{"HangmanManager.h", "class HangmanManager { int record(char c) const { return 0; } };"},
           {"attempt.cpp", cppBody("HangmanManager.h")}})),
      ElementsAre("HangmanManager.h"));
}

TEST(CppSources, TwoEquallyGoodBodiesAreAmbiguous) {
  EXPECT_EQ(takeInFolder({{"HangmanManager.h", kCppHeader},
                          {"HangmanManager-1.cpp", cppBody("HangmanManager.h")},
                          {"HangmanManager-2.cpp", cppBody("HangmanManager.h") + "int more;"}})
                .status,
            Intake::Ambiguous);
}

}  // namespace
}  // namespace hangjury
