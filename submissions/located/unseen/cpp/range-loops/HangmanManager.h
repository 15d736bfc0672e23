#pragma once

#include <set>
#include <string>
#include <vector>

class HangmanManager
{
public:
  HangmanManager(const std::vector<std::string>& dictionary, int length, int max);
  const std::set<std::string>& words() const { return m_words; }
  int guessesLeft() const { return m_left; }
  const std::set<char>& guesses() const { return m_guesses; }
  const std::string& pattern() const;
  int record(char guess);

private:
  std::string reveal(const std::string& w, char guess) const;

  std::set<std::string> m_words;
  std::set<char> m_guesses;
  std::string m_pattern;
  int m_left;
};
