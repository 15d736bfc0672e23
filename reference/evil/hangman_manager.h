#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "reference/contract.h"

namespace hangjury {

/// Evil Hangman: never commits to a word, and at each guess keeps as many words as it can.
class HangmanManager {
 public:
  /// Starts with the distinct words of that length.
  /// Throws std::invalid_argument if `length` is below 1 or `max` below 0.
  HangmanManager(const std::vector<std::string>& dictionary, int length, int max,
                 Contract contract = {});

  /// The words still possible.
  const std::set<std::string>& words() const { return words_; }

  /// Wrong guesses still allowed.
  int guessesLeft() const { return guessesLeft_; }

  const std::set<char>& guesses() const { return guesses_; }

  /// Such as "- o o -". Throws std::logic_error if no word is possible.
  const std::string& pattern() const;

  /// Plays a guess and returns how often the letter is in the new pattern.
  /// Throws std::logic_error if no guess is left or no word is possible; failing that,
  /// std::invalid_argument for a repeated letter.
  /// An easier game now and then keeps the `secondBest` family, if there are two.
  int record(char guess, bool secondBest = false);

  /// The pattern and the size of each family at the last guess.
  const std::map<std::string, size_t>& familySizes() const { return familySizes_; }

 private:
  /// The patterns of the last guess's families, from the best to keep to the worst.
  std::vector<std::string> ranking(char guess) const;

  /// What the player would see if `word` were the secret.
  std::string patternOf(const std::string& word) const;

  Contract contract_;
  std::set<std::string> words_;
  std::set<char> guesses_;
  std::string pattern_;
  std::map<std::string, size_t> familySizes_;
  int guessesLeft_;
};

}  // namespace hangjury
