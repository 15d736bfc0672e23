#include "HangmanManager.h"

#include <stdexcept>

// The rules are in HangmanManager.h. Fill in each function.

HangmanManager::HangmanManager(const std::vector<std::string>& dictionary, int length, int max) {
  // Your code here.
}

const std::set<std::string>& HangmanManager::words() const { return words_; }

int HangmanManager::guessesLeft() const { return 0; }

const std::set<char>& HangmanManager::guesses() const { return guesses_; }

const std::string& HangmanManager::pattern() const { return pattern_; }

int HangmanManager::record(char guess) { return 0; }
