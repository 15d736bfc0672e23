#include "properties/evil/games/plan.h"

#include <gtest/gtest.h>

#include <set>

#include "properties/evil/families.h"

namespace hangjury::evil {
namespace {

/// The sizes of the tied families at the first guess that splits the words.
std::vector<size_t> firstTie(const Game& game) {
  for (size_t count = 1; count <= game.guesses.size(); ++count) {
    const auto families = familiesOf(startingWords(game.setup), game.guesses.substr(0, count));
    if (families.size() < 2) continue;
    const auto largest = largestOf(families);
    return std::vector(largest.size(), largest[0]->words.size());
  }
  return {};
}

TEST(Plan, HoldsEverySmallDictionary) { EXPECT_EQ(exhaustiveCases(false).size(), 511 * 6 + 255); }

TEST(Plan, IsTenTimesAsWideWhenThorough) {
  const Plan usual = makePlan(1, false);
  EXPECT_GE(makePlan(1, true).later.size(), 10 * usual.later.size());
  EXPECT_EQ(usual.large[1].game.setup.dictionary->size(), 127'000);
}

TEST(Plan, KeepsAHugeFamilyAndThenThrowsMostOfItAway) {
  const Game game = makePlan(1, false).large[1].game;
  const auto keptAfter = [&](size_t guesses) {
    const auto families = familiesOf(startingWords(game.setup), game.guesses.substr(0, guesses));
    return largestOf(families)[0]->words.size();
  };
  EXPECT_GT(keptAfter(1), 20'000);
  EXPECT_GT(keptAfter(1) - keptAfter(2), 10'000);
}

TEST(Shapes, AGameIsKeptOnlyIfItShowsSomethingNew) {
  const auto keepsSecond = [](const Game& second) {
    return oneOfEachShape({{gameOf("ab ba", 2, 3, "a")}, {second}}, PreparedRules()).size() == 2;
  };
  EXPECT_FALSE(keepsSecond(gameOf("ac ca", 2, 3, "a")));
  EXPECT_TRUE(keepsSecond(gameOf("xy yx", 2, 3, "x")));     // Another letter,
  EXPECT_TRUE(keepsSecond(gameOf("ab ba", 2, 3, "za")));    // a later turn,
  EXPECT_TRUE(keepsSecond(gameOf("ab ba", 2, 1, "a")));     // the last guess,
  EXPECT_TRUE(keepsSecond(gameOf("ab ba ca", 2, 3, "a")));  // no tie,
  EXPECT_TRUE(keepsSecond(gameOf("ab ba ab", 2, 3, "a")));  // a word twice.
}

TEST(Plan, KeepsRareTiesUnderEverySeed) {
  for (uint64_t seed = 0; seed < 5; ++seed) {
    bool wide = false;
    bool crowded = false;
    bool ofLongWords = false;
    for (const TestCase& testCase : makePlan(seed, false).later) {
      const std::vector<size_t> tie = firstTie(testCase.game);
      wide |= tie.size() > 8;
      crowded |= tie.size() > 1 && tie[0] > 127;
      ofLongWords |= tie.size() > 1 && testCase.game.setup.length > 64;
    }
    EXPECT_TRUE(wide && crowded && ofLongWords) << seed;
  }
}

TEST(Plan, UsesNothingButLowercaseLetters) {
  const Plan plan = makePlan(1, false);
  for (const std::vector<TestCase>& part : {plan.core, plan.later, plan.large}) {
    for (const TestCase& testCase : part) {
      std::string text = testCase.game.guesses;
      for (const std::string& word : *testCase.game.setup.dictionary) text += word;
      ASSERT_EQ(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), text.npos);
    }
  }
}

TEST(Plan, HasWordsOfEveryLengthUpTo130) {
  std::set<int> lengths;
  for (const TestCase& testCase : makePlan(1, false).later) {
    if (startingWords(testCase.game.setup).size() > 1) lengths.insert(testCase.game.setup.length);
  }
  EXPECT_EQ(lengths.size(), 130);
  EXPECT_EQ(*lengths.rbegin(), 130);
}

TEST(RandomGames, DependOnTheSeedAlone) {
  const auto last = [](uint64_t seed) {
    return *randomCases(seed, 30).back().game.setup.dictionary;
  };
  EXPECT_EQ(last(1), last(1));
  EXPECT_NE(last(1), last(2));
}

TEST(RandomGames, HoldEveryRareKindUnderEverySeed) {
  for (uint64_t seed = 0; seed < 20; ++seed) {
    std::set<char> letters;
    int longWords = 0;
    int wideTies = 0;
    int crowdedTies = 0;
    for (const TestCase& testCase : randomCases(seed, 1000)) {
      const std::vector<size_t> tie = firstTie(testCase.game);
      letters.insert(testCase.game.guesses.begin(), testCase.game.guesses.end());
      longWords += testCase.game.setup.length > 64 ? 1 : 0;
      wideTies += tie.size() > 2 ? 1 : 0;
      crowdedTies += tie.size() > 1 && tie[0] > 127 ? 1 : 0;
    }
    EXPECT_EQ(letters.size(), 26) << seed;
    EXPECT_GE(longWords, 5) << seed;
    EXPECT_GE(wideTies, 20) << seed;
    EXPECT_GE(crowdedTies, 5) << seed;
  }
}

}  // namespace
}  // namespace hangjury::evil
