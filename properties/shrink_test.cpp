#include "properties/shrink.h"

#include <gmock/gmock.h>

namespace hangjury {
namespace {

const Trial kBulky{{{dictionaryOf({"xyzzy", "quest", "queue", "it"}), 5, 9}, "stuqe"}};

bool guessesTwiceWithTwoWords(const Trial& trial) {
  return trial.game.guesses.size() >= 2 && startingWords(trial.game.setup).size() >= 2;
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
  const auto needsMany = [](const Trial& trial) {
    return trial.game.setup.dictionary->size() > 40;
  };
  EXPECT_EQ(
      shrink({{{dictionaryOf(words), 2, 1}, "a"}}, 2000, needsMany).game.setup.dictionary->size(),
      41);
}

TEST(Shrink, StopsAtItsBudget) {
  int played = 0;
  shrink(kBulky, 7, [&](const Trial& trial) { return ++played, guessesTwiceWithTwoWords(trial); });
  EXPECT_LE(played, 8);
}

TEST(Shrink, DoesNotTurnAnOrdinaryGameIntoACornerCase) {
  EXPECT_THAT(*shrink(kBulky, 2000, [](const Trial&) { return true; }).game.setup.dictionary,
              testing::ElementsAre("a"));
}

}  // namespace
}  // namespace hangjury
