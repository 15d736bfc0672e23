#pragma once

#include <cstdint>
#include <vector>

#include "properties/trial.h"

namespace hangjury {

/// The games that every submission plays. Making it takes a moment, so a class shares one.
struct Plan {
  /// The same under every seed, and given time enough for slow code. It holds every rare shape, so
  /// that a bug costs the same whether or not the later games are reached.
  std::vector<Trial> core;
  std::vector<Trial> later;  ///< More corner cases, then exhaustive and random games, interleaved.
  std::vector<Trial> large;
  bool thorough = false;
};

/// The same seed gives the same plan.
Plan makePlan(uint64_t seed, bool thorough);

std::vector<Trial> coreTrials();
std::vector<Trial> cornerTrials();
std::vector<Trial> confusableTrials();
Trial closeRaceOfThousands();
std::vector<Trial> everyLengthTrials(uint64_t seed);
std::vector<Trial> exhaustiveTrials(bool thorough);
std::vector<Trial> randomTrials(uint64_t seed, size_t count);
std::vector<Trial> largeTrials(uint64_t seed);

}  // namespace hangjury
