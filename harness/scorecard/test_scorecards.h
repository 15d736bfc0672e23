#pragma once

#include <string>

#include "harness/course/rubric.h"
#include "harness/scorecard/scorecard.h"
#include "properties/engine/catalog.h"

namespace hangjury {

/// For tests: the ids and groups of an assignment's checks, with made-up titles.
Catalog sampleCatalog(const std::string& assignment = "evil");

/// A built-in rubric or a file, loaded with `sampleCatalog`.
Rubric sampleRubric(const std::string& nameOrPath, const std::string& assignment = "evil");

/// The rubric that a file holding `toml` gives.
Rubric rubricFrom(const std::string& toml, const std::string& assignment = "evil");

/// Every check and three transcripts pass; scored by the default rubric.
Scorecard perfectScorecard(const std::string& assignment = "evil");

/// As `perfectScorecard`, but `tie-break` fails and explains two of the transcripts.
Scorecard tieBreakScorecard();

ScoredCheck& checkIn(Scorecard& card, const std::string& id);

}  // namespace hangjury
