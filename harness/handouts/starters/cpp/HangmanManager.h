#pragma once

#include <set>
#include <string>
#include <vector>

// Runs a game of Evil Hangman. Words and guesses are lowercase letters.
class HangmanManager {
 public:
  // Starts with the distinct words of the given length, and allows max wrong guesses.
  // Throws std::invalid_argument if length < 1 or max < 0.
  HangmanManager(const std::vector<std::string>& dictionary, int length, int max);

  // Returns the words that are still possible: your own member, not a copy.
  const std::set<std::string>& words() const;

  // Returns how many wrong guesses are still allowed.
  int guessesLeft() const;

  // Returns the letters guessed so far: your own member, not a copy.
  const std::set<char>& guesses() const;

  // Returns the revealed letters, with a dash for each hidden one, exactly like "@PATTERN@".
  // Store it; do not rebuild it at each call.
  // Throws std::logic_error if no word is possible.
  const std::string& pattern() const;

  // Splits the words into families by where the guess stands, and keeps the largest.
  // @TIE_RULE@
  // Returns how often the letter is in the new pattern. Only a miss costs a guess.
  // Throws std::logic_error if no guess is left or no word is possible; failing that,
  // std::invalid_argument if the letter was guessed before.
  int record(char guess);

 private:
  std::set<std::string> words_;
  std::set<char> guesses_;
  std::string pattern_;
};
