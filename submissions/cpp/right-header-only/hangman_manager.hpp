#pragma once

#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace evil {

class HangmanManager {
 public:
  HangmanManager(std::vector<std::string> dictionary, int length, int max) : left(max) {
    if (length < 1 || max < 0) throw std::invalid_argument("bad length or max");
    for (std::string& word : dictionary) {
      if (word.size() == static_cast<size_t>(length)) possible.insert(std::move(word));
    }
    if (!possible.empty()) shown = patternOf(*possible.begin());
  }

  std::set<std::string>& words() { return possible; }
  int guesses_left() { return left; }
  std::set<char>& guesses() { return guessed; }

  const std::string& pattern() {
    if (possible.empty()) throw std::runtime_error("no word is possible");
    return shown;
  }

  int record(char guess) {
    if (left == 0 || possible.empty()) throw std::runtime_error("the game is over");
    if (!guessed.insert(guess).second) throw std::invalid_argument("already guessed");
    std::map<std::string, std::vector<std::string>> families;
    for (const std::string& word : possible) families[patternOf(word)].push_back(word);
    auto best = families.begin();
    for (auto family = best; family != families.end(); ++family) {
      if (family->second.size() > best->second.size()) best = family;
    }
    shown = best->first;
    possible = {best->second.begin(), best->second.end()};
    int hits = 0;
    for (char symbol : shown) hits += symbol == guess;
    left -= hits == 0;
    return hits;
  }

 private:
  std::string patternOf(const std::string& word) const {
    std::string pattern;
    for (char letter : word) {
      if (!pattern.empty()) pattern += ' ';
      pattern += guessed.count(letter) ? letter : '-';
    }
    return pattern;
  }

  std::set<std::string> possible;
  std::set<char> guessed;
  std::string shown;
  int left;
};

}  // namespace evil
