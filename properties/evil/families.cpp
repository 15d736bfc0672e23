#include "properties/evil/families.h"

#include <algorithm>
#include <map>

namespace hangjury::evil {

std::string symbolsOf(std::string_view word, std::string_view guesses) {
  std::string symbols(word);
  for (char& symbol : symbols) {
    bool shown = false;
    for (const char guess : guesses) shown |= guess == symbol;
    symbol = shown ? symbol : '-';
  }
  return symbols;
}

std::string spaced(std::string_view symbols, std::string_view separator) {
  std::string pattern;
  for (const char symbol : symbols) {
    if (!pattern.empty()) pattern += separator;
    pattern += symbol;
  }
  return pattern;
}

std::vector<Family> familiesOf(const WordViews& words, std::string_view guesses) {
  std::map<std::string, WordViews> bySymbols;
  auto last = bySymbols.end();
  for (const std::string_view word : words) {
    std::string symbols = symbolsOf(word, guesses);
    // Neighbours in a sorted list are mostly of one family.
    if (last == bySymbols.end() || last->first != symbols) {
      last = bySymbols.try_emplace(std::move(symbols)).first;
    }
    last->second.push_back(word);
  }
  std::vector<Family> families;
  families.reserve(bySymbols.size());
  for (auto& [symbols, members] : bySymbols) {
    const auto hits = static_cast<int>(std::ranges::count(symbols, guesses.back()));
    families.push_back({symbols, std::move(members), hits});
  }
  return families;
}

std::vector<const Family*> largestOf(const std::vector<Family>& families) {
  std::vector<const Family*> largest;
  for (const Family& family : families) {
    if (!largest.empty() && family.words.size() > largest[0]->words.size()) largest.clear();
    if (largest.empty() || family.words.size() == largest[0]->words.size()) {
      largest.push_back(&family);
    }
  }
  return largest;
}

std::weak_ordering compareFamilies(const Family& one, const Family& other, char letter,
                                   const std::vector<TieStep>& ties) {
  if (one.words.size() != other.words.size()) return other.words.size() <=> one.words.size();
  return compareTied(one.symbols, other.symbols, letter, ties);
}

std::string patternOf(std::string_view symbols, const Contract& contract) {
  std::string shown(symbols);
  std::ranges::replace(shown, '-', contract.blank);
  return spaced(shown, contract.separator);
}

}  // namespace hangjury::evil
