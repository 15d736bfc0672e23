#include "properties/games/plan.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

Game gameOf(std::string_view words, int length, int max, std::string guesses = {},
            Collection collection = Collection::List) {
  return {{dictionaryOf(splitWords(words)), length, max, collection}, std::move(guesses)};
}

void addConstructorCases(std::vector<Trial>& trials) {
  for (const std::string_view words : {"", "a", "ab a"}) {
    for (const int length : {-7, -1, 0, 1, 2, 1000}) {
      for (const int max : {-7, -1, 0, 1, 1'000'000}) {
        trials.push_back({gameOf(words, length, max, length > 0 && max >= 0 ? "c" : "")});
      }
    }
  }
  for (const Collection collection :
       {Collection::ReadOnlyList, Collection::HashSet, Collection::SortedSet, Collection::Queue}) {
    trials.push_back({gameOf("ba ab a", 2, 2, "", collection)});
  }
}

void addComparisons(std::vector<Trial>& trials) {
  // Without ties, in which a comparison cannot tell a bug from a free choice.
  const auto tieless = [](Collection collection) {
    return gameOf("bac cab bad bab dab bae", 3, 3, "azb", collection);
  };
  for (const Collection collection :
       {Collection::List, Collection::HashSet, Collection::SortedSet}) {
    for (const int variant : {0, 1})
      trials.push_back({tieless(collection), Purpose::Dictionary, variant});
  }
  for (int variant = 0; variant <= kAccessorsTwice; ++variant) {
    trials.push_back({tieless(Collection::List), Purpose::CallOrder, variant});
  }
  trials.push_back({tieless(Collection::List), Purpose::Refusals});
  for (const int variant : {0, 1}) {
    for (const Game& other : {gameOf("a", 1, 1, "b"), gameOf("cde cdf", 3, 5, "cda")}) {
      trials.push_back({tieless(Collection::List), Purpose::Independence, variant, other});
    }
  }
}

/// A hang cannot be shrunk, so a bug in one letter has to be met in a game that is already tiny.
void addEveryLetter(std::vector<Trial>& trials) {
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    const std::string guess(1, letter);
    trials.push_back({gameOf(letter == 'a' ? "b" : "a", 1, 2, guess + guess)});
    trials.push_back({gameOf(guess, 1, 2, guess + guess)});
  }
}

}  // namespace

std::vector<Trial> essentialTrials() {
  return {
      {gameOf("a", 0, 1)},
      {gameOf("a", 1, -1)},
      {gameOf("a", 0, -1)},
      {gameOf("ab", 2, 1)},
      {gameOf("ab", 2, 0, "a")},
      {gameOf("a", 2, 1, "a")},
      {gameOf("", 1, 1, "a")},
      {gameOf("ab", 2, 2, "c")},
      {gameOf("ab", 2, 2, "aa")},
      {gameOf("a b", 1, 1, "aa")},
      {gameOf("ca ba bb ab a", 2, 3, "pa")},
      {gameOf("ab", 2, 2, "a"), Purpose::Stored},
      {gameOf("ab", 2, 2, "ac"), Purpose::CallOrder, kNoAccessor},
      {gameOf("ab", 2, 2, "a"), Purpose::Independence, 0, gameOf("bac", 3, 3, "c")},
      {gameOf("ba a ca", 2, 2, "a"), Purpose::Dictionary, 0},
      {gameOf("ab", 2, 2, "a"), Purpose::Dictionary, 1},
  };
}

std::vector<Trial> openingTrials() {
  std::vector<Trial> trials;
  addConstructorCases(trials);
  addComparisons(trials);
  addEveryLetter(trials);
  return trials;
}

}  // namespace hangjury
