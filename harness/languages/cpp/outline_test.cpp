#include "harness/languages/cpp/outline.h"

#include <gmock/gmock.h>

#include "reference/evil/rules.h"

namespace hangjury {
namespace {

CppOutline outlineOf(const std::string& text) {
  return outlineCpp({{"a.h", "a.h", text}}, referenceApi());
}

TEST(CppOutline, FindsTheClassInsideItsNamespaces) {
  EXPECT_EQ(outlineOf("using namespace std; namespace x { struct Y {}; } namespace a::b { "
                      "namespace { class HangmanManager; class HangmanManager final {}; } }")
                .qualifiedName,
            "a::b::HangmanManager");
}

TEST(CppOutline, TakesAClassOfAnotherNameOnlyForWantOfTheRightOne) {
  const std::string other = "class Game { int record(char); };";
  EXPECT_EQ(outlineOf(other).name, "Game");
  EXPECT_EQ(outlineOf(other + "class HangmanManager {};").name, "HangmanManager");
}

TEST(CppOutline, PrefersAPublicOverloadAndSeesThroughInitializers) {
  const CppOutline outline = outlineOf(
      "class HangmanManager { int record(int, int); int words();\n"
      "public: HangmanManager(V d, int n, int m) : guesses(m) {}\n int record(char  c); };");
  EXPECT_EQ(outline.members.at(Method::Record).declaration, "int record(char c)");
  EXPECT_EQ(outline.members.at(Method::Record).place.line, 3);
  EXPECT_FALSE(outline.members.at(Method::Words).isPublic);
  EXPECT_FALSE(outline.members.contains(Method::Guesses));
}

TEST(CppOutline, OffersNearNamesButNoOthers) {
  const CppOutline outline = outlineOf(
      "struct HangmanManager { S getPattern(); int guessLeft(); int recrod(char); "
      "S wordsOfLength(); };");
  EXPECT_EQ(outline.members.at(Method::Pattern).name, "getPattern");
  EXPECT_EQ(outline.members.at(Method::Record).name, "recrod");
  EXPECT_EQ(outline.members.at(Method::GuessesLeft).name, "guessLeft");
  EXPECT_FALSE(outline.members.contains(Method::Words));
}

TEST(CppOutline, GoesByTheCoursesNames) {
  const Api api{.className = "WordGame",
                .members = {parseMember("record", "int tryIt(char guess)")}};
  const CppOutline outline = outlineCpp(
      {{"a.h", "a.h", "struct Old { int record(char); }; struct WordGame { int try_it(char); };"}},
      api);
  EXPECT_EQ(outline.name, "WordGame");
  EXPECT_EQ(outline.members.at(Method::Record).name, "try_it");
}

TEST(CppOutline, AcceptsTextThatStopsAnywhere) {
  const std::string text = "namespace a { struct HangmanManager { public: int record(char c) {} };";
  for (size_t size = 0; size < text.size(); ++size) {
    EXPECT_THAT(outlineOf(text.substr(0, size)).name, testing::AnyOf("", "HangmanManager"));
  }
}

}  // namespace
}  // namespace hangjury
