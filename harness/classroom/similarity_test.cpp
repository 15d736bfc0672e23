#include "harness/classroom/similarity.h"

#include <gmock/gmock.h>

#include "reference/support/disk.h"
#include "reference/support/strings.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

class NearCopies : public testing::Test {
 protected:
  void handIn(const std::string& id, const std::string& code,
              const std::string& language = "java") {
    record_.students.push_back({.id = id});
    record_.students.back().work =
        folder_.keep(Work{{.language = language, .sources = {{.text = code}}}});
  }

  std::vector<std::string> pairs() {
    std::vector<std::string> found;
    findSimilarPairs(folder_, record_, comparison_,
                     [&](const SimilarPair& pair, const auto& sides) {
                       EXPECT_GT(sides[0].sharedLines.size(), 10);
                       EXPECT_GT(sides[1].sharedLines.size(), 10);
                       found.push_back(pair.first + " " + pair.second);
                     });
    return found;
  }

  TemporaryFolder root_;
  ResultsFolder folder_{root_.path()};
  ClassRecord record_;
  Comparison comparison_;
  std::string java_ = readFile("submissions/java/right/HangmanManager.java");
};

TEST_F(NearCopies, AreFoundThroughNewNamesAndComments) {
  const std::string python = readFile("submissions/python/right/hangman_manager.py");
  handIn("ann", java_);
  handIn("bob", replaceAll(replaceAll(java_, "guess", "tried"), ";\n", "; // mine\n\n"));
  handIn("cy", readFile("harness/languages/java/style/MapLookup.java"));
  handIn("di", replaceAll(python, "guess", "tried"), "python");
  comparison_.others = {{"web.py", "python", python}};
  EXPECT_THAT(pairs(), testing::UnorderedElementsAre("ann bob", "di web.py"));
}

TEST_F(NearCopies, AreNotMadeByTheStarter) {
  handIn("ann", java_ + "int one;");
  handIn("bob", java_ + "void two() {}");
  comparison_.courseStarters = {{"", "java", java_}};
  EXPECT_THAT(pairs(), testing::IsEmpty());
}

TEST_F(NearCopies, AreNotMadeByReformattingOrRenamingTheStarter) {
  const std::string moved = replaceAll(replaceAll(java_, " {\n", "\n{\n"), ", ", ",\n");
  handIn("ann", moved);
  handIn("bob", moved);
  handIn("cy", replaceAll(moved, "word", "entry"));
  handIn("di", replaceAll(moved, "word", "entry"));
  comparison_.courseStarters = {{"", "java", java_}};
  EXPECT_THAT(pairs(), testing::IsEmpty());
}

TEST_F(NearCopies, KeepTheirSourceHoweverManyCopyIt) {
  for (const char* id : {"ann", "bob", "cy"}) handIn(id, java_);
  for (int variant = 0; variant < 40; ++variant) {
    const std::string changed = replaceAll(java_, "return ", "return -" + std::to_string(variant));
    comparison_.others.push_back({std::to_string(variant), "java", changed});
  }
  comparison_.others.push_back({"web", "java", java_});
  EXPECT_THAT(pairs(), testing::IsSupersetOf({"ann bob", "bob cy", "ann web"}));
}

}  // namespace
}  // namespace hangjury
