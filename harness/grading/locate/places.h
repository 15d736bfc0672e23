#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/grading/locate/edit_search.h"
#include "harness/languages/language.h"

namespace hangjury {

/// All that is known of where one failed check comes from.
struct LineEvidence {
  const std::vector<Edit>& edits;
  std::vector<Suspect> suspects;         ///< The likeliest first.
  std::optional<std::set<int>> reached;  ///< By the smallest failing game, if it could be traced.
  std::set<int> reachedByAny;
  SearchResult search;
};

/// Ranks those on suspected lines first, and then the plainer kinds.
EditsToTry editsToTry(const LineEvidence& evidence);

/// Gives the finding its lines: those of the mend if one was found, and otherwise places to start
/// looking. A line that threw stays, after them.
void adoptPlaces(Finding& finding, const LineEvidence& evidence);

}  // namespace hangjury
