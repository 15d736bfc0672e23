#include "harness/intake/intake.h"

#include <gmock/gmock.h>

#include "harness/intake/test_files.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kOtherVersion = "public class HangmanManager { int other; }\n";

TEST(Intake, ACleanFileNeedsNoRepairAndGivesItsStemAsTheId) {
  const Submission submission = takeInFile("HangmanManager.java", kJavaClass);
  EXPECT_EQ(submission.status, Intake::Found);
  EXPECT_EQ(submission.id, "HangmanManager");
  EXPECT_EQ(submission.className, "HangmanManager");
  EXPECT_THAT(submission.notes, IsEmpty());
  EXPECT_FALSE(submission.repaired);
}

TEST(Intake, TheIdIsTheRealNameOfTheFolderOrArchive) {
  const TestFolder folder({{"j.doe/HangmanManager.java", kJavaClass}});
  for (const char* spelling : {"j.doe", "j.doe/", "j.doe/."}) {
    EXPECT_EQ(takeIn(folder.path() / spelling, testOptions()).id, "j.doe");
  }
  EXPECT_EQ(takeInFile("ann.tar.gz", packed({{"a", "b"}}, Packing::TarGz)).id, "ann");
}

TEST(Intake, AMissingPathIsAnInputError) {
  EXPECT_THROW(takeIn("no/such/work", testOptions()), InputError);
}

TEST(Intake, MangledNamesGiveTheSameWorkWithANote) {
  const std::string clean = takeInFolder({{"HangmanManager.java", kJavaClass}}).sha256;
  for (const char* name :
       {"HangmanManager-1.java", "HangmanManager (1).java", "hangmanmanager.JAVA",
        "HangmanManager.java.txt", "HangmanManager.java-2.txt", "HangmanManager.txt",
        "HangmanManager", "Copy of HangmanManager.java", "doe_12_34_HangmanManager.java",
        "it's \"\xE9\x1B/hw.java"}) {
    const Submission submission = takeInFolder({{name, kJavaClass}});
    EXPECT_EQ(submission.sha256, clean) << name;
    EXPECT_TRUE(submission.repaired) << name;
    EXPECT_THAT(submission.notes,
                ElementsAre(AllOf(HasSubstr("as HangmanManager.java"), Not(HasSubstr("\x1B")))));
  }
}

TEST(Intake, EveryUsualEncodingGivesTheSameText) {
  const std::string text = "// é\nclass HangmanManager {}\n";
  for (const std::string& bytes : {"\uFEFF" + text, asUtf16(text), "\uFEFF\uFEFF" + text,
                                   std::string("// \xE9\r\nclass HangmanManager {}\r\n")}) {
    EXPECT_EQ(takeInFile("HangmanManager.java", bytes).sources.at(0).text, text);
  }
}

TEST(Intake, AFileThatIsNotUtf8IsToldHowToBeSaved) {
  const std::string koi8 = kJavaClass + std::string("// \xD3\xCC\xCF\xD7\xCF");
  EXPECT_THAT(takeInFile("HangmanManager.java", koi8).buildHints,
              ElementsAre(HasSubstr("encoding to UTF-8")));
  const std::string unmarked = asUtf16(kJavaClass).substr(2);
  const Submission main =
      takeInFolder({{"HangmanManager.java", unmarked}, {"draft.java", kJavaClass}});
  EXPECT_EQ(main.status, Intake::Refused);
  EXPECT_THAT(main.message, HasSubstr("save it as UTF-8"));
  EXPECT_THAT(
      takeInFolder({{"HangmanManager.java", kJavaClass}, {"Key.java", unmarked}}).buildHints,
      ElementsAre(HasSubstr("Key.java is not readable")));
}

TEST(Intake, AFileWithoutAClassGetsAHintInEveryLanguage) {
  EXPECT_THAT(takeInFile("HangmanManager.java", " \n").buildHints,
              ElementsAre(HasSubstr("is empty")));
  EXPECT_THAT(takeInFile("HangmanManager.h", "/* class HangmanManager {}; */").buildHints,
              ElementsAre(HasSubstr("outside its comments")));
  EXPECT_THAT(takeInFile("hangman_manager.py", "import random").buildHints,
              ElementsAre(HasSubstr("holds no class HangmanManager.")));
  EXPECT_THAT(takeInFile("HangmanManager.java", "clas HangmanManager {}").buildHints, IsEmpty());
}

TEST(Intake, PastedSpacesAreRepairedInCodeButNotInLiterals) {
  const Submission submission = takeInFile(
      "a.java",
      "class\u00A0HangmanManager {\uFEFF\u2060\u200E\u202FStr\u00ADing s = \"\u00A0\"; }");
  EXPECT_EQ(submission.sources.at(0).text, "class HangmanManager { String s = \"\u00A0\"; }");
  EXPECT_THAT(submission.notes, Contains(HasSubstr("no-break")));
}

