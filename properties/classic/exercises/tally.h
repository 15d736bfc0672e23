#pragma once

#include <string>
#include <vector>

#include "properties/classic/exercises/counts.h"
#include "properties/classic/exercises/exercise.h"

namespace hangjury::classic {

/// The screen at the end of a round, and how the game has gone so far.
struct RoundEnd {
  size_t game = 0;
  size_t piece = 0;
  std::vector<Outcome> outcomes;  ///< This round's is the last.
  int rounds = 0;                 ///< Of the whole game.
  std::vector<std::u32string> lines;

  int played() const { return static_cast<int>(outcomes.size()); }
};

/// Whether the screens hold a true tally. Of the ends that show a fault, it names the first.
ExerciseVerdict judgeTally(const std::vector<RoundEnd>& ends, const Wording& wording);

}  // namespace hangjury::classic
