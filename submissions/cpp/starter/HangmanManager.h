#ifndef HANGMAN_MANAGER_H
#define HANGMAN_MANAGER_H

#include <set>
#include <string>
#include <vector>

// Runs a game of Evil Hangman. Fill in each member in HangmanManager.cpp.
class HangmanManager {
 public:
  // Starts a game with the words of the given length and max wrong guesses.
  HangmanManager(const std::vector<std::string>& dictionary, int length, int max);

  // Returns the words that are still possible.
  const std::set<std::string>& words() const;

  // Returns how many wrong guesses are still allowed.
  int guessesLeft() const;

  // Returns the letters guessed so far.
  const std::set<char>& guesses() const;

  // Returns the revealed letters, with a dash for each hidden one.
  const std::string& pattern() const;

  // Plays a guess and returns how often the letter is in the new pattern.
  int record(char guess);

 private:
  std::set<std::string> words_;
  std::set<char> guesses_;
  std::string pattern_;
};

#endif
