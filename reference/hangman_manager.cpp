#include "reference/hangman_manager.h"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace hangjury {
namespace {

int occurrences(char letter, const std::set<std::string>& family) {
  return static_cast<int>(std::ranges::count(*family.begin(), letter));
}

}  // namespace

HangmanManager::HangmanManager(const std::vector<std::string>& dictionary, int length, int max,
                               Contract contract)
    : contract_(std::move(contract)), guessesLeft_(max) {
  if (length < 1) throw std::invalid_argument("the length must be at least 1");
  if (max < 0) throw std::invalid_argument("the maximum must not be negative");
  for (const std::string& word : dictionary) {
    if (std::ssize(word) == length) words_.insert(word);
  }
  if (!words_.empty()) pattern_ = patternOf(*words_.begin());
}

const std::string& HangmanManager::pattern() const {
  if (words_.empty()) throw std::logic_error("no word is possible");
  return pattern_;
}

int HangmanManager::record(char guess) {
  if (guessesLeft_ < 1) throw std::logic_error("no guess is left");
  if (words_.empty()) throw std::logic_error("no word is possible");
  if (guesses_.contains(guess)) throw std::invalid_argument("that letter was already guessed");
  guesses_.insert(guess);

  std::map<std::string, std::set<std::string>> families;
  for (const std::string& word : words_) families[patternOf(word)].insert(word);

  // The map is in pattern order and max_element finds the first maximum, which settles ties.
  const bool preferFewest = contract_.tieRule == TieRule::FewestRevealed;
  const auto kept = std::ranges::max_element(families, {}, [&](const auto& family) {
    return std::pair(family.second.size(), preferFewest ? -occurrences(guess, family.second) : 0);
  });
  pattern_ = kept->first;
  words_ = std::move(kept->second);

  const int count = occurrences(guess, words_);
  if (count == 0) --guessesLeft_;
  return count;
}

std::string HangmanManager::patternOf(const std::string& word) const {
  std::string pattern;
  for (const char letter : word) {
    if (!pattern.empty()) pattern += contract_.separator;
    pattern += guesses_.contains(letter) ? letter : '-';
  }
  return pattern;
}

}  // namespace hangjury
