#include "HangmanManager.h"

#include <iostream>
#include <map>
#include <stdexcept>

HangmanManager::HangmanManager(const std::vector<std::string>& dictionary, int length, int max)
{
  if (length <= 0 || max < 0) {
    throw std::invalid_argument("length or max");
  }
  m_left = max;
  for (const std::string& w : dictionary) {
    if ((int)w.size() == length) {
      m_words.insert(w);
    }
  }
  m_pattern = "-";
  for (int i = 1; i < length; ++i) {
    m_pattern += " -";
  }
}

const std::string& HangmanManager::pattern() const
{
  if (m_words.size() == 0) {
    throw std::logic_error("empty");
  }
  return m_pattern;
}

std::string HangmanManager::reveal(const std::string& w, char guess) const
{
  std::string p = m_pattern;
  for (size_t i = 0; i < w.size(); ++i) {
    if (w[i] == guess) {
      p[i * 2] = guess;
    }
  }
  return p;
}

int HangmanManager::record(char guess)
{
  if (m_left < 1 || m_words.size() == 0) {
    throw std::logic_error("over");
  }
  if (m_guesses.count(guess) > 0) {
    throw std::invalid_argument("repeat");
  }
  m_guesses.insert(guess);
  std::map<std::string, std::set<std::string>> families;
  for (const std::string& w : m_words) {
    families[reveal(w, guess)].insert(w);
  }
  size_t most = 0;
  std::string best;
  for (const auto& family : families) {
    if (family.second.size() > most) {
      most = family.second.size();
      best = family.first;
    }
  }
  m_words = families[best];
  m_pattern = best;
  int found = 0;
  for (char c : best) {
    if (c == guess) {
      found++;
    }
  }
  if (found == 0) {
    m_left--;
  }
  return found;
}
