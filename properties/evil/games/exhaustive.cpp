#include <algorithm>

#include "properties/evil/games/plan.h"

namespace hangjury::evil {
namespace {

Words allWords(std::string_view alphabet, int length) {
  if (length == 0) return {""};
  Words words;
  for (const std::string& start : allWords(alphabet, length - 1)) {
    for (const char letter : alphabet) words.push_back(start + letter);
  }
  return words;
}

/// Adds every non-empty dictionary over the alphabet, under every order of the guesses.
void addAll(std::vector<TestCase>& cases, std::string_view alphabet, int length,
            std::string guesses) {
  const Words all = allWords(alphabet, length);
  const auto max = static_cast<int>(guesses.size());
  for (unsigned chosen = 1; chosen < 1U << all.size(); ++chosen) {
    Words words;
    for (size_t i = 0; i < all.size(); ++i) {
      if ((chosen >> i & 1) != 0) words.push_back(all[i]);
    }
    const Setup setup{dictionaryOf(std::move(words)), length, max};
    do {
      cases.emplace_back().game = {setup, guesses};
    } while (std::ranges::next_permutation(guesses).found);
  }
}

}  // namespace

std::vector<TestCase> exhaustiveCases(bool thorough) {
  std::vector<TestCase> cases;
  addAll(cases, "abc", 2, "abc");
  addAll(cases, "ab", 3, "a");
  if (thorough) {
    addAll(cases, "abc", 2, "abcd");
    addAll(cases, "ab", 3, "ab");
    addAll(cases, "ab", 4, "a");
  }
  return cases;
}

}  // namespace hangjury::evil
