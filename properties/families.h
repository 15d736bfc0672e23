#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/contract.h"

namespace hangjury {

using WordViews = std::vector<std::string_view>;

/// The words that would show the player the same pattern.
struct Family {
  std::string symbols;  ///< The pattern without separators: "-oo-".
  WordViews words;
  int hits = 0;  ///< How often the latest guess is in it.
};

/// `word` with a dash for each letter that is not among `guesses`.
std::string symbolsOf(std::string_view word, std::string_view guesses);

/// The pattern that shows `symbols`.
std::string spaced(std::string_view symbols, std::string_view separator);

/// The families of `words` after `guesses`, of which the last is the latest; in pattern order.
std::vector<Family> familiesOf(const WordViews& words, std::string_view guesses);

/// Those of the greatest size, in pattern order.
std::vector<const Family*> largestOf(const std::vector<Family>& families);

/// The one to keep; the first of the largest when the rule allows any. `families` is not empty.
const Family& rightFamily(const std::vector<Family>& families, TieRule rule);

}  // namespace hangjury
