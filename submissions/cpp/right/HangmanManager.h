#ifndef HANGMAN_MANAGER_H
#define HANGMAN_MANAGER_H

#include <set>
#include <string>
#include <vector>

// Runs a game of Evil Hangman.
class HangmanManager {
 public:
  HangmanManager(const std::vector<std::string>& dictionary, int length, int max);

  const std::set<std::string>& words() const { return words_; }
  int guessesLeft() const { return guessesLeft_; }
  const std::set<char>& guesses() const { return guesses_; }
  const std::string& pattern() const;
  int record(char guess);

 private:
  std::string patternFor(const std::string& word, char guess) const;

  std::set<std::string> words_;
  std::set<char> guesses_;
  std::string pattern_;
  int guessesLeft_;
};

#endif
