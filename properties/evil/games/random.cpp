#include <rapidcheck/Gen.h>
#include <rapidcheck/shrinkable/Create.h>

#include <algorithm>
#include <set>

#include "properties/evil/games/dice.h"
#include "properties/evil/games/plan.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

/// Makes one random game. Its letters are a shuffled alphabet, of which the words use a prefix.
class GameMaker {
 public:
  explicit GameMaker(Dice& dice)
      : dice_(dice), letters_(dice.shuffled(std::string("abcdefghijklmnopqrstuvwxyz"))) {}

  Game ordinary() {
    const int length = dice_.mostlyLow(1, 10);
    const int used = dice_.mostlyLow(2, 12);
    Words words = relatives(length, used, dice_.mostlyLow(1, 30), length);
    return finish(std::move(words), length, guessesAmong(used + 2, dice_.between(1, 8)));
  }

  /// Played through most of the alphabet, often past the end of the game.
  Game marathon() {
    const int length = dice_.between(2, 10);
    Game game = finish(relatives(length, 26, dice_.between(1, 30), length), length,
                       guessesAmong(26, dice_.between(18, 26)));
    game.setup.max = dice_.between(10, 30);
    return game;
  }

  /// Long words that differ in a few places, which may be anywhere.
  Game longWords() {
    const int length = dice_.chance(50) ? dice_.between(65, 130) : dice_.between(13, 64);
    return finish(relatives(length, 3, dice_.between(3, 8), 3), length, guessesAmong(4, 3));
  }

  /// Several largest families of one size, perhaps after a hit and a miss.
  Game tie() {
    const int length = dice_.between(2, 7);
    const int size = dice_.mostlyLow(1, 4);
    std::vector<int> sizes(dice_.mostlyLow(2, dice_.chance(15) ? 24 : 5), size);
    if (size > 1) sizes.resize(sizes.size() + dice_.between(0, 2), dice_.between(1, size - 1));
    return withFamilies(length, sizes);
  }

  /// Tied or nearly tied families of hundreds, for code that compares boxed or narrow numbers.
  Game crowd(bool tied) {
    const int size = dice_.mostlyLow(128, 400);
    std::vector<int> sizes{size, size + (tied ? 0 : 1)};
    if (dice_.chance(30)) sizes.push_back(size);
    return withFamilies(6, sizes);
  }

 private:
  char letterAmong(int first, int end) { return letters_[dice_.between(first, end - 1)]; }

  /// Words made by changing earlier ones in a few places, so that families are not trivial.
  Words relatives(int length, int used, int count, int mostChanges) {
    Words words(1);
    while (std::ssize(words[0]) < length) words[0] += letterAmong(0, used);
    while (std::ssize(words) < count) {
      std::string word = dice_.oneOf(words);
      for (int changes = dice_.between(1, mostChanges); changes > 0; --changes) {
        word[dice_.between(0, length - 1)] = letterAmong(0, used);
      }
      words.push_back(std::move(word));
    }
    return words;
  }

  std::string guessesAmong(int letters, int count) {
    return dice_.shuffled(letters_.substr(0, letters)).substr(0, count);
  }

  /// Families of the given sizes for the first letter. The second, if used, is in every word at
  /// one place; the third is in none.
  Game withFamilies(int length, const std::vector<int>& sizes) {
    std::set<int> masks;
    Words words;
    for (const int size : sizes) {
      int mask = dice_.between(0, (1 << length) - 1);
      // Big families need free places to tell their words apart.
      if (size > 100) mask &= 0b11 << dice_.between(0, length - 2);
      while (size > 100 && masks.contains(mask)) mask = 1 << dice_.between(0, length - 1);
      if (masks.insert(mask).second) addFamily(words, length, mask, size);
    }
    std::string guesses = dice_.chance(25) ? letters_.substr(2, 1) : "";
    if (dice_.chance(35)) {
      const int place = dice_.between(0, length++);
      for (std::string& word : words) word.insert(place, 1, letters_[1]);
      guesses += letters_[1];
    }
    Game game = finish(std::move(words), length, "");
    game.guesses = guesses + letters_[0] + letterAmong(3, 26);
    game.setup.max = dice_.between(2, 6);
    return game;
  }

  void addFamily(Words& words, int length, int mask, int size) {
    std::set<std::string> family;
    for (int tries = 0; std::ssize(family) < size && tries < 4 * size; ++tries) {
      std::string word;
      for (int i = 0; i < length; ++i)
        word += (mask >> i & 1) != 0 ? letters_[0] : letterAmong(3, 26);
      family.insert(word);
    }
    words.insert(words.end(), family.begin(), family.end());
  }

  /// Makes the dictionary as untidy as real ones, and the player as careless.
  Game finish(Words words, int length, std::string guesses) {
    if (dice_.chance(25)) words.push_back(dice_.oneOf(words));
    for (int strays = dice_.chance(35) ? dice_.between(1, 3) : 0; strays > 0; --strays) {
      std::string word = dice_.oneOf(words);
      word.resize(std::max(1, length + dice_.between(-2, 2)), letters_[0]);
      if (std::ssize(word) != length) words.push_back(word);
    }
    while (!guesses.empty() && dice_.chance(25)) {
      const int place = dice_.between(1, static_cast<int>(guesses.size()));
      guesses.insert(place, 1, guesses[dice_.between(0, place - 1)]);
    }
    const int max = dice_.chance(4) ? dice_.between(100, 1000) : dice_.mostlyLow(1, 12);
    return {{dictionaryOf(dice_.shuffled(std::move(words))), length, max}, std::move(guesses)};
  }

  Dice& dice_;
  std::string letters_;
};

/// The share of each kind is fixed by `slot`, so that no seed can come out without one.
TestCase makeCase(Dice& dice, int slot) {
  GameMaker maker(dice);
  if (slot % 50 == 20) return {maker.crowd(slot == 20)};
  if (slot % 25 == 4) return {maker.marathon()};
  if (slot % 25 == 9) return {maker.longWords()};
  if (slot % 5 == 1) return {maker.tie()};
  if (slot % 20 == 3) return {maker.ordinary(), Purpose::Stored};
  if (slot % 20 != 7 && slot % 50 != 8) return {maker.ordinary()};
  TestCase testCase{maker.ordinary()};
  testCase.game.guesses = distinctBytes(testCase.game.guesses);
  testCase.purpose =
      dice.oneOf(std::array{Purpose::CallOrder, Purpose::CallOrder, Purpose::Refusals,
                            Purpose::Independence, Purpose::Dictionary});
  testCase.variant = dice.between(0, testCase.purpose == Purpose::CallOrder ? kEveryOtherTurn : 1);
  if (testCase.purpose == Purpose::Independence) testCase.other = GameMaker(dice).ordinary();
  return testCase;
}

/// RapidCheck's size parameter, which cycles from 0 to 99, is the slot.
rc::Gen<TestCase> caseGenerator() {
  return [](const rc::Random& random, int size) {
    Dice dice(random);
    return rc::shrinkable::just(makeCase(dice, size));
  };
}

}  // namespace

std::vector<TestCase> randomCases(uint64_t seed, size_t count) {
  const rc::Gen<TestCase> generator = caseGenerator();
  rc::Random random(seed);
  std::vector<TestCase> cases;
  for (size_t i = 0; i < count; ++i) {
    cases.push_back(generator(random.split(), static_cast<int>(i % 100)).value());
  }
  return cases;
}

}  // namespace hangjury::evil
