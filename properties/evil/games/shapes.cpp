// Thins thousands of games down to those that differ in a way that code could get wrong.
//
// A game is played by the rules, and each turn has a kind, such as a tie that a miss wins. A shape
// is that kind together with one trait of the turn, such as its letter or the number of words. A
// game is kept if it is the first to have some shape, so the few reach all that the many do.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <unordered_set>

#include "properties/evil/families.h"
#include "properties/evil/games/plan.h"

namespace hangjury::evil {
namespace {

enum class Turn { Start, Repeat, TooLate, NoSplit, ClearChoice, Tie, SecondBest };

/// Small numbers all differ, and larger ones only in their power of two.
int64_t roughly(int64_t number, int64_t exactUpTo) {
  return number <= exactUpTo ? number : exactUpTo + std::bit_width(static_cast<uint64_t>(number));
}

bool hasLetter(std::string_view text, char letter) { return text.find(letter) != text.npos; }

int64_t flags(std::initializer_list<bool> truths) {
  int64_t bits = 0;
  for (const bool truth : truths) bits = 2 * bits + (truth ? 1 : 0);
  return bits;
}

/// Where the letter stands in a short pattern. Longer ones are all alike.
int64_t placesOf(char letter, std::string_view symbols) {
  constexpr size_t kLongest = 3;
  if (symbols.size() > kLongest) return 0;
  int64_t bits = 1;
  for (const char symbol : symbols) bits = 2 * bits + (symbol == letter ? 1 : 0);
  return bits;
}

class ShapeFinder {
 public:
  explicit ShapeFinder(const PreparedRules& rules) : rules_(rules) {}

  /// Whether the case has a shape that no earlier one had.
  bool addsShape(const TestCase& testCase) {
    const size_t before = shapes_.size();
    const Setup& setup = testCase.game.setup;
    words_ = startingWords(setup);
    accepted_.clear();
    left_ = setup.max;
    noteStart(testCase);
    for (const char letter : testCase.game.guesses) {
      const bool repeats = hasLetter(accepted_, letter);
      if (left_ < 1 || words_.empty()) {
        note(Turn::TooLate, false,
             {letter, std::ssize(accepted_), roughly(std::ssize(words_), 8),
              roughly(setup.length, 8), flags({repeats, words_.empty()})});
      } else if (repeats) {
        const bool wasHit = hasLetter(words_[0], letter);
        note(Turn::Repeat, wasHit, {std::ssize(accepted_), roughly(left_, 4), turnsSince(letter)});
      } else {
        guess(letter, setup);
      }
    }
    return shapes_.size() > before;
  }

 private:
  /// Traits are told apart by their place in the list.
  void note(Turn turn, bool hits, std::initializer_list<int64_t> traits) {
    for (int64_t place = 0; const int64_t trait : traits) {
      shapes_.insert(trait << 16 | place++ << 8 | static_cast<int>(turn) << 1 | (hits ? 1 : 0));
    }
  }

  int64_t turnsSince(char letter) const {
    return roughly(std::ssize(accepted_) - static_cast<int64_t>(accepted_.find(letter)), 8);
  }

  void noteStart(const TestCase& testCase) {
    const Setup& setup = testCase.game.setup;
    const auto ofLength = std::ranges::count(*setup.dictionary, setup.length, &std::string::size);
    const bool hasCopies = std::ssize(words_) != ofLength;
    const bool hasOtherLengths = ofLength != std::ssize(*setup.dictionary);
    const int64_t untidiness =
        flags({hasCopies, hasOtherLengths, std::ranges::count(*setup.dictionary, "") != 0});
    const int64_t way = 16 * static_cast<int>(testCase.purpose) + testCase.variant;
    note(Turn::Start, words_.size() > 1,
         {setup.length, roughly(setup.max, 30), roughly(std::ssize(words_), 32),
          8 * setup.constructor + untidiness,
          4 * way + std::min<int64_t>(std::ssize(testCase.game.guesses) / 2, 3)});
  }

  void guess(char letter, const Setup& setup) {
    const int64_t shown =
        std::ranges::count_if(words_[0], [&](char one) { return hasLetter(accepted_, one); });
    accepted_ += letter;
    std::vector<Family> families = familiesOf(words_, accepted_);
    std::ranges::sort(families, [&](const Family& one, const Family& other) {
      return std::is_lt(compareFamilies(one, other, letter, rules_.contract.ties));
    });
    const bool splits = families.size() > 1;
    const bool secondBest = splits && keepsSecondBest(rules_.contract, setup, accepted_.size());
    Family& kept = families[secondBest ? 1 : 0];
    const Family& rival = families[splits && !secondBest ? 1 : 0];
    const int64_t size = std::ssize(kept.words);
    const int64_t tied = std::ranges::count(
        families, size, [](const Family& family) { return std::ssize(family.words); });
    const int64_t standing =
        flags({kept.words.front() == words_.front(), kept.words.back() == words_.back(),
               kept.symbols < rival.symbols, kept.hits < rival.hits, rival.hits < kept.hits});
    const int64_t ends = flags({kept.symbols.front() == letter, kept.symbols.back() == letter,
                                !hasLetter(kept.symbols, '-'), left_ == 1});
    const int64_t lateAndWide =
        64 * roughly(std::ssize(accepted_), 4) + roughly(std::ssize(families), 2);
    const Turn turn = !splits      ? Turn::NoSplit
                      : secondBest ? Turn::SecondBest
                      : tied > 1   ? Turn::Tie
                                   : Turn::ClearChoice;
    note(turn, kept.hits > 0,
         {letter, std::ssize(accepted_), tied > 1 ? setup.length : roughly(setup.length, 12),
          roughly(left_, 8), roughly(setup.max - left_, 8), roughly(shown, 8),
          roughly(kept.hits, 8), roughly(size, 8), roughly(std::ssize(words_), 12),
          roughly(std::ssize(families), 12), roughly(tied, 12),
          roughly(size - std::ssize(rival.words), 3), standing, ends, setup.difficulty, lateAndWide,
          16 * placesOf(letter, kept.symbols) + placesOf(letter, rival.symbols)});
    left_ -= kept.hits == 0 ? 1 : 0;
    words_ = std::move(kept.words);
  }

  const PreparedRules& rules_;
  std::unordered_set<int64_t> shapes_;
  WordViews words_;
  std::string accepted_;
  int left_ = 0;
};

}  // namespace

std::vector<TestCase> oneOfEachShape(std::vector<TestCase> cases, const PreparedRules& rules) {
  ShapeFinder finder(rules);
  std::vector<TestCase> kept;
  for (TestCase& testCase : cases) {
    if (finder.addsShape(testCase)) kept.push_back(std::move(testCase));
  }
  return kept;
}

}  // namespace hangjury::evil
