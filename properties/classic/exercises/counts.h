#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reference/classic/wording.h"

namespace hangjury::classic {

enum class Outcome { Won, Lost };

/// A whole number on a line, which may be a part of a tally.
struct Count {
  int value = 0;
  /// The starts of the words on either side, by which it is known again when a plural changes.
  std::string context;
  std::optional<Outcome> label;  ///< What its words call it, in a language that we know.
  bool plainlyLabelled = false;  ///< They say nothing else, as "Wins in a row" does.
  std::optional<int> outOf;      ///< The 5 in "3 of 5" and "3/5".
  std::u32string before;         ///< The line up to it.
  std::u32string after;
};

/// Percentages and fractions are left out.
std::vector<Count> countsOn(const std::u32string& line, const Wording& wording);

}  // namespace hangjury::classic
