#pragma once

#include <string>

namespace hangjury {

/// Which of several largest families is kept.
enum class TieRule {
  FirstPattern,    ///< The one whose pattern sorts first.
  FewestRevealed,  ///< The one that reveals the fewest letters; among those, the first pattern.
  Any,
};

/// The points on which courses vary the game.
struct Contract {
  TieRule tieRule = TieRule::FirstPattern;
  std::string separator = " ";  ///< Between the symbols of a pattern.

  bool operator==(const Contract&) const = default;
};

}  // namespace hangjury
