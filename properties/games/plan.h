#pragma once

#include <cstdint>
#include <vector>

#include "properties/trial.h"

namespace hangjury {

/// The games that every submission plays. Making it takes a moment, so a class shares one.
struct Plan {
  /// A few tiny games that exercise every check, for code that is slow or soon crashes.
  std::vector<Trial> essentials;
  std::vector<Trial> opening;  ///< More tiny games: the corner cases, and every letter.
  std::vector<Trial> small;    ///< Exhaustive and random games, interleaved.
  std::vector<Trial> large;
  bool thorough = false;
};

/// The same seed gives the same plan.
Plan makePlan(uint64_t seed, bool thorough);

std::vector<Trial> essentialTrials();
std::vector<Trial> openingTrials();
std::vector<Trial> exhaustiveTrials(bool thorough);
std::vector<Trial> randomTrials(uint64_t seed, size_t count);
std::vector<Trial> largeTrials(uint64_t seed);

}  // namespace hangjury
