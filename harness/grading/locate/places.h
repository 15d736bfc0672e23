#pragma once

#include <optional>
#include <vector>

#include "harness/grading/locate/edit_search.h"
#include "harness/languages/language.h"

namespace hangjury {

/// All that is known of where one failed check comes from.
struct LineEvidence {
  const std::vector<Edit>& edits;
  std::optional<Location> traced;  ///< The loop of a hang, or the statement of stray output.
  SearchResult search;
  bool needsOtherMends = false;  ///< The search was made with those of other checks on.
};

/// Ranks the plainer kinds first.
EditsToTry editsToTry(const LineEvidence& evidence);

/// Gives the finding its lines: those of the mend if one was found, and otherwise places to start
/// looking. A line that threw stays, after them.
void adoptPlaces(Finding& finding, const LineEvidence& evidence);

}  // namespace hangjury
