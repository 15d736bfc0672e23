#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "reference/contract.h"
#include "reference/implementation.h"

namespace hangjury {

struct ConformanceOptions {
  uint64_t seed = 143;  ///< The environment variable HANGJURY_SEED, if set, takes its place.
  Contract contract;
  bool thorough = false;  ///< Ten times the games or more.
};

/// What one check or transcript found.
struct ConformanceVerdict {
  enum class Kind { Passed, Failed, Skipped };

  Kind kind = Kind::Skipped;
  std::string report;  ///< Unless it passed: the rule, what happened, a hint, the smallest game.
};

using ConformanceVerdicts = std::map<std::string, ConformanceVerdict, std::less<>>;

/// How snippets are to write the class.
struct ConformanceSpelling {
  std::string className = "HangmanManager";
  bool snakeCase = false;  ///< Whether it has `guesses_left`.
};

/// Runs every behavior check and built-in transcript. The keys are their ids. A check that no game
/// could exercise has failed. Throws std::runtime_error if HANGJURY_SEED is not a number.
ConformanceVerdicts judgeConformance(Implementation& implementation, ConformanceOptions options,
                                     const ConformanceSpelling& spelling = {});

/// "tie-break" for "TieBreak", and "transcript/long-game" for "TranscriptLongGame".
std::string checkOfTest(std::string_view testName);

/// How often this thread has called `operator new`; always 0 if the program defines its own.
size_t allocationsSoFar();

}  // namespace hangjury
