// Games for code whose key for a family loses information.
//
// One guess, always `a`, splits the words into many families of nearly one size. If the code takes
// any two of them for one, that one is the largest, and the wrong words are kept. So a single guess
// tries every pair of families in the dictionary.
#include <algorithm>
#include <bit>
#include <set>

#include "properties/evil/games/dice.h"
#include "properties/evil/games/plan.h"

namespace hangjury::evil {
namespace {

constexpr int kLongestWord = 130;

/// Where the guessed letter stands in the words of one family.
using Places = std::set<int>;

/// The family's `number`th word. The other places spell that number in the letters from b to z.
std::string wordOf(const Places& places, int length, int number) {
  std::string word(length, 'a');
  for (int place = length - 1; place >= 0; --place) {
    if (places.contains(place)) continue;
    word[place] = static_cast<char>('b' + number % 25);
    number /= 25;
  }
  return word;
}

/// Each family has `size` words, and `winner`, if there is one, has one more.
TestCase splitInto(const std::set<Places>& families, int length, int size,
                   const std::optional<Places>& winner = {}) {
  Words words;
  for (const Places& places : families) {
    for (int number = 0; number < size + (places == winner ? 1 : 0); ++number) {
      words.push_back(wordOf(places, length, number));
    }
  }
  return {{{dictionaryOf(std::move(words)), length, 2}, length > 64 ? "ab" : "a"}};
}

/// The same game with z as the letter, so that the last pattern also has the last words.
TestCase withZAsTheLetter(TestCase testCase) {
  Words words = *testCase.game.setup.dictionary;
  for (std::string& word : words) {
    for (char& letter : word) letter = letter == 'a' ? 'z' : static_cast<char>(letter - 1);
  }
  testCase.game.setup.dictionary = dictionaryOf(std::move(words));
  testCase.game.guesses = "z";
  return testCase;
}

/// Each of `bases` with any one place added.
std::set<Places> plusOnePlace(const std::set<Places>& bases, int length) {
  std::set<Places> families;
  for (const Places& base : bases) {
    for (int place = 0; place < length; ++place) {
      Places places = base;
      places.insert(place);
      families.insert(std::move(places));
    }
  }
  return families;
}

/// Two words that every polynomial hash of 32 bits with an odd base confuses, and their patterns
/// too: the Thue-Morse sequence and its opposite.
TestCase hashTwins() {
  constexpr int kLength = 128;
  Places even;
  Places odd;
  for (unsigned place = 0; place < kLength; ++place) {
    (std::popcount(place) % 2 == 0 ? even : odd).insert(static_cast<int>(place));
  }
  return splitInto({even, odd, {}}, kLength, 2, Places{});
}

/// Every way for the letter to stand in eleven places but one; the last pattern wins.
TestCase thousandsOfFamilies() {
  constexpr int kLength = 11;
  std::set<Places> families;
  for (int mask = 0; mask < (1 << kLength) - 1; ++mask) {
    Places places;
    for (int place = 0; place < kLength; ++place) {
      if ((mask >> place & 1) != 0) places.insert(place);
    }
    families.insert(std::move(places));
  }
  return withZAsTheLetter(splitInto(families, kLength, 1, Places{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
}

/// Hundreds of words of which only one, far from either end, has the letter.
TestCase loneHit(int number) {
  TestCase testCase = splitInto({{}}, 4, 400);
  Words words = *testCase.game.setup.dictionary;
  words[number].back() = 'a';
  testCase.game.setup.dictionary = dictionaryOf(std::move(words));
  return testCase;
}

}  // namespace

std::vector<TestCase> confusableCases() {
  const std::set<Places> miss{{}};
  const auto andMiss = [](std::set<Places> families) {
    families.emplace();
    return families;
  };
  std::vector<TestCase> cases{
      // Sums, products and digits run together: places 1 and 2 against place 12.
      splitInto(andMiss(plusOnePlace(plusOnePlace(plusOnePlace(miss, 13), 13), 13)), 13, 2,
                Places{3, 4}),
      // Places past 24, 32, 53 and 64, alone and beside a place at either end.
      splitInto(andMiss(plusOnePlace({{}, {0}, {1}, {65}}, 66)), 66, 2, Places{40}),
      splitInto(andMiss(plusOnePlace(miss, kLongestWord)), kLongestWord, 2, Places{0}), hashTwins(),
      thousandsOfFamilies(),
      // Two that look alike from outside, for code that samples the words or remembers a split.
      loneHit(127), loneHit(251),
      // Sizes that a byte, or a boxed number, compares wrongly.
      splitInto({{0}, {1}}, 4, 128), splitInto({{}, {0}}, 4, 127, Places{0}),
      splitInto({{}, {0}}, 4, 255, Places{0})};
  const Setup allOneLetter{dictionaryOf({std::string(kLongestWord, 'a')}), kLongestWord, 1};
  cases.push_back({{allOneLetter, "a"}});
  // Ties, for keys that are all different but sort in another order than the patterns.
  for (const int length : {11, 32, 33, 64}) {
    cases.push_back(splitInto(plusOnePlace(miss, length), length, 1));
    cases.push_back(splitInto({{1}, {1, length - 1}, {0}}, length, 1));
  }
  cases.push_back(splitInto({{0, 1}, {0, 2}}, 12, 1));
  return cases;
}

TestCase closeRaceOfThousands() {
  return withZAsTheLetter(splitInto({{}, {0}}, 4, 5000, Places{0}));
}

std::vector<TestCase> everyLengthCases(uint64_t seed) {
  Dice dice{rc::Random(seed)};
  std::vector<TestCase> cases;
  for (int length = 3; length <= kLongestWord; ++length) {
    const auto anywhere = [&] { return dice.between(0, length - 1); };
    const int shared = anywhere();
    std::set<Places> families{{0}, {length - 1}, {shared}, {shared, anywhere()}, {anywhere()}};
    if (dice.chance(50)) families.emplace();
    cases.push_back(dice.chance(70) ? splitInto(families, length, 2, Places{shared})
                                    : splitInto(families, length, 1));
  }
  return cases;
}

}  // namespace hangjury::evil
