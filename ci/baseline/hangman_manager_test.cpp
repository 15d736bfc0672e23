// The usual way to grade, which ci/benchmark times hangjury against.
#include <gtest/gtest.h>

#include "HangmanManager.h"

namespace {

const std::vector<std::string> kWords{"ally", "beta", "cool", "deal", "else",
                                      "flew", "good", "hope", "ibex"};

HangmanManager play(const std::vector<std::string>& words, int length, int max,
                    const std::string& guesses) {
  HangmanManager manager(words, length, max);
  for (const char guess : guesses) manager.record(guess);
  return manager;
}

TEST(HangmanManager, RefusesLengthZero) {
  EXPECT_THROW(play(kWords, 0, 7, ""), std::invalid_argument);
}

TEST(HangmanManager, RefusesANegativeMaximum) {
  EXPECT_THROW(play(kWords, 4, -1, ""), std::invalid_argument);
}

TEST(HangmanManager, AcceptsMaximumZero) { EXPECT_EQ(play(kWords, 4, 0, "").guessesLeft(), 0); }

TEST(HangmanManager, StartsWithAllTheWords) {
  EXPECT_EQ(play(kWords, 4, 7, "").words().size(), 9U);
}

TEST(HangmanManager, KeepsOnlyThatLength) {
  EXPECT_EQ(play({"a", "ab"}, 2, 1, "").words(), std::set<std::string>({std::string("ab")}));
}

TEST(HangmanManager, StartsWithNoGuesses) {
  EXPECT_EQ(play(kWords, 4, 7, "").guesses().size(), 0U);
}

TEST(HangmanManager, StartsWithDashes) { EXPECT_EQ(play(kWords, 4, 7, "").pattern(), "- - - -"); }

TEST(HangmanManager, HasNoPatternWithoutWords) {
  EXPECT_THROW(play(kWords, 5, 7, "").pattern(), std::exception);
}

TEST(HangmanManager, KeepsTheLargestFamily) {
  EXPECT_EQ(play(kWords, 4, 7, "e").words(),
            std::set<std::string>({std::string("ally"), std::string("cool"), std::string("good")}));
}

TEST(HangmanManager, BreaksATie) {
  EXPECT_EQ(play(kWords, 4, 7, "eod").words(), std::set<std::string>({std::string("cool")}));
}

TEST(HangmanManager, RevealsLetters) { EXPECT_EQ(play(kWords, 4, 7, "eo").pattern(), "- o o -"); }

TEST(HangmanManager, RemembersEarlierLetters) {
  EXPECT_EQ(play(kWords, 4, 7, "eodc").pattern(), "c o o -");
}

TEST(HangmanManager, CountsAMiss) { EXPECT_EQ(play(kWords, 4, 7, "").record('e'), 0); }

TEST(HangmanManager, CountsTwoHits) { EXPECT_EQ(play(kWords, 4, 7, "e").record('o'), 2); }

TEST(HangmanManager, ChargesAMiss) { EXPECT_EQ(play(kWords, 4, 7, "e").guessesLeft(), 6); }

TEST(HangmanManager, DoesNotChargeAHit) { EXPECT_EQ(play(kWords, 4, 7, "eo").guessesLeft(), 6); }

TEST(HangmanManager, RecordsGuesses) { EXPECT_EQ(play(kWords, 4, 7, "eod").guesses().size(), 3U); }

TEST(HangmanManager, RefusesARepeat) {
  EXPECT_THROW(play(kWords, 4, 7, "e").record('e'), std::invalid_argument);
}

TEST(HangmanManager, RefusesWithNoGuessLeft) {
  EXPECT_THROW(play(kWords, 4, 1, "e").record('o'), std::exception);
}

TEST(HangmanManager, RefusesWithNoWord) {
  EXPECT_THROW(play(kWords, 5, 7, "").record('o'), std::exception);
}

}  // namespace
