#include "HangmanManager.h"

#include <map>
#include <stdexcept>

using namespace std;

HangmanManager::HangmanManager(const vector<string>& dictionary, int length, int max)
    : guessesLeft_(max) {
  if (length < 1 || max < 0) {
    throw invalid_argument("bad length or max");
  }
  for (const string& word : dictionary) {
    if (static_cast<int>(word.size()) == length) {
      words_.insert(word);
    }
  }
  pattern_ = "-";
  for (int i = 1; i < length; i++) {
    pattern_ += " -";
  }
}

const string& HangmanManager::pattern() const {
  if (words_.empty()) {
    throw logic_error("no word is possible");
  }
  return pattern_;
}

int HangmanManager::record(char guess) {
  if (guessesLeft_ < 1 || words_.empty()) {
    throw logic_error("the game is over");
  }
  if (guesses_.count(guess) > 0) {
    throw invalid_argument("already guessed");
  }
  guesses_.insert(guess);

  map<string, set<string>> families;
  for (const string& word : words_) {
    families[patternFor(word, guess)].insert(word);
  }
  words_.clear();
  for (const auto& family : families) {
    if (family.second.size() > words_.size()) {
      pattern_ = family.first;
      words_ = family.second;
    }
  }

  int found = 0;
  for (char symbol : pattern_) {
    if (symbol == guess) {
      found++;
    }
  }
  if (found == 0) {
    guessesLeft_--;
  }
  return found;
}

string HangmanManager::patternFor(const string& word, char guess) const {
  string result = pattern_;
  for (size_t i = 0; i < word.size(); i++) {
    if (word[i] == guess) {
      result[2 * i] = guess;
    }
  }
  return result;
}
