#include <gmock/gmock.h>

#include "harness/intake/test_files.h"

namespace hangjury {
namespace {

Reflection reflectionAmong(TestFiles files) {
  files.emplace_back("HangmanManager.java", kJavaClass);
  return takeInFolder(files).reflection.value_or(Reflection{.path = "none"});
}

TEST(Reflection, IsFoundUnderAnyNameAndEncodingButIsNeverCode) {
  EXPECT_EQ(reflectionAmong({{"docs/My REFLECTIONS (2)", asUtf16("Ťažké.\r\n")}}).text, "Ťažké.");
  EXPECT_EQ(reflectionAmong(
                {{"ReflectionTest.java", "class ReflectionTest {}"}, {"._reflection.txt", "x"}})
                .path,
            "none");
}

TEST(Reflection, AReadableOneBeatsAPdfAndAnswersBeatBareQuestions) {
  EXPECT_EQ(reflectionAmong({{"reflection.pdf", "%PDF-"}}).unreadable, "it is a PDF");
  EXPECT_EQ(reflectionAmong({{"reflection.txt", "%PDF-1.4"}}).unreadable, "it is a PDF");
  EXPECT_EQ(reflectionAmong({{"a_reflection.pdf", "%PDF-"},
                             {"reflection.txt", "Why?"},
                             {"reflection2.md", "Why? Because."}})
                .path,
            "reflection2.md");
}

TEST(Reflection, TextIsCappedAndPrintable) {
  const std::string text =
      reflectionAmong({{"reflection.txt", "\x1B" + std::string(90'000, 'a')}}).text;
  EXPECT_EQ(text.size(), 20'000);
  EXPECT_THAT(text, testing::StartsWith("\\x1ba"));
}

TEST(Reflection, WordProcessorDocumentsGiveTheirText) {
  const std::string docx =
      packed({{"word/document.xml",
               "<w:body><w:p><w:r><w:t>Ma</w:t><w:t>ps</w:t><w:t> </w:t><w:t>&amp; sets"
               "</w:t></w:r></w:p><w:p><w:t>Fun</w:t></w:p></w:body>"}});
  EXPECT_EQ(reflectionAmong({{"reflection.docx", docx}}).text, "Maps & sets\nFun");
  const std::string odt =
      packed({{"content.xml", "<a><text:p>Maps<text:s/><text:span>too</text:span></text:p></a>"}});
  EXPECT_EQ(reflectionAmong({{"reflection.odt", odt}}).text, "Maps too");
  const char* rtf = R"({\rtf1{\fonttbl{\f0 Arial;}}{\*\x y}\f0 Caf\'e9 \b \u269?aj\b0\par Fun})";
  EXPECT_EQ(reflectionAmong({{"reflection.rtf", rtf}}).text, "Café čaj\nFun");
}

TEST(Reflection, AWebPageGivesOnlyWhatItShows) {
  const char* page =
      "<!DOCTYPE html><HEAD><title>My page</title><STYLE media=all>a > b { top: 0 }</style></head>"
      "<script>if (a<b) say('no');</script><!-- to do: <p>write more</p> -->"
      "<p class='a > b'>M<b>a</b>ps&nbsp;&amp; sets: 1 < 2<svg/><br>Caf&#233; <img alt=\"x y\">";
  for (const char* name : {"reflection.html", "reflection.doc", "reflection.txt"}) {
    EXPECT_EQ(reflectionAmong({{name, page}}).text, "Maps & sets: 1 < 2\nCafé") << name;
  }
  EXPECT_EQ(reflectionAmong({{"reflection.htm", "Cut <a href='short"}}).text, "Cut");
  EXPECT_EQ(reflectionAmong({{"reflection.md", "<T> in Set<T>"}}).text, "<T> in Set<T>");
}

TEST(Reflection, ASingleFileNeverTakesThatOfAnotherAuthor) {
  const auto besideAnn = [](TestFiles files) {
    files.emplace_back("ann.java", kJavaClass);
    const Submission submission = takeIn(TestFolder(files).path() / "ann.java", testOptions());
    return submission.reflection ? submission.reflection->path : "none";
  };
  EXPECT_EQ(besideAnn({{"ann-reflection.txt", "A."}, {"anna-reflection.txt", "A longer one."}}),
            "ann-reflection.txt");
  EXPECT_EQ(besideAnn({{"bob.java", kJavaClass}, {"bob-reflection.txt", "B."}}), "none");
  EXPECT_EQ(besideAnn({{"my-reflection.txt", "Mine."}}), "my-reflection.txt");
  EXPECT_EQ(besideAnn({{"ann_hw4_reflection.txt", "A."}, {"bob_hw4_reflection.txt", "Longer."}}),
            "ann_hw4_reflection.txt");
}

TEST(Reflection, ASingleFileThatNamesNoAuthorTakesTheLongestBesideIt) {
  const TestFolder folder{{"HangmanManager.java", kJavaClass},
                          {"reflection.txt", "Why?"},
                          {"my-reflection.txt", "Why? Because."}};
  EXPECT_EQ(takeIn(folder.path() / "HangmanManager.java", testOptions()).reflection.value().path,
            "my-reflection.txt");
}

}  // namespace
}  // namespace hangjury
