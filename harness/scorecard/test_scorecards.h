#pragma once

#include <string>

#include "harness/course/test_rubrics.h"
#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// Every check and three transcripts pass; scored by the default rubric.
Scorecard perfectScorecard(const std::string& assignment = "evil");

/// As `perfectScorecard`, but `tie-break` fails and explains two of the transcripts.
Scorecard tieBreakScorecard();

ScoredCheck& checkIn(Scorecard& card, const std::string& id);

}  // namespace hangjury
