#include "harness/languages/cpp/edited_copy.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "harness/languages/cpp/variants.h"

namespace hangjury {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::vector<std::string> variants(std::string_view code) {
  std::vector<std::string> texts;
  for (const CppVariant& variant : variantsOf(cppTokens(code))) texts.push_back(variant.text);
  return texts;
}

std::vector<Edit> editsOf(const std::string& text, const std::set<int>& spared = {}) {
  std::vector<Edit> edits;
  editedCppCopy({.text = text}, spared, edits);
  return edits;
}

auto isEdit(const std::string& kind, int line) {
  return AllOf(Field(&Edit::kind, kind), Field(&Edit::line, line));
}

TEST(CppVariants, TellComparisonsFromTemplatesArrowsAndShifts) {
  EXPECT_THAT(variants("static_cast<int>(p->n) >= set<set<char>>().size() << k"),
              ElementsAre(HasSubstr(") > set"), HasSubstr(") < set")));
}

TEST(EditedCppCopy, KeepsTheLinesAndEndsEveryLoop) {
  const std::string text = "void f() {\n  do g();\n  while (a <\n b);\n  for (;;) {}\n}\n";
  std::vector<Edit> edits;
  const std::string copy = editedCppCopy({.text = text}, {}, edits);
  EXPECT_EQ(std::ranges::count(copy.substr(copy.find("#line 1\n") + 8), '\n'), 6);
  EXPECT_THAT(copy, AllOf(HasSubstr(", 2);"), HasSubstr(", 5);")));
}

TEST(EditedCppCopy, LeavesMainDirectivesAndSparedLinesAlone) {
  const std::string text =
      "#define F() { x++; }\nint main() { y++; }\nvoid g() {\n  z++;\n  w++;\n}";
  EXPECT_THAT(editsOf(text, {5}), testing::Each(Field(&Edit::line, 4)));
  EXPECT_THAT(editsOf(text), Contains(isEdit("arithmetic", 5)));
}

TEST(EditedCppCopy, NeverTakesOutADeclaration) {
  for (const std::string code : {"int n;", "std::set<char> s;", "const auto& [a, b] = p;",
                                 "string_view _v(w);", "map<int, set<int>>& m = all;"}) {
    EXPECT_THAT(editsOf("void f() { " + code + " }"), IsEmpty()) << code;
  }
  EXPECT_THAT(editsOf("void f() { this->n = m; }"), Contains(isEdit("needless-statement", 1)));
}

TEST(EditedCppCopy, RaisesTheBestSoFarUnlessItIsConstant) {
  const std::string rest = "int top = 0;\n if (v.size() > top) key = k; else g(); }";
  EXPECT_THAT(editsOf("void f() { " + rest), Contains(isEdit("stale-best", 2)));
  EXPECT_THAT(editsOf("void f() { const " + rest), Not(Contains(isEdit("stale-best", 2))));
}

TEST(EditedCppCopy, AcceptsEveryPrefixOfASource) {
  const std::string text =
      "A::A() : n{1} { if (a) do { int b = 2; } while (c); else for (int i = 0; i < 1; i++) "
      "switch (i) { case 1: try { throw 1; } catch (...) {} } }";
  for (size_t length = 0; length < text.size(); ++length) editsOf(text.substr(0, length));
  EXPECT_THAT(editsOf(text), Not(IsEmpty()));
}

}  // namespace
}  // namespace hangjury
