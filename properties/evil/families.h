#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/evil/rules.h"

namespace hangjury::evil {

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

/// Orders two families of the guess `letter`. The lesser is the better one to keep.
std::weak_ordering compareFamilies(const Family& one, const Family& other, char letter,
                                   const std::vector<TieStep>& ties);

/// The pattern that shows `symbols` in a course's own blank and separator.
std::string patternOf(std::string_view symbols, const Contract& contract);

}  // namespace hangjury::evil
