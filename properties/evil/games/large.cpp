#include <algorithm>
#include <map>

#include "properties/evil/games/dice.h"
#include "properties/evil/games/plan.h"

namespace hangjury::evil {
namespace {

/// Words of each length from 2 letters up, in the shape of an English word list; 127,000 in all.
constexpr int kWordsOfLength[] = {90,     950,   3'900, 8'200, 14'000, 21'000, 26'000, 19'000,
                                  12'400, 8'000, 5'300, 3'400, 2'100,  1'300,  700,    660};

std::string englishLikeWord(Dice& dice, int length) {
  // Each letter appears about as often as it does in English.
  constexpr std::string_view kVowels = "eeeeeeeeaaaaaiiiiiiooooouuy";
  constexpr std::string_view kConsonants =
      "ssssssssrrrrrrnnnnnnttttttlllllcccdddgggppmmhhbbffvkwzxjq";
  std::string word;
  for (bool vowel = dice.chance(25); std::ssize(word) < length;
       vowel = dice.chance(vowel ? 15 : 60)) {
    word += dice.oneOf(vowel ? kVowels : kConsonants);
  }
  return word;
}

Dictionary largeDictionaryFor(uint64_t seed) {
  Dice dice{rc::Random(seed)};
  Words words;
  words.reserve(127'000);
  for (int length = 2; const int count : kWordsOfLength) {
    for (int i = 0; i < count; ++i) words.push_back(englishLikeWord(dice, length));
    ++length;
  }
  // Most pairs differ in their first letters, where a loop beats the library's call.
  std::ranges::sort(words, [](const std::string& left, const std::string& right) {
    return std::ranges::lexicographical_compare(left, right);
  });
  return dictionaryOf(std::move(words));
}

/// The lengths that have the most words, and the fifth most.
std::pair<int, int> busyLengths(const Words& words) {
  std::map<int, int> counts;
  for (const std::string& word : words) ++counts[static_cast<int>(word.size())];
  std::vector<std::pair<int, int>> byCount(counts.begin(), counts.end());
  std::ranges::stable_sort(byCount, std::greater(), &std::pair<int, int>::second);
  return {byCount[0].first, byCount[std::min<size_t>(4, byCount.size() - 1)].first};
}

/// A little over a thousand of the game's words, from all over the dictionary.
Setup sampleOf(Setup setup) {
  constexpr size_t kWords = 1200;
  Words all;
  std::ranges::copy_if(*setup.dictionary, std::back_inserter(all),
                       [&](const std::string& word) { return std::ssize(word) == setup.length; });
  Words sample;
  for (size_t i = 0; i < all.size(); i += 1 + all.size() / kWords) sample.push_back(all[i]);
  setup.dictionary = dictionaryOf(std::move(sample));
  return setup;
}

}  // namespace

std::vector<TestCase> largeCases(uint64_t seed, bool thorough, const Dictionary& own) {
  const Dictionary dictionary = own ? own : largeDictionaryFor(seed);
  const auto [busiest, busy] = own ? busyLengths(*own) : std::pair(8, 5);
  const Setup most{dictionary, busiest, 26};
  const Setup fewer{dictionary, busy, 26};
  std::vector<TestCase> cases(3);
  cases[0] = closeRaceOfThousands();
  // A rare first letter leaves one huge family, which undoes quadratic and recursive code. A common
  // one then splits it.
  cases[1].game = {most, "qe"};
  // Late guesses on many words, with a sample that rare letters keep large.
  cases[2].game = {sampleOf(most), "zxjkaeiousrtnl"};
  if (thorough) {
    cases[1].game.guesses += "aiousrtnl";
    cases.push_back({{fewer, "esaoirtlu"}});
  }
  return cases;
}

}  // namespace hangjury::evil
