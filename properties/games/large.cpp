#include <algorithm>

#include "properties/games/dice.h"
#include "properties/games/plan.h"

namespace hangjury {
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
  std::ranges::sort(words);
  return dictionaryOf(std::move(words));
}

}  // namespace

std::vector<Trial> largeTrials(uint64_t seed) {
  const Dictionary dictionary = largeDictionaryFor(seed);
  // A rare first letter leaves one huge family, which is what undoes quadratic code.
  const Setup eight{dictionary, 8, 26};
  const Setup five{dictionary, 5, 26};
  std::vector<Trial> trials(2);
  trials[0].game = {eight, "qeaiousrtnl"};
  trials[1].game = {five, "esaoirtlu"};
  trials.push_back(closeRaceOfThousands());
  return trials;
}

}  // namespace hangjury
