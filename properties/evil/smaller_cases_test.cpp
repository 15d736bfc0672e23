#include "properties/evil/smaller_cases.h"

#include <gmock/gmock.h>

#include "properties/engine/shrink.h"
#include "properties/evil/evil_runner.h"
#include "reference/evil/reference.h"

namespace hangjury::evil {
namespace {

const TestCase kBulky{{{dictionaryOf({"xyzzy", "quest", "queue", "it"}), 5, 9}, "stuqe"}};

TestCase shrink(const TestCase& failing, size_t budget,
                const std::function<bool(const TestCase&)>& fails, const Rules& rules = {}) {
  const auto reference = makeReference();
  const Plan plan;
  const EvilOptions options{.rules = rules};
  return engine::shrink(failing, EvilRunner(*reference, plan, options), budget, fails);
}

bool guessesTwiceWithTwoWords(const TestCase& testCase) {
  return testCase.game.guesses.size() >= 2 && startingWords(testCase.game.setup).size() >= 2;
}

TEST(Shrink, EndsOnFewShortWordsOfEarlyLetters) {
  const Game game = shrink(kBulky, 2000, guessesTwiceWithTwoWords).game;
  EXPECT_THAT(*game.setup.dictionary, testing::ElementsAre("a", "b"));
  EXPECT_EQ(game.guesses, "aa");
  EXPECT_EQ(game.setup.max, 1);
}

TEST(Shrink, FindsTheVeryNumberOfWordsThatABugNeeds) {
  Words words;
  for (int i = 0; i < 600; ++i) words.push_back({char('a' + i / 25), char('a' + i % 25)});
  const auto needsMany = [](const TestCase& testCase) {
    return testCase.game.setup.dictionary->size() > 40;
  };
  EXPECT_EQ(
      shrink({{{dictionaryOf(words), 2, 1}, "a"}}, 2000, needsMany).game.setup.dictionary->size(),
      41);
}

TEST(Shrink, NeverLengthensWordsToFitACourse) {
  Rules rules;
  rules.contract.shortestWord = 2;
  const auto hasLongerWord = [](const TestCase& testCase) {
    return std::ranges::any_of(*testCase.game.setup.dictionary, [&](const std::string& word) {
      return std::ssize(word) > testCase.game.setup.length;
    });
  };
  const Game game = shrink({gameOf("ab abcde", 2, 1)}, 15, hasLongerWord, rules).game;
  for (const std::string& word : *game.setup.dictionary) EXPECT_LE(word.size(), 5);
}

TEST(Shrink, StopsAtItsBudget) {
  int played = 0;
  shrink(kBulky, 7,
         [&](const TestCase& testCase) { return ++played, guessesTwiceWithTwoWords(testCase); });
  EXPECT_LE(played, 8);
}

TEST(Shrink, DoesNotTurnAnOrdinaryGameIntoACornerCase) {
  EXPECT_THAT(*shrink(kBulky, 2000, [](const TestCase&) { return true; }).game.setup.dictionary,
              testing::ElementsAre("a"));
}

}  // namespace
}  // namespace hangjury::evil
