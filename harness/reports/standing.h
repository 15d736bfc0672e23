// Short words for how some checks stand: their ids, their points and their place in a baseline.
#pragma once

#include <string>

#include "harness/scorecard/outline.h"

namespace hangjury {

/// Among the checks with points. There are none without a baseline.
CheckList failuresThatAre(Novelty novelty, const Scorecard& card);

/// Whether checks with points fail, and all of them are known.
bool failsOnlyAsKnown(const Scorecard& card);

/// The checks that a platform lists as tests: not those skipped, nor advice with nothing to say.
CheckList listedChecks(const Scorecard& card);

/// "0/8", for one check or for the sum of several.
std::string pointsOf(const CheckList& checks);

/// The points of one or more failures and, with a baseline, "0/8, new" or "0/8, known".
/// Excused checks are "2/2, excused".
std::string standingOf(const CheckList& checks);

/// ", 3 excused", to follow a count of the checks that pass; empty if none is.
std::string excusedAmong(const CheckList& checks);

/// The ids, joined by commas; past `most` of them, "and 3 more". Three or more transcripts are
/// only counted: "tie-break and 8 transcripts".
std::string idsOf(const CheckList& checks, size_t most = 12);

}  // namespace hangjury
