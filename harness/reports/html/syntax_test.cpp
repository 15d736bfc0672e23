#include "harness/reports/html/syntax.h"

#include <gmock/gmock.h>

namespace hangjury {
namespace {

TEST(Syntax, TellsKeywordsLiteralsAndCommentsApart) {
  const std::vector<CodeLine> expected = {
      {{"keyword", "int"}, {"", " hint = "}, {"literal", R"("//\"")"}, {"comment", "/* if"}},
      {{"comment", "*/"}, {"", "#"}}};
  EXPECT_EQ(colouredLines("int hint = \"//\\\"\"/* if\n*/#", "java"), expected);
  EXPECT_EQ(colouredLines("a // b # c", "python")[0],
            (CodeLine{{"", "a // b "}, {"comment", "# c"}}));
  EXPECT_EQ(colouredLines("int 'a'", "command")[0], (CodeLine{{"", "int 'a'"}}));
}

TEST(Syntax, LosesNothingOfBrokenCode) {
  for (const std::string code : {"'a\n\nint", "/* a\nb", "\"\\", "\"\"\"\né", "a\"\\\nb"}) {
    for (const char* language : {"java", "python"}) {
      std::string text;
      for (const CodeLine& line : colouredLines(code, language)) {
        for (const CodeRun& run : line) text += run.text;
        text += "\n";
      }
      EXPECT_EQ(text, code + "\n");
    }
  }
}

}  // namespace
}  // namespace hangjury