TEST(Intake, TheExactNameBeatsDraftsAndBuildOutput) {
  const Submission submission = takeInFolder({{"src/main/java/HangmanManager.java", kJavaClass},
                                              {"HangmanManager (1).java", kOtherVersion},
                                              {"Attempt.java", kOtherVersion},
                                              {"target/HangmanManager.java", kOtherVersion},
                                              {".history/HangmanManager.java", kOtherVersion},
                                              {"__MACOSX/HangmanManager.java", kOtherVersion},
                                              {"src/main/java/._HangmanManager.java", "x"}});
  EXPECT_THAT(pathsOf(submission), ElementsAre("src/main/java/HangmanManager.java"));
  EXPECT_THAT(submission.notes, ElementsAre(HasSubstr("HangmanManager (1).java")));
}

TEST(Intake, AnEmptyFileLosesToRealWork) {
  EXPECT_THAT(pathsOf(takeInFolder({{"HangmanManager.java", "\n"}, {"hw.java", kJavaClass}})),
              ElementsAre("hw.java"));
}

TEST(Intake, EquallyGoodCandidatesAreAmbiguousUnlessIdentical) {
  const Submission two = takeInFolder(
      {{"a/HangmanManager.java", kJavaClass}, {"b/HangmanManager.java", kOtherVersion}});
  EXPECT_EQ(two.status, Intake::Ambiguous);
  EXPECT_THAT(two.message, HasSubstr("a/HangmanManager.java, b/HangmanManager.java"));
  EXPECT_EQ(takeInFolder({{"a/HangmanManager.java", kJavaClass},
                          {"b/HangmanManager.java", asUtf16(kJavaClass)}})
                .status,
            Intake::Found);
}

TEST(Intake, NotFoundListsWhatWasThere) {
  const Submission submission =
      takeInFolder({{"HangmanManager.class", "\xCA\xFE\xBA\xBE"},
                    {"HangmanManager.java", "{\\rtf1 class HangmanManager}"},
                    {"work.pdf", "%PDF-1.4"}});
  EXPECT_EQ(submission.status, Intake::NotFound);
  EXPECT_THAT(submission.message,
              AllOf(HasSubstr("HangmanManager.class (compiled code"),
                    HasSubstr("HangmanManager.java (an RTF document, not source"),
                    HasSubstr("work.pdf (a PDF")));
}

TEST(Intake, OfSeveralLanguagesTheRealClassWinsAndThenJava) {
  const std::pair<std::string, std::string> python{"hangman_manager.py",
                                                   "class HangmanManager: pass"};
  const Submission both = takeInFolder({python, {"HangmanManager.java", kJavaClass}});
  EXPECT_EQ(both.language, "java");
  EXPECT_THAT(both.notes, ElementsAre(HasSubstr("--language python")));
  EXPECT_EQ(takeInFolder({python, {"HangmanManager.java", "// to do"}}).language, "python");
  EXPECT_EQ(takeInFolder({python}, testOptions("java")).status, Intake::NotFound);
}

TEST(Intake, ASingleFileUsesItsNeighboursButIsNeverReplacedByOne) {
  const TestFolder folder({{"draft.java", "class HangmanManager { Family f; }"},
                           {"HangmanManager.java", kJavaClass},
                           {"Family.java", "class Family {}"},
                           {"Reflection.pdf", "%PDF-"}});
  const Submission submission = takeIn(folder.path() / "draft.java", testOptions());
  EXPECT_THAT(pathsOf(submission), ElementsAre("draft.java", "Family.java"));
  EXPECT_EQ(submission.reflection.value().path, "Reflection.pdf");
  EXPECT_EQ(takeIn(folder.path() / "Family.java", testOptions()).status, Intake::NotFound);
}

TEST(Intake, ACommandGetsEverySmallTextFileUnchanged) {
  const TestFolder folder({{"work.tar", packed({{"bin/run", "#!/bin/sh\n"},
                                                {"christmas_hangman.rb", "a\r\n"},
                                                {"a.out", std::string(99, '\0')},
                                                {".git/HEAD", "x"}},
                                               Packing::Tar)}});
  const Submission submission = takeIn(folder.path() / "work.tar", testOptions("command"));
  ASSERT_THAT(namesOf(submission), ElementsAre("bin/run", "christmas_hangman.rb"));
  EXPECT_TRUE(submission.sources[0].executable);
  EXPECT_FALSE(submission.sources[1].executable);
  EXPECT_EQ(submission.sources[1].text, "a\r\n");
  EXPECT_EQ(submission.assignment, "classic");
}

}  // namespace
}  // namespace hangjury
