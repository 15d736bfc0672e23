#include "reference/evil/hangman_manager.h"

#include <gmock/gmock.h>
#include <rapidcheck/Random.h>

namespace hangjury {
namespace {

using testing::ElementsAre;

/// The rules once more, with no map and no pattern comparison: every word counts its relatives.
std::vector<std::string> naiveSurvivors(const std::vector<std::string>& words, char guess,
                                        bool fewestFirst) {
  const auto places = [&](const std::string& word) {
    std::vector<bool> holds;
    for (const char letter : word) holds.push_back(letter == guess);
    return holds;
  };
  std::vector<std::string> best;
  for (const std::string& word : words) {
    std::vector<std::string> relatives;
    for (const std::string& other : words) {
      if (places(other) == places(word)) relatives.push_back(other);
    }
    bool better = relatives.size() > best.size();
    if (relatives.size() == best.size()) {
      const auto extra = std::ranges::count(word, guess) - std::ranges::count(best[0], guess);
      better = fewestFirst && extra != 0 ? extra < 0 : places(word) < places(best[0]);
    }
    if (better) best = relatives;
  }
  return best;
}

TEST(HangmanManager, PlaysTheWorkedExample) {
  HangmanManager manager({"ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"},
                         4, 7);
  EXPECT_EQ(manager.record('e'), 0);
  EXPECT_THAT(manager.words(), ElementsAre("ally", "cool", "good"));
  EXPECT_EQ(manager.record('o'), 2);
  EXPECT_EQ(manager.pattern(), "- o o -");
  EXPECT_EQ(manager.record('d'), 0);
  EXPECT_THAT(manager.words(), ElementsAre("cool"));
  EXPECT_EQ(manager.record('c'), 1);
  EXPECT_EQ(manager.record('l'), 1);
  EXPECT_EQ(manager.pattern(), "c o o l");
  EXPECT_EQ(manager.guessesLeft(), 5);
  EXPECT_THAT(manager.guesses(), ElementsAre('c', 'd', 'e', 'l', 'o'));
}

TEST(HangmanManager, AgreesWithANaiveStatementOfTheRules) {
  rc::Random random(1);
  for (int game = 0; game < 600; ++game) {
    const bool fewestFirst = game % 2 == 1;
    std::vector ties{TieStep::First};
    if (fewestFirst) ties.insert(ties.begin(), TieStep::Fewest);
    const int length = 1 + static_cast<int>(random.next() % 4);
    std::set<std::string> distinct;
    for (auto count = 1 + random.next() % 12; count > 0; --count) {
      std::string word;
      while (std::ssize(word) < length) word += static_cast<char>('a' + random.next() % 4);
      distinct.insert(word);
    }
    std::vector<std::string> words(distinct.begin(), distinct.end());
    HangmanManager manager(words, length, 5, {.ties = ties, .separator = ""});
    std::string shown(length, '-');
    int left = 5;
    for (const char guess : std::string("cadeb")) {
      words = naiveSurvivors(words, guess, fewestFirst);
      int count = 0;
      for (int i = 0; i < length; ++i) {
        if (words[0][i] == guess) shown[i] = guess, ++count;
      }
      left -= count == 0 ? 1 : 0;
      ASSERT_EQ(manager.record(guess), count);
      ASSERT_THAT(manager.words(), testing::ElementsAreArray(words));
      ASSERT_EQ(manager.pattern(), shown);
      ASSERT_EQ(manager.guessesLeft(), left);
    }
  }
}

TEST(HangmanManager, RefusesBadArgumentsAndBadStates) {
  EXPECT_THROW(HangmanManager({"a"}, 0, 1), std::invalid_argument);
  EXPECT_THROW(HangmanManager({"a"}, 1, -1), std::invalid_argument);
  HangmanManager empty({"a"}, 2, 1);
  EXPECT_THROW(empty.pattern(), std::logic_error);
  EXPECT_THROW(empty.record('a'), std::logic_error);
}

TEST(HangmanManager, ReportsNoGuessLeftBeforeARepeat) {
  HangmanManager manager({"a"}, 1, 2);
  manager.record('y');
  EXPECT_THROW(manager.record('y'), std::invalid_argument);
  manager.record('z');
  EXPECT_THAT([&] { manager.record('z'); },
              testing::ThrowsMessage<std::logic_error>("no guess is left"));
}

}  // namespace
}  // namespace hangjury
