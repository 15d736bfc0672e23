#include "reference/evil/hangman_manager.h"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "reference/evil/rules.h"

namespace hangjury {

HangmanManager::HangmanManager(const std::vector<std::string>& dictionary, int length, int max,
                               Contract contract)
    : contract_(std::move(contract)), guessesLeft_(max) {
  if (length < 1) throw std::invalid_argument("the length must be at least 1");
  if (max < 0) throw std::invalid_argument("the maximum must not be negative");
  std::vector<std::string> fitting;
  for (const std::string& word : dictionary) {
    if (std::ssize(word) == length) fitting.push_back(word);
  }
  std::ranges::sort(fitting);  // A set is made of sorted words in linear time.
  words_ = std::set(fitting.begin(), fitting.end());
  if (!words_.empty()) pattern_ = patternOf(*words_.begin());
}

const std::string& HangmanManager::pattern() const {
  if (words_.empty()) throw std::logic_error("no word is possible");
  return pattern_;
}

int HangmanManager::record(char guess, bool secondBest) {
  if (guessesLeft_ < 1) throw std::logic_error("no guess is left");
  if (words_.empty()) throw std::logic_error("no word is possible");
  if (guesses_.contains(guess)) throw std::invalid_argument("that letter was already guessed");
  guesses_.insert(guess);

  std::map<std::string, std::vector<std::string>> families;
  for (const std::string& word : words_) families[patternOf(word)].push_back(word);

  familySizes_.clear();
  for (const auto& [pattern, family] : families) familySizes_[pattern] = family.size();

  pattern_ = ranking(guess)[secondBest && families.size() > 1 ? 1 : 0];
  const std::vector<std::string>& kept = families[pattern_];
  words_ = std::set(kept.begin(), kept.end());

  const auto count = static_cast<int>(std::ranges::count(pattern_, guess));
  if (count == 0) --guessesLeft_;
  return count;
}

std::vector<std::string> HangmanManager::ranking(char guess) const {
  std::vector<std::string> patterns;
  for (const auto& family : familySizes_) patterns.push_back(family.first);
  std::ranges::stable_sort(patterns, [&](const std::string& one, const std::string& other) {
    const size_t size = familySizes_.at(one);
    if (size != familySizes_.at(other)) return size > familySizes_.at(other);
    return std::is_lt(compareTied(one, other, guess, contract_.ties));
  });
  return patterns;
}

std::string HangmanManager::patternOf(const std::string& word) const {
  std::string pattern;
  for (const char letter : word) {
    if (!pattern.empty()) pattern += contract_.separator;
    pattern += guesses_.contains(letter) ? letter : contract_.blank;
  }
  return pattern;
}

}  // namespace hangjury
